"""Puts each part into the drilled holes as its data sheet draws it, and follows the copper."""

import csv
import re
from functools import cache
from itertools import combinations

import pytest
import shapely

from hardware.circuit import BUILDS
from support.datasheets import SHEETS, USB_MOUTH
from support.gerbers import TURNS, area
from support.programs import ROOT

PARTS = BUILDS["full"]
PART = {part.ref: part for part in PARTS}


def wanted():
    nets = {}
    for part in PARTS:
        for leg, net in part.legs.items():  # the Pico's pins go by the names printed on it
            nets.setdefault(net, set()).add(f"{part.ref}.{net if part.ref == 'U1' else leg}")
    return set(map(frozenset, nets.values()))


def found(board, copper=None):
    legs = {hole: leg for part in PARTS for hole, leg in board.legs(part).items()}
    nets = [[legs[hole] for hole in net if hole.ref] for net in board.nets(copper or board.copper)]
    return {frozenset(net) for net in nets if len(net) > 1}


def test_the_copper_joins_exactly_the_circuits_nets(board):
    assert found(board) == wanted()
    assert {hole.ref for hole in board.plated} - {""} == set(PART)


def test_ground_is_poured_on_both_sides_and_reaches_all_eight_of_the_picos_ground_pins(board):
    pins = {hole for hole, leg in board.legs(PART["U1"]).items() if leg == "U1.GND"}
    [ground] = [net for net in board.nets(board.copper) if net & pins]
    assert len(pins & ground) == 8
    whole = shapely.union_all(board.areas("Edge_Cuts")).envelope.area
    for side in board.copper:
        islands = shapely.get_parts(shapely.union_all(side))
        poured = [i for i in islands if any(i.contains(hole.point) for hole in ground)]
        assert sum(island.area for island in poured) > 0.6 * whole


def test_a_ground_pad_hangs_on_spokes_so_that_an_iron_can_heat_it(board):
    [hole] = [hole for hole, leg in board.legs(PART["R14"]).items() if leg == "R14.2"]
    ring = hole.point.buffer(1).exterior
    for side in board.copper:
        assert 0.1 < (ring & shapely.union_all(side)).length / ring.length < 0.4


def test_a_cut_track_is_caught(board):
    ring = shapely.Point(*xy(board.spot("D4", -5.08))).buffer(2.5).exterior.buffer(0.05)
    cut = [[shape - ring for shape in side] for side in board.copper]
    assert wanted() - found(board, cut) == {frozenset({"D4.K", "U1.VSYS"})}


@pytest.mark.parametrize("side", [0, 1])
def test_a_short_is_caught_on_either_side(board, side):
    ends = [xy(board.spot("DS1", x, -7.62)) for x in (-5.08, -2.54)]
    copper = [list(shapes) for shapes in board.copper]
    copper[side].append(shapely.LineString(ends).buffer(0.05))
    assert found(board, copper) - wanted() == {frozenset({"DS1.c", "R3.2", "DS1.dot", "R8.2"})}


@pytest.mark.parametrize("kind", ["Pico", "display", "transistor", "LED", "diode"])
def test_a_mirrored_footprint_is_caught(board, kind, monkeypatch):
    legs = [(-x, y, name) for x, y, name in SHEETS[kind].legs]
    monkeypatch.setitem(SHEETS, kind, SHEETS[kind]._replace(legs=legs))
    assert found(board) != wanted()


def xy(at):
    return at.real, at.imag


@cache
def ink(board, layer):
    return [area(item) for item in board.layers[layer] if type(item).__name__ == "Line"]


def printed(board, layer, ref, x, y):
    """Whether there is a straight line of ink at this point of the part's drawing."""
    lines = ink(board, layer)
    return shapely.dwithin(lines, shapely.Point(*xy(board.spot(ref, x, y))), 0.1).any()


