"""What may be seen: the table by everybody, and a hand by its holder alone."""

from typing import Literal

from msgspec.structs import replace

from controller.contract import Frozen, Text, text
from controller.games.cybersafety.content.card import SUITS, Card, Category
from controller.games.cybersafety.rules import fit, piles, think
from controller.games.cybersafety.rules.places import places
from controller.games.cybersafety.rules.questions import TRUE
from controller.games.cybersafety.rules.state import Situation, State, Step


class Face(Frozen, frozen=True):
    """A card as it is shown. `shape` and `icon` are lucide names, `colour` a palette name.

    `claim` says what a minus card's title is. Think mode keeps the words back until they are asked.
    """

    kind: Literal["number", "minus", "change"]
    category: Category | None
    number: int
    name: Text
    title: Text
    text: Text
    icon: str
    shape: str
    colour: str
    claim: Literal["myth", "fact"] | None = None


class InForce(Frozen, frozen=True):
    id: Category
    name: Text
    shape: str
    colour: str


class Held(Frozen, frozen=True):
    id: str
    face: Face
    playable: bool
    why_not: Text | None = None


class Mine(Frozen, frozen=True):
    """`hand` is empty when the cards are real."""

    hand: tuple[Held, ...]
    shields: int = 0
    answer: int | None = None
    outcome: Text | None = None


class Verdict(Frozen, frozen=True):
    """`votes` counts the answers for each option. An open vote has no `right` and no `tally`."""

    right: int | None
    reason: Text
    votes: tuple[int, ...]
    tally: Text | None


class Quiz(Frozen, frozen=True):
    kind: Literal["statement", "story"]
    words: Text
    options: tuple[Text, ...]
    verdict: Verdict | None


class Recap(Frozen, frozen=True):
    """The best advice played in each category, and every misconception that was played."""

    advice: tuple[Face, ...]
    myths: tuple[Face, ...]


class CyberSafetyView(Frozen, frozen=True):
    """`hand_sizes` and `places` are in seat order. `turn` is None once the game is over.

    `laid` is the latest play, with the top card last. `linked` is the change card under another.
    `chores` say who draws, and when to reshuffle. `awaited` has the seats that have yet to answer
    or read, in Think mode, and `shielded` the seat whose shield has just stopped a draw.
    """

    turn: int | None
    hand_sizes: tuple[int, ...]
    places: tuple[int | None, ...]
    step: Step
    situation: Situation
    category: InForce | None
    laid: tuple[Face, ...]
    laid_by: int | None
    linked: Face | None
    fits: Text
    last_resort: Text | None
    chores: tuple[Text, ...]
    draw_size: int
    on_phones: bool
    last_round: bool
    large_text: bool
    recap: Recap | None
    me: Mine | None
    think: bool
    quiz: Quiz | None
    awaited: tuple[int, ...]
    shielded: int | None
    turns: int


def view(state: State, seat: int | None) -> CyberSafetyView:
    ranked = places(state)
    return CyberSafetyView(
        turn=None if state.result else state.turn,
        hand_sizes=tuple(len(hand) for hand in state.hands),
        places=tuple(ranked.get(each) for each in state.seats),
        step=state.step,
        situation=state.situation,
        category=_in_force(state.category) if state.category else None,
        laid=tuple(_laid(state, card) for card in state.laid_cards),
        laid_by=state.laid_by,
        linked=face(state.under_change) if state.under_change else None,
        fits=fit.what_fits(state),
        last_resort=fit.last_resort(state),
        chores=_chores(state),
        draw_size=len(state.draw_pile),
        on_phones=state.on_phones,
        last_round=state.last_round,
        large_text=state.options.large_text,
        recap=_recap(state) if state.result else None,
        me=_mine(state, seat) if seat else None,
        think=state.thinks,
        quiz=_quiz(state),
        awaited=tuple(think.awaited(state)),
        shielded=state.pickup.seat if state.pickup and state.pickup.shielded else None,
        turns=state.turns,
    )


def face(card: Card) -> Face:
    return Face(
        kind=card.kind,
        category=card.category,
        number=card.number,
        name=card.name,
        title=card.title,
        text=card.text,
        icon=card.icon,
        shape=card.suit.shape,
        colour=card.suit.colour,
        claim="myth" if card.kind == "minus" else None,
    )


