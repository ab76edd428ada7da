"""Opens the page in a real Chromium, for its tests, its timing and its picture.

The tests can ask for Firefox instead.
"""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from web import build

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)

# Run before the page's scripts, this makes its dice the same every time.
FIXED_NOISE = "crypto.getRandomValues = (bytes) => bytes.fill(7);"


def program() -> str:
    """What the variable CHROMIUM names, or else the first of Chromium's usual names on PATH."""
    return os.environ.get("CHROMIUM") or next(filter(shutil.which, NAMES), NAMES[0])


@contextmanager
def launched() -> Iterator[Browser]:
    path = shutil.which(program())
    if path is None:
        raise SystemExit(f"{program()} was not found. Install Chromium, or name it in CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@contextmanager
def firefox(path: str) -> Iterator[Browser]:
    """Mozilla's own build, driven over WebDriver BiDi.

    Playwright 1.66 sends it a command that it lacks, so run the tests with an earlier one:

        python3 -m venv build/firefox
        build/firefox/bin/pip install -e . hypothesis pytest playwright==1.62.0
        FIREFOX=firefox-esr build/firefox/bin/python -m pytest host_tests/tools/web

    A mouse then stands in for the finger, and the tests that slide one or count clicks are skipped.
    """
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=path,
            firefox_user_prefs={"ui.prefersReducedMotion": 1},
        )


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Build the page into a sub-path of `folder`, serve that, and give the page's address."""
    build.write(folder / "some" / "path", build.files())
    with build.Server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/some/path/"
        finally:
            server.shutdown()
