"""The list of reports, and each one as a page, a PDF and a workbook."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.contract import text
from controller.contract.translator import Translator
from controller.paper.records import debrief
from controller.problems import NotFound
from controller.reports import LessonReport, ReportArchive, wording
from controller.reports.archive import own_id
from controller.reports.evidence import Evidence
from controller.retention.service import Retention
from controller.setup.settings import SettingsStore
from web_admin.http.access import Access, allow
from web_admin.http.downloads import chosen_paper, download
from web_admin.http.replies import go, page
from web_admin.rendering.dates import written

routes = Blueprint("reports", __name__, url_prefix="/reports")
_LAST_PAGE = 10**6


@routes.get("")
@allow(Access.TEACHER)
def listing(reports: ReportArchive, settings: SettingsStore, translator: Translator) -> Response:
    number = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    found = reports.page(number)
    if number > 1 and not found.lessons:
        return redirect("/reports")
    return page(
        "reports/list.html",
        lessons=found.lessons,
        number=number,
        has_older=found.has_older,
        say=translator.say,
        written=written,
        days=settings.current.retention_days,
    )


@routes.get("/rooms/<code>")
@allow(Access.TEACHER)
def latest_of_room(code: str, reports: ReportArchive) -> Response:
    return redirect(f"/reports/matches/{reports.latest_match_id(code)}")


@routes.get("/matches/<id>")
@allow(Access.TEACHER)
def match_page(id: str, reports: ReportArchive, translator: Translator) -> Response:
    told = debrief([reports.match(id)], translator)
    return page("reports/match.html", told=told, lesson=reports.lesson_of(id), written=written)


@routes.post("/matches/<id>/erase")
@allow(Access.TEACHER)
def erase_match(id: str, reports: ReportArchive, retention: Retention) -> Response:
    reports.match(id)
    retention.erase_matches([id])
    return go("/reports")


@routes.get("/matches/<id>/<kind>")
@allow(Access.TEACHER)
def match_file(id: str, kind: str, reports: ReportArchive, translator: Translator) -> Response:
    record = reports.match(id)
    name = f"report-{record.ended:%Y-%m-%d-%H%M}-{record.room_code}.{kind}"
    if _is_pdf(kind):
        from controller.paper.report_pdf import match_pdf

        return download(match_pdf(record, chosen_paper(), translator), name)
    from controller.paper.report_xlsx import match_xlsx

    return download(match_xlsx(record, translator), name)


@routes.get("/lessons/<id>")
@allow(Access.TEACHER)
def lesson_page(id: str, reports: ReportArchive, translator: Translator) -> Response:
    lesson = reports.lesson(id)
    told = debrief([*lesson.records.values()], translator)
    return page("reports/lesson.html", told=told, lesson=lesson, written=written, words=wording)


@routes.post("/lessons/<id>/erase")
@allow(Access.TEACHER)
def erase_lesson(id: str, reports: ReportArchive, retention: Retention) -> Response:
    retention.erase_matches(reports.lesson(id).records, lesson=own_id(id))
    return go("/reports")


@routes.get("/lessons/<id>/<kind>")
@allow(Access.TEACHER)
def lesson_file(id: str, kind: str, reports: ReportArchive, translator: Translator) -> Response:
    lesson = reports.lesson(id)
    name = _file_name("lesson", lesson, kind)
    if _is_pdf(kind):
        from controller.reports.lesson_pdf import full_pdf

        return download(full_pdf(lesson, chosen_paper(), translator), name)
    from controller.paper.report_xlsx import lesson_xlsx

    return download(lesson_xlsx([*lesson.records.values()], translator), name)


@routes.get("/lessons/<id>/summary.pdf")
@allow(Access.TEACHER)
def summary(id: str, reports: ReportArchive, translator: Translator) -> Response:
    from controller.reports.lesson_pdf import summary_pdf

    lesson = reports.lesson(id)
    pdf = summary_pdf(lesson, _evidence(lesson), chosen_paper(), translator)
    return download(pdf, _file_name("summary", lesson, "pdf"))


@routes.get("/lessons/<id>/markbook.<any(csv, xlsx):kind>")
@allow(Access.TEACHER)
def markbook(id: str, kind: str, reports: ReportArchive, translator: Translator) -> Response:
    from controller.reports.markbook import markbook_csv, markbook_xlsx

    lesson = reports.lesson(id)
    write = markbook_csv if kind == "csv" else markbook_xlsx
    return download(write(_evidence(lesson), translator), _file_name("markbook", lesson, kind))


def _evidence(lesson: LessonReport) -> Evidence:
    if lesson.evidence is None:
        raise NotFound(text("Nobody answered a question in this lesson, so it has no marks."))
    return lesson.evidence


def _file_name(what: str, lesson: LessonReport, kind: str) -> str:
    return f"{what}-{lesson.began:%Y-%m-%d-%H%M}.{kind}"


def _is_pdf(kind: str) -> bool:
    if kind not in ("pdf", "xlsx"):
        raise NotFound(text("A report comes as pdf or xlsx."))
    return kind == "pdf"
