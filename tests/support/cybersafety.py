"""CyberSafety matches with the cards laid out as a test needs them."""

from functools import partial

from msgspec.structs import replace

from controller.contract import Bell, End, Skip, seat_actor
from controller.contract.simulate import ask_bot, bot_setup, playthrough
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME
from controller.games.cybersafety.rules.moves import Answer, Play
from controller.games.cybersafety.rules.state import UNSEEN
from controller.games.cybersafety.rules.think import may_answer
from tests.support.bare_match import BareMatch


def laid_out(top, hand, *, cards="phones", seats=3, to_draw=10, drew=False, named=None, **options):
    """Seat 1 is on turn and holds `hand`; the others hold three cards each.

    `top` is a card's id, or None for the opening. `named` is the category of a change card on top.
    Under it, the played pile has whatever is not held or to be drawn.
    """
    match = BareMatch(GAME, seats, cards=cards, **options)
    rest = [id for id in reversed(DECK.by_id) if id != top and id not in hand]
    hands = [tuple(hand), *(tuple(rest.pop(0) for _ in range(3)) for _ in range(seats - 1))]
    pile, under = (rest[:to_draw], rest[to_draw:]) if top else (rest, [])
    if cards == "table":
        hands, pile = [(UNSEEN,) * len(held) for held in hands], [UNSEEN] * len(pile)
    match.state = replace(match.state, hands=tuple(hands), draw_pile=tuple(pile))
    if top:
        match.state = replace(
            match.state,
            played=(*under, top),
            laid=1,
            laid_by=seats,
            situation="drew" if drew else DECK.by_id[top].kind,
            category=named or DECK.by_id[top].category,
        )
    return match


def knowing_wins(games, seats=2):
    """The games won outright by one bot that is right nine times in ten, against guessers.

    All play their cards alike, and the one that knows takes each seat in turn.
    """
    setup, won = bot_setup(GAME, seats, {"think": True, "stop_at_first_winner": True}), 0
    for number in range(games):
        knower = number % seats + 1
        *_, last = playthrough(GAME, setup, f"knowing/{number}", partial(_answering, knower))
        won += last.state.result.winners == (knower,)
    return won


def _answering(knower, game, state, seat, stream):
    if not may_answer(state, seat):
        return ask_bot(game, state, seat, stream)
    options, right = range(len(state.question.options)), state.question.right
    if seat != knower:
        return Answer(stream.choice(options))
    wrong = [option for option in options if option != right]
    return Answer(right if stream.random() < 0.9 else stream.choice(wrong))


def scenes():
    """A state, its events and its number of seats, for all that a page or the screen can show."""
    found, me = {}, seat_actor(1)
    hand = ["scams-2", "scams-6", "scams-7", "scams-8", "scams-minus-2", "responding-8", "change-8"]

    def keep(name, match):
        found[name] = (match.state, tuple(match.events), len(match.state.hands))

    keep("opening", BareMatch(GAME, 4, think=True))
    keep("turn", laid_out("scams-5", hand, seats=4, think=True))
    keep("full hand", laid_out("responding-7", list(DECK.by_id)[:20], seats=6, large_text=True))
    keep("stuck", laid_out("responding-minus-1", ["scams-1", "privacy-3"]))
    match = laid_out("scams-5", hand, seats=4, think=True)
    match.play(Play(("scams-6", "scams-7", "scams-8")), me)
    keep("reading", match)
    for name, card, wrong in (("statement", "scams-minus-2", 1), ("story", "change-8", 0)):
        match = laid_out("scams-5", hand, seats=6, think=True)
        match.play(Play((card,)), me)
        keep(name, match)
        match.play(Answer(match.state.question.right ^ wrong), me)
        keep(f"{name}, answered", match)
        match.play(Skip())
        keep(f"{name}, verdict", match)
        match.play(Skip())
        keep(f"{name}, afterwards", match)
    match = laid_out("change-1", hand, named="scams", cards="table", seats=6, to_draw=0)
    match.play(Bell())
    linking = match.state
    match.tap("scams-minus-2")
    keep("real cards, reshuffle", match)
    match.state = linking
    match.tap("change-8")
    keep("real cards, linking", match)
    match.state = replace(match.state, seen=tuple(DECK.by_id))
    match.play(End())
    keep("over", match)
    return found
