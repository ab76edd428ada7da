import os
from pathlib import Path

import pytest

from emulator.chip import Chip
from emulator.rp2350 import Pico2
from pico_arcade.cli import main
from pico_arcade.errors import UserError
from pico_arcade.image import runtime, uf2


def pytest_configure(config):
    config.addinivalue_line("markers", "rp2040: needs what only the RP2040's emulator has")
    config.addinivalue_line("markers", "no_radio: needs a board whose LED and USB sense are GPIOs")


def named_image():
    if not os.environ.get("UF2"):
        pytest.exit("name MicroPython's image for a Pico: make test-chip UF2=path", 2)
    try:
        return runtime.load(Path(os.environ["UF2"]))
    except UserError as error:
        pytest.exit(str(error), 2)


def pytest_runtest_setup(item):
    named = named_image()
    if item.get_closest_marker("rp2040") and named.image.family != uf2.RP2040:
        pytest.skip("the Pico 2's emulator cannot show this")
    if item.get_closest_marker("no_radio") and named.board.endswith(" W"):
        pytest.skip("the radio, which has this board's LED and USB sense, is not emulated")


@pytest.fixture(scope="session")
def stock():
    return Path(os.environ["UF2"])


@pytest.fixture(scope="session")
def power_on():
    """Starts a UF2 on the emulator for the stock image's chip."""
    return Chip if named_image().image.family == uf2.RP2040 else Pico2


@pytest.fixture
def image(stock, tmp_path):
    """Makes a UF2 of the stock image and the output of `pico-arcade build`."""

    def make(changes=(), options=()):
        out = tmp_path / "build"
        assert main(["build", "--out", str(out), *options]) == 0
        paths = [path for path in out.rglob("*") if path.is_file()]
        files = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
        return runtime.load(stock).joined_with(files | dict(changes))

    return make
