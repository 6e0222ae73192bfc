"""Finds the reports of matches and of lessons, reading only those that are asked for."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from heapq import merge
from typing import NamedTuple

from controller.catalogue import Catalogue
from controller.contract import Text, text, verbatim
from controller.lessons.group_names import group_name
from controller.lessons.results import LessonArchive
from controller.paper.records import MatchRecord
from controller.problems import NotFound
from controller.reports.evidence import Evidence, evidence_of
from controller.rooms.lesson_records import LessonRecord
from controller.rooms.renaming import REMOVED
from controller.setup.calendar import Calendar
from controller.store.reports import FinishedMatch, ReportEntry, Reports

MATCHES_A_PAGE = 40
UNPLAYED_LESSONS_A_PAGE = 10
_GONE = text("There is no such report. It may have been erased.")


class LessonReport(NamedTuple):
    """`records` are by match id, oldest first. `began` is in local time.

    `evidence` is None in a list, and for a lesson in which nobody was asked anything.
    """

    id: str
    title: Text
    began: datetime
    records: dict[str, MatchRecord]
    icon: str = "graduation-cap"
    colour: str = "mint"
    evidence: Evidence | None = None


class ReportPage(NamedTuple):
    """`lessons` are newest first. One may run on to the next page."""

    lessons: list[LessonReport]
    has_older: bool


class LessonLink(NamedTuple):
    """`has_more` is whether the lesson's report holds more than this one match."""

    id: str
    has_more: bool


class ReportArchive:
    """A class's lesson has one report. Other rooms that were open together have one for each day.

    A report's id is a day and the lesson's own id, as in `2026-03-09-ID`.
    """

    def __init__(
        self, reports: Reports, lessons: LessonArchive, catalogue: Catalogue, calendar: Calendar
    ) -> None:
        self._reports = reports
        self._lessons = lessons
        self._catalogue = catalogue
        self._calendar = calendar

    def page(self, number: int) -> ReportPage:
        """The first page is number 1."""
        matches = self._reports.all(MATCHES_A_PAGE + 1, (number - 1) * MATCHES_A_PAGE)
        most = UNPLAYED_LESSONS_A_PAGE
        unplayed = self._lessons.with_answers_alone(most + 1, (number - 1) * most)
        classes = {id: self._lessons.record(id) for id in {match.lesson for match in matches}}
        grouped: dict[str, list[FinishedMatch]] = {}
        for match in matches[:MATCHES_A_PAGE]:
            grouped.setdefault(self._report_id(match, classes[match.lesson]), []).append(match)
        lessons = merge(
            (self._report(id, classes[m[0].lesson], m[::-1]) for id, m in grouped.items()),
            (self._report(self._class_id(record), record, []) for record in unplayed[:most]),
            key=lambda lesson: lesson.began,
            reverse=True,
        )
        return ReportPage([*lessons], len(matches) > MATCHES_A_PAGE or len(unplayed) > most)

    def lesson(self, id: str) -> LessonReport:
        lesson = own_id(id)
        record = self._lessons.record(lesson)
        matches = [self._finished(entry.id) for entry in self._entries(id, record)]
        if not (record or matches):
            raise NotFound(_GONE)
        report = self._report(id, record, matches)
        if record and record.game in self._catalogue and (results := self._lessons.results(lesson)):
            return report._replace(evidence=evidence_of(results))
        return report

    def match(self, id: str) -> MatchRecord:
        match = self._finished(id)
        return self._record(match, self._lessons.record(match.lesson))

    def lesson_of(self, match: str) -> LessonLink:
        finished = self._finished(match)
        record = self._lessons.record(finished.lesson)
        id = self._report_id(finished, record)
        return LessonLink(id, record is not None or len(self._entries(id, record)) > 1)

    def latest_match_id(self, room_code: str) -> str:
        if match := self._reports.latest_of_room(room_code.upper()):
            return match
        raise NotFound(_GONE)

    def latest_lesson_id(self, lesson: str) -> str:
        """The id of the report on a class's lesson."""
        if record := self._lessons.record(lesson):
            return self._class_id(record)
        raise NotFound(_GONE)

    def _finished(self, id: str) -> FinishedMatch:
        if match := self._reports.get(id):
            return match
        raise NotFound(_GONE)

    def _entries(self, id: str, record: LessonRecord | None) -> list[ReportEntry]:
        entries = self._reports.of_lesson(own_id(id))
        return [entry for entry in entries if record or self._report_id(entry, None) == id]

    def _report_id(self, match: FinishedMatch | ReportEntry, record: LessonRecord | None) -> str:
        if record:
            return self._class_id(record)
        return f"{self._local(match.finished_at).date()}-{match.lesson}"

    def _class_id(self, record: LessonRecord) -> str:
        return f"{self._began(record).date()}-{record.id}"

    def _began(self, record: LessonRecord) -> datetime:
        """A class that the first release opened has no time of its own."""
        if record.opened_at:
            return self._local(record.opened_at)
        entries = self._reports.of_lesson(record.id)
        return self._local(entries[0].finished_at if entries else self._calendar.now())

    def _local(self, moment: float) -> datetime:
        return self._calendar.local(moment).replace(tzinfo=None)

    def _report(
        self, id: str, record: LessonRecord | None, matches: Iterable[FinishedMatch]
    ) -> LessonReport:
        records = {match.id: self._record(match, record) for match in matches}
        if record is None:
            first = next(iter(records.values()))
            return LessonReport(id, text("Games without a class"), first.ended, records)
        game = self._catalogue.get(record.game)
        title = game.about.title if game else verbatim(record.game)
        if record.name:
            title = text("{name}: {game}", name=verbatim(record.name), game=title)
        report = LessonReport(id, title, self._began(record), records)
        return report._replace(icon=game.about.icon, colour=game.about.colour) if game else report

    def _record(self, match: FinishedMatch, lesson: LessonRecord | None) -> MatchRecord:
        record = MatchRecord(
            verbatim(match.game),
            match.code,
            self._local(match.finished_at),
            dict(enumerate(match.names, 1)),
            match.result,
            match.report,
            answers=[(a.idea, a.right) for a in match.report.asked if a.seat not in match.bots],
        )
        if game := self._catalogue.get(match.game):
            about = game.about
            record = replace(record, game_title=about.title, icon=about.icon, colour=about.colour)
        if lesson and (played := self._lessons.match(lesson.id, match.id)):
            sat = {sitting.pupil for sitting in played.sittings}
            # A removed pupil's name is gone, and their seat already says that somebody sat there.
            named = (p for p in lesson.pupils if p.id in sat and p.name != REMOVED.format(n=p.id))
            record = replace(
                record,
                group=group_name(played.group) if played.group else None,
                left_early=[pupil.name for pupil in named if pupil.name not in match.names],
                answers=[(answer.idea, answer.right) for answer in played.answers],
            )
        return record


def own_id(report_id: str) -> str:
    """The id of the lesson that a report is about."""
    return report_id.rpartition("-")[2]
