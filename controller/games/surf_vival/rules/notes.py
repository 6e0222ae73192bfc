"""Private marks on the map. Everybody has them, so touching the map says nothing of a role."""

from controller.contract import Actor, Refused, text
from controller.games.surf_vival.rules.board import HIDING_PLACES, check_point
from controller.games.surf_vival.rules.moves import Note
from controller.games.surf_vival.rules.rights import living_seat
from controller.games.surf_vival.rules.state import Draft, Jotting


def jot(draft: Draft, actor: Actor, note: Note) -> None:
    state = draft.state
    seat = living_seat(state, actor)
    check_point(note.point, secret=True)
    if note.point not in HIDING_PLACES:
        raise Refused(text("Nothing can be hidden on a home base or a meeting point."), secret=True)
    notes = tuple(old for old in state.player(seat).notes if old.point != note.point)
    if note.kind:
        notes += (Jotting(note.point, note.kind),)
    draft.state = state.with_player(seat, notes=notes)
