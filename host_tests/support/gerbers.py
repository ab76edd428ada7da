"""Reads the board as a board house would: from gerbers.zip alone, with no help from KiCad.

Connections come from the copper's shape and the plated holes. Of the files' attributes, only
the name of the part to which a pad belongs is used: no pin number, and no net.
"""

import warnings
import zipfile
from itertools import compress
from typing import NamedTuple

import shapely
from gerbonara import ExcellonFile, GerberFile
from gerbonara import graphic_primitives as shapes
from gerbonara.graphic_objects import Flash

from support.datasheets import SHEETS


class Hole(NamedTuple):
    at: complex
    diameter: float
    ref: str  # empty for a via or a bare hole

    @property
    def point(self):
        return shapely.Point(self.at.real, self.at.imag)


def area(item):
    assert item.polarity_dark
    [shape] = item.to_primitives("mm")
    if isinstance(shape, shapes.Circle):
        return shapely.Point(shape.x, shape.y).buffer(shape.r)
    if isinstance(shape, shapes.Rectangle | shapes.ArcPoly):
        # A pour is one outline, which reaches each of its holes by a slit of no width.
        return shapely.Polygon(shape.to_arc_poly().outline).buffer(0)
    assert isinstance(shape, shapes.Line)
    return shapely.LineString([(shape.x1, shape.y1), (shape.x2, shape.y2)]).buffer(shape.width / 2)


class Board:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive, warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*G90 header")
            self.layers = {}
            for name in archive.namelist():
                kind = ExcellonFile if name.endswith(".drl") else GerberFile
                layer = name.rpartition("-")[2].partition(".")[0]
                self.layers[layer] = kind.from_string(archive.read(name).decode()).objects
        self.copper = [self.areas("F_Cu"), self.areas("B_Cu")]
        flashes = [item for item in self.layers["F_Cu"] if isinstance(item, Flash)]
        pads = [(area(item), item.attrs[".P"]) for item in flashes if ".P" in item.attrs]
        self.plated = []
        for item in self.layers["PTH"]:
            centre = shapely.Point(item.x, item.y)
            ref = next((name[0] for pad, name in pads if pad.contains(centre)), "")
            ref = ref[:3] if ref.startswith("SW") else ref
            self.plated.append(Hole(complex(item.x, item.y), item.tool.diameter, ref))
        self.bare = [Hole(complex(i.x, i.y), i.tool.diameter, "") for i in self.layers["NPTH"]]

    def areas(self, layer):
        return [area(item) for item in self.layers[layer]]

    def holes(self, ref):
        return [hole for hole in self.plated if hole.ref == ref]

    def spot(self, ref, x=0.0, y=0.0):
        """Where a point of the data sheet's drawing lies, once the part is put in as printed."""
        holes, turn = self.holes(ref), TURNS.get(ref, 1)
        offset = complex(x, y) * turn
        if ref == "U1":  # it goes on the back, so from the front its left and right are swapped
            offset = -offset.conjugate()
        return sum(hole.at for hole in holes) / len(holes) + offset

    def legs(self, part):
        """The leg that goes into each of this part's holes."""
        found = {}
        for x, y, name in SHEETS[part.item.kind].legs:
            at = self.spot(part.ref, x, y)
            [hole] = [hole for hole in self.holes(part.ref) if abs(hole.at - at) < 0.05]
            found[hole] = f"{part.ref}.{name}"
        assert len(found) == len(self.holes(part.ref))
        return found

    def nets(self, copper):
        """The sets of holes that this copper joins."""
        points = [hole.point for hole in self.plated]
        groups = [{hole} for hole in self.plated]
        for side in copper:
            for island in shapely.get_parts(shapely.union_all(side)):
                on = set(compress(self.plated, shapely.contains(island, points)))
                joined = set().union(*(group for group in groups if group & on))
                groups = [group for group in groups if not group & on] + [joined]
        return groups


# How a part is turned from its drawing: the USB socket and the diode's band are at the top,
# and the resistors between the Pico's rows have the Pico's pin on their right.
TURNS = {"U1": -1j, "D4": -1j} | {f"R{n}": -1 for n in range(1, 11)}
