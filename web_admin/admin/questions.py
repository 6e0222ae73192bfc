"""A game's questions: see, change, hide, import and export."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from flask import Blueprint, request
from msgspec.structs import replace
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.content.deck_file import read_deck
from controller.content.question_rows import QuestionRow, QuestionRows
from controller.content.questions import QuestionBank
from controller.content.rows import all_columns
from controller.contract import Frozen
from controller.contract.teaching import OPTION_IDS, Question, lesson_pairs
from controller.contract.translator import Translator
from controller.spreadsheets.grid import MOST_BYTES, MOST_UNPACKED_BYTES
from controller.spreadsheets.tables import write_csv
from web_admin.http.access import Access, allow
from web_admin.http.downloads import download
from web_admin.http.replies import body, go, html, json_reply, page

routes = Blueprint("questions", __name__, url_prefix="/questions/<game_id>")


class _Previewed(Frozen, frozen=True):
    rows: list[dict[str, str]]


class _Id(Frozen, frozen=True):
    id: str


class _Hiding(_Id, frozen=True):
    hidden: bool


class _Listed(NamedTuple):
    question: Question
    hidden: bool
    asked: bool
    own: bool
    changed: bool


@routes.get("")
@allow(Access.TEACHER)
def listing(game_id: str, bank: QuestionBank, catalogue: Catalogue) -> Response:
    kind, rows = bank.kind(game_id), bank.rows(game_id)
    return page(
        "questions/list.html",
        game=catalogue[game_id],
        kind=kind,
        listed=_listed(kind, rows),
        warnings=kind.check(kind.deck(game_id, rows)).warnings,
        most_bytes=MOST_BYTES,
    )


@routes.get("/file.csv", defaults={"ending": "csv"})
@routes.get("/file.xlsx", defaults={"ending": "xlsx"})
@allow(Access.TEACHER)
def export(game_id: str, ending: str, bank: QuestionBank, translator: Translator) -> Response:
    from controller.spreadsheets.workbook import Tab, write_workbook

    names = [column.name for column in all_columns(bank.kind(game_id))]
    cells = (bank.cells(game_id, row, translator) for row in bank.rows(game_id))
    rows = [[row[name] for name in names] for row in cells]
    data = (
        write_csv(names, rows) if ending == "csv" else write_workbook([Tab(game_id, names, rows)])
    )
    return download(data, f"{game_id}-questions.{ending}")


@routes.post("/preview")
@allow(Access.TEACHER, MOST_BYTES)
def preview(game_id: str, bank: QuestionBank, translator: Translator) -> Response:
    """Stores nothing. The page sends the rows back if the teacher wants them."""
    kind = bank.kind(game_id)
    read = read_deck(kind, request.get_data(), game_id)
    cells = [dict(kind.write(row, str)) for row in read.deck.cards]
    rows = bank.after_import(game_id, cells, translator)
    shown = html(
        "questions/preview.html",
        kind=kind,
        read=read,
        listed=_listed(kind, rows),
        deleted=len({row.id for row in bank.rows(game_id)} - {row.id for row in rows}),
        wanted=_Previewed(cells),
    )
    return json_reply({"preview": shown})


@routes.post("")
@allow(Access.TEACHER, MOST_UNPACKED_BYTES)
def replace_all(game_id: str, bank: QuestionBank, translator: Translator) -> Response:
    bank.replace_all(game_id, body(_Previewed).rows, translator)
    return _go_to(game_id)


@routes.post("/reset")
@allow(Access.TEACHER)
def reset(game_id: str, bank: QuestionBank) -> Response:
    bank.reset(game_id)
    return _go_to(game_id)


@routes.get("/question")
@allow(Access.TEACHER)
def form(game_id: str, bank: QuestionBank, translator: Translator) -> Response:
    kind, id = bank.kind(game_id), request.args.get("id")
    row = bank.row(game_id, id) if id else None
    return page(
        "questions/question.html",
        kind=kind,
        columns={column.name: column for column in kind.columns},
        letters=OPTION_IDS,
        cells=bank.cells(game_id, row, translator) if row else request.args,
        entry=_listed(kind, [row])[0] if row else None,
    )


@routes.post("/question")
@allow(Access.TEACHER, 64 * 1024)
def save(game_id: str, bank: QuestionBank, translator: Translator) -> Response:
    return _go_to(game_id, bank.save(game_id, body(dict[str, str]), translator))


@routes.post("/question/hide")
@allow(Access.TEACHER)
def hide(game_id: str, bank: QuestionBank) -> Response:
    wanted = body(_Hiding)
    bank.hide(game_id, wanted.id, hidden=wanted.hidden)
    # A browser does not load a page again when only the part after "#" differs.
    id, change = quote(wanted.id), "hidden" if wanted.hidden else "shown"
    return go(f"/questions/{game_id}?{change}={id}#q-{id}")


@routes.post("/question/discard")
@allow(Access.TEACHER)
def discard(game_id: str, bank: QuestionBank) -> Response:
    bank.discard(game_id, body(_Id).id)
    return _go_to(game_id)


def _listed(kind: QuestionRows, rows: Sequence[QuestionRow]) -> list[_Listed]:
    pairs = lesson_pairs(kind.question(row) for row in rows if not row.hidden)
    asked = {question.id for pair in pairs for question in pair}
    return [
        _Listed(
            kind.question(row),
            row.hidden,
            asked=row.id in asked,
            own=kind.built_in.card(row.id) is None,
            changed=kind.built_in.card(row.id) not in (None, replace(row, hidden=False)),
        )
        for row in rows
    ]


def _go_to(game_id: str, question_id: str = "") -> Response:
    return go(f"/questions/{game_id}" + (f"#q-{quote(question_id)}" if question_id else ""))
