"""Who is out, and who has won."""

from msgspec.structs import replace

from controller.contract import Cue, Result, Text, text
from controller.games.surf_vival.rules.state import Draft, Ending, Fate, Role, State

_WINNERS: dict[Ending, Role] = {
    "no-hackers": "citizen",
    "held": "citizen",
    "immune": "citizen",
    "no-citizens": "hacker",
    "target": "hacker",
    "knockout": "hacker",
    "timid": "hacker",
}


def eliminate(state: State, seat: int, fate: Fate) -> State:
    """G24: the pawn and the traps go. Details already stolen still count."""
    state = replace(state, traps=tuple(trap for trap in state.traps if trap.owner != seat))
    return state.with_player(seat, position=None, fate=fate, orders=(), upgrade=None)


def stolen(state: State) -> int:
    return sum(len(player.loot) for player in state.players)


def citizens_dark_finds(state: State) -> int:
    return sum(player.dark_finds for player in state.players if player.role == "citizen")


def wipe_out(state: State) -> Ending | None:
    """R2."""
    roles = {player.role for player in state.players if player.position}
    if "hacker" not in roles:
        return "no-hackers"
    return None if "citizen" in roles else "no-citizens"


def after_last_round(state: State) -> Ending:
    if state.immune:
        return "immune"
    if stolen(state) >= state.target:
        return "target"
    return "timid" if citizens_dark_finds(state) < state.options.dark_finds else "held"


def announce_last_round(draft: Draft) -> None:
    """One announcement whatever the cause, since immunity is a secret."""
    draft.say(text("This is the last round!"), Cue("bell"))


def finish(draft: Draft, ending: Ending) -> None:
    draft.change(stage="over", ending=ending, roll=None, marked=None, meeting=None, trial=None)
    draft.say(_headline(ending), Cue("bell" if ending == "stopped" else "win"))


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    role = _WINNERS.get(state.ending)
    winners = tuple(seat for seat in state.seats if state.player(seat).role == role)
    side = f"{role}s" if role else None
    return Result(_headline(state.ending), _reason(state, state.ending), winners, side)


def _headline(ending: Ending) -> Text:
    if ending not in _WINNERS:
        return text("The game was stopped")
    return text("The hackers win!") if _WINNERS[ending] == "hacker" else text("The citizens win!")


def _reason(state: State, ending: Ending) -> Text:
    match ending:
        case "no-hackers":
            return text("No hacker is left on the web.")
        case "no-citizens":
            return text("No citizen is left on the web.")
        case "immune":
            return text("Every citizen reached top security, so no trap could hurt them.")
        case "stopped":
            return text("Nobody wins, but the secrets are out.")
        case "timid":
            return text(
                "The citizens found only {n} of the {quota} dark-web treasures that they needed.",
                n=citizens_dark_finds(state),
                quota=state.options.dark_finds,
            )
        case "knockout":
            return text("Details stolen: {n}. That is enough to win early.", n=stolen(state))
        case "target" | "held":
            return text(
                "Details stolen: {n}. The hackers needed {target}.",
                n=stolen(state),
                target=state.target,
            )
