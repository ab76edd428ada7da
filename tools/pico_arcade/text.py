"""The text of a file that a user typed, however Notepad or another editor saved it."""

import io

import chardet

from pico_arcade.errors import BadInput

NOTEPADS_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252"]


def decode(data: bytes, name: object) -> str:
    """With plain line ends and no byte-order mark. `name` is for the message, if it is no text."""
    encoding = chardet.detect(data, include_encodings=NOTEPADS_ENCODINGS)["encoding"]
    if encoding is None:
        raise BadInput(f"{name} is not plain text. Save it from a text editor, as UTF-8.")
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()
