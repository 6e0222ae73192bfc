from dataclasses import replace
from datetime import datetime
from io import BytesIO

from openpyxl import load_workbook

from controller.contract import Idea, Report, Result, Section, Who, text, verbatim
from controller.contract.translator import ENGLISH
from controller.paper.records import MatchRecord, MissedIdea, debrief
from controller.paper.report_pdf import match_pdf
from controller.paper.report_xlsx import lesson_xlsx, match_xlsx
from controller.reports import LessonReport
from controller.reports.lesson_pdf import full_pdf
from tests.support.pdfs import page_texts


def record(code: str, name: str, rounds: int = 1, **missed: int) -> MatchRecord:
    who = text("{who}", who=Who(1))
    rows = tuple((verbatim(str(n)), who) for n in range(1, rounds + 1))
    report = Report(
        summary=(text("First to 20."), text("It was close.")),
        sections=(Section(text("Rounds: [all]"), (text("Round"), text("Scorer")), rows),),
        missed=tuple(Idea(key, verbatim(key), text("Look."), n) for key, n in missed.items()),
        questions=(text("Why?"),),
    )
    result = Result(text("{who} wins", who=Who(1)), text("First to 20."))
    return MatchRecord(text("Toy"), code, datetime(2026, 3, 9, 10, 5), {1: name}, result, report)


LINKS = Idea("links", verbatim("links"), text("Look."))
LESSON = [
    replace(record("ABCD", "Zoë", pins=2), answers=[(LINKS, False), (LINKS, True)]),
    replace(record("EFGH", "Иван"), answers=[(LINKS, False), (LINKS, None)]),
]
COUNT = "Wrong: 2 of 4 asked. Unanswered: 1"


def test_a_lesson_counts_only_what_was_asked_and_by_key_within_each_game() -> None:
    other_game = replace(record("JKLM", "Al", links=1), game_title=text("Other"))
    told = debrief([*LESSON, other_game], ENGLISH)
    assert told.missed == [
        MissedIdea("links", "Look.", COUNT, ("ABCD", "EFGH")),
        MissedIdea("pins", "Look.", "", ("ABCD",)),
        MissedIdea("links", "Look.", "", ("JKLM",)),
    ]
    assert told.questions == ["Why?"]


def test_a_lesson_s_pdf_has_the_class_first_and_then_each_room_with_its_own_names() -> None:
    lesson = LessonReport(
        "id", verbatim("8B"), LESSON[0].ended, dict(zip("ab", LESSON, strict=True))
    )
    overview, first, second = page_texts(full_pdf(lesson, "a4", ENGLISH))
    assert "8B 9 March 2026, 10:05" in overview
    assert f"links {COUNT} Look. ABCD, EFGH" in overview
    assert "Room ABCD · 9 March 2026, 10:05 Zoë wins" in first
    assert first.count("First to 20.") == first.count("It was close.") == 1
    assert "Иван wins" in second


def test_a_long_table_loses_no_row_and_repeats_its_header() -> None:
    pages = page_texts(match_pdf(record("ABCD", "Zoë", rounds=90), "letter"))
    assert len(pages) > 2
    assert all("Round Scorer" in page for page in pages)
    assert all(f" {n} Zoë" in " ".join(pages) for n in range(1, 91))


def test_a_name_that_no_font_can_print_becomes_its_seat() -> None:
    assert "Seat 1 wins" in page_texts(match_pdf(record("ABCD", "\U000e0fff")))[0]


def test_a_lesson_s_workbook_gathers_the_rooms_tables() -> None:
    book = load_workbook(BytesIO(lesson_xlsx(LESSON)))
    assert list(book["Ideas to go over"].values)[1] == ("links", COUNT, "Look.", "ABCD, EFGH")
    assert list(book["Rounds all"].values) == [
        ("Room", "Round", "Scorer"),
        ("ABCD", 1, "Zoë"),
        ("EFGH", 1, "Иван"),
    ]


def test_names_stay_text_in_a_workbook() -> None:
    for name in ("=1+1", "42", "#N/A"):
        cell = load_workbook(BytesIO(match_xlsx(record("ABCD", name))))["Rounds all"]["C2"]
        assert (cell.value, cell.data_type) == (name, "s")
