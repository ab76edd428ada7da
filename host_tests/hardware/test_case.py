"""Assembles the three STL files round the parts, which stand where the drill file puts them."""

from itertools import combinations

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh

from hardware.circuit import BUILDS
from support import datasheets
from support.datasheets import CAP_TOPS, CAPS, PICO_TOP, SHEETS
from support.gerbers import TURNS
from support.programs import ROOT

BACK = -1.6  # z = 0 is the board's front
FAR = 60  # well outside the case
HOLDER_AT = complex(59.6, 39.37)


def mesh(name):
    return trimesh.load_mesh(ROOT / "hardware" / "case" / f"{name}.stl")


def solid(name):
    shape = mesh(name)
    return Manifold(Mesh(shape.vertices.astype("float32"), shape.faces.astype("uint32")))


def block(at, width, depth, *heights):
    """A box, or with no depth a cylinder."""
    low, high = sorted(heights)
    if depth is None:
        shape = Manifold.cylinder(high - low, width / 2, -1, 32)
    else:
        shape = Manifold.cube((width, depth, high - low)).translate((-width / 2, -depth / 2, 0))
    return shape.translate((at.real, at.imag, low))


def hits(one, other):
    return (one ^ other).volume() > 0.01


@pytest.fixture(scope="module")
def size(board):
    edges = board.layers["Edge_Cuts"]
    return complex(max(edge.x1 for edge in edges), max(edge.y1 for edge in edges))


@pytest.fixture(scope="module")
def screws(board):
    found = [hole.at for hole in board.bare if hole.diameter == 3.2]
    assert len(found) == 4
    return found


@pytest.fixture(scope="module")
def base(screws):
    """Its posts touch the board's back."""
    posts = solid("base") ^ block(screws[0], 5, None, 0, FAR)
    return solid("base").translate((0, 0, BACK - posts.bounding_box()[5]))


@pytest.fixture(scope="module")
def lid(size):
    """Turned over, with its posts on the board's front."""
    turned = solid("lid").rotate((0, 180, 0))
    return turned.translate((size.real, 0, -turned.bounding_box()[2]))


@pytest.fixture(scope="module")
def door(base, floor):
    """Stood up on the floor, flush with the front wall."""
    upright = solid("door").rotate((-90, 0, 0))
    _, front, bottom, *_ = upright.bounding_box()
    return upright.translate((0, base.bounding_box()[1] - front, floor + 0.2 - bottom))


@pytest.fixture(scope="module")
def case(base, lid, door):
    return base + lid + door


@pytest.fixture(scope="module")
def floor(base):
    return (base ^ block(HOLDER_AT, 1, 1, -FAR, 0)).bounding_box()[5]


@pytest.fixture(scope="module")
def holder(floor):
    """A little oversize, and raised by a switch that stands proud."""
    width, length, height = datasheets.HOLDER
    return block(HOLDER_AT, width + 0.6, length + 0.6, floor, floor + height + 1)


@pytest.fixture(scope="module")
def bodies(board, size):
    found = {"board": block(size / 2, size.real + 0.4, size.imag + 0.4, BACK, 0)}
    for part in BUILDS["full"]:
        for n, (width, depth, low, high) in enumerate(SHEETS[part.item.kind].bodies):
            if TURNS.get(part.ref) == -1j:
                width, depth = depth, width
            heights = (BACK - low, BACK - high) if part.ref == "U1" else (low, high)
            found[f"{part.ref} {n}"] = block(board.spot(part.ref), width, depth, *heights)
    for ref, cap in CAPS.items():
        found[f"{ref} cap"] = block(board.spot(ref), *cap, 4, max(CAP_TOPS) + 1)
    for n, hole in enumerate(hole for hole in board.plated + board.bare if hole.diameter < 3):
        found[f"leg {n}"] = block(hole.at, 2.5, None, BACK - 2.5, 2)
    mouth = board.spot("U1", *datasheets.USB_MOUTH)
    found["USB socket"] = block(mouth - 2.8j, 8, 5.6, BACK - PICO_TOP, BACK - PICO_TOP - 3)
    found["debug socket"] = block(board.spot("U1", 22), 6, 6, BACK, BACK - PICO_TOP - 5)
    found["BOOTSEL"] = block(board.spot("U1", *datasheets.BOOTSEL), 3.2, 4.3, BACK, BACK - 14.8)
    return found


@pytest.mark.parametrize("name", ["base", "lid", "door"])
def test_each_mesh_is_one_closed_body(name):
    assert mesh(name).is_volume  # watertight, and wound the same way throughout
    assert len(solid(name).decompose()) == 1


@pytest.mark.parametrize("name", ["base", "lid", "door"])
def test_nothing_overhangs_by_more_than_45_degrees(name):
    shape = mesh(name)
    on_the_bed = shape.triangles[:, :, 2].max(axis=1) < 0.001
    assert shape.bounds[0, 2] == pytest.approx(0, abs=0.001)
    assert shape.area_faces[on_the_bed].sum() > shape.area / 8
    assert (
        shape.area_faces[(shape.face_normals[:, 2] < -np.sin(np.radians(46))) & ~on_the_bed].sum()
        < 0.01
    )


