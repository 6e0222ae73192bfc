"""Pawns and points on a reader."""

from controller.contract import Cue, Move, PieceInfo, Refused, Text, Who, text
from controller.contract.board import POINT_BY_ID, POINTS
from controller.games.surf_vival.content.places import RING_NAMES, place_name
from controller.games.surf_vival.rules.board import MEETING_POINTS, ZONES
from controller.games.surf_vival.rules.dealing import PAWNS
from controller.games.surf_vival.rules.moves import Go, Mark, Roll
from controller.games.surf_vival.rules.rights import not_now
from controller.games.surf_vival.rules.state import State

# Rules may not import the palette. A test holds these to its seat looks.
_PAWN_LOOKS = (
    ("sky", "circle"), ("orange", "triangle"), ("mint", "square"), ("pink", "heart"),
    ("amber", "star"), ("violet", "moon"), ("white", "cloud"), ("coral", "flame"),
    ("lime", "leaf"), ("cyan", "droplet"), ("green", "club"), ("sand", "crown"),
)  # fmt: skip

PIECES = (
    *(
        PieceInfo(pawn, text("Pawn {n}", n=number), text("Pawns"), icon, colour)
        for number, (pawn, (colour, icon)) in enumerate(zip(PAWNS, _PAWN_LOOKS, strict=True), 1)
    ),
    *(
        PieceInfo(
            point.id,
            place_name(point.id),
            RING_NAMES[point.ring],
            icon="messages-square" if point.id in MEETING_POINTS else "map-pin",
            colour="violet" if ZONES[point.id] == "dark" else "sky",
            required=False,
            point=point.id,
        )
        for point in POINTS
    ),
)


def meaning(state: State, piece: str, place: str | None) -> Move:
    """A point marks itself. The mover's pawn rolls, then confirms; any other shows its place."""
    if piece in POINT_BY_ID:
        return Mark(piece)
    seat = next((seat for seat in state.seats if state.player(seat).pawn == piece), None)
    if seat is None:
        raise Refused(text("That pawn is not in this game. Put it back in the box."))
    if not state.is_in(seat):
        raise Refused(text("{who} is out. Take that pawn off the board.", who=Who(seat)))
    if seat != state.turn:
        belongs = text(
            "It is {mover}’s turn. {who}’s pawn belongs on {place}.",
            mover=Who(state.turn),
            who=Who(seat),
            place=place_name(state.position(seat)),
        )
        raise _blinking(state, seat, belongs)
    if state.stage == "roll":
        return Roll()
    if state.stage != "move":
        raise _blinking(state, seat, not_now(state))
    if destination := place or state.marked:
        return Go(destination)
    raise _blinking(state, seat, text("Mark a lit point first, then tap your pawn again."))


def _blinking(state: State, seat: int, reason: Text) -> Refused:
    return Refused(reason, Cue("refused", at=state.position(seat), seat=seat))
