"""The start of a match, and the rule that each move goes to."""

from controller.contract import (
    Actor,
    Bell,
    Cue,
    End,
    Event,
    Leave,
    Move,
    Outcome,
    Refused,
    Rng,
    Setup,
    Skip,
    Who,
    text,
)
from controller.games.cybersafety.content.deck import DECK, HAND_SIZE, MOST_SEATS
from controller.games.cybersafety.rules import host, moves, piles, places, think, turn
from controller.games.cybersafety.rules.state import Draft, Options, State

LEAST_SEATS = 2


def start(setup: Setup[Options], rng: Rng) -> Outcome[State]:
    if not LEAST_SEATS <= setup.seats <= MOST_SEATS:
        raise Refused(text("CyberSafety is for 2 to 6 players. A pair can share a hand."))
    deck = setup.deck or DECK
    if len(deck.cards) < setup.seats * HAND_SIZE:
        raise Refused(
            text(
                "The deck “{deck}” has {cards} cards, too few to deal 7 each to {n} players.",
                deck=deck.name,
                cards=len(deck.cards),
                n=setup.seats,
            )
        )
    state = piles.deal(setup.options, deck, setup.seats, rng)
    if state.on_phones:
        news = text("Everybody has 7 cards. The first to play them all wins.")
    else:
        news = text("Shuffle, and deal 7 cards each. The first to play them all wins.")
    return state, [Event(news)]


def plays_the_turn(state: State, actor: Actor) -> bool:
    """With real cards, the table and the host act for the player on turn."""
    return actor.seat == state.turn or (actor.runs_table and not state.on_phones)


def apply(draft: Draft, actor: Actor, move: Move) -> None:
    match move:
        case Skip():
            host.skip(draft)
        case Leave(seat):
            host.leave(draft, seat)
        case Bell():
            news = text("The bell! Finish this round. Then the fewest cards decide.")
            draft.say(news, Cue("bell"))
        case End():
            places.finish(draft, text("The host ended the game, so the fewest cards decide."))
        case moves.SetHand(seat, size):
            host.set_hand(draft, seat, size)
        case moves.TimeOut():
            host.time_out(draft)
        case moves.Answer(option):
            think.answer(draft, actor.number, option)
        case moves.GotIt():
            think.confirm(draft, actor.number)
        case _ if reason := think.to_do_first(draft.state):
            raise Refused(reason)
        case _ if actor.kind == "clock" or plays_the_turn(draft.state, actor):
            _take_turn(draft, move)
        case _ if actor.runs_table:
            raise Refused(text("In this game the players hold their cards on their phones."))
        case _:
            who = Who(draft.state.turn)
            raise Refused(text("It is {who}’s turn. Please wait for yours.", who=who))


def _take_turn(draft: Draft, move: Move) -> None:
    match move:
        case moves.Lay(card):
            turn.lay(draft, card)
        case moves.Play(cards):
            turn.play(draft, cards)
        case moves.EndTurn():
            turn.end_turn(draft)
        case moves.Draw():
            turn.draw(draft)
        case moves.NameCategory(category):
            turn.name_category(draft, category)
