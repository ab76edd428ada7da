import csv
import re
import runpy

import pytest

from hardware.circuit import BUILDS, bands
from support.circuits import committed, nets_of
from support.programs import ROOT


def gpios(parts, *roles):
    """The GPIO that the parts with each role are wired to."""
    nets = [net for role in roles for p in parts if p.role == role for net in p.legs.values()]
    return tuple(int(net[2:]) for net in nets if net.startswith("GP"))


@pytest.mark.parametrize("build", BUILDS)
def test_the_circuit_uses_the_firmwares_default_pins(build):
    config, parts = runpy.run_path(str(ROOT / "firmware" / "config.py")), BUILDS[build]
    assert gpios(parts, *(f"segment {s}" for s in [*"abcdefg", "dot"])) == config["SEGMENT_PINS"]
    assert gpios(parts, "left digit", "right digit") == config["DIGIT_PINS"]
    assert gpios(parts, "button C") == (config["BUTTON_C_PIN"],)
    assert config["COMMON_ANODE"] is False
    if build != "kit":
        others = tuple(config[f"{name}_PIN"] for name in ("BUTTON_A", "BUTTON_B", "PIEZO"))
        assert gpios(parts, "button A", "button B", "piezo") == others
        assert gpios(parts, "red LED", "yellow LED", "green LED") == config["LED_PINS"]


@pytest.mark.parametrize("build", BUILDS)
def test_no_leg_is_left_unconnected(build):
    legs = {f"{part.ref}.{leg}" for part in BUILDS[build] for leg in part.legs}
    assert set().union(*nets_of(BUILDS[build])) == legs


def test_the_wiring_table_gives_pins_values_and_holes():
    page = committed("wiring.md")
    assert "| segment c (GP4) | R3 (470 Ω) `e34` to `e38` | `a6` to `a34`, flat `a38` to" in page
    assert "Q1 (2N3906) emitter `h21`, base `h22`, collector `h23`" in page
    assert "D4 (1N5817) plain end `+3`, banded end `j2`" in page


def test_resistor_bands_follow_the_colour_code():
    assert bands(470) == ["yellow", "violet", "brown"]
    assert bands(1000) == ["brown", "black", "red"]
    assert bands(470, 5) == ["yellow", "violet", "black", "black"]
    assert bands(1000, 5) == ["brown", "black", "black", "brown"]
    assert bands(680, 5) == ["blue", "grey", "black", "black"]


@pytest.mark.parametrize("build", ["quick", *BUILDS])
def test_the_parts_list_buys_what_the_picture_shows(build):
    *rows, total = list(csv.DictReader(committed("parts.csv").splitlines()))
    picture = committed(f"drawings/breadboard-{build}.svg")
    shown = set(re.findall(r'data-leg="(\w+)\.', picture))
    bought = [row for row in rows if row["references"] and row[build] != "0"]
    for row in bought:
        assert int(row[build]) == len(shown & set(row["references"].split())), row
    assert sum(int(row[build]) for row in bought) == len(shown)
    for kind in ("jumper wire", "flat wire"):
        wires = sum(int(row[build]) for row in rows if row["part"] == kind)
        assert wires == picture.count(f'data-wire="{kind}"')
    prices = [int(row["rough US dollars"]) for row in rows if row[build] != "0"]
    assert int(total[build]) == sum(prices)
    assert all(row["example"] for row in rows)