def _held(state: State, card: Card) -> Face:
    if card.kind != "minus" or not state.thinks:
        return face(card)
    title, words = text("True or false?"), text("Everybody is asked a question.")
    return replace(face(card), title=title, text=words, icon="circle-minus", claim=None)


def _laid(state: State, card: Card) -> Face:
    """Once it is answered, a minus card bears the statement that it brought up."""
    shown, question = _held(state, card), state.question
    if card.kind != "minus" or question is None or state.step == "question" or state.result:
        return shown
    shown = replace(shown, title=question.words, text=question.idea.advice, claim="myth")
    name = text("{category} fact", category=card.suit.name)
    return replace(shown, name=name, claim="fact") if question.right == TRUE else shown


def _quiz(state: State) -> Quiz | None:
    question, verdict = state.question, None
    if question is None or state.step not in ("question", "verdict"):
        return None
    if state.step == "verdict":
        votes = tuple(map(list(state.answers.values()).count, range(len(question.options))))
        tally = None if question.right is None else think.tally(state)
        verdict = Verdict(question.right, question.idea.advice, votes, tally)
    return Quiz(question.kind, question.words, question.options, verdict)


def _in_force(category: Category) -> InForce:
    suit = SUITS[category]
    return InForce(category, suit.name, suit.shape, suit.colour)


def _chores(state: State) -> tuple[Text, ...]:
    pickup = state.pickup
    if pickup is None:
        undealt = not state.on_phones and not state.turns and not state.played
        return (text("Shuffle, and deal 7 cards each. The rest are the draw pile."),) * undealt
    chores = [piles.reshuffle_words(state, pickup)] if pickup.kept else []
    chores.append(piles.pickup_words(state, pickup))
    if state.situation == "minus" and len(state.hand(pickup.seat)) == pickup.count > 0:
        chores.append(text("A myth card cannot win: you draw first, then play it."))
    return tuple(chores)


def aloud(shown: CyberSafetyView) -> list[Text]:
    """The question and then its verdict, or else each card that has just been played."""
    if quiz := shown.quiz:
        if quiz.verdict is None:
            return [quiz.words, *quiz.options]
        if quiz.verdict.right is None:
            return [quiz.verdict.reason]
        answer = text("The answer: {answer}", answer=quiz.options[quiz.verdict.right])
        return [answer, quiz.verdict.reason]
    return [line for card in shown.laid for line in _read_out(card)]


def _read_out(card: Face) -> tuple[Text, ...]:
    """A myth must not be heard as advice."""
    if card.claim == "myth":
        return (text("Myth: {claim} The truth: {truth}", claim=card.title, truth=card.text),)
    return (card.title, card.text)


def _mine(state: State, seat: int) -> Mine:
    reasons = {card: _why_not(state, seat, card) for card in state.known_hand(seat)}
    hand = tuple(Held(c.id, _held(state, c), why is None, why) for c, why in reasons.items())
    return Mine(hand, state.shields.count(seat), state.answers.get(seat), _outcome(state, seat))


def _outcome(state: State, seat: int) -> Text | None:
    """What the verdict means for this seat."""
    if state.step != "verdict" or state.question is None or state.question.right is None:
        return None
    if seat not in state.answers:
        return text("Too late. You draw a card.") if seat in state.drew else None
    if state.answers[seat] == state.question.right:
        return text("Right! You win a shield.") if seat in state.playing else text("Right!")
    return text("Not this time. You draw a card.") if seat in state.drew else text("Not this time.")


def _why_not(state: State, seat: int, card: Card) -> Text | None:
    if state.result:
        return text("The game is over.")
    if seat != state.turn:
        return text("It is not your turn yet.")
    return think.to_do_first(state) or (None if fit.fits(state, card) else fit.misfit(state, card))


def _recap(state: State) -> Recap:
    seen = [card for card in state.deck.cards if card.id in state.seen]
    # The deck's order rises within a category, so the last one written is the highest.
    best = {card.category: card for card in seen if card.kind == "number"}
    return Recap(tuple(map(face, best.values())), tuple(map(face, state.myths_met)))
