"""Runs at power-on."""

import sys

usual_path = sys.path[:]
try:
    # If an update was cut just as it swapped the folders, ours is still in the second place.
    sys.path[:] = ["", "pico-arcade.tmp"]
    import arcade  # noqa: F401

    # From here on, `import time` looks only inside MicroPython. That is quicker than a search
    # of the flash, and a time.py from some earlier lesson cannot hide the real module.
    sys.path[:] = [".frozen"]
    from arcade.pico.start import start

    start()
finally:
    sys.path[:] = usual_path
