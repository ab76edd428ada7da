"""The list of files that we installed, which tells ours from the user's the next time.

It lies among those files, one line each: the SHA-256 in hex, two spaces, the path. A file
is ours only while it still has its listed contents, so an edited one becomes the user's.

The set-up page runs this under MicroPython.
"""

import hashlib

PATH = "arcade/installed.txt"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).digest().hex()


def entries(files: dict[str, bytes]) -> set[tuple[str, str]]:
    """Each path, with the digest of its contents."""
    return {(path, digest(data)) for path, data in files.items() if path != PATH}


def encode(listed: set[tuple[str, str]]) -> bytes:
    return "".join(f"{sha256}  {path}\n" for path, sha256 in sorted(listed)).encode()


def decode(data: bytes) -> set[tuple[str, str]]:
    """A damaged line matches no file, so the worst that it can do is to spare one."""
    listed = set()
    for line in data.split(b"\n"):
        try:
            sha256, path = line.decode().rstrip("\r").split("  ", 1)
        except ValueError:
            continue
        listed.add((path, sha256))
    return listed
