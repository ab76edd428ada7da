"""The USB serial port, written so that it can never wait. docs/announcements.md has the reasons."""

import os
import select
import sys
import time

from machine import mem32

from arcade import Any
from arcade.pico import SOF_RD

# USB is suspended 3 ms after the last frame, and then a poll may call a full buffer writable.
AWAKE_US = 2500
BYTES_AT_ONCE = 4
LISTEN_EVERY = 16  # calls of `asked`
TICKS_MASK = 0x3FFFFFFF  # `ticks_us` wraps at 2**30


class Serial:
    def __init__(self) -> None:
        self.run = int.from_bytes(os.urandom(3), "big")
        self._in: Any = select.poll()
        self._in.register(sys.stdin, select.POLLIN)
        self._out: Any = select.poll()
        self._out.register(sys.stdout, select.POLLOUT)
        self._byte = bytearray(1)
        self._calls = 0
        self._had_computer = False
        self._frame = 0  # the USB frame number at the last look
        self._looked_us: Any = 0

    def asked(self) -> bool:
        self._calls = (self._calls + 1) % LISTEN_EVERY
        if self._calls == 0 and _is_ready(self._in):
            sys.stdin.buffer.readinto(self._byte)
            return self._byte == b"?"
        return False

    def write(self, data: bytes, start: int) -> int:
        last_look_us = self._looked_us
        last_frame = self._frame
        self._looked_us = time.ticks_us()
        self._frame = mem32[SOF_RD]
        if self._frame != 0:
            self._had_computer = True
        if self._had_computer and self._frame == last_frame:
            return start  # no new frame has come, so the computer may have gone

        end = min(start + BYTES_AT_ONCE, len(data))
        while start < end and _is_ready(self._out):  # a poll promises room for only one byte
            # A frame has come since the last look, so USB is surely awake for this long after it.
            if (time.ticks_us() - last_look_us) & TICKS_MASK >= AWAKE_US:
                break
            sys.stdout.buffer.write(data, start, 1)
            start += 1
        return start


def _is_ready(poll: "Any") -> bool:
    """Unlike `poll.poll`, this makes no list, and so takes nothing from the heap."""
    for _ in poll.ipoll(0):
        return True
    return False
