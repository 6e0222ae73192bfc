"""What is written down in secret: each player's log, and the moments of the replay.

Secrets wait in the log rather than travel as events, so nothing on a phone stirs when one arrives.
"""

from msgspec.structs import replace

from controller.contract import verbatim
from controller.games.surf_vival.rules.state import Draft, Entry, Moment, State

LOG_LENGTH = 14
MOST_MOMENTS = 200


def log(state: State, seat: int, entry: Entry) -> State:
    return state.with_player(seat, log=(*state.player(seat).log, entry)[-LOG_LENGTH:])


def remember(draft: Draft, moment: Moment) -> None:
    """Keeps `moment` for the replay, and hands it to the report alone."""
    moments = (*draft.state.moments, moment)
    if len(moments) > 1 and _one_shopping_trip(earlier := moments[-2], moment):
        moments = (*moments[:-2], replace(earlier, points=earlier.points + moment.points))
    draft.change(moments=moments[-MOST_MOMENTS:])
    draft.whisper((), verbatim(moment.kind), fact=moment)


def _one_shopping_trip(earlier: Moment, later: Moment) -> bool:
    return later.kind == "set" and replace(earlier, points=later.points) == later
