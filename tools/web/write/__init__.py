"""The editor's Python, which runs under MicroPython in the browser."""