def test_no_part_collides_with_the_case(base, lid, door, case, bodies):
    assert not any(hits(*pair) for pair in combinations((base, lid, door), 2))
    assert [name for name, body in bodies.items() if hits(body, case)] == []


@pytest.mark.parametrize("name", ["DS1 0", "D1 1", "SWA cap", "SWC cap"])
def test_a_part_that_is_a_millimetre_out_does_collide(case, bodies, name):
    assert hits(bodies[name].translate((1, 0, 0)), case)


def test_the_board_drops_into_the_base_and_the_lid_over_it(base, lid, bodies):
    for name, body in bodies.items():
        for half, way in ((base, FAR), (lid, -FAR)):
            assert not hits((body + body.translate((0, 0, way))).hull(), half), name


def test_the_digits_and_lights_can_be_seen_and_the_piezo_heard(board, case):
    assert not hits(block(board.spot("DS1"), 25, 19, 0, FAR), case)
    for ref, width in (("D1", 5), ("D2", 5), ("D3", 5), ("BZ1", 1.5)):
        assert not hits(block(board.spot(ref), width, None, 0, FAR), case), ref


@pytest.mark.parametrize("cap_top", CAP_TOPS)
def test_a_cap_stands_a_millimetre_proud_and_is_above_the_lid_even_when_pressed(lid, cap_top):
    proud = cap_top - lid.bounding_box()[5]
    assert proud >= 1
    assert proud > datasheets.CAP_TOLERANCE + datasheets.TRAVEL


@pytest.mark.parametrize("ref", ["Q1", "Q2"])
def test_the_lid_keeps_four_printed_layers_over_a_transistor(board, lid, ref):
    top = lid.bounding_box()[5]
    assert (block(board.spot(ref), 7.5, 7, top - 0.79, top - 0.01) - lid).volume() < 0.001


def test_the_plugs_body_reaches_the_socket_with_sockets_a_little_taller_or_shorter(board, case):
    mouth, (width, height) = board.spot("U1", *datasheets.USB_MOUTH), datasheets.PLUG
    middle, reach = BACK - PICO_TOP - 1.3, height / 2 + 0.8
    assert not hits(block(mouth + 15j, width + 1, 30, middle - reach, middle + reach), case)


def test_a_matchstick_reaches_bootsel(board, case):
    assert not hits(block(board.spot("U1", *datasheets.BOOTSEL), 3, None, -FAR, BACK), case)


def test_the_holder_fits_beside_the_pico_with_its_switch_within_reach(case, bodies, holder, floor):
    assert [name for name, body in (bodies | {"case": case}).items() if hits(body, holder)] == []
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        assert hits(holder.translate((x, y, 0)), case)
    for x in (-16, 16):
        switch = HOLDER_AT + complex(x, 12 - datasheets.HOLDER[1] / 2)
        assert not hits(block(switch, 12, 18, -FAR, floor), case)


def test_with_only_the_door_off_the_holder_slides_right_out(base, lid, bodies, holder):
    way_out = (holder + holder.translate((0, -2 * FAR, 0))).hull()
    fixed = bodies | {"base": base, "lid": lid}
    assert [name for name, body in fixed.items() if hits(body, way_out)] == []


def test_the_door_is_hooked_at_one_end_and_swings_out_from_the_other(base, lid, door):
    shell = base + lid
    assert hits(door.translate((0, -0.5, 0)), shell) and hits(door.translate((0, 0.5, 0)), shell)
    hinge = np.array([door.bounding_box()[3], door.bounding_box()[4] - 5, 0])
    for degrees in (1, 2, 3):
        ajar = door.translate(-hinge).rotate((0, 0, degrees)).translate(hinge)
        assert not hits(ajar, shell), degrees
    assert not any(hits(ajar.translate((-n, -n, 0)), shell) for n in (1, 2, 3))


def test_a_screw_passes_the_door_and_bites_the_base(base, door, floor):
    def screw(diameter, start, end):
        upright = block(0j, diameter, None, start, end)
        return upright.rotate((-90, 0, 0)).translate((30.09, base.bounding_box()[1], floor + 6))

    assert not hits(screw(3.1, -FAR, 20), door) and hits(screw(5, 0, 2), door)
    assert not hits(screw(2.3, 0, 21), base)
    assert hits(screw(2.9, 17, 18), base)


def test_each_screw_passes_the_lid_and_bites_the_base(base, lid, screws):
    tip = lid.bounding_box()[5] - 20
    for at in screws:
        assert not hits(block(at, 3.1, None, 0, FAR), lid)
        assert not hits(block(at, 2.3, None, tip - 1, 0), base)
        assert hits(block(at, 2.9, None, tip + 2, tip + 3), base)
