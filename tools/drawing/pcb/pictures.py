"""Each side of the board as it will arrive, drawn from the Gerber and drill files."""

import warnings
from pathlib import Path

from gerbonara import ExcellonFile, GerberFile
from gerbonara import graphic_primitives as shapes

from drawing.pcb.design import HEIGHT, NAME, WIDTH


def paint(file: GerberFile | ExcellonFile, colour: str) -> str:
    strokes: dict[float, str] = {}  # a path for each width of pen
    areas, pen = "", None
    for shape in (shape for item in file.objects for shape in item.to_primitives("mm")):
        if isinstance(shape, shapes.Circle):
            shape = shapes.Line(shape.x, shape.y, shape.x, shape.y, 2 * shape.r)
        if isinstance(shape, shapes.Line | shapes.Arc):
            width, path = round(shape.width, 2), ""
            if pen != (shape.x1, shape.y1, width):
                path = f"M{shape.x1:.2f} {shape.y1:.2f}"
            if isinstance(shape, shapes.Arc):
                path += arc(shape)
            else:
                path += f"L{shape.x2:.2f} {shape.y2:.2f}"
            strokes[width], pen = strokes.get(width, "") + path, (shape.x2, shape.y2, width)
        else:
            corners = shape.to_arc_poly().outline
            areas += "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"
    return f'<path fill="{colour}" d="{areas}"/>\n' + "".join(
        f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>\n'
        for width, path in strokes.items()
    )


def arc(shape: shapes.Arc) -> str:
    """In two halves, since SVG cannot draw a whole circle as one."""
    centre = complex(shape.cx, shape.cy)
    start, end = complex(shape.x1, shape.y1) - centre, complex(shape.x2, shape.y2) - centre
    chord = end - start
    half = -start if abs(chord) < 0.001 else chord / abs(chord) * abs(start) * -1j
    if shape.clockwise and abs(chord) >= 0.001:
        half = -half
    radius = f"{abs(start):.2f}"
    return "".join(
        f"A{radius} {radius} 0 0 {int(not shape.clockwise)} {to.real:.2f} {to.imag:.2f}"
        for to in (centre + half, centre + end)
    )


def side(gerbers: Path, back: bool) -> str:
    body = ""
    for layer, colour in (("Cu", "#2f8f55"), ("Mask", "#d9c68f"), ("SilkS", "white")):
        [path] = gerbers.glob(f"{NAME}-{'B' if back else 'F'}_{layer}.*")
        body += paint(GerberFile.open(path), colour)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*G90 header")  # KiCad writes it so, and it is harmless
        body += "".join(paint(ExcellonFile.open(p), "#222") for p in sorted(gerbers.glob("*.drl")))
    view = f"matrix({-1 if back else 1} 0 0 -1 {WIDTH * back:g} {HEIGHT})"
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="752">
<title>The {"back" if back else "front"} of the board</title>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#17663a"/>
<g transform="{view}" fill="none" stroke-linecap="round" stroke-linejoin="round">
{body}</g>
</svg>
"""
