"""What a card is, and the four categories of advice."""

from typing import Literal, NamedTuple

from controller.contract import Frozen, Text, text

Category = Literal["scams", "passwords", "responding", "privacy"]
Kind = Literal["number", "minus", "change"]
HIGHEST = 8


class Suit(NamedTuple):
    """How a category looks. `shape` is a lucide icon that the LEDs can draw too.

    No pair of shape and colour is also a seat's.
    """

    name: Text
    topic: Text
    shape: str
    colour: str


SUITS: dict[Category, Suit] = {
    "scams": Suit(text("Scams"), text("Spotting scams"), "diamond", "orange"),
    "passwords": Suit(text("Passwords"), text("Looking after passwords"), "triangle", "sky"),
    "responding": Suit(text("First aid"), text("When things go wrong"), "cross", "lime"),
    "privacy": Suit(text("Privacy"), text("Staying private"), "circle", "pink"),
}
CHANGE_SUIT = Suit(text("Change"), text("Talk about it"), "shuffle", "white")


class Card(Frozen, frozen=True):
    """A numbered card is advice, from good (1) to the best (8). Other cards have `number` 0.

    A minus card's `title` is a misconception and its `text` the correction. A change card has no
    category, and its `text` is a situation to talk about. `icon` is its lucide picture.

    The rest is for Think mode. A minus card's `fact` is a true statement to mix with the myths.
    A change card's `advice` has the id of the card that fits its story, then of some that do not.
    """

    id: str
    kind: Kind
    category: Category | None
    number: int
    icon: str
    title: Text
    text: Text
    fact: Text | None = None
    fact_reason: Text | None = None
    advice: tuple[str, ...] = ()

    @property
    def suit(self) -> Suit:
        return SUITS[self.category] if self.category else CHANGE_SUIT

    @property
    def name(self) -> Text:
        """As players call it: "Scams 5"."""
        if self.kind == "number":
            return text("{category} {n}", category=self.suit.name, n=self.number)
        if self.kind == "minus":
            return text("{category} myth", category=self.suit.name)
        return self.suit.name


def advice(category: Category, number: int, icon: str, title: Text, words: Text) -> Card:
    return Card(f"{category}-{number}", "number", category, number, icon, title, words)


def myth(
    category: Category,
    which: int,
    icon: str,
    claim: Text,
    correction: Text,
    *,
    fact: Text,
    fact_reason: Text,
) -> Card:
    id = f"{category}-minus-{which}"
    return Card(id, "minus", category, 0, icon, claim, correction, fact, fact_reason)


def situation(which: int, icon: str, title: Text, words: Text, *, advice: tuple[str, ...]) -> Card:
    return Card(f"change-{which}", "change", None, 0, icon, title, words, advice=advice)
