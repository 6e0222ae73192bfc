"""No-Entry's kit: any deck as cards, and the scoring on the rules sheet."""

from collections.abc import Iterator

from controller.contract import Text, text
from controller.contract.deck import Deck
from controller.games.no_entry.content.card import DeckCard, Kind, LinkedDeck
from controller.games.no_entry.content.deck_type import linked
from controller.games.no_entry.content.icons import KIND_LOOKS, key_look
from controller.games.no_entry.content.icons_column import written_groups
from controller.games.no_entry.content.pictures import card_art, card_picture
from controller.games.no_entry.rules.state import Options
from controller.games.no_entry.rules.words import icon_name, printed
from controller.paper.badges import Badge
from controller.paper.blocks import Block, Drawing, Heading, Paragraph
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import Card, CardBack
from controller.paper.geometry import PageBox
from controller.paper.parts import Cards, GamePaper, Kit
from controller.paper.table import PrintedTable

_KIND_NAMES: dict[Kind, Text] = {
    "vulnerability": text("Vulnerability"),
    "attack": text("Attack"),
    "defence": text("Defence"),
}
_MOST_ICONS_ON_RULES = 10


def kit(deck: Deck | None) -> Kit:
    deck = linked(deck)
    cards = Cards(text("Cards: {deck}", deck=deck.name), [_card(c, deck) for c in deck.cards])
    return Kit(rules=list(_rules(deck)), parts=[cards])


def _card(card: DeckCard, deck: LinkedDeck) -> Card:
    """The `why` is left off: the table tells it after the reveal."""
    name, look = _KIND_NAMES[card.kind], KIND_LOOKS[card.kind]
    badges = [
        Badge(*key_look(icon, deck), icon_name(deck, label))
        for icon, label in written_groups(card.keys)
    ]
    key = badges.pop() if card.kind == "vulnerability" else None
    return Card(
        card.id,
        printed(deck, card.title),
        name,
        key.icon if key else card_picture(card),
        look.colour,
        caption=key.label if key else "",
        art=card_art(card),
        picture_colour=key.colour if key else None,
        heading_icon=look.icon,
        body=printed(deck, card.text),
        badges=badges,
        back=CardBack(name, *look),
    )


def _rules(deck: LinkedDeck) -> Iterator[Block]:
    yield Drawing(34, _draw_cast)
    icons = list(dict.fromkeys(card.keys[0].icon for card in deck.pile("vulnerability")))
    if 0 < len(icons) <= _MOST_ICONS_ON_RULES:
        yield Heading(text("The icons"))
        yield Drawing(15, lambda canvas, box: _draw_icons(canvas, box, icons, deck))
    yield Heading(text("Scoring"))
    yield Paragraph(
        text("Unless the host sets another, the target is {n} points.", n=Options().target)
    )
    if any(key.number is not None for card in deck.cards for key in card.keys):
        yield Paragraph(text("The number must match too. An answer with no number matches any."))
    yield PrintedTable(
        (text("Whose card has the vulnerability’s icon?"), text("Attacker"), text("Defender")),
        (
            (text("Only the Attacker’s"), "2", "0"),
            (text("Only the Defender’s"), "0", "2"),
            (text("Both"), "1", "1"),
            (text("Neither"), "0", "0"),
        ),
    )


def _draw_cast(canvas: PageCanvas, box: PageBox) -> None:
    cast = ("no_entry/raider", "no_entry/gate", "no_entry/guard")
    stage = box.inset(2)._replace(x=box.x + box.width / 6, width=box.width * 2 / 3)
    for name, cell in zip(cast, stage.cells(len(cast), 1), strict=True):
        canvas.picture(name, cell)


def _draw_icons(canvas: PageCanvas, box: PageBox, icons: list[str], deck: LinkedDeck) -> None:
    for name, cell in zip(icons, box.cells(len(icons), 1), strict=True):
        look = key_look(name, deck)
        canvas.icon(look.icon, cell.centre[0], cell.y + 4.5, 8, look.colour)
        canvas.text(
            printed(deck, name),
            PageBox(cell.x, cell.y + 10, cell.width, 5),
            9,
            bold=True,
            align="centre",
        )


PAPER = GamePaper(kit)
