"""What a teacher's report is made from: finished matches, alone or as a lesson."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from controller.contract import Idea, Report, Result, Text, text
from controller.contract.translator import Translator


@dataclass(frozen=True)
class MatchRecord:
    """`ended` is in local time. `icon` and `colour` are those of the game's `About`.

    `left_early` are the pupils who sat in it and were moved. `answers` leave out the bots'.
    """

    game_title: Text
    room_code: str
    ended: datetime
    names: Mapping[int, str]
    result: Result
    report: Report
    icon: str = "clipboard-list"
    colour: str = "mint"
    group: Text | None = None
    left_early: Sequence[str] = ()
    answers: Sequence[tuple[Idea, bool | None]] = ()

    @property
    def players(self) -> list[str]:
        return [*self.names.values(), *self.left_early]


class MissedIdea(NamedTuple):
    """`answers` says how many were wrong. It is empty for an idea that nobody was asked about."""

    title: str
    advice: str
    answers: str
    rooms: tuple[str, ...]


class WordedSection(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[str]]


class WordedMatch(NamedTuple):
    """A match in finished sentences, so that each room's seats keep their own names."""

    record: MatchRecord
    title: str
    players: str
    headline: str
    reason: str
    summary: list[str]
    sections: list[WordedSection]


class Debrief(NamedTuple):
    """`missed` is gathered from all the matches, with the most wrong answers first."""

    matches: list[WordedMatch]
    missed: list[MissedIdea]
    questions: list[str]


def debrief(
    records: Sequence[MatchRecord],
    translator: Translator,
    can_show: Callable[[str], bool] = lambda name: True,
) -> Debrief:
    """Puts the matches into words. A name that cannot be shown becomes its seat's number."""
    matches: list[WordedMatch] = []
    ideas: dict[tuple[Text, str], tuple[str, str]] = {}
    marks: defaultdict[tuple[Text, str], Counter[bool | None]] = defaultdict(Counter)
    rooms: dict[tuple[Text, str], dict[str, None]] = {}
    questions: dict[str, None] = {}
    for record in records:
        names = {
            seat: name if can_show(name) else translator.say(text("Seat {n}", n=seat))
            for seat, name in sorted(record.names.items())
        }
        matches.append(_tell(record, translator, names))
        questions |= dict.fromkeys(translator.say(q, names) for q in record.report.questions)
        # Keys are each game's own, so two games may use one for different things.
        for idea, right in record.answers:
            marks[record.game_title, idea.key][right] += 1
        asked = {each.idea.key for each in record.report.asked}
        unasked = (idea for idea in record.report.missed if idea.key not in asked)
        for idea in (*(idea for idea, right in record.answers if right is False), *unasked):
            key = (record.game_title, idea.key)
            words = (translator.say(idea.title, names), translator.say(idea.advice, names))
            ideas.setdefault(key, words)
            rooms.setdefault(key, {})[record.room_code] = None

    def counted(given: Counter[bool | None]) -> str:
        count = wrong_of_asked(given[False], given.total(), given[None])
        return translator.say(count) if given else ""

    order = sorted(ideas, key=lambda key: (-marks[key][False], -len(rooms[key])))
    missed = [MissedIdea(*ideas[key], counted(marks[key]), tuple(rooms[key])) for key in order]
    return Debrief(matches, missed, list(questions))


def wrong_of_asked(wrong: int, asked: int, unanswered: int) -> Text:
    if unanswered:
        return text(
            "Wrong: {wrong} of {asked} asked. Unanswered: {n}",
            wrong=wrong,
            asked=asked,
            n=unanswered,
        )
    return text("Wrong: {wrong} of {asked} asked", wrong=wrong, asked=asked)


def _tell(record: MatchRecord, translator: Translator, names: Mapping[int, str]) -> WordedMatch:
    def say(message: Text) -> str:
        return translator.say(message, names)

    outcome = (record.result.headline, record.result.reason)
    sections = [
        WordedSection(say(s.title), [*map(say, s.columns)], [[*map(say, row)] for row in s.rows])
        for s in record.report.sections
    ]
    return WordedMatch(
        record,
        say(record.game_title),
        ", ".join([*names.values(), *record.left_early]),
        say(record.result.headline),
        say(record.result.reason),
        [say(line) for line in record.report.summary if line not in outcome],
        sections,
    )
