"""The teacher's report as a workbook, with the room on every row so that it can be filtered."""

import re
from collections.abc import Iterator, Sequence

from controller.contract import Text, text
from controller.contract.translator import ENGLISH, Translator
from controller.paper.records import Debrief, MatchRecord, debrief
from controller.spreadsheets.workbook import CellValue, Tab, write_workbook

_COUNT = re.compile(r"0|-?[1-9][0-9]{0,8}")


def match_xlsx(record: MatchRecord, translator: Translator = ENGLISH) -> bytes:
    return lesson_xlsx([record], translator)


def lesson_xlsx(records: Sequence[MatchRecord], translator: Translator = ENGLISH) -> bytes:
    told = debrief(records, translator)

    def tab(name: Text, columns: Sequence[Text], rows: Sequence[Sequence[CellValue]]) -> Tab:
        return Tab(translator.say(name), [translator.say(column) for column in columns], rows)

    matches = tab(
        text("Matches"),
        [
            text("Room"),
            text("Game"),
            text("Ended"),
            text("Players"),
            text("Result"),
            text("What happened"),
        ],
        [
            (
                m.record.room_code,
                m.title,
                m.record.ended,
                m.players,
                m.headline,
                "\n".join([m.reason, *m.summary]),
            )
            for m in told.matches
        ],
    )
    missed = tab(
        text("Ideas to go over"),
        [text("Idea"), text("Answers"), text("What to say"), text("Rooms")],
        [(idea.title, idea.answers, idea.advice, ", ".join(idea.rooms)) for idea in told.missed],
    )
    questions = tab(text("Questions to discuss"), [text("Question")], [[q] for q in told.questions])
    sections = _section_tabs(told, translator.say(text("Room")))
    return write_workbook([matches, missed, questions, *sections])


def _section_tabs(told: Debrief, room_column: str) -> Iterator[Tab]:
    """Tables of one shape share a tab. Counts become numbers, but a name such as 42 does not."""
    tabs: dict[tuple[str, ...], list[list[CellValue]]] = {}
    for match in told.matches:
        names = set(match.record.players)
        for section in match.sections:
            rows = tabs.setdefault((section.title, *section.columns), [])
            for row in section.rows:
                cells = (int(c) if _COUNT.fullmatch(c) and c not in names else c for c in row)
                rows.append([match.record.room_code, *cells])
    for (title, *columns), rows in tabs.items():
        yield Tab(title, [room_column, *columns], rows)
