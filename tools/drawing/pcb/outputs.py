"""Every generated file in board/ and case/. They need KiCad 6 and OpenSCAD."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from drawing import HARDWARE
from drawing.pcb import footprints, pictures, router, schematic
from drawing.pcb.compare import is_current
from drawing.pcb.design import NAME, PARTS
from drawing.tables import PRICE
from hardware.circuit import BREADBOARD, CABLE, CELLS, CUTTERS, JUMPER, Item

KICAD_PYTHON = "/usr/bin/python3"  # where Debian puts `pcbnew`
# In mm, and all coarser than the cheapest services' limits. JLCPCB's list of capabilities has
# two-layer vias from 0.3, holes up to 0.08 small and outlines to 0.2; angustech.com charges
# least from tracks and gaps of 0.15.
RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.25,
    "min_through_hole_diameter": 0.4,
    "min_via_diameter": 0.8,
    "min_via_annular_width": 0.2,
    "min_hole_clearance": 0.35,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.5,
    "max_error": 0.02,  # of a curve in the poured ground: any finer only swells the files
}
PROBING = "For finding the display's pins, with one of the 1 kohm resistors"
EXTRAS = [
    (1, Item("circuit board", "2 layers, 1.6 mm", "gerbers.zip", dollars=5), ""),
    (2, Item("socket strip", "1 x 20, 2.54 mm, 8.5 mm tall", "Sullins PPTC201LFBN-RC"), "U1"),
    (1, Item("button cap", "12 x 12 mm, square", "Omron B32-1380"), "SWC"),
    (2, Item("button cap", "9.5 mm, round", "Omron B32-1610"), "SWA SWB"),
    (5, Item("screw", "3 x 20 mm, countersunk, self-tapping", "DIN 7982, 2.9 x 19"), ""),
    (3, CELLS, ""),
    (1, CABLE, ""),
    (1, replace(BREADBOARD, note=PROBING), ""),
    (3, replace(JUMPER, note=PROBING), ""),
    (1, Item("tool", "soldering iron with a fine tip, and solder", "any", dollars=25), ""),
    (1, CUTTERS, ""),
    (1, Item("tool", "multimeter", "any", "For finding a short before power", dollars=12), ""),
    (1, Item("tool", "small cross-head screwdriver", "any", dollars=3), ""),
]


def project() -> dict[str, str]:
    """What KiCad needs beside the board."""
    tracks = {"name": "Default", "clearance": RULES["min_clearance"], "track_width": router.TRACK}
    vias = {"via_diameter": router.VIA, "via_drill": router.VIA_DRILL}
    settings = {
        "board": {"design_settings": {"meta": {"version": 2}, "rules": RULES}},
        "meta": {"filename": f"{NAME}.kicad_pro", "version": 1},
        "net_settings": {"classes": [tracks | vias], "meta": {"version": 2}},
    }
    entry = (
        f'(lib (name "{NAME}") (type "KiCad") (options "") (descr "") (uri "${{KIPRJMOD}}/{NAME}'
    )
    return {
        f"{NAME}.kicad_pro": json.dumps(settings, indent=2) + "\n",
        f"{NAME}.kicad_sch": schematic.sheet(),
        f"{NAME}.kicad_sym": schematic.library(),
        "fp-lib-table": f'(fp_lib_table\n  {entry}.pretty"))\n)\n',
        "sym-lib-table": f'(sym_lib_table\n  {entry}.kicad_sym"))\n)\n',
    } | {f"{NAME}.pretty/{name}.kicad_mod": text for name, text in footprints.library().items()}


def parts_csv() -> str:
    items = dict.fromkeys(part.item for part in PARTS)
    refs = {item: [part.ref for part in PARTS if part.item == item] for item in items}
    rows = [(len(names), item, " ".join(names)) for item, names in refs.items()]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["quantity", "part", "value", PRICE, "references", "example", "note"])
    for count, item, names in rows + EXTRAS:
        value = item.value.replace("Ω", "ohm")
        writer.writerow([count, item.kind, value, item.dollars, names, item.example, item.note])
    return text.getvalue()


def archive(folder: Path) -> bytes:
    """The folder's files, without the day on which they were made."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as gerbers:
        for path in sorted(folder.iterdir()):
            text = re.sub(r"(?m)^.*(CreationDate| date ).*\n", "", path.read_text())
            gerbers.writestr(zipfile.ZipInfo(path.name), text, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def run(*command: str | Path) -> None:
    done = subprocess.run(command, cwd=HARDWARE.parent, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def board(work: Path) -> dict[str, bytes]:
    texts = project()
    for name, text in texts.items():
        (work / name).parent.mkdir(exist_ok=True)
        (work / name).write_text(text, encoding="utf-8")
    run("env", "PYTHONPATH=tools", KICAD_PYTHON, "-B", "-m", "drawing.pcb.board", work)
    report = (work / "drc.txt").read_text()
    if re.search(r"Found [1-9]", report):
        raise SystemExit(f"The board fails KiCad's design-rule check:\n{report}")
    texts |= {
        f"{NAME}.kicad_pcb": (work / f"{NAME}.kicad_pcb").read_text(),
        "front.svg": pictures.side(work / "gerbers", back=False),
        "back.svg": pictures.side(work / "gerbers", back=True),
        "parts.csv": parts_csv(),
    }
    made = {f"board/{name}": text.encode() for name, text in texts.items()}
    return made | {"board/gerbers.zip": archive(work / "gerbers")}


def case(work: Path) -> dict[str, bytes]:
    """The folder holds board.scad."""
    source = shutil.copy(HARDWARE / "case" / "case.scad", work)
    for part in ("base", "lid", "door"):
        stl = work / f"{part}.stl"
        run("openscad", "--export-format=binstl", f'-Dpart="{part}"', "-o", stl, source)
    view = "--imgsize=1200,560", "--camera=105,26,14,40,0,0,320", "--colorscheme=Tomorrow"
    run("xvfb-run", "-a", "openscad", *view, "-o", work / "case.png", source)
    names = "board.scad", "base.stl", "lid.stl", "door.stl", "case.png"
    return {f"case/{name}": (work / name).read_bytes() for name in names}


def files() -> dict[str, bytes]:
    """Each file by its path in hardware/."""
    with TemporaryDirectory() as work:
        return board(Path(work)) | case(Path(work))


def installed() -> bool:
    """Later KiCads have another interface for scripts, and other libraries."""
    if not all(map(shutil.which, (KICAD_PYTHON, "openscad", "xvfb-run"))):
        return False
    probe = [KICAD_PYTHON, "-c", "import pcbnew; print(pcbnew.Version())"]
    return subprocess.run(probe, capture_output=True).stdout.startswith(b"6.")


def main(folder: Path) -> None:
    if not installed():
        print(
            "board/ and case/ were left as they are. To remake them, install KiCad 6, OpenSCAD"
            " and xvfb: see hardware/README.md.",
            file=sys.stderr,
        )
        return
    for name, data in files().items():
        path = folder / name
        if not is_current(path, data):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            print(f"wrote {path}")
