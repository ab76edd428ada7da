"""The site: a folder for each page, shared/ for what they share, and the scripts that build it."""
