"""Makes Think mode's questions from a deck's cards."""

from collections.abc import Iterator

from controller.contract import Idea, Stream, Text, text
from controller.games.cybersafety.content.card import Card
from controller.games.cybersafety.rules.state import Question, State

TRUE, FALSE = 0, 1
_TRUE_OR_FALSE = (text("True"), text("False"))
_WRONG_OPTIONS = 2


def statement(state: State, card: Card, stream: Stream) -> Question:
    """A myth or a fact of the card's category, each as likely, so that guessing gains nothing."""
    myths = [c for c in state.deck.cards if c.kind == "minus" and c.category == card.category]
    if stream.random() < 0.5:
        pool = [_statement(state, myth.id, myth, myth.title, myth.text, FALSE) for myth in myths]
    else:
        pool = list(_facts(state, myths))
    return min(stream.sample(pool, len(pool)), key=lambda each: state.put.count(each.idea.key))


def _facts(state: State, myths: list[Card]) -> Iterator[Question]:
    """A deck with none of its own offers its advice, and if it can, advice that nobody holds."""
    for myth in myths:
        if myth.fact:
            reason = myth.fact_reason or text("That one is a fact.")
            yield _statement(state, f"{myth.id}/fact", myth, myth.fact, reason, TRUE)
    if any(myth.fact for myth in myths):
        return
    advice = [c for c in state.deck.cards if c.number and c.category == myths[0].category]
    unheld = [card for card in advice if not any(card.id in hand for hand in state.hands)]
    quoted = str(myths[0].title).startswith(("“", '"'))
    for card in unheld or advice:
        words = text("“{words}”", words=card.text) if quoted else card.text
        yield _statement(state, card.id, card, words, card.title, TRUE)


def _statement(
    state: State, key: str, card: Card, words: Text, reason: Text, right: int
) -> Question:
    title = text("True: {fact}", fact=words) if right == TRUE else text("Myth: {myth}", myth=words)
    idea = Idea(f"{state.deck.name}/{key}", title, reason)
    return Question("statement", words, _TRUE_OR_FALSE, right, card.category or "", idea)


def story(state: State, card: Card, stream: Stream) -> Question:
    """Three pieces of advice for a change card. If it names none that fits, it is an open vote."""
    advice = {each.id: each for each in state.deck.cards if each.number}
    key = f"{state.deck.name}/{card.id}"
    fitting = advice.get(card.advice[0]) if card.advice else None
    if fitting is None:
        options = tuple(c.title for c in stream.sample([*advice.values()], _WRONG_OPTIONS + 1))
        idea = Idea(key, card.title, text("There is no wrong answer. Say why you chose yours."))
        return Question("story", card.text, options, None, "", idea)
    wrong = [advice[id] for id in card.advice[1:] if id in advice] or [
        each for each in advice.values() if each.category != fitting.category
    ]
    cards = [fitting, *stream.sample(wrong, min(_WRONG_OPTIONS, len(wrong)))]
    stream.shuffle(cards)
    title = text("{card}: {title}", card=card.title, title=fitting.title)
    options, idea = tuple(each.title for each in cards), Idea(key, title, fitting.text)
    return Question("story", card.text, options, cards.index(fitting), fitting.category or "", idea)
