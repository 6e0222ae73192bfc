"""The practice: pick a side, and answer two vulnerabilities, by their icons or in Think mode."""

from collections.abc import Sequence

from msgspec.structs import replace

from controller.contract import CLOCK
from controller.contract.practice import HandCard, Play, Practice, PracticeStep
from controller.games.no_entry.content.card import DeckCard
from controller.games.no_entry.content.pictures import card_picture
from controller.games.no_entry.rules import moves, scoring
from controller.games.no_entry.rules.hands import THINK_HAND, hand
from controller.games.no_entry.rules.state import Options, State
from controller.games.no_entry.rules.words import key_name, printed
from sentences import Text, ntext, text

_PLAIN_WEAK_SPOTS = ("no-screen-lock", "remind-me-later")
_SHOW = Play[State](CLOCK, moves.Show())


def _prepared(state: State) -> State:
    pile = state.deck.pile("vulnerability")
    used = tuple(card.id for card in pile if card.id not in _PLAIN_WEAK_SPOTS)
    return replace(state, toss_winner=1, used=used)


def _right_defence(state: State) -> DeckCard:
    card = scoring.a_right_answer(state, state.current, "defender")
    assert card is not None
    return card


def _attack(state: State, *, right: bool) -> moves.Answer:
    cards = hand(state, "attacker")
    fitting = (card for card in cards if scoring.is_right(state, state.current, card) == right)
    return moves.Answer(next(fitting).id)


def _by_icon(state: State) -> Text:
    return text(
        "The icon is {icon}. Tap a card that carries it, such as “{card}”.",
        icon=key_name(state.deck, state.vulnerability(state.current).keys[0]),
        card=printed(state.deck, _right_defence(state).title),
    )


def _by_words(state: State) -> Text:
    card = printed(state.deck, _right_defence(state).title)
    return text("Read your four cards. Tap one that would protect it: “{card}”.", card=card)


def _held(state: State) -> Sequence[HandCard]:
    right = _right_defence(state)
    others = [card for card in hand(state, "defender") if card != right][: THINK_HAND - 1]
    return [
        HandCard(printed(state.deck, card.title), card_picture(card), chosen=card == right)
        for card in hand(state, "defender")
        if card in (right, *others)
    ]


def _answering(*, by_icon: bool, rival_is_right: bool) -> PracticeStep[State]:
    return PracticeStep(
        _by_icon if by_icon else _by_words,
        lambda state: moves.Answer(_right_defence(state).id),
        then=[
            Play(2, lambda state: _attack(state, right=rival_is_right)),
            Play(CLOCK, moves.Reveal()),
        ],
        hand=_held,
    )


def _rounds_by_icons() -> Sequence[PracticeStep[State]]:
    return (
        _answering(by_icon=True, rival_is_right=False),
        PracticeStep(
            text("The attack bounced off! Only you were right, so you score 2 points."),
            then=[Play(CLOCK, moves.Draw())],
            look="#judged-defender",
        ),
        PracticeStep(text("Here is the next weak spot. Wait for its icon."), then=[_SHOW]),
        _answering(by_icon=True, rival_is_right=True),
        PracticeStep(text("Both sides were right, so each scores 1 point.")),
        PracticeStep(text("The Attacker plays the same way, and taps an attack with the icon.")),
    )


def _rounds_of_thinking() -> Sequence[PracticeStep[State]]:
    return (
        _answering(by_icon=False, rival_is_right=False),
        PracticeStep(
            text("Only you were right, so you score 2 points. Read why, then tap “Got it”."),
            moves.GotIt(),
            then=[Play(2, moves.GotIt()), _SHOW],
        ),
        PracticeStep(
            text("Stuck on the next one? Tap Hint to see icons, but you will score 1 less."),
            moves.Hint(),
        ),
        _answering(by_icon=True, rival_is_right=True),
        PracticeStep(text("When both sides are right, each scores 1. Your hint cost you yours.")),
        PracticeStep(text("As the Attacker, you would tap the attack that uses the weak spot.")),
    )


def practice(room: Options) -> Practice[State]:
    think = room.think and room.cards == "phones"
    goal = ntext(
        "Play before the countdown ends. The first side to {n} point wins.",
        "Play before the countdown ends. The first side to {n} points wins.",
        room.target,
    )
    return Practice(
        # A lower target would end the match before the script does.
        options=Options(think=think, target=max(4, room.target)),
        seats=2,
        prepare=_prepared,
        steps=(
            PracticeStep(
                text("One side attacks, and one defends. You won the toss: tap “Be the Defender”."),
                moves.PickSide("defender"),
            ),
            PracticeStep(
                text("Each round shows a vulnerability: a weak spot. Read it."),
                then=[_SHOW],
                look="#story",
            ),
            *(_rounds_of_thinking() if think else _rounds_by_icons()),
            PracticeStep(goal, look=".scores"),
        ),
    )
