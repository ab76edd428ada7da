"""The built page, served from a sub-path and opened in Chromium, or in $FIREFOX."""

import json
import os
import time

import pytest
from playwright.sync_api import expect

from support.programs import require
from web import chromium

expect.set_options(timeout=20_000)

FIREFOX = os.environ.get("FIREFOX")
LAPTOP = (1280, 720)
PHONE = (390, 720)

# However busy the computer, each press comes `gapMs` after the last release, as the page sees it.
PACED = """{
  window.gapMs = 1000;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let offset = 0, last = 0;
  function get() { return real.call(this) + offset; }
  Object.defineProperty(Event.prototype, "timeStamp", { get });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, (event) => (offset = last + gapMs - real.call(event)), true);
  for (const type of ["pointerup", "keyup"])
    addEventListener(type, (event) => (last = event.timeStamp), true);
}"""
STORE_ONCE = """if (location.host && !sessionStorage.stored) {
  Object.assign(localStorage, %s);
  sessionStorage.stored = true;
}"""


class Tab:
    """One tab of the browser, and what a player does in it."""

    def __init__(self, page, touch):
        self.page = page
        self.touch = touch and not FIREFOX  # whose driver has only a mouse

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def text(self, selector):
        return self[selector].text_content()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def source(self, source):
        if self["#source"].input_value() != source:
            self["#source"].select_option(source)

    def tick(self, places):
        """In a typed game: tick the dice in these places, such as "125", by their keys."""
        self.keys(*["fghjkl"[int(place) - 1] for place in places])

    def enter(self, *rolls):
        self.source("typed")
        for roll in rolls:
            self["#typed"].fill(roll)
            self.keys("Enter")

    def seat(self, *names, computers=(), coach=False):
        """Start a new game for these players."""
        self["#squares-new:visible, #players-change:visible"].click()
        while self["#seats li"].count() < len(names):
            self.button("Add a player").click()
        for seat, name in enumerate(names):
            self["#seats li > input"].nth(seat).fill(name)
            for box in self["#seats li"].nth(seat).get_by_role("checkbox").all():
                box.set_checked(seat in computers)
        if coach:
            self.page.get_by_label("The coach plays too").check()
        self.button("Start").click()
        self.page.wait_for_function("document.body.textContent.includes('A new game.')")

    def go(self, place):
        self[f"nav [href='#{place}']"].click()
        self[f"body[data-place={place}]"].wait_for()

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def twice(self, act):
        """Do it, and again a tenth of a second later."""
        act(1)
        self.page.evaluate("gapMs = 100")
        act(2)
        self.page.evaluate("gapMs = 1000")

    def double_tap(self, selector):
        """Twice on one spot, whatever comes to lie there."""
        self.page.evaluate("scrollTo(0, 0)")
        point, mouse = self.middle(selector), self.page.mouse

        def tap(count):
            if self.touch:
                return self.tap(*point)
            mouse.move(*point)
            mouse.down(click_count=count)
            return mouse.up(click_count=count)

        self.twice(tap)

    def undo(self):
        self["#undo"].click()

    def story(self):
        return self["#story li"].all_text_contents()[::-1]

    def finger(self):
        """A function that puts a finger down or moves it, at (x, y), or lifts it."""
        if FIREFOX:
            pytest.skip("only Chromium's driver can move a finger")
        session = self.page.context.new_cdp_session(self.page)
        start = time.time()

        def touch(kind, *point, at_ms=0):
            points = [dict(zip("xy", point, strict=True))] if point else []
            session.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": points, "timestamp": start + at_ms / 1000},
            )

        return touch

    def middle(self, selector):
        box = self[selector].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def scores(self):
        return [int(text.replace(",", "")) for text in self[".points"].all_text_contents()]

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def saved(self, place):
        return json.loads(self.storage()[f"pico-arcade/{place}"])["state"]

    def reload(self):
        self.page.reload()
        self["main"].wait_for()


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    require("npm")
    with chromium.hosted(tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    path = require(FIREFOX or chromium.program())
    with chromium.firefox(path) if FIREFOX else chromium.launched() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Opens a tab. The test fails if any tab logs an error or asks for anything from outside."""
    contexts, faults = [], []

    def visit(place="device", phone=False, stored=None, script=chromium.FIXED_NOISE, beside=None):
        """`phone` may be a size."""
        if beside:
            context = beside.page.context
        else:
            width, height = PHONE if phone is True else phone or LAPTOP
            context = browser.new_context(
                viewport={"width": width, "height": height},
                has_touch=bool(phone),
                is_mobile=bool(phone) and not FIREFOX,
                reduced_motion="reduce",
                service_workers="block",
            )
            context.set_default_timeout(30_000)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: line.type == "error" and faults.append(line.text))
            context.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
            contexts.append(context)
        tab = Tab(context.new_page(), bool(phone))
        for source in (PACED, script, stored and STORE_ONCE % json.dumps(stored)):
            tab.page.add_init_script(source or "")
        tab.page.goto(f"{address}#{place}")
        tab["main"].wait_for()
        return tab

    yield visit
    for context in contexts:
        context.close()
    assert not faults
