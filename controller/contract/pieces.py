"""The things that can carry a tag: cards, pawns and board points."""

from controller.contract.frozen import Frozen
from sentences import Text


class Piece(Frozen, frozen=True):
    """Written `DECK/ID`. A built-in set of pieces has its game's id as its deck."""

    deck: str
    id: str

    def __str__(self) -> str:
        return f"{self.deck}/{self.id}"

    @classmethod
    def parse(cls, written: str) -> "Piece | None":
        deck, _, id = (part.strip() for part in written.partition("/"))
        return cls(deck, id) if deck and id else None


class PieceInfo(Frozen, frozen=True):
    """A piece as enrolment, the kit and the virtual table show it.

    `icon` is a lucide name and `colour` a name from the palette. A deck is fully tagged when its
    `required` pieces are. `point` is the board point to light while this piece is enrolled.
    `marks` are what a player must read on the real piece, each as an icon, a colour and a name.
    """

    id: str
    title: Text
    group: Text
    icon: str = "square"
    colour: str = "mint"
    required: bool = True
    point: str = ""
    marks: tuple[tuple[str, str, Text], ...] = ()
