"""How a match ended, and what there is to learn from it."""

from controller.contract.frozen import Frozen
from sentences import Text


class Result(Frozen, frozen=True):
    """`winners` are seats. `side` names a winning team; simulations count by it when it is set."""

    headline: Text
    reason: Text
    winners: tuple[int, ...] = ()
    side: str | None = None


class Section(Frozen, frozen=True):
    """One table of a report."""

    title: Text
    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


class Idea(Frozen, frozen=True):
    """Something that the players got wrong. A lesson's report adds up `times` by `key`."""

    key: str
    title: Text
    advice: Text
    times: int = 1


class Asked(Frozen, frozen=True):
    """One question that a game put to a seat. A lesson files it under the pupil who sat there.

    `objective` is the id of one of the game's objectives, and `idea.advice` is the reason.
    `right` is None if the seat gave no answer.
    """

    seat: int
    objective: str
    idea: Idea
    right: bool | None


class Report(Frozen, frozen=True):
    """Made once when the match ends, and stored. It may tell every secret."""

    summary: tuple[Text, ...]
    sections: tuple[Section, ...] = ()
    missed: tuple[Idea, ...] = ()
    questions: tuple[Text, ...] = ()
    asked: tuple[Asked, ...] = ()
