"""The digits and the dice that stand beside the lines of a card."""

from reportlab.lib import colors
from reportlab.platypus import Flowable

from arcade.ui.glyphs import DOT, encode
from pico_arcade import segments

UNLIT = colors.Color(0.93, 0.93, 0.93)


class Digits(Flowable):
    """Pages as the display lights them, each in a frame of its own."""

    SCALE = 0.3
    EDGE, GAP = 14, 12  # inside a frame, and between two

    def __init__(self, pages: list[str]) -> None:
        super().__init__()
        self.pages = pages
        self.width = sum(self._width(page) + self.GAP for page in pages) * self.SCALE
        self.height = 76 * self.SCALE

    def _width(self, page: str) -> int:
        return self.EDGE + len(encode(page)) * segments.PITCH - 2

    def draw(self) -> None:
        canvas = self.canv
        unseen = canvas.beginText(0, 2)  # so that the word can be searched for, and read aloud
        unseen.setTextRenderMode(3)
        unseen.textOut(" ".join(self.pages))
        unseen.setTextRenderMode(0)
        canvas.drawText(unseen)
        canvas.translate(0, 66 * self.SCALE)
        canvas.scale(self.SCALE, -self.SCALE)
        canvas.setStrokeColor(colors.grey)
        for page in self.pages:
            canvas.roundRect(0, -10, self._width(page), 76, 8)
            for index, shape in enumerate(encode(page)):
                self._digit(self.EDGE + index * segments.PITCH, shape)
            canvas.translate(self._width(page) + self.GAP, 0)

    def _digit(self, left: int, shape: int) -> None:
        canvas = self.canv
        for bit, ((x, y), *corners) in enumerate(segments.BARS):
            bar = canvas.beginPath()
            bar.moveTo(left + x, y)
            for x, y in corners:
                bar.lineTo(left + x, y)
            canvas.setFillColor(colors.black if shape >> bit & 1 else UNLIT)
            canvas.drawPath(bar, stroke=0, fill=1)
        if shape & DOT:
            canvas.setFillColor(colors.black)
            canvas.circle(left + segments.DOT_X, segments.DOT_Y, 5.5, stroke=0, fill=1)


class Dice(Flowable):
    """A row of dice."""

    SIDE, GAP = 13, 2
    # The pips of each face, on a grid that is numbered from 0 to 8 in rows of three.
    PIPS = ("4", "08", "048", "0268", "02468", "023568")

    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__()
        self.faces = faces
        self.width, self.height = len(faces) * (self.SIDE + self.GAP), self.SIDE

    def draw(self) -> None:
        self.canv.setLineWidth(0.7)
        for face in self.faces:
            self.canv.roundRect(0, 0, self.SIDE, self.SIDE, 2)
            for pip in self.PIPS[face - 1]:
                y, x = ((place + 1) * self.SIDE / 4 for place in divmod(int(pip), 3))
                self.canv.circle(x, y, 1.3, stroke=0, fill=1)
            self.canv.translate(self.SIDE + self.GAP, 0)
