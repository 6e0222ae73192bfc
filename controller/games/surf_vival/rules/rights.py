"""Who may make a move. Every refusal here rests on public facts."""

from controller.contract import Actor, Refused, Text, Who, text
from controller.games.surf_vival.rules.state import Stage, State


def living_seat(state: State, actor: Actor) -> int:
    if not state.is_in(actor.seat):
        raise Refused(text("You are out of this game. Keep watching for clues."))
    return actor.number


def check_turn(state: State, actor: Actor, stage: Stage) -> None:
    """The player on turn, or the table for them, at the right stage."""
    if not actor.runs_table and living_seat(state, actor) != state.turn:
        raise Refused(text("It is {who}’s turn. Wait for yours.", who=Who(state.turn)))
    if state.stage != stage:
        raise Refused(not_now(state))


def not_now(state: State) -> Text:
    match state.stage:
        case "roll":
            return text("Roll the die first.")
        case "move":
            return text("The die is already rolled. Choose a lit point.")
        case "meeting":
            return text("Wait for the meeting to end.")
        case _:
            return text("Wait for the trial to end.")
