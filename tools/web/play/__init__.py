"""The playing page's Python. It runs on MicroPython in the browser, beside the firmware.

JavaScript draws and takes input. It makes one call, `App.call` in app.py, so start reading there.
Each game in full view is a `Sheet`: a view of the same match class that the digits use.
"""
