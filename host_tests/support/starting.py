"""Runs a Pico's own main.py under MicroPython, on its littlefs. Only the pins are left out."""

import subprocess

from support.fake_pico import BOOT
from support.programs import require

NO_PINS = """
class no_pins:
    def start():
        import hashlib, json, os, select, time
        from arcade import console, games, settings
        time.ticks_ms, select.poll, json.loads, os.listdir, hashlib.sha256
        config = open("config.py", "rb").read() if "config.py" in os.listdir() else b""
        print("lit" if settings.parse(config).wiring_known else "dark")
        exec(THEN, {"games": games})

sys.modules["arcade.pico"] = sys.modules["arcade.pico.start"] = no_pins
exec(open("main.py").read(), {})
"""


def power_on(pico, then="games.module(5)"):
    """What is printed: "lit" if the console starts, and after it whatever the code `then` says."""
    command = [require("micropython"), "-c", f"THEN = {then!r}\n{BOOT}\n{NO_PINS}"]
    (pico.folder / "core1").write_bytes(b"")
    done = subprocess.run(command, cwd=pico.folder, capture_output=True, text=True, env={})
    return (done.stdout + done.stderr).strip()
