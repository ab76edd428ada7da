"""Other programs that tests run."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "host_tests" / "samples"


def lacking(reason):
    """Skip the test for want of something on this computer, or in CI fail it."""
    verdict = pytest.fail if os.environ.get("CI") else pytest.skip
    verdict(reason)


def require(program):
    """The path of `program`."""
    path = shutil.which(program)
    if path is None:
        lacking(f"{program} is not on PATH")
    return path


def run_micropython(*arguments, heap="2M", stdin=None):
    """What MicroPython prints when it runs with the firmware and the simulator importable."""
    firmware = os.environ.get("MUTATED_FIRMWARE", "firmware")  # set by `make mutate`
    folders = [".frozen", *(str(ROOT / name) for name in (firmware, "tools", "host_tests"))]
    done = subprocess.run(
        [require("micropython"), "-X", f"heapsize={heap}", *map(str, arguments)],
        env={**os.environ, "MICROPYPATH": ":".join(folders)},
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
