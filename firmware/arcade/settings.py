"""Runs the builder's `config.py`, on the computer before an upload and at every power-on.

The settings themselves are in `settings_table.py`. That is imported only inside functions, so
that a Pico can have its memory back afterwards. So is `re`, which only a file with a slip needs.
"""

from arcade import Any, forget

MAX_BYTES = 16_000  # a Pico must hold the whole text, and have room to compile it
ODD_SPACES = "\f\xa0\u2009\u200b\u202f\u3000"  # these come with text copied from a web page
BYTE_ORDER_MARK = "\ufeff"
NOT_UTF8 = "it is not saved as UTF-8. In Notepad, choose Save As, and UTF-8 as the encoding"
SPELLINGS = {"TRUE": "True", "FALSE": "False", "NONE": "None", "PIN": "int", "MACHINE.PIN": "int"}


class Settings:
    """Each setting by name, as in `settings["MUTE"]`. A faulty one keeps its default.

    DISPLAY is in lower case and a list of pins is a tuple. A part that gave way, or pins
    that this kind of display does not use, are None.
    """

    def __init__(self) -> None:
        from arcade.settings_table import DEFAULTS, DISPLAYS

        self.values: dict[str, Any] = dict(DEFAULTS)
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.wiring_known = True  # if not, driving any pin would be a guess
        self.owners: dict[int, str] = {}  # `parse` notes which setting has each GPIO
        self._displays = DISPLAYS

    def __getitem__(self, name: str) -> "Any":
        return self.values[name]

    def refuse(self, problem: str, only_a_preference: bool = False) -> None:
        self.problems.append(problem)
        if not only_a_preference:
            self.wiring_known = False

    @property
    def display(self) -> "dict[str, Any]":
        """The description of this kind of display, from DISPLAYS."""
        return self._displays[self["DISPLAY"]]

    @property
    def digits(self) -> int:
        """2 or 4."""
        return len(self["DIGIT_PINS"]) if self["DIGIT_PINS"] else 4

    @property
    def dots(self) -> bool:
        """Whether each digit has a dot."""
        if self["SEGMENT_PINS"]:
            return len(self["SEGMENT_PINS"]) == 8
        return bool(self.display["dots"])


def parse(data: bytes, names: "dict[str, Any] | None" = None) -> Settings:
    """Run the file, and check what it sets. Its names are left in `names`, if that is given."""
    from arcade import settings_table

    settings = Settings()
    given = {} if names is None else names
    try:
        if len(data) > MAX_BYTES:
            settings.refuse(f"it is too large for a Pico, which reads at most {MAX_BYTES} bytes")
        else:
            _run(_lines(data.decode()), given, settings)
    except UnicodeError:
        settings.refuse(NOT_UTF8)
    if settings.wiring_known:
        settings_table.check(given, settings)
    if not settings.wiring_known:
        for setting in settings_table.WIRING:
            settings.values[setting.name] = setting.default
    forget("arcade.settings_table")
    return settings


def _lines(text: str) -> list[str]:
    for space in ODD_SPACES:
        text = text.replace(space, " ")
    return text.replace(BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _run(typed: list[str], given: "dict[str, Any]", settings: Settings) -> None:
    """Run the lines as they stand, or else with their slips mended.

    A line that still fails is a problem. If it sets only a preference, the rest run without it.
    """
    from arcade.settings_table import sets_only_preferences

    lines = [_refuse_colon(line, settings) if ":" in line else line for line in typed]
    if not _error_in(lines, given):
        return
    lines = _mended(lines)
    while error := _error_in(lines, given):
        at, reason = _locate(error, lines)
        harmless = sets_only_preferences(_code(lines[at]))
        settings.refuse(f"line {at + 1}, `{_code(typed[at]).strip()[:70]}`: {reason}", harmless)
        if not harmless:
            return
        indent = len(lines[at]) - len(lines[at].lstrip())
        lines[at] = lines[at][:indent] + "pass"


def _error_in(lines: list[str], given: "dict[str, Any]") -> "BaseException | None":
    given.clear()
    try:
        exec(compile("\n".join(lines), "config.py", "exec"), given)
    except (Exception, SystemExit) as error:
        return error
    return None


def _code(line: str) -> str:
    """The line without its comment."""
    return line.partition("#")[0].rstrip()


def _refuse_colon(line: str, settings: Settings) -> str:
    """To Python `MUTE: True` is an annotation, and sets nothing. This makes such a line fail."""
    name, _, value = _code(line).partition(":")
    is_type = value.partition("[")[0].strip() in ("bool", "int", "list", "str", "tuple")
    if name.strip() in settings.values and "=" not in value and not is_type:
        return line.replace(":", " ?", 1)
    return line


def _mended(lines: list[str]) -> list[str]:
    """The same lines as Python, without stray indents or other spellings."""
    import re

    mended = []
    in_block = False  # the lines that follow an `if` or the like keep their indents
    for line in lines:
        if code := _code(line):
            in_block = in_block and code[0] in " \t"
            if not in_block:
                line = line.lstrip()
            line = re.sub(r"[A-Za-z0-9_.]+", lambda word: _respelt(word.group(0)), line)
            line = re.sub(r"^(\w+) *: *=", r"\1 =", line)  # := is Pascal's way to set a name
            in_block = in_block or code.endswith(":")
        mended.append(line)
    return mended


def _respelt(word: str) -> str:
    """`true` is True, and `Pin(4)`, `GP4`, `gpio4` and `04` are all 4."""
    for prefix in ("", "GP", "GPIO"):
        figures = word[len(prefix) :].replace("_", "")
        if word.upper().startswith(prefix) and figures.isdigit() and word[0] != "_":
            return str(int(figures, 10))
    return SPELLINGS.get(word.upper(), word)


def _locate(error: BaseException, lines: list[str]) -> tuple[int, str]:
    """The index of the line that is at fault, and Python's reason."""
    import re

    from arcade.faults import traceback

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
        code = _code(line)
        depth += code.count("(") + code.count("[") - code.count(")") - code.count("]")
        if depth <= 0:
            start, depth = at + 1, 0
    return start
