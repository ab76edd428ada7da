"""The players' names: as they were typed, as they are shown, and those used before."""

from arcade import Sequence
from arcade.rules.errors import IllegalMove, items
from web.play.browser import Browser
from web.play.slot import Slot

LONGEST = 20
REMEMBERED = 12


def check_names(given: object, seats: "int | None" = None) -> list[str]:
    """The names as typed. A seat that was given none has an empty one."""
    names = []
    for name in items(given, "the names"):
        if not isinstance(name, str) or len(name) > LONGEST:
            raise IllegalMove(f"a name is text of at most {LONGEST} characters")
        names.append(name.strip())
    if seats not in (None, len(names)):
        raise IllegalMove("the players have changed, so please give their names again")
    return names


def stand_in(seat: int, computers: "Sequence[bool]") -> str:
    """What a seat with no name is called."""
    if not computers[seat]:
        return f"Player {seat + 1}"
    return "Computer" if sum(computers) == 1 else f"Computer {seat + 1}"


def labels(names: "Sequence[str]", computers: "Sequence[bool]") -> list[str]:
    """What the page calls each player. Equal names get the number of their seat."""
    shown = [name or stand_in(seat, computers) for seat, name in enumerate(names)]
    plain = [name.lower() for name in shown]
    for seat, name in enumerate(plain):
        if plain.count(name) > 1:
            shown[seat] += f" ({seat + 1})"
    return shown


class Names:
    """The names that people have played under, the latest first."""

    def __init__(self, browser: "Browser") -> None:
        self._slot = Slot(browser, "names")

    def known(self) -> list[str]:
        return self._slot.load(check_names) or []

    def remember(self, names: list[str], replaced: list[str]) -> None:
        names = [name.strip() for name in names if name.strip()]
        if names:
            others = [name for name in self.known() if name not in names + replaced]
            self._slot.save((names + others)[:REMEMBERED])
