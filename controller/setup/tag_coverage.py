"""Which pieces of a set have tags, and which come next."""

from typing import NamedTuple

from controller.content import answer_cards
from controller.content.pieces import ContentLibrary
from controller.contract import PieceInfo, Text, text, verbatim
from controller.problems import NotFound
from controller.store.tags import Tags


class Tagged(NamedTuple):
    """`number` is printed on the piece. `uids` are its real tags, oldest first."""

    number: int
    info: PieceInfo
    uids: tuple[str, ...]


class TagCoverage(NamedTuple):
    name: str
    title: Text
    pieces: tuple[Tagged, ...]

    def part(self, *, optional: bool = False) -> list[Tagged]:
        """The pieces that play needs, or the optional ones: control cards and board points."""
        return [piece for piece in self.pieces if piece.info.required != optional]

    def missing(self, *, optional: bool = False) -> list[Tagged]:
        return [piece for piece in self.part(optional=optional) if not piece.uids]

    def whole_sets(self, *, optional: bool = False) -> int:
        return min((len(piece.uids) for piece in self.part(optional=optional)), default=0)

    def due(self, *, optional: bool = False) -> list[Tagged]:
        """Returns the pieces that need a tag to complete the next whole set."""
        whole = self.whole_sets(optional=optional)
        return [piece for piece in self.part(optional=optional) if len(piece.uids) == whole]

    def piece(self, id: str) -> Tagged:
        for piece in self.pieces:
            if piece.info.id == id:
                return piece
        raise NotFound(text("That card is no longer in the set."))


def count_tags(library: ContentLibrary, tags: Tags, set_name: str) -> TagCoverage:
    infos = library.pieces(set_name)
    if not infos:
        raise NotFound(text("There is no set of cards called “{name}”.", name=set_name[:40]))
    uids: dict[str, list[str]] = {}
    for uid, piece in tags.all().items():
        if piece.deck == set_name:
            uids.setdefault(piece.id, []).append(uid)
    numbers = library.numbers(set_name)
    pieces = (Tagged(numbers[info.id], info, tuple(uids.get(info.id, ()))) for info in infos)
    in_order = sorted(pieces, key=lambda piece: piece.number)
    return TagCoverage(set_name, set_title(library, set_name), tuple(in_order))


def set_title(library: ContentLibrary, set_name: str) -> Text:
    if set_name == answer_cards.SET_NAME:
        return answer_cards.TITLE
    game = library.game_of(set_name)
    return game.about.title if game and game.id == set_name else verbatim(set_name)
