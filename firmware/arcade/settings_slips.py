"""For a `config.py` that does not run: mends the slips that are certain, and finds the rest."""

import re

from arcade.faults import traceback

SPELLINGS = {"TRUE": "True", "FALSE": "False", "NONE": "None", "PIN": "int", "MACHINE.PIN": "int"}


def code_of(line: str) -> str:
    """The line without its comment."""
    return line.partition("#")[0].rstrip()


def mended(lines: list[str]) -> list[str]:
    """The same lines as Python, without stray indents or other spellings."""
    result = []
    in_block = False  # the lines that follow an `if` or the like keep their indents
    for line in lines:
        if code := code_of(line):
            in_block = in_block and code[0] in " \t"
            if not in_block:
                line = line.lstrip()
            line = re.sub(r"[A-Za-z0-9_.]+", lambda word: _respelt(word.group(0)), line)
            line = re.sub(r"^(\w+) *: *=", r"\1 =", line)  # := is Pascal's way to set a name
            in_block = in_block or code.endswith(":")
        result.append(line)
    return result


def _respelt(word: str) -> str:
    """`true` is True, and `Pin(4)`, `GP4`, `gpio4` and `04` are all 4."""
    for prefix in ("", "GP", "GPIO"):
        figures = word[len(prefix) :].replace("_", "")
        if word.upper().startswith(prefix) and figures.isdigit() and word[0] != "_":
            return str(int(figures, 10))
    return SPELLINGS.get(word.upper(), word)


def locate(error: BaseException, lines: list[str]) -> tuple[int, str]:
    """The index of the line that is at fault, and Python's reason."""
    report = traceback(error).strip()
    reason = report.split("\n")[-1]
    place = re.match(r"\d+", report.split('"config.py", line ')[-1])
    at = min(int(place.group(0)), len(lines)) - 1 if place else 0
    if "SyntaxError" in reason:
        # Python may notice a bracket that was left open only some lines later.
        at = min(at, _left_open(lines))
    return at, reason


def _left_open(lines: list[str]) -> int:
    """The index of the line whose bracket is never closed. With none, it is past the last line."""
    start = depth = 0
    for at, line in enumerate(lines):
        code = code_of(line)
        depth += code.count("(") + code.count("[") - code.count(")") - code.count("]")
        if depth <= 0:
            start, depth = at + 1, 0
    return start