@pytest.mark.parametrize(
    ("ref", "mark", "opposite"),
    [
        ("DS1", (9.55, -0.75), (-9.55, 0.75)),  # the right dot
        *((ref, (0, -1.85), (0, 1.85)) for ref in ("Q1", "Q2")),  # the flat face
        *((ref, (-2.56, 1), (2.56, 1)) for ref in ("D1", "D2", "D3")),  # the flat
        ("D4", (-1.82, 0.7), (1.82, 0.7)),  # the band
    ],
)
def test_the_silkscreen_shows_each_part_the_way_round_that_works(board, ref, mark, opposite):
    assert printed(board, "F_SilkS", ref, *mark)
    assert not printed(board, "F_SilkS", ref, *opposite)


def test_the_pico_is_drawn_on_the_back_with_its_usb_socket_at_the_top_edge(board):
    assert printed(board, "B_SilkS", "U1", 0, 10.5) and not printed(board, "F_SilkS", "U1", 0, 10.5)
    top = shapely.union_all(board.areas("Edge_Cuts")).bounds[3]
    assert TURNS["U1"] * complex(*USB_MOUTH) == 26.8j
    assert 0 < top - board.spot("U1", *USB_MOUTH).imag < 1.5


@pytest.mark.parametrize("ref", PART)
def test_the_legs_fit_and_their_pads_can_be_soldered_on_both_sides(board, ref):
    masks = [board.areas("F_Mask"), board.areas("B_Mask")]
    for hole in board.holes(ref):
        assert 0.08 <= hole.diameter - SHEETS[PART[ref].item.kind].lead <= 0.35
        ring = hole.point.buffer(hole.diameter / 2 + 0.28)
        assert all(shapely.contains(shapes, ring).any() for shapes in board.copper + masks)


def test_each_buttons_two_pegs_have_holes(board):
    pegs = [board.spot(f"SW{name}", 0, y) for name in "ABC" for y in (-4.5, 4.5)]
    assert all(any(abs(h.at - at) < 0.01 and h.diameter == 1.8 for h in board.bare) for at in pegs)


def test_the_cheapest_services_can_make_it(board):
    edge = shapely.union_all(board.areas("Edge_Cuts"))
    assert len(edge.interiors) == 1, "one closed outline"
    assert max(edge.bounds[2] - edge.bounds[0], edge.bounds[3] - edge.bounds[1]) <= 100
    assert min(hole.diameter for hole in board.plated) >= 0.3
    for side in board.copper:
        islands = shapely.get_parts(shapely.union_all(side))
        assert min(a.distance(b) for a, b in combinations([*islands, edge], 2)) >= 0.2


def test_the_parts_list_buys_each_part_once():
    with open(ROOT / "hardware" / "board" / "parts.csv", encoding="ascii") as file:
        rows = [row for row in csv.DictReader(file) if row["references"]]
    rows = [row for row in rows if row["part"] not in ("socket strip", "button cap")]
    assert sorted(ref for row in rows for ref in row["references"].split()) == sorted(PART)
    for row in rows:
        assert int(row["quantity"]) == len(row["references"].split())
        if row["part"] != "button":
            items = {PART[ref].item for ref in row["references"].split()}
            assert [item.example for item in items] == [row["example"]]


def test_the_parts_list_has_the_tools_and_what_probing_the_display_takes():
    with open(ROOT / "hardware" / "board" / "parts.csv", encoding="ascii") as file:
        rows = list(csv.DictReader(file))
    tools = " ".join(row["value"] for row in rows if row["part"] == "tool")
    assert all(tool in tools for tool in ("iron", "cutters", "multimeter", "screwdriver"))
    counts = {row["part"]: int(row["quantity"]) for row in rows}
    assert (counts["breadboard"], counts["jumper wire"], counts["screw"]) == (1, 3, 5)


@pytest.mark.parametrize("page", ["board.md", "README.md"])
def test_the_guide_checks_for_a_short_before_it_plugs_in_usb(page):
    text = (ROOT / "hardware" / page).read_text(encoding="utf-8").lower()
    assert text.index("a short") < text.index("plug in usb")


def test_no_file_names_a_folder_of_the_computer_that_made_it():
    for path in (ROOT / "hardware" / "board").rglob("*kicad_*"):
        assert not re.search(r"/(tmp|home|usr)/", path.read_text(encoding="utf-8")), path.name
