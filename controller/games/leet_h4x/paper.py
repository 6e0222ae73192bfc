"""The rules sheet. Every card of this game is on the phones, so there is nothing else to print."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from controller.contract import Text, text, verbatim
from controller.contract.deck import Deck
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.content.ice import ICE, PENALTIES
from controller.games.leet_h4x.content.servers import PRIZES
from controller.paper.blocks import Drawing, Heading, Paragraph
from controller.paper.canvas import PageCanvas
from controller.paper.geometry import PageBox
from controller.paper.parts import GamePaper, Kit

_ROW_MM = 15


class _Entry(NamedTuple):
    picture: str
    title: Text
    words: Text


def _row(entries: Sequence[_Entry], across: int, canvas: PageCanvas, box: PageBox) -> None:
    width = box.width / across
    for index, entry in enumerate(entries):
        x = box.x + index * width
        canvas.picture(entry.picture, PageBox(x, box.y, 13, 13))
        words = PageBox(x + 15, box.y, width - 16, _ROW_MM)
        used = canvas.text(entry.title, words._replace(height=10), 10, bold=True)
        canvas.text(entry.words, words._replace(y=box.y + used, height=_ROW_MM - used), 9.5)


def _gallery(entries: Sequence[_Entry], across: int = 3) -> Iterator[Drawing]:
    for first in range(0, len(entries), across):
        yield Drawing(_ROW_MM, partial(_row, entries[first : first + across], across))


def kit(deck: Deck | None) -> Kit:
    prizes = [
        _Entry(it.picture, it.title, text("{n} VP", n=it.vp) if it.vp else text("A raid"))
        for it in PRIZES.values()
    ]
    locks = [
        _Entry(it.picture, text("{ice}: {code}", ice=it.title, code=it.code), PENALTIES[it.penalty])
        for it in ICE.values()
    ]
    keys = [card for card in CARDS.values() if card.symbols]
    others = [card for card in CARDS.values() if not card.symbols]
    return Kit(
        rules=[
            Heading(text("In the vaults")),
            Paragraph(text("A back vault opens once the one in front is taken or offline.")),
            *_gallery(prizes, 5),
            Heading(text("The locks, their codes, and what failing costs")),
            *_gallery(locks),
            Heading(text("The cards, and the symbols that they supply")),
            *_gallery([_Entry(it.picture, it.title, verbatim(it.symbols)) for it in keys], 5),
            *_gallery([_Entry(it.picture, it.title, it.effect) for it in others]),
        ],
        parts=[],
    )


PAPER = GamePaper(kit)
