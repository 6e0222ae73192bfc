"""Finds the cards that will not print whole, by laying them out as the kit does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from controller.contract import Text, text
from controller.contract.translator import Translator
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import Card, draw_front
from controller.paper.parts import Cards, Kit
from controller.paper.typeface import PageTypeface

_MOST_LETTERS_NAMED = 5
_MOST_REMEMBERED = 2000
# A deck's page is shown again after each saved card, and only that card needs a new layout.
_remembered: dict[tuple[Card, Translator], list["Misprint"]] = {}


class Misprint(NamedTuple):
    piece: str
    warning: Text


def misprints(kit: Kit, translator: Translator) -> Iterator[Misprint]:
    typeface = PageTypeface()
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    for card in (card for part in kit.parts if isinstance(part, Cards) for card in part.cards):
        key = (replace(card, badges=tuple(card.badges)), translator)
        if (found := _remembered.get(key)) is None:
            found = _remembered[key] = list(_faults(card, PageCanvas(typeface, translator)))
        yield from found


def _faults(card: Card, canvas: PageCanvas) -> Iterator[Misprint]:
    draw_front(canvas, card, None, large=False)
    title, id = canvas.say(card.title), card.piece
    title = title if len(title) <= 40 else f"{title[:40]}…"
    if canvas.cut_short:
        warning = text("“{title}” ({id}) is too long to print whole.", title=title, id=id)
        yield Misprint(id, warning)
    if canvas.missing:
        letters = sorted(canvas.missing)[:_MOST_LETTERS_NAMED]
        warning = text(
            "“{title}” ({id}) will not print whole, because no font here has {letters}.",
            title=title,
            id=id,
            letters=tuple(f"{letter} (U+{ord(letter):04X})" for letter in letters),
        )
        yield Misprint(id, warning)
