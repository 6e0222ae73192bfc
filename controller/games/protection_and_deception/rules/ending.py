"""The ways in which a match ends."""

from controller.contract import Cue, Refused, Result, Text, Who, text
from controller.games.protection_and_deception.rules.board import SEATS, number_at, rival
from controller.games.protection_and_deception.rules.state import Cause, Draft, Ending, State

_WHY_SCORED: dict[Cause, Text] = {
    "actions": text("The actions ran out."),
    "agreed": text("Both players agreed to score."),
    "bell": text("The bell rang."),
    "ended": text("The host ended the match."),
}


def finish(draft: Draft, cause: Cause, winner: int | None) -> None:
    draft.change(ending=Ending(cause, winner), actions_now=0, inspecting=False)
    draft.say(_headline(winner), Cue("win", seat=winner) if winner else Cue("both"))


def score(draft: Draft, cause: Cause) -> None:
    """Whoever has destroyed more computers wins on points."""
    state = draft.state
    level = state.destroyed_by(1) == state.destroyed_by(2)
    finish(draft, cause, None if level else max(SEATS, key=state.destroyed_by))


def agree_to_score(draft: Draft, seat: int) -> None:
    """An offer stands until the end of the other player's next turn."""
    state = draft.state
    if state.stage != "playing":
        raise Refused(text("There is nothing to score until play begins."))
    if state.side(seat).agrees_to_score:
        raise Refused(text("You have offered to score. Wait for the other player to agree."))
    if state.side(rival(seat)).agrees_to_score:
        score(draft, "agreed")
    else:
        draft.state = state.with_side(seat, agrees_to_score=True)
        draft.say(text("{who} offers to stop and score on points.", who=Who(seat)))


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    winner = state.ending.winner
    return Result(_headline(winner), _reason(state, state.ending), (winner,) if winner else ())


def _headline(winner: int | None) -> Text:
    return text("{who} wins!", who=Who(winner)) if winner else text("It is a draw.")


def _reason(state: State, ending: Ending) -> Text:
    loser = rival(ending.winner or 1)
    match ending.cause:
        case "critical":
            n = number_at(state.side(loser).critical.name)
            return text(
                "{who}’s critical computer, number {n}, was destroyed.", who=Who(loser), n=n
            )
        case "resigned":
            return text("{who} resigned.", who=Who(loser))
        case "left":
            return text("{who} left the game.", who=Who(loser))
    return text(
        "{why} Computers destroyed: {most} to {fewest}.",
        why=_WHY_SCORED[ending.cause],
        most=state.destroyed_by(rival(loser)),
        fewest=state.destroyed_by(loser),
    )
