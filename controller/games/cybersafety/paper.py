"""CyberSafety's kit: the cards, the control cards, and a sheet of advice to take home."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from controller.contract import ptext, text
from controller.contract.deck import Deck
from controller.games.cybersafety.content import card as content
from controller.games.cybersafety.content.deck import CATEGORY_CONTROLS, CONTROLS, DECK
from controller.games.cybersafety.pictures import card_picture, character
from controller.games.cybersafety.rules.pieces import control_piece
from controller.paper.blocks import Block, Drawing, Heading, Items, Panel, Strip, text_height
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import Card
from controller.paper.flow import Sheet
from controller.paper.geometry import PageBox
from controller.paper.ink import tint
from controller.paper.parts import Cards, GamePaper, Kit, control_card
from controller.paper.table import PrintedTable

_ADVICE_TO_TAKE_HOME = 3
_HEADING_MM = 8
_TICK_MM = 6
_PICTURE_MM = 10
_TITLE_SIZE = 11
_TEXT_SIZE = 9.5


def kit(deck: Deck | None) -> Kit:
    deck = deck or DECK
    characters = {each.id: character(category) for category, each in CATEGORY_CONTROLS.items()}
    controls = [
        replace(control_card(control_piece(each), each.text), art=characters.get(each.id, ""))
        for each in CONTROLS
    ]
    cards = Cards(text("Cards: {deck}", deck=deck.name), [*map(_card, deck.cards), *controls])
    return Kit(rules=_rules(), parts=[cards, _take_home(deck)])


def _card(card: content.Card) -> Card:
    title, body, note = card.title, card.text, text("Name the category that fits, and say why.")
    if card.kind == "minus":
        title = text("Myth: {myth}", myth=card.title)
        body = text("The truth: {correction}", correction=card.text)
        note = text("Draw 2, then play this card.")
    return Card(
        card.id,
        title,
        card.suit.name,
        card.icon,
        card.suit.colour,
        value={"number": str(card.number), "minus": "–", "change": ""}[card.kind],
        art=card_picture(card.icon) or "",
        caption=card.name,
        heading_icon=card.suit.shape,
        body=body,
        note="" if card.kind == "number" else note,
    )


def _rules() -> list[Block]:
    any_number, of_category = text("Any in the category"), text("Of the category")
    return [
        Heading(text("The four categories")),
        Drawing(34, _draw_categories),
        Heading(text("What may be played")),
        PrintedTable(
            (
                ptext("a card", "After"),
                text("A numbered card"),
                text("A myth (draw 2)"),
                text("A change card"),
            ),
            (
                (text("The deal"), text("Any"), text("No"), text("No")),
                (
                    text("A number"),
                    text("Higher in the category, or the same number"),
                    of_category,
                    text("Yes"),
                ),
                (text("A change card or a draw"), any_number, of_category, text("Yes")),
                (text("A myth"), any_number, text("Of another category"), text("Yes")),
            ),
        ),
        Heading(text("At the reader")),
        Items(
            (
                text(
                    "Tap each card as you play it. If it does not fit, the screen says what would."
                ),
                text("After your last numbered card, choose End turn, or wait for the countdown."),
                text(
                    "Draw 2, End turn and the categories are on the buttons and the control cards."
                ),
                text("The screen says when to reshuffle. Undo takes back a wrong tap."),
            )
        ),
    ]


def _draw_categories(canvas: PageCanvas, box: PageBox) -> None:
    for (category, suit), cell in zip(content.SUITS.items(), box.cells(4, 1), strict=True):
        canvas.picture(character(category), cell._replace(height=23))
        name = cell._replace(y=cell.y + 23.5, height=5.5)
        canvas.text(suit.name, name, 11.5, suit.colour, bold=True, align="centre")
        canvas.text(suit.topic, name._replace(y=name.bottom), 9, align="centre")


def _take_home(deck: Deck[content.Card]) -> Sheet:
    ask = Panel(
        text("If something goes wrong, I will tell:"),
        text("Agree on a name today, and write it here."),
        "heart-handshake",
        "mint",
    )
    return Sheet(
        text("Stay safe online"),
        [*(_BestAdvice(deck, category) for category in content.SUITS), ask],
        text("The best advice from CyberSafety. Tick what you do already."),
        "house",
        "sky",
        goes_home=True,
    )


@dataclass(frozen=True)
class _BestAdvice:
    """A category's character and its highest cards. Each tip takes the room that it needs."""

    deck: Deck[content.Card]
    category: content.Category

    def strips(self, ruler: PageCanvas, width: float) -> Iterator[Strip]:
        yield Strip(_HEADING_MM, self._draw_heading, 3, leads=True)
        best = [c for c in reversed(self.deck.cards) if c.category == self.category and c.number]
        words = width - _TICK_MM - _PICTURE_MM
        for card in best[:_ADVICE_TO_TAKE_HOME]:
            title = text_height(ruler, card.title, words, _TITLE_SIZE, bold=True)
            height = title + text_height(ruler, card.text, words, _TEXT_SIZE)
            yield Strip(height, partial(_draw_tip, card, title), 1.4)

    def _draw_heading(self, canvas: PageCanvas, box: PageBox, _: str) -> None:
        suit = content.SUITS[self.category]
        canvas.rect(box, fill=tint(suit.colour), radius=3)
        canvas.picture(character(self.category), PageBox(box.x + 1, box.y - 2, 12, box.height + 3))
        words = PageBox(box.x + _TICK_MM + _PICTURE_MM, box.y, box.width - 20, box.height)
        canvas.text(suit.topic, words, 13, suit.colour, bold=True, valign="middle")


def _draw_tip(
    card: content.Card, title_height: float, canvas: PageCanvas, box: PageBox, _: str
) -> None:
    canvas.rect(PageBox(box.x, box.y + 2, 4.2, 4.2), stroke=card.suit.colour, width=0.4, radius=1)
    if name := card_picture(card.icon):
        canvas.picture(name, PageBox(box.x + _TICK_MM - 0.5, box.y, 9, 9))
    indent = _TICK_MM + _PICTURE_MM
    title = PageBox(box.x + indent, box.y, box.width - indent, title_height)
    canvas.text(card.title, title, _TITLE_SIZE, bold=True)
    words = title._replace(y=title.bottom, height=box.height - title_height)
    canvas.text(card.text, words, _TEXT_SIZE)


PAPER = GamePaper(kit)
