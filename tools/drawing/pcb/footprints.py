"""The footprints that KiCad 6 lacks.

Makers' drawings were not to hand, so most dimensions are second-hand, as each footprint says.
Each is drawn looking down on the part's own top, in mm from its middle, with y downwards.
"""

from itertools import pairwise

PITCH = 2.54
BOOTSEL = (-3.5, -13.5)
Point = tuple[float, float]


def pad(number: int, at: Point, size: Point, drill: float, square: bool = False) -> str:
    return (
        f'(pad "{number}" thru_hole {"rect" if square else "oval"} (at {at[0]:g} {at[1]:g})'
        f" (size {size[0]} {size[1]}) (drill {drill}) (layers *.Cu *.Mask))"
    )


def lines(layer: str, *points: Point) -> list[str]:
    return [
        f'(fp_line (start {x:g} {y:g}) (end {u:g} {v:g}) (layer "F.{layer}") (width 0.15))'
        for (x, y), (u, v) in pairwise(points)
    ]


def box(layer: str, width: float, height: float, at: Point = (0, 0)) -> list[str]:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    return lines(layer, *((at[0] + x * width / 2, at[1] + y * height / 2) for x, y in corners))


def pico() -> list[str]:
    """USB at the top. Pin 1 is at the top left, and the numbers run anticlockwise.

    The outline and pitch are in the Pico Datasheet, chapter 2. The rest was measured on
    RaspberryPi_Pico_Common_THT in KiCad 9's library.
    """
    left = [(-8.89, PITCH * (n - 9.5)) for n in range(20)]
    pins = enumerate([*left, *((-x, -y) for x, y in left)], start=1)
    return [
        *(pad(n, at, (2.2, 1.6), 1.0, square=n == 1) for n, at in pins),
        *box("SilkS", 21, 51),
        *box("Fab", 8, 5.6, (0, -24)),  # the USB socket
        *box("Fab", 3.2, 4.25, BOOTSEL),
        # Only the sockets touch the board.
        *box("CrtYd", 3, 51.5, (-8.89, 0)),
        *box("CrtYd", 3, 51.5, (8.89, 0)),
    ]


def display() -> list[str]:
    """Dots at the bottom. Pin 1 is at the bottom left, and the numbers run anticlockwise.

    The sizes are from a builder's note on XLITX's 5621AS. Avago's HDSP-521E sheet gives the same
    row spacing as the standard for this size.
    """
    bottom = [(PITCH * (n - 2), 7.62) for n in range(5)]
    pins = enumerate([*bottom, *((-x, -y) for x, y in bottom)], start=1)
    shapes = [pad(n, at, (1.6, 2.4), 0.9, square=n == 1) for n, at in pins]
    for x in (-6.35, 6.35):  # 8.8.
        shapes += box("SilkS", 4, 3, (x, -3.5)) + box("SilkS", 4, 3, (x, -0.5))
        shapes += box("SilkS", 0.3, 0.3, (x + 3.2, 0.9))
    return [*shapes, *box("SilkS", 25.3, 19.3), *box("CrtYd", 26, 20)]


def button() -> list[str]:
    """The legs that are 12.5 mm apart are joined inside. Two pegs stand under the body.

    This follows SW_SPST_Omron_B3F-40xx in KiCad 9's library, and agrees with Omron's drawing as
    quoted in github.com/w1ne/kernelCAD-web.
    """
    shapes = box("CrtYd", 16, 13)
    for n, side in ((1, -1), (2, 1)):
        shapes += [pad(n, (x, 2.5 * side), (2.9, 2), 1.25) for x in (-6.25, 6.25)]
        shapes += lines("SilkS", *((x, y * side) for x, y in ((-6, 4), (-6, 6), (6, 6), (6, 4))))
        shapes.append(
            f'(pad "" np_thru_hole circle (at 0 {4.5 * side}) (size 1.8 1.8) (drill 1.8)'
            " (layers *.Cu *.Mask))"
        )
    return shapes


def library() -> dict[str, str]:
    """The text of each .kicad_mod file, by the footprint's name."""
    font = "(effects (font (size 1 1) (thickness 0.15)))"
    return {
        name: "\n  ".join(
            [
                f'(footprint "{name}" (version 20211014) (generator pico_arcade) (layer "F.Cu")',
                "(attr through_hole)",
                f'(fp_text reference "REF**" (at 0 -1) (layer "F.SilkS") {font})',
                f'(fp_text value "{name}" (at 0 1) (layer "F.Fab") {font})',
                *shapes,
            ]
        )
        + "\n)\n"
        for name, shapes in (
            ("Pico_on_sockets", pico()),
            ("5621AS", display()),
            ("B3F-4055", button()),
        )
    }
