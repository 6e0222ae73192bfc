"""The practice: a run, a higher card, a matching number, a change card, and a draw."""

from msgspec.structs import replace

from controller.contract import CLOCK
from controller.contract.practice import HandCard, Play, Practice, PracticeStep
from controller.games.cybersafety.rules import moves
from controller.games.cybersafety.rules.fit import fits
from controller.games.cybersafety.rules.state import Options, State
from sentences import text

_HANDS = (
    ("scams-2", "scams-3", "passwords-7", "responding-1", "privacy-6", "change-1"),
    ("privacy-3", "privacy-7", "passwords-8", "responding-5", "passwords-3", "scams-7"),
)


def _dealt(state: State) -> State:
    rest = (id for id in state.deck.by_id if not any(id in hand for hand in _HANDS))
    return replace(state, hands=_HANDS, draw_pile=tuple(sorted(rest, reverse=True)))


def _cards(state: State) -> list[HandCard]:
    return [
        HandCard(card.name, card.suit.shape, card.suit.colour, chosen=fits(state, card))
        for card in state.known_hand(1)
    ]


def _right_answer(state: State) -> moves.Answer:
    assert state.question is not None
    return moves.Answer(state.question.right or 0)


def practice(room: Options) -> Practice[State]:
    think = room.think and room.cards == "phones"
    read: list[Play[State]] = [Play(CLOCK, moves.TimeOut())] if think else []

    def rival_plays(card: str) -> list[Play[State]]:
        return [Play(2, moves.Play((card,))), *read]

    first_tip = PracticeStep[State](
        text("Everybody reads the tip on the pile. Then tap Got it."),
        moves.GotIt(),
        then=[Play(2, moves.GotIt()), *rival_plays("privacy-3")],
    )
    question = (
        PracticeStep(
            text("Everybody picks the advice that fits the story. Tap the ringed one."),
            _right_answer,
            then=[Play(2, _right_answer)],
        ),
        PracticeStep[State](
            text("Right wins a shield, and wrong costs a card. Tap Got it."),
            moves.GotIt(),
            then=[Play(2, moves.GotIt())],
        ),
    )
    return Practice(
        options=Options(large_text=room.large_text, think=think),
        seats=2,
        prepare=_dealt,
        steps=(
            PracticeStep(
                text("Each card is a safety tip. Its colour and shape show its category."),
                look=".fan",
            ),
            PracticeStep(
                text("Begin with any raised card, or a rising run. Tap Play Scams 2 and 3."),
                moves.Play(("scams-2", "scams-3")),
                then=[] if think else rival_plays("privacy-3"),
                hand=_cards,
            ),
            *([first_tip] if think else []),
            PracticeStep(
                text("Privacy 3 is on top. Go higher in the same category: tap Privacy 6."),
                moves.Play(("privacy-6",)),
                then=[*read, *rival_plays("privacy-7")],
                hand=_cards,
            ),
            PracticeStep(
                text("Privacy 7 is on top. The same number fits too: tap Passwords 7."),
                moves.Play(("passwords-7",)),
                then=[*read, *rival_plays("passwords-8")],
                hand=_cards,
            ),
            PracticeStep(
                text("No number of yours fits. Tap your white change card."),
                moves.Play(("change-1",)),
                hand=_cards,
            ),
            *(question if think else ()),
            PracticeStep(
                text("Now choose the next category. Tap First aid.")
                if think
                else text("Say what you would do, then choose a category. Tap First aid."),
                moves.NameCategory("responding"),
                then=rival_plays("responding-5"),
            ),
            PracticeStep(
                text("Nothing fits, so you would draw 2. Use your shield instead.")
                if think
                else text("Your last card is too low, so nothing fits. Draw 2."),
                moves.Draw(),
                hand=_cards,
            ),
            PracticeStep(text("The first to play all their cards wins.")),
        ),
    )
