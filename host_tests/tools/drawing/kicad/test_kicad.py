"""What needs KiCad 6 and OpenSCAD themselves: `make test-board`."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from drawing.pcb import outputs
from drawing.pcb.compare import is_current
from hardware.circuit import BUILDS, DISPLAY_PINS
from support.programs import ROOT, require

HARDWARE = ROOT / "hardware"
CHECK = """
import sys, pcbnew
board = pcbnew.LoadBoard(sys.argv[1])
pcbnew.WriteDRCReport(board, sys.argv[2], pcbnew.EDA_UNITS_MILLIMETRES, True)
"""


@pytest.fixture(autouse=True)
def programs():
    for program in ("pcbnew", "eeschema", "openscad", "xvfb-run", "xdotool"):
        require(program)
    assert outputs.installed(), "these tests need version 6 of KiCad"


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(HARDWARE / "board", tmp_path / "board") / "pico-arcade"


def test_no_file_of_the_board_or_the_case_is_stale():
    made = outputs.files()
    stale = [name for name in made if not is_current(HARDWARE / name, made[name])]
    assert stale == [], "run `make hardware`"
    ours = {f"board/{path.parent.name}/{path.name}" for path in HARDWARE.glob("board/*.pretty/*")}
    assert ours <= set(made)


def design_rule_check(project):
    report = project.with_suffix(".txt")
    board = project.with_suffix(".kicad_pcb")
    subprocess.run([outputs.KICAD_PYTHON, "-c", CHECK, board, report], check=True)
    return report.read_text()


def test_the_design_rule_check_finds_nothing_not_even_a_warning(project):
    assert re.findall(r"Found (\d+) (\w+)", design_rule_check(project)) == [
        ("0", "DRC"),
        ("0", "unconnected"),
        ("0", "Footprint"),
    ]


def test_the_design_rule_check_holds_the_board_to_the_projects_rules(project):
    board = project.with_suffix(".kicad_pcb")
    text = re.sub(r"\(segment .*", "", board.read_text(), count=1)
    # KiCad's default rules would let this width pass.
    board.write_text(re.sub(r"(\(segment .*width) [\d.]+", r"\1 0.22", text, count=1))
    report = design_rule_check(project)
    assert "[track_width]" in report
    assert "Found 1 unconnected" in report


def test_kicad_opens_the_schematic_and_finds_the_circuits_nets(project):
    script = Path(__file__).with_name("export_netlist.sh")
    command = ["xvfb-run", "-a", "bash", script, project.with_suffix(".kicad_sch")]
    subprocess.run(command, check=True, timeout=300)
    netlist = project.with_suffix(".net").read_text()
    found = {}
    for net in netlist.split("(net (code")[1:]:
        name = re.search(r'\(name "/?(.*?)"', net)[1]
        nodes = re.findall(r'\(ref "(\w+)"\) \(pin "(\d+)"\)(?: \(pinfunction "(.*?)"\))?', net)
        if not name.startswith("unconnected"):
            # A leg with a direction goes by the name that KiCad's own symbol gives it.
            found[name] = {
                (re.sub(r"(SW.)1", r"\1", ref), function if re.match("D|Q|BT", ref) else pin)
                for ref, pin, function in nodes
            }
    wanted = {}
    for part in BUILDS["full"]:
        for leg, net in part.legs.items():
            wanted.setdefault(net, set()).add((part.ref, leg))
    wanted["GND"] |= {("U1", str(pin)) for pin in range(3, 40, 5)}
    assert found == wanted
    display = re.findall(r'\(ref "DS1"\) \(pin "(\d+)"\) \(pinfunction "(\w+)"', netlist)
    assert {int(pin): name for pin, name in display} == DISPLAY_PINS
    # KiCad's "Update PCB from Schematic" matches a footprint to its symbol by this.
    links = re.findall(r'\(path "/([\w-]+)"', project.with_suffix(".kicad_pcb").read_text())
    assert sorted(links) == sorted(re.findall(r'\(tstamps "([\w-]+)"', netlist))
