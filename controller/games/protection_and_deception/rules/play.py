"""Hands each move to the rule that judges it."""

from controller.contract import (
    Actor,
    Bell,
    Cue,
    End,
    Leave,
    Move,
    Refused,
    Skip,
    text,
)
from controller.games.protection_and_deception.rules import moves, setup
from controller.games.protection_and_deception.rules.actions import act
from controller.games.protection_and_deception.rules.board import SEATS, rival
from controller.games.protection_and_deception.rules.ending import agree_to_score, finish, score
from controller.games.protection_and_deception.rules.state import Draft
from controller.games.protection_and_deception.rules.turns import skip_turn


def apply(draft: Draft, actor: Actor, move: Move) -> None:
    match move:
        case Skip() if draft.state.stage == "playing":
            skip_turn(draft)
        case Skip():
            setup.hurry(draft)
        case Leave(seat) if seat in SEATS:
            finish(draft, "left", rival(seat))
        case Leave():
            raise Refused(text("This game has only seats 1 and 2."))
        case Bell():
            draft.say(text("The bell! When this round ends, the match is scored."), Cue("bell"))
        case End():
            score(draft, "ended")
        case moves.AgreeToScore():
            agree_to_score(draft, actor.number)
        case moves.Resign():
            finish(draft, "resigned", rival(actor.number))
        case _ if isinstance(move, moves.Building):
            setup.build(draft, actor.number, move)
        case _ if isinstance(move, moves.Arranging):
            setup.arrange(draft, actor.number, move)
        case _ if isinstance(move, moves.Action):
            act(draft, actor.number, move)
