"""What Python asks of the browser. shared/browser.js supplies it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Browser(Protocol):
        def read(self, key: str) -> str:
            """The text stored under `key`; empty if there is none, or no storage."""

        def write(self, key: str, text: str) -> bool:
            """False if storage is full or switched off."""

        def copy(self, key: str, to: str) -> bool:
            """Exact even for text that is no valid Unicode. False as for `write`."""

        def noise(self) -> str:
            """Random bytes, in hexadecimal."""
else:
    Browser = None
