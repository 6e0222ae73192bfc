"""Which pieces of a set have tags, and which come next."""

from typing import NamedTuple

from controller.contract import PieceInfo, Text, text, verbatim
from controller.library import Library
from controller.problems import NotFound
from controller.store.tags import Tags


class Tagged(NamedTuple):
    """`number` is printed on the piece. `uids` are its real tags, oldest first."""

    number: int
    info: PieceInfo
    uids: tuple[str, ...]


class Census(NamedTuple):
    name: str
    title: Text
    pieces: tuple[Tagged, ...]

    def part(self, *, extras: bool = False) -> list[Tagged]:
        """The pieces that play needs, or the extras: control cards and board points."""
        return [piece for piece in self.pieces if piece.info.required != extras]

    def missing(self, *, extras: bool = False) -> list[Tagged]:
        return [piece for piece in self.part(extras=extras) if not piece.uids]

    def whole_sets(self, *, extras: bool = False) -> int:
        return min((len(piece.uids) for piece in self.part(extras=extras)), default=0)

    def due(self, *, extras: bool = False) -> list[Tagged]:
        """What the next whole set lacks. The tags alone say where to resume."""
        whole = self.whole_sets(extras=extras)
        return [piece for piece in self.part(extras=extras) if len(piece.uids) == whole]

    def piece(self, id: str) -> Tagged:
        for piece in self.pieces:
            if piece.info.id == id:
                return piece
        raise NotFound(text("That card is no longer in the set."))


def take_census(library: Library, tags: Tags, set_name: str) -> Census:
    infos = library.pieces(set_name)
    if not infos:
        raise NotFound(text("There is no set of cards called “{name}”.", name=set_name[:40]))
    uids: dict[str, list[str]] = {}
    for uid, piece in tags.all().items():
        if piece.deck == set_name:
            uids.setdefault(piece.id, []).append(uid)
    pieces = (Tagged(n, info, tuple(uids.get(info.id, ()))) for n, info in enumerate(infos, 1))
    return Census(set_name, set_title(library, set_name), tuple(pieces))


def set_title(library: Library, set_name: str) -> Text:
    game = library.game_of(set_name)
    return game.about.title if game and game.id == set_name else verbatim(set_name)
