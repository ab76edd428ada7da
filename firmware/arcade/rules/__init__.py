"""The rules of the games, with no clock, pins or display. They run on a computer too."""
