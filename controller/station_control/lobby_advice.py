"""What the lobby says before a match: untagged cards, devices that are down, and what to do."""

from collections.abc import Iterable

from controller.content.pieces import ContentLibrary
from controller.contract import Text, listed, ntext, text, verbatim
from controller.rooms.offers import Advice
from controller.rooms.room import Room
from controller.station.display import DeviceStatus

_CARDS_NAMED = 4


def lobby_advice(
    room: Room,
    library: ContentLibrary,
    devices: Iterable[DeviceStatus],
    *,
    real_reader: bool = False,
) -> Advice:
    """`devices` are those of the room's stations. A `real_reader` reads no made-up tag."""
    devices = list(devices)
    notes = [verbatim(device.detail) for device in devices if not device.ok]
    no_reader = not any(device.kind == "reader" and device.ok for device in devices)
    if room.game.pawns and not no_reader and not all(seat.pawn for seat in room.roster.seats):
        notes.append(text("Playing with pawns? Tap each one on the reader, in seat order."))
    if not room.game.has_real_cards or not room.roster.stations:
        return Advice(tuple(notes))
    untagged = library.untagged(room.set_name, real=real_reader)
    if untagged:
        notes.append(_untagged([info.title for info in untagged]))
    if (untagged or no_reader) and not room.seating.phones:
        notes.append(text("You can deal the cards to phones, or pick them on the screen."))
    return Advice(tuple(notes), use_phones=bool(untagged or no_reader))


def _untagged(titles: list[Text]) -> Text:
    rest = len(titles) - _CARDS_NAMED
    named = [*titles[:_CARDS_NAMED], ntext("{n} more", "{n} more", rest)] if rest > 0 else titles
    return ntext(
        "{n} card has no tag: {cards}.",
        "{n} cards have no tag: {cards}.",
        len(titles),
        cards=listed(named),
    )
