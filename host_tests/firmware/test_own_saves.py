"""Each game of one's own has its own saves, and still gets what it stored in a release."""

import json
from hashlib import sha256

import pytest

from arcade.games import GAMES
from arcade.saves import Saves
from pico_arcade.sim.board import Memory
from support.playing import device, leave, playing, seen
from support.programs import ROOT, SAMPLES, run_micropython

RELEASED = (SAMPLES / "save-394b641.dat").read_bytes()
# It shows what is under its key, and each press adds 1. Its second press ends it.
COUNTER = """
def play(table):
    for _ in range(2):
        table.show(table.saves.get(KEY, 0))
        yield from table.press()
        table.saves.put(KEY, table.saves.get(KEY, 0) + 1)
"""


@pytest.fixture
def add(tmp_path, monkeypatch):
    def add(name, key):
        (tmp_path / name).write_text(f"KEY = {key!r}\n{COUNTER}", encoding="utf-8")
        monkeypatch.setitem(GAMES, int(name[:2]), ("", (tmp_path / name).as_posix()))

    return add


def holding(data):
    disk = Memory()
    disk.files["save.dat"] = data
    return disk


def version_2(**values):
    body = json.dumps(values).encode()
    return b"pico-arcade 2 %s\n%s" % (sha256(body).hexdigest()[:8].encode(), body)


def shown(number, disk, presses=0):
    game = playing(number, storage=disk)
    for _ in range(presses):
        game.tap("C")
    return game.display


def test_two_games_with_one_key_touch_neither_each_other_nor_ten_thousand(add):
    disk = holding(version_2(record=19))
    device(storage=disk)
    add("26_one.py", "record")
    add("27_other.py", "record")
    assert [shown(26, disk, 1), shown(27, disk), shown(26, disk)] == ["=1", "=0", "=1"]
    assert Saves(disk).get("record") == 19


def test_what_a_game_saves_with_its_last_line_is_kept(add):
    add("26_one.py", "n")
    assert [shown(26, disk := Memory(), 2), shown(26, disk)] == ["00", "=2"]


def test_another_game_that_takes_the_number_starts_afresh(add):
    add("26_one.py", "n")
    assert shown(26, disk := Memory(), 1) == "=1"
    add("26_other.py", "n")
    assert shown(26, disk) == "=0"


@pytest.mark.parametrize("key", ["wins", "record"])
def test_what_games_stored_in_a_release_reaches_each_and_is_then_its_own(add, key):
    add("26_one.py", key)
    add("27_other.py", key)
    disk = holding(version_2(**{key: 3}))
    assert [shown(26, disk, 1), shown(27, disk), shown(26, disk)] == ["=4", "=3", "=4"]


def test_a_game_that_is_added_only_later_still_finds_a_key_that_is_not_built_in(add):
    disk = holding(RELEASED)
    device(storage=disk)
    assert Saves(disk).get("sevens_record") is None
    assert Saves(disk, "26_sevens").get("sevens_record") == {"run": [7, None]}


def test_an_earlier_value_that_is_forgotten_does_not_come_back():
    Saves(disk := holding(RELEASED))
    saves = Saves(disk, "26_sevens")
    saves.put("sevens_record", None)
    saves.write()
    assert Saves(disk, "26_sevens").get("sevens_record") is None


def test_every_value_of_the_last_release_is_still_there():
    built_in = Saves(disk := holding(RELEASED))
    own = Saves(disk, "32_our_ten_thousand")
    for key, value in json.loads(RELEASED.partition(b"\n")[2]).items():
        assert [saves.get(key) for saves in (built_in, own)].count(value) == 1


def test_a_named_sets_record_stays_with_ten_thousand():
    values = {"record farkle 5000": 9, "coached_record zilch 10000": 12}
    saves = Saves(disk := holding(version_2(**values)))
    assert ({key: saves.get(key) for key in values}, list(disk.files)) == (values, ["save.dat"])


def test_a_cut_between_the_two_writes_or_a_restored_backup_loses_nothing():
    disk = Memory()
    for data in (RELEASED, RELEASED, version_2(wins=3)):
        disk.files["save.dat"] = data
        Saves(disk)
    saves = Saves(disk, "31_reaction")
    assert (saves.get("reaction_record"), saves.get("wins")) == (208, 3)
    assert disk.files["save-earlier.dat"].count(b"reaction_record") == 1


def test_with_no_room_to_move_them_the_old_save_is_left_as_it_is():
    class Full(Memory):
        def write(self, name, data):
            if name not in self.files:
                raise OSError(28, "full")
            super().write(name, data)

    disk = Full()
    disk.files["save.dat"] = RELEASED
    game = device(storage=disk)
    assert seen(game, 3000) == "E3 00"
    game.choose(23)
    game.tap("C")
    leave(game)
    assert disk.files == {"save.dat": RELEASED}


def test_a_games_large_values_leave_the_heap_with_it(tmp_path):
    program = ROOT / "host_tests/firmware/on_micropython/large_values.py"
    grown, kept = map(int, run_micropython(program, tmp_path).split())
    assert (grown < 4000, kept) == (True, 3 * 7800)


def test_the_save_is_named_after_the_games_file(add):
    add("26_my.game.py", "n")
    shown(26, disk := Memory(), 1)
    assert sorted(disk.files) == ["save-26_my.game.dat", "save.dat"]
