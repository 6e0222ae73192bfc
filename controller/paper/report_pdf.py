"""The teacher's report as a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from controller.contract import text
from controller.contract.translator import ENGLISH, Translator
from controller.languages import written_day, written_time
from controller.paper.blocks import Block, Heading, Items, Panel, Paragraph
from controller.paper.document import Document
from controller.paper.flow import Sheet, add_pages
from controller.paper.geometry import Paper
from controller.paper.records import Debrief, MatchRecord, WordedMatch, debrief
from controller.paper.table import PrintedTable
from controller.paper.typeface import can_print


def match_pdf(record: MatchRecord, paper: Paper = "a4", translator: Translator = ENGLISH) -> bytes:
    document = Document(text("Match report"), paper, translator)
    told = debrief([record], translator, can_print)
    match = told.matches[0]
    blocks = [*_outcome(match), *_lessons(told), *_sections(match)]
    add_pages(document, _match_sheet(match, blocks, translator))
    return document.finish()


def add_matches(
    document: Document, first: Sheet, records: Sequence[MatchRecord], *, with_ideas: bool = True
) -> None:
    """`first` heads a list of the matches and what they share. Each follows on pages of its own."""
    translator = document.ruler.translator
    told = debrief(records, translator, can_print)
    rooms = PrintedTable(
        (text("Room"), text("Game"), text("Players"), text("Result")),
        [(m.record.room_code, m.title, m.players, m.headline) for m in told.matches],
    )
    shared = _lessons(told if with_ideas else told._replace(missed=[]))
    add_pages(document, replace(first, blocks=[rooms, *shared]))
    for match in told.matches:
        add_pages(document, _match_sheet(match, [*_outcome(match), *_sections(match)], translator))


def _match_sheet(match: WordedMatch, blocks: Sequence[Block], translator: Translator) -> Sheet:
    record = match.record
    subtitle = text(
        "Room {code} · {day}, {time}",
        code=record.room_code,
        day=written_day(record.ended, translator.language),
        time=written_time(record.ended, translator.language),
    )
    return Sheet(match.title, blocks, subtitle, record.icon, record.colour)


def _outcome(match: WordedMatch) -> Iterator[Block]:
    yield Panel(match.headline, match.reason, "trophy")
    if match.players:
        yield Paragraph(text("Players: {names}", names=match.players))
    if match.summary:
        yield Heading(text("What happened"))
        yield Items(match.summary)


def _lessons(told: Debrief) -> Iterator[Block]:
    if told.missed:
        yield Heading(text("Ideas to go over"))
        columns = {
            text("Idea"): [idea.title for idea in told.missed],
            text("Answers"): [idea.answers for idea in told.missed],
            text("What to say"): [idea.advice for idea in told.missed],
            text("Rooms"): [", ".join(idea.rooms) for idea in told.missed if told.matches[1:]],
        }
        filled = {title: cells for title, cells in columns.items() if any(cells)}
        yield PrintedTable([*filled], [*zip(*filled.values(), strict=True)])
    if told.questions:
        yield Heading(text("Questions to discuss"))
        yield Items(told.questions, numbered=True)


def _sections(match: WordedMatch) -> Iterator[Block]:
    for section in match.sections:
        if section.rows:
            yield Heading(section.title)
            yield PrintedTable(section.columns, section.rows)
