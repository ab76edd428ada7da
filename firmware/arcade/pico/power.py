"""Light sleep, without locking a computer out and without waking a Pico W's radio.

MicroPython's `lightsleep` stops the USB clock. A computer that was suspended or restarting would
then get no answer when it came back, and would give the Pico up. So the Pico sleeps only where
there can be no computer.
"""

import sys

from arcade import Settings
from arcade.pico import SOF_RD, Pin, lightsleep, mem32, wait_ms
from arcade.pico.contacts import Contacts

NAP_MS = 1000  # without a timeout no pin could end the sleep, and USB would never be noticed
VBUS_PIN = 24  # high while a Pico has USB power
BOTH_EDGES = Pin.IRQ_FALLING | Pin.IRQ_RISING
TIMER_INTF_SET = 0x4005603C  # on an RP2040, writing an alarm's bit here forces its interrupt
ALARM_3 = 1 << 3


class Sleeper:
    def __init__(self, settings: "Settings", contacts: Contacts) -> None:
        self._contacts = contacts
        self._last_frame = 0  # of a computer that has been unplugged. Any other is still there.
        self._vbus = None
        # On a Pico W that pin is the radio's, and on a clone the builder may have a use for it.
        if not hasattr(Pin.board, "WL_GPIO2") and VBUS_PIN not in settings.owners:
            self._vbus = Pin(VBUS_PIN, Pin.IN, Pin.PULL_DOWN)
            self._vbus.irq(self._cable_moved, BOTH_EDGES)

    def nap(self) -> None:
        frame = mem32[SOF_RD]
        wait_ms(4)  # this also lets the dark reach the pins, which light sleep freezes
        has_usb_power = self._vbus is not None and self._vbus.value()
        # A board that cannot sense USB power knows a computer by the frames that it has sent.
        met_a_computer = frame != self._last_frame or mem32[SOF_RD] != frame
        if not has_usb_power and not met_a_computer:
            self._sleep()

    def _cable_moved(self, _: Pin) -> None:
        self._last_frame = mem32[SOF_RD]

    def _sleep(self) -> None:
        for pin in self._contacts.pins:
            pin.irq(_wake, BOTH_EDGES)
        # The chip's clocks stop only while all DMA is idle. A dark display's already is.
        if self._contacts.pause():
            lightsleep(NAP_MS)  # if it ends early, as some versions' does, the console naps again
            if sys.implementation.version < (1, 24):
                # It took this alarm from `sleep_ms`, which would stall until the nap's end.
                mem32[TIMER_INTF_SET] = ALARM_3
        self._contacts.resume()


def _wake(_: Pin) -> None:
    """Any interrupt ends a light sleep, so its handler has nothing to do."""
