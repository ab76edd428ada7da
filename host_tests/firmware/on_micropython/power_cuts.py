"""Cuts the power in every write of a run of saves. Prints: cuts, old states, new states, erases."""

from arcade.files import Files
from arcade.saves import Saves
from support.flash_chip import Flash

flash = Flash(8)


def power_on():
    flash.mount()
    saves = Saves(Files("/flash"))
    assert not saves.fault, saves.fault
    return saves


def save(value):
    saves = power_on()
    saves.put("game", value)
    return saves


old = None
outcomes = []
for turn in range(24):
    # Most saves live in littlefs's own records; a few are big enough to need a block.
    new = [turn] * (300 if turn % 8 == 7 else 30)
    before = bytes(flash.data)
    start = flash.writes
    save(new).write()
    after, writes = bytes(flash.data), flash.writes - start
    for write in range(1, writes + 1):
        for eighths in (0, 1, 4, 8):
            flash.data[:] = before
            saves = save(new)
            flash.cut_at, flash.torn = flash.writes + write, eighths
            saves.write()
            found = power_on().get("game", list)
            assert found in (old, new), (turn, write, eighths)
            outcomes.append(found == new)
            save(["next"]).write()
            assert power_on().get("game", list) == ["next"]
    flash.data[:] = after
    old = new
print(len(outcomes), outcomes.count(False), outcomes.count(True), sum(flash.erases))
