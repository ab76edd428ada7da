"""`backup` and `restore`, and the file that they share with the page."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pico_arcade.cli import main
from pico_arcade.errors import BadInput
from pico_arcade.remote import backup
from support.programs import SAMPLES

MINE = {
    "config.py": "MUTE = True\r\n".encode("utf-16"),
    "save.dat": b"pico-arcade 1 44136fa3\n{}",
    "save-damaged-1.dat": b"",
    "games/26 Zoë's 🎲.py": b"def play(table):\n    yield from table.press()\n",
    "games/words/list.bin": bytes(range(256)) * 13,
}


def command(pico, *arguments):
    status = main([*map(str, arguments), "--port", pico.plug_in()])
    assert pico.wait_for_restart()
    return status


def test_a_backup_has_the_config_saves_and_games_and_nothing_else(pico, tmp_path):
    pico.store(MINE | {"main.py": b"", "error.txt": b"", "games/__pycache__/x.pyc": b""})
    assert command(pico, "backup", tmp_path / "new" / "my.backup") == 0
    assert backup.decode((tmp_path / "new" / "my.backup").read_bytes()) == MINE


def test_version_1_opens_whole():
    assert backup.decode((SAMPLES / "backup-v1.dat").read_bytes()) == MINE


def test_an_empty_pico_gives_no_backup(pico, tmp_path, capsys):
    assert command(pico, "backup", tmp_path / "my.backup") == 1
    assert "nothing to back up" in capsys.readouterr().err
    assert not (tmp_path / "my.backup").exists()


def test_an_earlier_backup_is_never_overwritten(tmp_path, capsys):
    (tmp_path / "my.backup").write_bytes(b"earlier")
    assert main(["backup", str(tmp_path / "my.backup")]) == 2
    assert "another name" in capsys.readouterr().err


GOOD = backup.encode(MINE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "cannot read"),
        (b"", "not a backup"),
        (b"MUTE = True\n", "not a backup"),
        (GOOD[:-9], "damaged"),
        (GOOD.replace(b"\n", b"\r\n"), "damaged"),
        (GOOD.replace(b" 2 ", b" 3 ", 1), "a later Pico Arcade"),
        (GOOD + bytes(backup.MAX_BYTES), "too large"),
        (backup.encode({"main.py": b""}), "damaged"),
        (backup.encode({"games/../boot.py": b""}), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_before_a_pico_is_looked_for(tmp_path, capsys, data, message):
    if data is not None:
        (tmp_path / "my.backup").write_bytes(data)
    assert main(["restore", str(tmp_path / "my.backup")]) == 2
    assert message in capsys.readouterr().err


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.text().map("games/{}".format).filter(backup.belongs), st.binary()))
def test_any_files_come_back_as_they_were_unless_the_backup_is_cut(files):
    data = backup.encode(files)
    assert backup.decode(data) == files
    with pytest.raises(BadInput):
        backup.decode(data[:-2])
