"""A game of your own may play one of ours, as a mix of house rules and a bag of rolls do."""

import ast
import importlib
import inspect
import sys
from types import ModuleType
from unittest.mock import patch

from arcade import games
from pico_arcade.catalog.figures import Variant
from pico_arcade.own.watchdog import watching
from pico_arcade.sim.device import Device


def lender(tree: ast.Module) -> ModuleType | None:
    """The built-in game whose module, or whose `play`, this source imports."""
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    for _, name, *_ in games.GAMES.values():
        module = f"arcade.games.{name}"
        if module in imported or f"{module}.play" in imported:
            return importlib.import_module(module)
    return None


def variant(number: int, module: ModuleType) -> Variant:
    """Start the game, to see what it passes to that module's `play`."""
    device = Device()
    with patch.object(module, "play", wraps=module.play) as play, watching(device):
        device.choose(number)
    if not play.called or device.console.game != number:  # It asks something first, or crashed.
        message = f"game {number} did not begin by playing ours, so its figures are left out"
        print(f"pico-arcade: warning: {message}", file=sys.stderr)
        return Variant()
    call = inspect.signature(module.play).bind(*play.call_args.args, **play.call_args.kwargs)
    return Variant(rules=call.arguments.get("rules"), rolls=call.arguments.get("rolls") or ())
