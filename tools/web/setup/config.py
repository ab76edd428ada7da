"""Makes a config.py from the page's choices, and has the firmware's own reader check it."""

import json

from arcade.settings import DEFAULTS, parse


def make(request: str) -> str:
    """The request is a ready config's text, and the settings that differ from it, as JSON."""
    text, changes = json.loads(request)
    if changes:
        given: dict[str, object] = {}
        parse(text.encode(), given)
        for name, value in changes.items():
            given[name] = tuple(value) if isinstance(value, list) else value
        # A default is left unsaid, so that an optional part gives way if its pin is taken.
        names = [name for name in sorted(given) if given[name] != DEFAULTS[name]]
        text = "# Made by Pico Arcade's set-up page. Pins are GPIO numbers.\n"
        text += "".join(name + " = " + repr(given[name]) + "\n" for name in names)
    found = parse(text.encode())
    return json.dumps(
        {
            "text": text,
            "values": found.values,
            "problems": found.problems,
            "warnings": found.warnings,
        }
    )
