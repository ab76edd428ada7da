"""The cards to keep with the device, in large print: each is a quarter, a half or a sheet."""

import re
from io import BytesIO
from textwrap import shorten
from xml.sax.saxutils import escape

from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph, Spacer, Table

from arcade.ui.text import Layout
from pico_arcade.card.pictures import Dice, Digits
from pico_arcade.card.text import Card, cards, own_cards
from pico_arcade.catalog.steps import Step, pages
from pico_arcade.sheet import EITHER_PAPER

MARGIN, PADDING = 20, 10
WIDTH, HEIGHT = (side / 2 - MARGIN for side in EITHER_PAPER)
LEFTS = (MARGIN, MARGIN + WIDTH)  # of a sheet's two columns
TEXT_WIDTH = WIDTH - 2 * PADDING
# A game of your own may say anything, at any length, and each row must still fit on a card.
LONGEST_TITLE, LONGEST_TEXT, MOST_DIGITS = 60, 300, 12

TEXT = ParagraphStyle("text", fontName="Helvetica", fontSize=14, leading=16)
HEADING = ParagraphStyle("heading", fontName="Helvetica-Bold", fontSize=16, leading=20)
TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=19, leading=24)
ALL = (0, 0), (-1, -1)
NO_PADDING = [(f"{side}PADDING", *ALL, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
ROW = [*NO_PADDING, ("TOPPADDING", *ALL, 3), ("VALIGN", *ALL, "MIDDLE")]


Rows = list[Flowable]


def card(layout: Layout) -> bytes:
    """Every card for that display, as one PDF. Games of your own come last, on a fresh sheet."""
    out = BytesIO()
    canvas = Canvas(out, EITHER_PAPER, invariant=True, pageCompression=True)
    canvas.setTitle(f"Pico Arcade, for {layout.digits} digits")
    for group in (cards(layout), own_cards(layout)):
        laid_out = [_rows(each, layout) for each in group]
        _shared_sheets(canvas, [rows for rows in laid_out if _fits(rows, 2 * HEIGHT)])
        for rows in laid_out:
            if not _fits(rows, 2 * HEIGHT):
                _whole_sheets(canvas, rows)
    canvas.save()
    return out.getvalue()


def _shared_sheets(canvas: Canvas, laid_out: list[Rows]) -> None:
    """A column has one tall card, or two short ones."""
    columns: list[list[Rows]] = []
    half_full = None
    for rows in laid_out:
        if not _fits(rows, HEIGHT):
            columns.append([rows])
        elif half_full:
            half_full.append(rows)
            half_full = None
        else:
            half_full = [rows]
            columns.append(half_full)
    for first in range(0, len(columns), len(LEFTS)):
        for left, column in zip(LEFTS, columns[first:], strict=False):
            bottom = MARGIN + 2 * HEIGHT
            for rows in column:
                height = HEIGHT if _fits(rows, HEIGHT) else 2 * HEIGHT
                bottom -= height
                _outline(canvas, left, bottom, WIDTH, height)
                _fill(canvas, left, bottom, height, list(rows))
        canvas.showPage()


def _whole_sheets(canvas: Canvas, rows: Rows) -> None:
    while rows:
        _outline(canvas, MARGIN, MARGIN, 2 * WIDTH, 2 * HEIGHT)
        for left in LEFTS:
            _fill(canvas, left, MARGIN, 2 * HEIGHT, rows)
        canvas.showPage()


def _outline(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    canvas.setStrokeColor(colors.grey)
    canvas.rect(x, y, width, height)
    canvas.setStrokeColor(colors.black)


def _fill(canvas: Canvas, x: float, y: float, height: float, rows: Rows) -> None:
    """Draw as many of the rows as fit, and take those from the list."""
    Frame(x, y, WIDTH, height, PADDING, PADDING, PADDING, PADDING).addFromList(rows, canvas)


def _fits(rows: Rows, height: float) -> bool:
    return bool(sum(row.wrap(TEXT_WIDTH, height)[1] for row in rows) <= height - 2 * PADDING)


def _rows(card: Card, layout: Layout) -> Rows:
    rows: Rows = [Paragraph(escape(shorten(card.title, LONGEST_TITLE)), TITLE)]
    for heading, steps in card.parts.items():
        part: Rows = [_row(step, layout) for step in steps]
        if heading and part:
            title = Paragraph(escape(shorten(heading, LONGEST_TITLE)), HEADING)
            part = [Spacer(0, 6), title, *part]
            if _fits(part, 2 * HEIGHT):
                part = [_stacked(part)]
        rows += part
    return rows


def _stacked(rows: Rows) -> Table:
    """As one table, rows are never divided between two columns."""
    return Table([[row] for row in rows], TEXT_WIDTH, style=NO_PADDING)


def _row(step: Step, layout: Layout) -> Table:
    shown = pages(step, layout)[: MOST_DIGITS // layout.digits]
    picture = Dice(step.dice) if step.dice else Digits(shown)
    text = Paragraph(_marked_up(step), TEXT)
    if picture.width > TEXT_WIDTH * 0.6:
        return _stacked([Spacer(0, 3), picture, text])
    left = picture.width + 4 if picture.width else 0
    return Table([[picture if left else "", text]], [left, TEXT_WIDTH - left], style=ROW)


def _marked_up(step: Step) -> str:
    """What to press, and the points, are in bold."""
    text = escape(shorten(step.text, LONGEST_TEXT))
    text = re.sub(r"\b([Pp]ress|[Tt]ap|[Hh]old) ([ABC])\b", r"<b>\1&nbsp;\2</b>", text)
    return f"{text} <b>{step.points}</b>"
