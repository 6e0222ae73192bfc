"""For tests: a state that one viewer could not tell from the real one."""

from msgspec.structs import replace

from controller.contract import Stream
from controller.games.surf_vival.content.identities import DETAILS, IDENTITY_COUNT
from controller.games.surf_vival.rules.board import HIDING_PLACES
from controller.games.surf_vival.rules.options import TOP_LEVEL
from controller.games.surf_vival.rules.state import (
    Ballot,
    Entry,
    Jotting,
    Lead,
    Loot,
    Poll,
    Role,
    State,
    Trap,
    Trial,
)
from controller.games.surf_vival.rules.treasure import hide_treasures


def disguise(state: State, viewer: int | None, stream: Stream) -> State:
    sees_treasure = viewer and state.is_in(viewer) and state.player(viewer).role == "hacker"
    if not sees_treasure:
        treasures = hide_treasures(len(state.treasures), stream, state.occupied)
        state = replace(state, treasures=treasures)
    if state.stage == "over":
        return state
    strangers = [seat for seat in state.living if seat != viewer]
    roles = stream.sample([state.player(seat).role for seat in strangers], len(strangers))
    traps = [trap for trap in state.traps if trap.owner == viewer]
    for seat, role in zip(strangers, roles, strict=True):
        state = _reinvent(state, seat, role, viewer, stream)
        if role == "hacker":
            traps += [Trap(point, 1, seat) for point in stream.sample(HIDING_PLACES, 3)]
    if meeting := state.meeting:
        others = [s for s in (state.turn, meeting.other) if s != viewer and stream.random() < 0.5]
        answered = (*(seat for seat in meeting.answered if seat == viewer), *others)
        if viewer is None:
            # A neighbour sees whether somebody has tapped, but not what.
            answered = meeting.answered
            others = [seat for seat in others if seat in answered]
        state = replace(state, meeting=replace(meeting, answered=answered, luring=tuple(others)))
    if state.trial:
        state = replace(state, trial=_revote(state.trial, viewer, strangers, stream))
    if state.last_round:
        state = replace(state, immune=stream.choice((False, True)))
    return replace(state, traps=tuple(traps), moments=())


def _reinvent(state: State, seat: int, role: Role, viewer: int | None, stream: Stream) -> State:
    known = viewer is not None and any(loot.victim == seat for loot in state.player(viewer).loot)
    point, other = stream.choice(HIDING_PLACES), stream.choice(state.seats)
    return state.with_player(
        seat,
        role=role,
        identity=state.player(seat).identity if known else stream.randrange(IDENTITY_COUNT),
        coins=stream.randint(0, 60),
        level=stream.randint(1, TOP_LEVEL - 1),
        details=tuple(stream.sample(DETAILS, stream.randint(1, len(DETAILS)))),
        upgrade=stream.choice((None, "ordered")),
        orders=(Trap(point, 1, seat),) if role == "hacker" else (),
        loot=(Loot(other, stream.choice(DETAILS)),) if role == "hacker" else (),
        leads=(Lead(point, other),),
        notes=(Jotting(point, "danger"),),
        log=(Entry("blocked", state.round, point),),
        dark_finds=stream.randint(0, state.player(seat).finds),
    )


def _revote(trial: Trial, viewer: int | None, strangers: list[int], stream: Stream) -> Trial:
    """The same number of votes, for other verdicts. A seat does not know whose they are."""
    mine = [ballot for ballot in trial.jury if ballot.voter == viewer]
    voters = stream.sample(strangers, len(trial.jury) - len(mine))
    if viewer is None:
        voters = [ballot.voter for ballot in trial.jury]
    return replace(
        trial,
        jury=(*mine, *(Ballot(voter, stream.random() < 0.5) for voter in voters)),
        watchers=tuple(Ballot(ballot.voter, stream.random() < 0.5) for ballot in trial.watchers),
        hands=Poll(stream.randint(0, 9), stream.randint(0, 9)),
    )
