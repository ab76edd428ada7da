import pytest

from support.gerbers import Board
from support.programs import ROOT


@pytest.fixture(scope="session")
def board():
    return Board(ROOT / "hardware" / "board" / "gerbers.zip")
