"""What is done to a Pico over USB. The command and the set-up page both run this code.

So it keeps to what MicroPython has, and it is `async`, because a page may not block. Each of
the two brings its own serial port: `usb/link.py`, and `web/shared/serial.js`.
"""
