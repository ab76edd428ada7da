"""Adds a game of one's own to a Pico.

Only a later version of the same file, from the same place, replaces a game with no copy. A place
is any text that tells one person's file from another's. The receipt lists each game with a mark
that is made from its contents and its place, so an edit on the Pico also makes it another's.
"""

from arcade.games import OWN_NUMBERS
from pico_arcade import receipt
from pico_arcade.remote import checks, paths
from pico_arcade.remote.change import Change


def in_the_way(change: Change, path: str, data: bytes, place: str) -> list[str]:
    """The games that this one would replace, apart from an earlier version of itself."""
    others = change.rivals(path)
    there = change.present.get(path)
    differs = there not in (None, receipt.digest(data))
    if differs and (path, _mark(str(there), place)) not in change.listed:
        others.append(path)
    return others


def free_number(change: Change) -> int | None:
    taken = [paths.game_number(path) for path in change.present]
    free = [number for number in OWN_NUMBERS if number not in taken]
    return free[0] if free else None


async def add(change: Change, path: str, data: bytes, place: str) -> None:
    others = in_the_way(change, path, data, place)
    for rival in change.rivals(path):
        await change.take_away(rival)
    if path in others and paths.save_of(path) in change.present:
        # The save stays, as this may be the same game from another computer.
        await change.copy(paths.save_of(path))
    await change.put(path, data, keep_copy=path in others)
    if path in change.files:
        change.listed = {entry for entry in change.listed if entry[0] != path}
        change.listed.add((path, _mark(receipt.digest(data), place)))


async def send(change: Change, path: str, data: bytes, place: str) -> None:
    """Add one game, and leave the firmware as it is."""
    await checks.require_this_version(change.disk.repl)
    await add(change, path, data, place)
    if path in change.files:
        await change.put(receipt.PATH, receipt.encode(change.listed))
    await change.carry_out()


def _mark(sha256: str, place: str) -> str:
    return receipt.digest((sha256 + place).encode())
