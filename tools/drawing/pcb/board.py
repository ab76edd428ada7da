"""Places, routes, checks and plots the board. KiCad's own Python runs this, to import `pcbnew`."""

import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import pcbnew

from drawing.pcb import design, footprints, router
from drawing.pcb.design import HEIGHT, NAME, PACKAGES, PARTS, PLACES, WIDTH
from hardware.circuit import Part

LIBRARIES = Path("/usr/share/kicad/footprints")
MARGIN = 50.8  # from the corner of KiCad's page
LAYERS = ["F.Cu", "B.Cu", "F.Mask", "B.Mask", "F.SilkS", "B.SilkS", "Edge.Cuts"]
CORNERS = [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)]
POST_WIDTH = 8  # no track runs under a post of the case, or under a nut
MIN_DRILL = 0.9  # a transistor's thickest leg still fits a hole that comes out small
GROUND = "/GND"
# Thin spokes join a pad to the poured ground, which would otherwise draw off the iron's heat.
POUR_GAP, SPOKE = 0.4, 0.5
mm = pcbnew.FromMM


def point(x: float, y: float) -> Any:
    return pcbnew.wxPoint(round((MARGIN + x) * 1e6), round((MARGIN + y) * 1e6))


def place_of(position: Any) -> tuple[float, float]:
    return round(position.x / 1e6 - MARGIN, 3), round(position.y / 1e6 - MARGIN, 3)


def middle(footprint: Any) -> tuple[float, float]:
    pads = [place_of(pad.GetPosition()) for pad in footprint.Pads() if pad.GetNumber()]
    return sum(x for x, _ in pads) / len(pads), sum(y for _, y in pads) / len(pads)


def load(board: Any, name: str, reference: str) -> Any:
    library, entry = name.split(":")
    folder = Path(board.GetFileName()).parent if library == NAME else LIBRARIES
    footprint = pcbnew.FootprintLoad(str(folder / f"{library}.pretty"), entry)
    footprint.SetFPID(pcbnew.LIB_ID(library, entry))
    footprint.SetReference(reference)
    footprint.Reference().SetVisible(False)  # `write` prints it, with the value
    for shape in footprint.GraphicalItems():
        if shape.GetClass() == "MGRAPHIC" and shape.GetLayer() == pcbnew.F_SilkS:
            shape.SetWidth(mm(0.15))  # the thinnest line that every service prints
    board.Add(footprint)
    return footprint


def write(
    board: Any, x: float, y: float, words: str, size: float, back: bool, upright: bool = False
) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(words)
    text.SetPosition(point(x, y))
    text.SetTextSize(pcbnew.wxSize(mm(size), mm(size)))
    text.SetTextThickness(mm(0.15 * size))
    text.SetTextAngle(900 * upright)
    text.SetLayer(pcbnew.B_SilkS if back else pcbnew.F_SilkS)
    text.SetMirrored(back)
    board.Add(text)


def add_part(board: Any, part: Part) -> None:
    x, y, label, degrees, back = PLACES[part.ref]
    footprint = load(board, PACKAGES[part.item.kind].footprint, design.reference(part))
    footprint.SetValue(design.value(part))
    footprint.SetPath(pcbnew.KIID_PATH(f"/{design.uuid(part.ref)}"))
    footprint.SetOrientationDegrees(degrees)
    if back:
        footprint.Flip(footprint.GetPosition(), True)
    footprint.Move(point(x, y) - point(*middle(footprint)))
    for pad in footprint.Pads():
        if pad.GetShape() == pcbnew.PAD_SHAPE_ROUNDRECT:
            pad.SetShape(pcbnew.PAD_SHAPE_RECT)  # Gerber readers disagree about aperture macros
        if pad.GetDrillSize().x < mm(MIN_DRILL):
            pad.SetDrillSize(pcbnew.wxSize(mm(MIN_DRILL), mm(MIN_DRILL)))
        if net := design.nets(part).get(pad.GetNumber()):
            pad.SetNet(board.FindNet(f"/{net}"))
    name = f"{part.ref} {design.value(part)}"
    write(board, x + label[0], y + label[1], name, 1, back, upright=degrees == 270)
    for on_back, notes in enumerate((design.FRONT_WORDS, design.BACK_WORDS)):
        for right, down, words, size in notes.get(part.ref, []):
            write(board, x + right, y + down, words, size, bool(on_back))


def add_outline(board: Any) -> None:
    for start, end in pairwise([*CORNERS, CORNERS[0]]):
        edge = pcbnew.PCB_SHAPE(board)
        edge.SetStart(point(*start))
        edge.SetEnd(point(*end))
        edge.SetLayer(pcbnew.Edge_Cuts)
        edge.SetWidth(mm(0.1))
        board.Add(edge)
    for n, screw in enumerate(design.SCREWS, start=1):
        hole = load(board, "MountingHole:MountingHole_3.2mm_M3", f"H{n}")
        hole.SetPosition(point(*screw))
        hole.SetAttributes(hole.GetAttributes() | pcbnew.FP_BOARD_ONLY)


