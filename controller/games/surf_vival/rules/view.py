"""What the public may know, and what one seat may know besides."""

from msgspec.structs import replace

from controller.contract import Frozen
from controller.contract.state import once_for_a_state
from controller.games.surf_vival.rules import endings
from controller.games.surf_vival.rules.private import Private, private_view
from controller.games.surf_vival.rules.replay import ReplayView, replay_view
from controller.games.surf_vival.rules.state import Fate, Landing, Role, Stage, State, Verdict
from controller.games.surf_vival.rules.surfing import reachable


class Surfer(Frozen, frozen=True):
    """What anybody at the table could have counted. `revealed` is a role that has come out."""

    finds: int
    meetings: int
    fate: Fate | None
    revealed: Role | None


class TrialView(Frozen, frozen=True):
    accuser: int
    suspect: int
    voted: int
    voters: int


class Goals(Frozen, frozen=True):
    """What each side needs at the bell."""

    details: int
    dark_finds: int


class SurfView(Frozen, frozen=True, omit_defaults=True):
    """`verdict` stays for the one turn that follows its trial.

    `bell` is false while no bell is due, so that `goals` do not apply.
    `reached` and `replay` appear when the match is over, and `me` in a seat's own view.
    """

    stage: Stage
    turn: int
    round: int
    last_round: bool
    positions: tuple[str | None, ...]
    surfers: tuple[Surfer, ...]
    hackers: int
    goals: Goals
    knockout: int
    roll: int | None
    reachable: tuple[str, ...]
    marked: str | None
    landing: Landing | None
    finds: tuple[Landing, ...]
    meeting: tuple[int, int] | None
    trial: TrialView | None
    verdict: Verdict | None
    bell: bool = True
    reached: Goals | None = None
    replay: ReplayView | None = None
    me: Private | None = None


def view_of(state: State, seat: int | None) -> SurfView:
    public = _public_view(state)
    if seat is None or seat not in state.seats:
        return public
    return replace(public, me=private_view(state, seat))


@once_for_a_state
def _public_view(state: State) -> SurfView:
    over, trial, verdict = state.stage == "over", state.trial, state.verdict
    return SurfView(
        stage=state.stage,
        turn=state.turn,
        round=state.round,
        last_round=state.last_round,
        positions=tuple([player.position for player in state.players]),
        surfers=_surfers(state),
        hackers=state.hackers,
        goals=Goals(state.target, state.options.dark_finds),
        knockout=state.knockout,
        roll=state.roll,
        reachable=reachable(state),
        marked=state.marked,
        landing=state.landing,
        finds=state.finds,
        meeting=(state.turn, state.meeting.other) if state.meeting else None,
        trial=TrialView(state.turn, trial.suspect, len(trial.jury), len(state.living))
        if trial
        else None,
        verdict=verdict if verdict and not trial and verdict.turn + 1 == state.turns else None,
        bell=bool(state.options.minutes) or state.last_round,
        reached=Goals(endings.stolen(state), endings.citizens_dark_finds(state)) if over else None,
        replay=replay_view(state) if over else None,
    )


def _surfers(state: State) -> tuple[Surfer, ...]:
    over = state.stage == "over"
    return tuple(
        Surfer(
            player.finds,
            player.meetings,
            player.fate,
            player.role if over or player.fate in ("robbed", "convicted") else None,
        )
        for player in state.players
    )
