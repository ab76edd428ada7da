"""Sends and listens with the heap locked, and prints how many bytes went out."""

import micropython

from support.fake_usb import UsbDevice

device = UsbDevice(config="IDLE_SECONDS = 1")
device.usb.reading = False
device.choose(5)
for _ in range(3):
    device.tap("C")
device.usb.reading = True
device.sent()
device.usb.typed += b"?"
while device.usb.typed:  # the greeting is made on request
    device.wait(1)
for _ in range(2000):
    device.stall(1)
    device.usb.tick()
    micropython.heap_lock()
    device.console.step()
    micropython.heap_unlock()
assert device.console.asleep
print(device.sent(0).count("\n"))
