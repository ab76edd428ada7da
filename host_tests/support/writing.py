"""The browser's editor, and what someone who writes a game does in it."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@contextmanager
def profile(browser, service_workers="block"):
    """A browser that has never seen the site. The test fails if a script of the site's does."""
    faults = []
    with browser.new_context(service_workers=service_workers) as context:
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        yield context
    assert not faults


class Editor:
    def __init__(self, context, address, prepare=None):
        """`prepare` is given the page before it loads."""
        self.page = context.new_page()
        if prepare:
            prepare(self.page)
        self.page.goto(address + "write.html")
        self["main"].wait_for()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        """In place of all that is there."""
        self[".cm-content"].focus()
        self.keys("Control+a", "Delete")
        self[".cm-content"].evaluate(PASTE, text)

    def text(self):
        return self.drafts()[self["#name"].input_value()]

    def complete(self, start, key):
        self.page.keyboard.type(start)
        self[".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)"].wait_for()
        self.page.wait_for_timeout(300)  # CodeMirror ignores a key that comes with the list.
        self.keys(key)

    def run(self, text):
        self.type(text)
        self.keys("Control+Enter")

    def shows(self, text):
        expect(self["#digits"]).to_have_attribute("aria-label", f"Display: {text}")

    def open_file(self, name, data):
        self["#file"].set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, stored):
        """Open the editor again, with only this in storage."""
        self.page.evaluate(
            "all => (localStorage.clear(), Object.assign(localStorage, all))", stored
        )
        self.page.reload()

    def drafts(self):
        states = [
            json.loads(text)["state"] for key, text in self.storage().items() if "draft" in key
        ]
        return {state["name"]: state["text"] for state in states}
