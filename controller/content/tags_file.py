"""Which tag is on which piece, as a table with the columns `uid,card`."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from controller.contract import Piece, Text, listed, ntext, text
from controller.spreadsheets.errors import BadFile, in_row
from controller.spreadsheets.tables import Row, read_table, write_csv
from hardware.uid import BadUid, is_random, parse_uid

COLUMNS = ("uid", "card")


class TagsFile(NamedTuple):
    """Each UID's piece, and a sentence that says what the file was read as."""

    tags: dict[str, Piece]
    read_as: Text

    def summary(self) -> Text:
        return ntext(
            "Imported {n} tag. {read_as}",
            "Imported {n} tags. {read_as}",
            len(self.tags),
            read_as=self.read_as,
        )


def read_tags(
    data: bytes, pieces: Mapping[str, Collection[str]], bound: Mapping[str, Piece]
) -> TagsFile:
    """Reads every row, or raises `BadFile`.

    `pieces` has the ids in each deck. A tag in `bound` may be repeated, but not moved.
    """
    table = read_table(data, COLUMNS)
    known = {
        deck.casefold(): {id.casefold(): Piece(deck, id) for id in ids}
        for deck, ids in pieces.items()
    }
    tags: dict[str, Piece] = {}
    first_rows: dict[str, int] = {}
    for row in table.rows:
        with in_row(row.number):
            uid, piece = _uid(row), _piece(row.cells["card"], known)
            if is_random(uid) and uid not in bound:
                raise BadFile(_no_tag(uid))
            if tags.setdefault(uid, piece) != piece:
                raise BadFile(_two_cards(uid, piece, tags[uid], first_rows[uid]))
            if bound.get(uid, piece) != piece:
                raise BadFile(_in_use(uid, piece, bound[uid]))
        first_rows.setdefault(uid, row.number)
    return TagsFile(tags, table.read_as)


def write_tags(tags: Mapping[str, Piece]) -> bytes:
    """Writes each UID with colons, so that no spreadsheet takes it for a number."""
    in_order = sorted(tags.items(), key=lambda tag: (str(tag[1]), tag[0]))
    return write_csv(COLUMNS, [(_with_colons(uid), str(piece)) for uid, piece in in_order])


def _with_colons(uid: str) -> str:
    return ":".join(re.findall("..", uid))


def _uid(row: Row) -> str:
    written = row.cells["uid"]
    # 0412E011 and 41200000000000 are the same number, so even the right length proves nothing.
    if "uid" in row.numeric:
        raise BadFile(
            text(
                "The spreadsheet holds the UID as the number {uid}, which may have changed its "
                "digits. Format the column as text and enter the UID again.",
                uid=written,
            )
        )
    try:
        return parse_uid(written)
    except BadUid as error:
        raise BadFile(error.message) from None


def _piece(written: str, known: Mapping[str, Mapping[str, Piece]]) -> Piece:
    if not written:
        raise BadFile(text("The column “{column}” is empty.", column="card"))
    wanted = Piece.parse(written[:200])
    if wanted is None:
        raise BadFile(
            text(
                "“{card}” is not a card. Write its deck and its id, like cybersafety/scams-5.",
                card=written[:60],
            )
        )
    cards = known.get(wanted.deck.casefold())
    if cards is None:
        raise BadFile(
            text(
                "There is no deck called “{deck}”. Import it first, or use one of {decks}.",
                deck=wanted.deck,
                decks=listed(sorted(known)),
            )
        )
    if piece := cards.get(wanted.id.casefold()):
        return piece
    if close := get_close_matches(wanted.id.casefold(), cards, 1, 0.8):
        raise BadFile(
            text(
                "The deck “{deck}” has no card “{id}”. Did you mean “{close}”?",
                deck=wanted.deck,
                id=wanted.id,
                close=cards[close[0]].id,
            )
        )
    raise BadFile(text("The deck “{deck}” has no card “{id}”.", deck=wanted.deck, id=wanted.id))


def _no_tag(uid: str) -> Text:
    return text(
        "The UID {uid} comes from a phone or a bank card: four bytes that start with 08 change at "
        "every tap. Remove the row, and use a sticker for that card.",
        uid=_with_colons(uid),
    )


def _two_cards(uid: str, piece: Piece, other: Piece, other_row: int) -> Text:
    return text(
        "The tag {uid} is given to {card} here, and to {other} in row {n}. A tag can be on only "
        "one card.",
        uid=_with_colons(uid),
        card=str(piece),
        other=str(other),
        n=other_row,
    )


def _in_use(uid: str, piece: Piece, other: Piece) -> Text:
    return text(
        "The tag {uid} is already on {other}, so it cannot go on {card}. Remove it on the admin "
        "page first, or import with --replace.",
        uid=_with_colons(uid),
        card=str(piece),
        other=str(other),
    )
