"""What the sides and the cards are called, and how a side looks."""

from controller.contract import Text, text, verbatim
from controller.games.no_entry.content.card import Key, Kind, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.icons import KIND_LOOKS, OWN_ICONS
from controller.games.no_entry.rules.state import PILE_OF, Side, Step

SIDE_NAMES: dict[Side, Text] = {"attacker": text("Attacker"), "defender": text("Defender")}
SIDE_LOOKS = {side: KIND_LOOKS[kind] for side, kind in PILE_OF.items()}
SIDE_PICTURES: dict[Side, str] = {"attacker": "no_entry/raider", "defender": "no_entry/guard"}
PILE_NAMES: dict[Kind, Text] = {
    "vulnerability": text("Vulnerabilities"),
    "attack": text("Attacks"),
    "defence": text("Defences"),
}


def printed(deck: LinkedDeck, words: str) -> Text:
    """Words from a card. Those of our own deck are translated; a teacher's stay as written."""
    return Text(words) if words and deck.name == DECK.name else verbatim(words)


def icon_name(deck: LinkedDeck, name: str) -> Text:
    """A file has our icons' English names, which pick their pictures. Any deck translates them."""
    return Text(name) if name in OWN_ICONS else printed(deck, name)


def numbered(icon: Text, numbers: tuple[int, ...]) -> Text:
    """As a card prints it: "Code 2/3/7"."""
    if not numbers:
        return icon
    return text("{icon} {numbers}", icon=icon, numbers="/".join(map(str, numbers)))


def key_name(deck: LinkedDeck, key: Key) -> Text:
    return numbered(icon_name(deck, key.icon), () if key.number is None else (key.number,))


def waiting_words(step: Step, *, card_in: bool, on_phones: bool) -> Text:
    """What a side is doing, while its card is not on show."""
    if card_in:
        return text("Card in")
    return {
        "answering": text("Choosing") if on_phones else text("Find a card"),
        "last_call": text("Tap your card now"),
        "read_out": text("No card"),
    }.get(step, text("Get ready"))
