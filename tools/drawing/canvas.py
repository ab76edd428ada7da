"""An SVG picture measured in hole pitches, with y upwards."""

from xml.etree import ElementTree

from drawing.layout import Point

PITCH_PX = 24
INK = "#222"
COLOURS = {
    "black": "#222",
    "blue": "#2563eb",
    "brown": "#8b5a2b",
    "cyan": "#22d3ee",
    "green": "#1fa84a",
    "grey": "#9ca3af",
    "orange": "#fb8c1e",
    "pink": "#f9a8d4",
    "red": "#e02424",
    "violet": "#9333ea",
    "white": "#fff",
    "yellow": "#fde022",
}


def px(pitches: float) -> str:
    return f"{round(pitches * PITCH_PX, 1) + 0.0:g}"


class Canvas:
    def __init__(self, title: str, left: float, bottom: float, right: float, top: float) -> None:
        width, height = px(right - left), px(top - bottom)
        self.root = ElementTree.Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "width": width,
                "height": height,
                "viewBox": f"{px(left)} {px(-top)} {width} {height}",
                "font-family": "Arial, Helvetica, sans-serif",
            },
        )
        self.add("title", {}).text = title
        self.box((left, bottom), (right, top), "white", rx="0")

    def add(self, tag: str, attributes: dict[str, str]) -> ElementTree.Element:
        named = {name.replace("_", "-"): value for name, value in attributes.items()}
        return ElementTree.SubElement(self.root, tag, named)

    def box(self, low: Point, high: Point, fill: str, **more: str) -> None:
        size = {"width": px(high[0] - low[0]), "height": px(high[1] - low[1])}
        self.add(
            "rect", {"x": px(low[0]), "y": px(-high[1]), **size, "rx": "4", "fill": fill, **more}
        )

    def disc(self, at: Point, radius: float, fill: str, **more: str) -> None:
        self.add(
            "circle", {"cx": px(at[0]), "cy": px(-at[1]), "r": px(radius), "fill": fill, **more}
        )

    def line(self, points: list[Point], colour: str, width: float, **more: str) -> None:
        style = {"stroke_width": px(width), "stroke_linecap": "round", "stroke_linejoin": "round"}
        path = " ".join(f"{px(x)},{px(-y)}" for x, y in points)
        self.add("polyline", {"points": path, "fill": "none", "stroke": colour, **style, **more})

    def text(
        self,
        at: Point,
        words: str,
        size: float = 0.5,
        colour: str = INK,
        anchor: str = "middle",
        turned: bool = False,
        **more: str,
    ) -> None:
        """Words whose middle height is at `at`; `turned` ones read upwards."""
        x, y = at
        if turned:
            more["transform"] = f"rotate(-90 {px(x)} {px(-y)})"
        style = {"font_size": px(size), "fill": colour, "text_anchor": anchor}
        self.add("text", {"x": px(x), "y": px(0.35 * size - y), **style, **more}).text = words

    def svg(self) -> str:
        ElementTree.indent(self.root, space="")
        return ElementTree.tostring(self.root, encoding="unicode") + "\n"
