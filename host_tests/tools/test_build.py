import codecs
import os
import subprocess

import pytest

from pico_arcade import bundle, receipt
from pico_arcade.cli import main
from pico_arcade.errors import BadInput
from support.programs import ROOT

FIRMWARE = ROOT / "firmware"
CONFIG = "# Zoë's wiring\nBUTTON_C_PIN = 22\n"


@pytest.fixture(scope="module")
def compiled():
    return bundle.files()


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A firmware package of two files, in place of the real one."""
    folder = tmp_path / "firmware" / "arcade"
    (folder / "old").mkdir(parents=True)
    (folder / "__init__.py").write_bytes(b"")
    (folder / "old" / "game.py").write_bytes(b"NAME = 'old'\n")
    monkeypatch.setattr(bundle, "PACKAGE", folder)
    return folder


def build(out, *more):
    return main(["build", "--out", str(out), *map(str, more)])


def tree(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_package_is_compiled_and_the_two_top_files_are_not(compiled):
    modules = {path.relative_to(FIRMWARE) for path in FIRMWARE.glob("arcade/**/*.py")}
    assert {name for name in compiled if name.endswith("py")} == {"main.py", "config.py"} | {
        module.with_suffix(".mpy").as_posix() for module in modules
    } - {"arcade/board.mpy"}  # only the type checker reads that


def test_the_bytecode_suits_micropython_1_23_on_any_chip(compiled):
    # Format 6, no machine code, and small integers of 31 bits.
    headers = {data[:4] for name, data in compiled.items() if name.endswith(".mpy")}
    assert headers == {b"M\x06\x00\x1f"}


def test_micropython_imports_the_compiled_console(compiled, micropython, tmp_path):
    for name, data in compiled.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    output = subprocess.check_output(
        [micropython, "-c", "import arcade.console as c; print(c.__file__, c.Console)"],
        env={**os.environ, "MICROPYPATH": str(tmp_path)},
    )
    assert b"arcade/console.mpy <class 'Console'>" in output


def test_build_writes_exactly_the_bundle(package, tmp_path):
    (package / "__pycache__").mkdir()
    for litter in ("__pycache__/x.pyc", ".DS_Store", "game.py~"):
        (package / litter).write_bytes(b"litter")
    (package / "table.bin").write_bytes(b"\xff\r\n")
    assert build(tmp_path / "out") == 0
    built = tree(tmp_path / "out")
    assert built == bundle.files()
    assert built["arcade/table.bin"] == b"\xff\r\n"
    assert set(built) == {"main.py", "config.py", receipt.PATH} | {
        f"arcade/{name}" for name in ("__init__.mpy", "old/game.mpy", "table.bin")
    }


def test_a_rebuild_removes_our_stale_files_and_spares_the_users(package, tmp_path):
    out = tmp_path / "out"
    build(out, "--source")
    mine = {"notes.txt": b"mine", "arcade/mine.py": b"mine"}
    for name, data in mine.items():
        (out / name).write_bytes(data)
    (package / "old" / "game.py").unlink()
    assert build(out) == 0
    assert tree(out) == bundle.files() | mine
    assert not (out / "arcade" / "old").exists()


@pytest.mark.parametrize("name", ["main.py", "config.py", "arcade/old/game.py"])
def test_build_changes_nothing_when_a_users_file_is_in_the_way(package, tmp_path, capsys, name):
    out = tmp_path / "out"
    build(out, "--source")
    (out / name).write_bytes(b"MUTE = True\n")
    before = tree(out)
    assert build(out) == 2
    assert name in capsys.readouterr().err
    assert tree(out) == before


def test_build_does_not_adopt_a_config_that_lies_in_its_folder(package, tmp_path):
    (tmp_path / "config.py").write_bytes(b"MUTE = True\n")
    assert build(tmp_path, "--config", tmp_path / "config.py") == 2


def test_build_keeps_out_of_the_firmwares_own_folder(package):
    before = tree(package.parent)
    assert build(package.parent, "--source") == 2
    assert tree(package.parent) == before


def test_a_module_that_does_not_compile_is_named_with_its_line(package):
    (package / "mine.py").write_bytes(b"\ndef play(:\n")
    with pytest.raises(BadInput, match=r'"arcade/mine.py", line 2'):
        bundle.files()


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_a_config_saved_by_notepad_becomes_clean_utf8(tmp_path, mark, encoding):
    (tmp_path / "mine.py").write_bytes(mark + CONFIG.replace("\n", "\r\n").encode(encoding))
    assert bundle.files(tmp_path / "mine.py", source=True)["config.py"] == CONFIG.encode()


def test_a_config_may_do_sums(tmp_path):
    text = b'"""Mine."""\nSEGMENT_PINS = tuple(range(2, 10))\nIDLE_SECONDS = 5 * 60\n'
    (tmp_path / "mine.py").write_bytes(text)
    assert bundle.files(tmp_path / "mine.py", source=True)["config.py"] == text


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (b"BRIGHTNES = 3", "BRIGHTNES"),
        (b"PIEZO_PIN = 15", "PIEZO_PIN"),
        (b"DIGIT_PINS = (10, 30)", "DIGIT_PINS"),
        (b"\nLED_PINS = (1, 2", "line 2, `LED_PINS = (1, 2`"),
        (b"\x89PNG\0\0", "not plain text"),
        (None, "cannot read"),
    ],
)
def test_a_bad_config_is_named_and_nothing_is_built(tmp_path, capsys, text, named):
    if text:
        (tmp_path / "mine.py").write_bytes(text)
    assert build(tmp_path / "out", "--config", tmp_path / "mine.py") == 2
    assert named in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
