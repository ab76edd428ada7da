"""Displays as builders have wired them, each as its config.py."""

from hardware.other_displays import KINDS
from support.programs import ROOT

READY = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(ROOT.glob("hardware/configs/*.py"))
}
MODULES = [key for key, kind in KINDS.items() if any(p.item.kind == "module" for p in kind.parts)]

# Each module has its ready config. The other wirings are on pins that no ready config uses.
WIRINGS = {key: READY[key] for key in MODULES} | {
    "no transistors": """
SEGMENT_PINS = range(8)
DIGIT_PINS = (16, 17)
DIGIT_TRANSISTORS = False
""",
    "no dot": """
SEGMENT_PINS = (22, 21, 20, 19, 18, 17, 16)
DIGIT_PINS = (15, 14)
BUTTON_C_PIN = 12
""",
    "four digits": """
SEGMENT_PINS = (13, 15, 11, 9, 8, 14, 12, 10)
DIGIT_PINS = (5, 4, 3, 2)
BUTTON_C_PIN = 6
""",
    "74hc595": """
DISPLAY = "74hc595"
DISPLAY_PINS = (18, 21, 20)
DIGIT_PINS = (17, 16, 15, 14)
COMMON_ANODE = True
DIGIT_TRANSISTORS = False
BUTTON_C_PIN = 13
""",
    "clone with a buzzer module": """
SEGMENT_PINS = (29, 28, 27, 26, 6, 7, 8, 9)
BUTTON_C_PIN = 24
PIEZO_RESTS_HIGH = True
""",
    "buttons to 3v3": """
BUTTONS_TO_3V3 = True
""",
}