def add_tracks(board: Any) -> None:
    pads = [router.Pad("", x, y, POST_WIDTH, POST_WIDTH, POST_WIDTH / 2) for x, y in design.SCREWS]
    for pad in board.GetPads():
        box, spare = pad.GetBoundingBox(), 0 if pad.GetNumber() else 0.4  # round a bare hole
        size = [pcbnew.ToMM(side) + spare for side in (box.GetWidth(), box.GetHeight())]
        rounded = pad.GetShape() in (pcbnew.PAD_SHAPE_CIRCLE, pcbnew.PAD_SHAPE_OVAL)
        x, y = place_of(pad.GetPosition())
        net = "" if pad.GetNetname() == GROUND else pad.GetNetname()  # ground is poured
        pads.append(router.Pad(net, x, y, size[0], size[1], min(size) / 2 * rounded))
    for net, corners in router.Router(sorted(pads), WIDTH, HEIGHT).route():
        for a, b in pairwise(corners):
            is_via = a[2] != b[2]
            track = (pcbnew.PCB_VIA if is_via else pcbnew.PCB_TRACK)(board)
            track.SetStart(point(a[0] * router.CELL, a[1] * router.CELL))
            track.SetEnd(point(b[0] * router.CELL, b[1] * router.CELL))
            track.SetWidth(mm(router.VIA if is_via else router.TRACK))
            if is_via:
                track.SetDrill(mm(router.VIA_DRILL))
            else:
                track.SetLayer(pcbnew.B_Cu if a[2] else pcbnew.F_Cu)
            track.SetNet(board.FindNet(net))
            board.Add(track)


def pour_ground(board: Any) -> None:
    """Over both sides, wherever the tracks leave room."""
    for layer in (pcbnew.F_Cu, pcbnew.B_Cu):
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(board.FindNet(GROUND))
        zone.SetLocalClearance(mm(POUR_GAP))
        zone.SetMinThickness(mm(router.TRACK))
        zone.SetThermalReliefGap(mm(POUR_GAP))
        zone.SetThermalReliefSpokeWidth(mm(SPOKE))
        zone.Outline().NewOutline()
        for corner in CORNERS:
            zone.Outline().Append(*point(*corner))
        board.Add(zone)
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())


def plot(board: Any, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseGerberX2format(True)
    options.SetIncludeGerberNetlistInfo(True)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for layer in LAYERS:
        plotter.SetLayer(getattr(pcbnew, layer.replace(".", "_")))
        plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetOptions(False, False, point(0, HEIGHT), False)
    drills.SetFormat(True)
    drills.CreateDrillandMapFilesSet(str(folder), True, False)


def coordinates(board: Any) -> str:
    """Where the footprints are, for the case: from the bottom left corner, as in the Gerbers."""
    at = {
        part.ref: middle(board.FindFootprintByReference(design.reference(part))) for part in PARTS
    }
    (x, y), (right, down) = at["U1"], footprints.BOOTSEL
    places = {ref: at[ref] for ref in at if ref not in ("D4", "BT1") and not ref.startswith("R")}
    places["BOOTSEL"] = x - right, y + down  # the Pico is turned over
    holes = (board.FindFootprintByReference(f"H{n}") for n in (1, 2, 3, 4))
    places |= {hole.GetReference(): place_of(hole.GetPosition()) for hole in holes}
    return (
        "// Made from the board by `make hardware`. In mm from its bottom left corner.\n"
        f"BOARD = [{WIDTH}, {HEIGHT}, {design.THICKNESS}];\n"
    ) + "".join(f"{name} = [{x:.2f}, {HEIGHT - y:.2f}];\n" for name, (x, y) in places.items())


def main(folder: Path) -> None:
    """The folder holds the project file and our footprints."""
    path = str(folder / f"{NAME}.kicad_pcb")
    pcbnew.KIID.SeedGenerator(1)  # so that the file changes only when the board does
    board = pcbnew.BOARD()
    board.SetFileName(path)
    board.GetDesignSettings().SetAuxOrigin(point(0, HEIGHT))
    for net in sorted({net for part in PARTS for net in part.legs.values()}):
        board.Add(pcbnew.NETINFO_ITEM(board, f"/{net}"))
    add_outline(board)
    for part in PARTS:
        add_part(board, part)
    add_tracks(board)
    pcbnew.SaveBoard(path, board, True)
    board = pcbnew.LoadBoard(path)  # now with the project's rules
    pour_ground(board)
    pcbnew.SaveBoard(path, board, True)
    pcbnew.WriteDRCReport(board, str(folder / "drc.txt"), pcbnew.EDA_UNITS_MILLIMETRES, True)
    plot(board, folder / "gerbers")
    (folder / "board.scad").write_text(coordinates(board))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
