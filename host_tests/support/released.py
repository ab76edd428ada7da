"""The files that each release left on a Pico.

They come from samples/firmware-COMMIT.zip, which is `git archive COMMIT:firmware`.
"""

from functools import cache
from zipfile import ZipFile

from pico_arcade import bundle, receipt
from support.programs import ROOT

COMMITS = ("ea962c1", "7886753")


@cache
def board(commit, way="flash"):
    """`flash` left bytecode and a receipt. Thonny left the sources alone."""
    with ZipFile(ROOT / "host_tests" / "samples" / f"firmware-{commit}.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    if way == "thonny":
        return sources
    files = {name: sources.pop(name) for name in ("main.py", "config.py")}
    files |= {name[:-2] + "mpy": bundle.bytecode(name, text) for name, text in sources.items()}
    return files | {receipt.PATH: receipt.encode(receipt.entries(files))}
