"""A sensible player: its longest run, else a change card, else a minus card, else a draw."""

from functools import partial

from controller.contract import Choices, Move, Stream
from controller.games.cybersafety.content.card import SUITS, Category
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules.moves import Answer, NameCategory, Play
from controller.games.cybersafety.rules.questions import FALSE, TRUE
from controller.games.cybersafety.rules.view import CyberSafetyView, Mine, Quiz

_REMEMBERS = 0.5
"""How often it recalls the built-in deck's answer. Otherwise it guesses, so pupils can beat it."""


def bot(view: CyberSafetyView, choices: Choices, rng: Stream) -> Move | None:
    if not choices.ready or view.me is None:
        return None
    if view.step == "question" and view.quiz:
        known = _recalled(view.quiz) if rng.random() < _REMEMBERS else None
        return Answer(rng.randrange(len(view.quiz.options)) if known is None else known)
    if view.step == "naming":
        return NameCategory(_longest_suit(view.me, rng))
    plays = [choice.move for choice in choices.ready if isinstance(choice.move, Play)]
    worth = partial(_worth, view.me)
    return max(rng.sample(plays, len(plays)), key=worth, default=choices.ready[0].move)


def _recalled(quiz: Quiz) -> int | None:
    for card in DECK.cards:
        if quiz.words in (card.title, card.fact):
            return TRUE if quiz.words == card.fact else FALSE
        if quiz.words == card.text and card.advice:
            fitting = DECK.by_id[card.advice[0]].title
            return quiz.options.index(fitting) if fitting in quiz.options else None
    return None


def _worth(mine: Mine, play: Play) -> tuple[int, int, bool]:
    """Of two equal runs, the one that ends higher leaves the next player less."""
    last = next(held.face for held in mine.hand if held.id == play.cards[-1])
    return len(play.cards), last.number, last.kind == "change"


def _longest_suit(mine: Mine, rng: Stream) -> Category:
    held = [card.face.category for card in mine.hand]
    return max(rng.sample(list(SUITS), len(SUITS)), key=held.count)
