"""The front and the back of a card. Both are drawn at `CARD`'s size, and scaled for large print."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from controller.contract import text
from controller.paper.badges import Badge, draw_badges
from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PageBox
from controller.paper.ink import tint

CARD = PageBox(0, 0, 60, 84)
TAG_DIAMETER_MM = 26
"""Takes the common 25 mm sticker."""

# The white edge hides a cut, or a printer's second side, that is a little out.
_FRAME = CARD.inset(2.5)
_CONTENT = PageBox(5.5, 13.5, 49, 63)
_PICTURE_SHARE = 0.42
_LEAST_PICTURE_MM = 11
_KEPT_PICTURE_MM = 16
_CAPTION_MM = 4.5
_LEAST_GROWTH = 0.6
_LARGE_PRINT_GROWTH = 1.25
_LEAST_SIZE = 4.5


class CardBack(NamedTuple):
    """Cards that are held or laid face down together must share one back."""

    title: Words
    icon: str
    colour: str


@dataclass(frozen=True)
class Card:
    """`piece` is its id in `Game.pieces`. With no `back` it has the game's.

    The picture is `icon`, with `value` in large type beside it and `caption` under it.
    `art` names a picture in colour. It takes the icon's place, or stands beside one with a caption.
    `draw` replaces all that lies between the heading and the enrolment number.
    """

    piece: str
    title: Words
    heading: Words
    icon: str
    colour: str
    value: str = ""
    caption: Words = ""
    art: str = ""
    picture_colour: str | None = None
    heading_icon: str | None = None
    body: Words = ""
    note: Words = ""
    badges: Sequence[Badge] = ()
    back: CardBack | None = None
    draw: Callable[[PageCanvas, PageBox], object] | None = None


class _Passage(NamedTuple):
    words: Words
    size: float
    bold: bool
    colour: str
    height: float


def draw_front(canvas: PageCanvas, card: Card, number: int | None, *, large: bool) -> None:
    _draw_heading(canvas, card)
    canvas.rect(_FRAME, stroke=card.colour, width=0.6, radius=3.5)
    if card.draw:
        card.draw(canvas, _CONTENT)
    else:
        _draw_content(canvas, card, _LARGE_PRINT_GROWTH if large else 1)
    canvas.text(card.piece, PageBox(5.5, 77.6, 38, 2.6), 5, "grey", least=4, valign="middle")
    if number is not None:
        draw_enrolment_number(canvas, number, _CONTENT.right, 78.9)


def draw_back(canvas: PageCanvas, back: CardBack, game_title: Words, tag_scale: float) -> None:
    """A back has no number, so that the cards of a pile cannot be told apart."""
    canvas.rect(CARD.inset(4), stroke=back.colour, width=0.6, radius=3.5)
    canvas.rect(CARD.inset(5.2), stroke=back.colour, width=0.15, radius=2.5)
    canvas.icon(back.icon, 30, 17.5, 14, back.colour)
    draw_tag_place(canvas.placed(*CARD.centre, tag_scale), 0, 0, back.colour)
    title, foot = PageBox(8, 58, 44, 12), PageBox(8, 71, 44, 4.5)
    canvas.text(back.title, title, 15, back.colour, bold=True, align="centre", valign="middle")
    is_named = canvas.say(back.title) == canvas.say(game_title)
    canvas.text("cybertable" if is_named else game_title, foot, 8, "grey", align="centre")


def draw_tag_place(canvas: PageCanvas, x: float, y: float, colour: str) -> None:
    radius = TAG_DIAMETER_MM / 2
    canvas.circle(x, y, radius, fill=tint(colour), stroke=colour, width=0.25, dash=1)
    canvas.icon("nfc", x, y - 2.5, 8, colour)
    canvas.text(text("Tag here"), PageBox(x - 9, y + 3, 18, 6), 7, "grey", align="centre")


def draw_enrolment_number(canvas: PageCanvas, number: int, right: float, y: float) -> None:
    width = canvas.width_of(str(number), 6.5, bold=True) + 2.6
    pill = PageBox(right - width, y - 1.6, width, 3.2)
    canvas.rect(pill, stroke="grey", width=0.15, radius=1.6)
    canvas.label(str(number), *pill.centre, 6.5, bold=True)


def _draw_heading(canvas: PageCanvas, card: Card) -> None:
    """The value and an icon sit in the corner, where they show in a fanned hand."""
    band = _FRAME._replace(height=9)
    canvas.clipped(band).rect(_FRAME, fill=tint(card.colour), radius=3.5)
    canvas.line((band.x, band.bottom), (band.right, band.bottom), stroke=card.colour, width=0.2)
    x, y = _CONTENT.x, band.centre[1]
    if card.value:
        canvas.label(card.value, x, y, 14, card.colour, bold=True, align="left")
        x += canvas.width_of(card.value, 14, bold=True) + 1.5
    canvas.icon(card.heading_icon or card.icon, x + 2.5, y, 5, card.colour)
    words = PageBox(x + 6.8, band.y + 1, _CONTENT.right - x - 6.8, band.height - 2)
    canvas.text(card.heading, words, 9.5, card.colour, bold=True, valign="middle")


def _draw_content(canvas: PageCanvas, card: Card, most_growth: float) -> None:
    """The words take what they need, and the picture has the rest."""
    area = _CONTENT
    if card.badges:
        area = area._replace(height=area.height - draw_badges(canvas, card.badges, area) - 1)
    passages = _fitted_passages(canvas, card, area, most_growth)
    spare = max(0, area.height - sum(passage.height for passage in passages))
    usual = area.height * _PICTURE_SHARE + (_CAPTION_MM if card.caption else 0)
    picture = min(spare, usual) if spare >= _LEAST_PICTURE_MM else 0
    if card.caption and picture < _KEPT_PICTURE_MM:
        picture, spare = _KEPT_PICTURE_MM, 0
    if picture:
        _draw_picture(canvas, card, area._replace(height=picture - 1.5))
    y = area.y + picture
    for index, (words, size, bold, colour, height) in enumerate(passages):
        share = (area.bottom - y) / (len(passages) - index)
        box = PageBox(area.x, y, area.width, height if spare else min(height, share))
        canvas.text(words, box, size, colour, bold=bold, align="centre", least=_LEAST_SIZE)
        y = box.bottom


def _fitted_passages(
    canvas: PageCanvas, card: Card, area: PageBox, growth: float
) -> list[_Passage]:
    """Finds the largest type that fits. A captioned picture is needed in play and keeps room."""
    styles = (
        (card.title, 12, True, "ink"),
        (card.body, 9, False, "ink"),
        (card.note, 7.5, False, "grey"),
    )
    while True:
        passages = [
            _Passage(words, size * growth, bold, colour, lines.height + 1.3)
            for words, size, bold, colour in styles
            if (lines := canvas.wrapped(words, area.width, size * growth, bold=bold)).lines
        ]
        kept = _KEPT_PICTURE_MM if card.caption or growth > 1 else 0
        if sum(p.height for p in passages) + kept <= area.height or growth <= _LEAST_GROWTH:
            return passages
        growth = round(growth - 0.05, 2)


def _draw_picture(canvas: PageCanvas, card: Card, box: PageBox) -> None:
    if card.art:
        beside = box.width / 3 if card.caption else 0
        art = box._replace(width=box.width - beside)
        canvas.picture(card.art, art)
        if not card.caption:
            return
        height = min(box.height, beside - 1 + _CAPTION_MM)
        box = PageBox(art.right + 1, box.centre[1] - height / 2, beside - 1, height)
    colour = card.picture_colour or card.colour
    if card.caption:
        box = box._replace(height=box.height - _CAPTION_MM)
        caption = PageBox(box.x, box.bottom + 0.5, box.width, 4.8)
        canvas.text(card.caption, caption, 8.5, colour, bold=True, align="centre")
    x, y = box.centre
    side = min(box.height, 21 if card.value else 25)
    if card.value and not card.art:
        size = side * 2.6
        width = canvas.width_of(card.value, size, bold=True)
        x -= (width + 2) / 2
        canvas.label(card.value, x + side / 2 + 2, y, size, colour, bold=True, align="left")
    canvas.circle(x, y, side / 2, fill=tint(colour))
    canvas.icon(card.icon, x, y, side * 0.62, colour)
