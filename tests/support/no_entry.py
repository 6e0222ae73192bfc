"""A No-Entry deck small enough to know by heart, and rounds played with it."""

from msgspec.structs import replace

from controller.contract import seat_actor
from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Answer, PickSide, Read, ReplayRound, Reveal, Show
from controller.games.no_entry.rules.scoring import is_right
from controller.games.no_entry.rules.state import Pair
from tests.support.bare_match import BareMatch

X1, X2, Y, Z = Key("X", 1), Key("X", 2), Key("Y"), Key("Z")
SMALL_DECK = LinkedDeck(
    "small",
    (
        DeckCard("x1", "vulnerability", "Open window", (X1,), "It is left open."),
        DeckCard("x2", "vulnerability", "Open door", (X2,)),
        DeckCard("y", "vulnerability", "Low fence", (Y,)),
        DeckCard("attack-right", "attack", "Climb in", (Y, X1), why="Nothing is in the way."),
        DeckCard("attack-wrong", "attack", "Dig under", (Y, Z)),
        DeckCard("attack-any-x", "attack", "Look inside", (Key("x"),)),
        DeckCard("defence-right", "defence", "Shut it", (X1,), why="A shut window lets none in."),
        DeckCard("defence-wrong", "defence", "Door chain", (X2,)),
    ),
)


def at_the_table(attacker=0, defender=0, seats=0, **options):
    match = BareMatch(GAME, seats, SMALL_DECK, cards="table", **options)
    match.state = replace(match.state, scores=Pair(attacker, defender))
    return match


def showing(**options):
    """A match whose countdown is running on the vulnerability `x1`."""
    match = at_the_table(**options)
    match.tap("x1")
    match.play(Show())
    return match


def thinking(deck=None, vulnerability="free-cheats", think=True):
    """A match on phones whose cards can be played. Seat 1 attacks."""
    match = BareMatch(GAME, 2, deck, think=think)
    match.state = replace(match.state, toss_winner=1)
    for move in (PickSide("attacker"), ReplayRound(), Read(vulnerability), Show()):
        match.play(move)
    return match


def answer(match, attack, defence, reveal=True):
    """Each side plays a card from its phone that is right (True) or wrong, or none (None)."""
    state = match.state
    for seat, right in ((1, attack), (2, defence)):
        for held in match.view(seat).me.pile:
            if is_right(state, state.round, state.deck.card(held.id)) == right:
                match.play(Answer(held.id), seat_actor(seat))
                break
    if reveal:
        match.play(Reveal())


def play_round(match, attack, defence):
    """`attack` and `defence` are "right" or "wrong". Returns the events of the reveal."""
    match.tap("x1")
    match.play(Show())
    match.tap(f"attack-{attack}", f"defence-{defence}")
    return match.play(Reveal())
