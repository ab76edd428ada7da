"""After one visit, the whole site works with no network, and takes up a new version."""

import json
import threading
from contextlib import contextmanager
from email.message import Message

import pytest
from playwright.sync_api import expect

from support.programs import require
from support.writing import Editor, profile
from web import build

HI = "def play(table):\n    table.show('Hi')\n    yield from table.press()"
KEPT = """async (page) => {
  const copies = await caches.keys();
  return copies.length === 1 && (await caches.match(page))?.text();
}"""


class Host(build.Handler):
    def do_GET(self):
        if self.server.online:
            self.server.asked.append(self.path)
            self.headers = Message()  # Two versions may be written within one second.
            super().do_GET()
        else:
            self.close_connection = True


@contextmanager
def hosting(folder):
    with build.Server(folder, 0, Host) as server:
        server.online, server.asked = True, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def site():
    require("npm")
    return build.files()


@pytest.fixture
def host(site, tmp_path):
    build.write(tmp_path / "arcade", site)
    with hosting(tmp_path) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/arcade/"
        yield server


@pytest.fixture
def context(browser):
    with profile(browser, service_workers="allow") as context:
        yield context


def wait_until_kept(page, name, text="<title>"):
    for _ in range(300):
        if text in (page.evaluate(KEPT, name) or ""):
            page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
            return
        page.wait_for_timeout(200)
    raise AssertionError(f"{name} was not kept")


def test_one_visit_to_the_playing_page_is_enough_for_the_whole_site(host, context, site):
    page = context.new_page()
    page.goto(host.address)
    wait_until_kept(page, "write.html")
    paths = [path.removeprefix("/arcade/") for path in host.asked]
    while_starting = paths[: paths.index("service-worker.js")]
    assert {build.page_of(path) for path in while_starting} == {"index.html"}
    assert "python.bin" in while_starting
    manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")

    host.online = False
    page.goto(host.address + "?again#squares")
    expect(page.locator("#grid")).to_be_visible()

    page.goto(host.address + "setup.html#installing")
    page.locator("main").wait_for()
    page.locator("#by-hand").evaluate("details => details.open = true")
    with page.expect_download() as download:
        page.locator("a[href$='.zip']").click()
    assert download.value.path().read_bytes() == site["setup/pico-arcade.zip"]

    editor = Editor(context, host.address)
    editor.open_file("27_hi.py", HI.encode("utf-16"))
    expect(editor["#name"]).to_have_value("27_hi.py")
    editor["#run"].click()
    editor.shows(" Hi ")  # on the four digits that the set-up page starts with


def test_a_new_version_is_taken_up_whole_and_no_game_is_lost(host, context, site, tmp_path):
    editor = Editor(context, host.address)
    editor.type(HI)
    wait_until_kept(editor.page, "write.html")
    stored = editor.storage()

    newer = site | {"write.html": site["write.html"].replace(b"<title>", b"<title>New ")}
    newer["service-worker.js"] = site["service-worker.js"].replace(
        b'"version": "', b'"version": "2'
    )
    build.write(tmp_path / "arcade", newer)
    editor.page.reload()
    assert editor.page.title().startswith("New ")
    wait_until_kept(editor.page, "write.html", "<title>New ")

    host.online = False
    editor.page.reload()
    assert editor.page.title().startswith("New ")
    editor["#run"].click()
    editor.shows("Hi")
    assert editor.storage() == stored
    editor.page.goto(host.address + "setup.html")  # Send to Pico needs its files too.
    assert "Set up" in editor.page.title()
