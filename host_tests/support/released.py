"""The files that each release left on a Pico, made from its sources in the project's history."""

import io
import subprocess
from functools import cache
from zipfile import ZipFile

from pico_arcade import bundle, receipt
from support.programs import ROOT, require

COMMITS = ("ea962c1", "7886753", "394b641")


@cache
def board(commit, way="flash"):
    """`flash` left bytecode and a receipt. Thonny left the sources alone."""
    command = [require("git"), "archive", "--format=zip", f"{commit}:firmware"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    assert done.returncode == 0, "these tests need the history: run `git fetch --unshallow`"
    with ZipFile(io.BytesIO(done.stdout)) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    if way == "thonny":
        return sources
    files = {name: sources.pop(name) for name in ("main.py", "config.py")}
    files |= {name[:-2] + "mpy": bundle.bytecode(name, text) for name, text in sources.items()}
    return files | {receipt.PATH: receipt.encode(receipt.entries(files))}
