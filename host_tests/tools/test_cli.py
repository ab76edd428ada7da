"""However a command is started or stopped, it ends with a message and never a traceback."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from pico_arcade.cli import COMMANDS, main

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and devices")


def shell(line, folder):
    command = ["sh", "-c", f'"$0" -m pico_arcade {line}', sys.executable]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, input="")


@pytest.mark.parametrize("line", ["--version", "uf2 --version"])
def test_the_version_is_the_packages(line, capsys):
    with pytest.raises(SystemExit):
        main(line.split())
    assert capsys.readouterr().out == version("pico-arcade") + "\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_ctrl_c_while_a_command_loads_is_one_line_even_if_the_import_hides_it(command):
    program = f"""
import signal, sys
from pico_arcade.cli import main
class Hook:
    def find_spec(name, *_):
        if name.startswith("pico_arcade.commands"):
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as NumPy does") from None
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Hook)
main([{command!r}, "--help"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "pico-arcade: interrupted\n")


@posix
@pytest.mark.parametrize("line", ["play <&-", "play >&-", "games >&- 2>&- <&-", "--help >&-"])
def test_a_closed_input_or_output_does_no_harm(line, tmp_path):
    done = shell(line, tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@posix
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("play --script - <&-", 2, "standard input is closed"),
        ("play --config /dev/zero", 2, "is a device"),
        ("uf2 --runtime /dev/zero --out x", 2, "not a UF2"),
        ("play 1</dev/null", 1, "Bad file descriptor"),
    ],
)
def test_an_input_or_output_that_cannot_serve_is_one_line(line, status, message, tmp_path):
    done = shell(line, tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert message in done.stderr


def test_a_name_that_the_console_cannot_print_is_still_written(tmp_path):
    command = [sys.executable, "-m", "pico_arcade", "sheet", "--out", "\u9ab0.pdf"]
    narrow = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run(command, cwd=tmp_path, env=narrow, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Wrote \\u9ab0.pdf\n")
    assert (tmp_path / "\u9ab0.pdf").exists()


@pytest.mark.parametrize(
    "line",
    [
        "play --state .",
        *(f"{start} --config config.py" for start in ("play", "flash", "build", "uf2")),
    ],
)
def test_a_huge_config_is_refused_by_its_size_unread(line, tmp_path, monkeypatch, capsys):
    with open(tmp_path / "config.py", "wb") as file:
        file.truncate(2_000_000)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Path, "read_bytes", lambda path: pytest.fail(f"{path} was read"))
    assert main(line.split()) == 2
    assert "too large to be a config.py: 2,000,000 bytes" in capsys.readouterr().err
