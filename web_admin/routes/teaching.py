"""Setting a lesson up: its form, its script on one page, and the A to D cards."""

from typing import Any

from flask import Blueprint, abort
from werkzeug import Response

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.content.questions import QuestionBank
from controller.contract import Frozen, Text
from controller.contract.game import AnyGame
from controller.contract.teaching import lesson_pairs
from controller.contract.translator import Translator
from controller.lessons.service import LONGEST_LESSON_NAME, USUAL_MINUTES, Lessons
from controller.setup.settings import SettingsStore
from controller.station.get_help import help_lines
from web_admin.http.access import Access, allow
from web_admin.http.downloads import chosen_paper, download
from web_admin.http.replies import body, go, page
from web_admin.panels.option_forms import option_form
from web_admin.rendering.lesson_plans import plan_file

routes = Blueprint("teaching", __name__)


class _NewLesson(Frozen, frozen=True):
    name: str = ""
    minutes: float = USUAL_MINUTES
    devices: bool = True
    options: dict[str, Any] = {}


@routes.get("/host/teach/<game>")
@allow(Access.TEACHER)
def form(game: str, catalogue: Catalogue, library: ContentLibrary, lessons: Lessons) -> Response:
    taught, current = _taught(catalogue, game), lessons.current()
    return page(
        "lesson/teach.html",
        game=taught,
        about=taught.about,
        fields=option_form(taught, library.deck_names(game)),
        minutes=USUAL_MINUTES,
        longest=LONGEST_LESSON_NAME,
        plan=plan_file(game) is not None,
        current=current,
    )


@routes.post("/host/teach/<game>")
@allow(Access.TEACHER)
def begin(game: str, catalogue: Catalogue, lessons: Lessons) -> Response:
    id, wanted = _taught(catalogue, game).id, body(_NewLesson)
    lessons.teach(id, wanted.options, wanted.name, wanted.minutes, devices=wanted.devices)
    return go("/host")


@routes.get("/print/lesson/script/<game>")
@allow(Access.TEACHER)
def script(
    game: str,
    catalogue: Catalogue,
    questions: QuestionBank,
    settings: SettingsStore,
    translator: Translator,
) -> Response:
    from controller.lessons.paper import script_page

    taught, paper = _taught(catalogue, game), chosen_paper()
    pairs = lesson_pairs(questions.current(game))
    pdf = script_page(taught, pairs, _help(settings), paper, translator)
    return download(pdf, f"{game}-script-{paper}.pdf")


@routes.get("/print/lesson/hand-cards")
@allow(Access.TEACHER)
def hand_cards(settings: SettingsStore, translator: Translator) -> Response:
    from controller.lessons.paper import cards_to_hold_up

    paper = chosen_paper()
    return download(cards_to_hold_up(_help(settings), paper, translator), f"a-to-d-{paper}.pdf")


@routes.get("/print/lesson/team-cards")
@allow(Access.TEACHER)
def team_cards(translator: Translator) -> Response:
    from controller.lessons.paper import cards_for_teams

    paper = chosen_paper()
    return download(cards_for_teams(paper, translator), f"answer-cards-{paper}.pdf")


def _taught(catalogue: Catalogue, id: str) -> AnyGame:
    game = catalogue.get(id)
    return game if game and game.teaching else abort(404)


def _help(settings: SettingsStore) -> tuple[Text, ...]:
    return help_lines(settings.current.help_contact, settings.current.helpline)
