"""A lesson's routes of docs/api.md, and the pages of a pupil who is not playing."""

from typing import Any

from flask import Blueprint, redirect, request
from werkzeug import Response

from controller.contract import Frozen, text
from controller.contract.translator import Translator
from controller.lessons.results import results_of
from controller.lessons.service import Lessons
from controller.lessons.views import LessonViews, OpenQuestion
from controller.problems import Forbidden
from controller.rooms.callers import THE_HOST, Caller
from controller.rooms.service import Rooms
from web_admin.http.access import Access, allow, visitor
from web_admin.http.limits import Limits
from web_admin.http.replies import body, json_reply, page, pages
from web_admin.panels.pupil_panel import PUPIL_STREAM, Place, place_of, pupil_regions
from web_admin.rendering.regions import assembled

routes = Blueprint("lessons", __name__)


class _NewLesson(Frozen, frozen=True):
    game: str
    options: dict[str, Any] | None = None
    name: str | None = None
    minutes: float | None = None
    devices: bool = True


class _NewMove(Frozen, frozen=True):
    id: str
    move: Any
    stamp: str | None = None


@routes.post("/api/lessons")
@allow(Access.TEACHER)
def open_lesson(lessons: Lessons) -> Response:
    wanted = body(_NewLesson)
    code = lessons.open(
        wanted.game,
        wanted.options or {},
        taught=True,
        name=wanted.name or "",
        minutes=wanted.minutes,
        devices=wanted.devices,
        carry_on=False,
    )
    return json_reply({"code": code}, 201)


@routes.delete("/api/lessons/<code>")
@allow(Access.TEACHER)
def close_lesson(code: str, lessons: Lessons) -> Response:
    lessons.close(code)
    return json_reply({})


@routes.get("/api/lessons/<code>")
@allow(Access.PLAYER)
def view(code: str, rooms: Rooms, translator: Translator) -> Response:
    return _view(LessonViews(rooms, code), _caller(), translator)


@routes.post("/api/lessons/<code>/moves")
@allow(Access.PLAYER)
def move(
    code: str, lessons: Lessons, rooms: Rooms, limits: Limits, translator: Translator
) -> Response:
    caller, sent = _caller(), body(_NewMove)
    if caller != THE_HOST:
        limits.lesson_moves_by_pupil.spend(caller)
    lessons.move(code, caller, sent.move, sent.id, sent.stamp)
    return _view(LessonViews(rooms, code), caller, translator)


@routes.get("/api/lessons/<code>/results")
@allow(Access.TEACHER)
def results(code: str, lessons: Lessons) -> Response:
    lesson = lessons.get(code)
    questions = [
        {"id": q.id, "objective": q.objective, "right": q.right} for q in lesson.questions.values()
    ]
    pupils = [
        {"name": pupil.name, "before": pupil.before._asdict(), "after": pupil.after._asdict()}
        for pupil in results_of(lesson).pupils
    ]
    return json_reply({"questions": questions, "pupils": pupils})


@routes.get("/lesson/scams")
@allow(Access.ANYONE)
def scam_cards(rooms: Rooms) -> Response:
    """The address names the moment when it was opened, so the cards give way when that passes."""
    place = place_of(rooms, visitor().person)
    if place and "at" not in request.args:
        return redirect(f"/lesson/scams?at={place.moment}")
    if place is None or request.args["at"] != place.moment:
        return redirect("/play")
    return pupil_page(rooms, place, scams=True)


def pupil_page(rooms: Rooms, place: Place, *, scams: bool = False) -> Response:
    return page(
        "lesson/pupil_page.html",
        about=place.lesson.game.about,
        code=place.lesson.code,
        shared=bool(place.pupil.person.device),
        stream=f"{PUPIL_STREAM}?scams={place.moment}" if scams else PUPIL_STREAM,
        fragment=assembled(pupil_regions(rooms, pages(), place, scams=scams)),
    )


def _caller() -> Caller:
    """A browser that is both staff and a pupil is the teacher, unless it asks not to be."""
    who = visitor()
    if who.is_staff and request.args.get("as") != "person":
        return THE_HOST
    if who.person is None:
        raise Forbidden(text("You have not joined this lesson."))
    return who.person


def _view(views: LessonViews, caller: Caller, translator: Translator) -> Response:
    def spoken(question: OpenQuestion | None) -> dict[str, object] | None:
        if question is None:
            return None
        options = [{"id": id, "text": translator.say(o)} for id, o in question.options.items()]
        return {"id": question.id, "text": translator.say(question.text), "options": options}

    if caller == THE_HOST:
        teacher = views.for_teacher()
        front = teacher.front
        shown = {
            "step": front.step,
            "question": spoken(front.slide.question if front.slide else None),
            "stage": front.slide.stage if front.slide else None,
            "stamp": front.stamp,
            "rooms": [group.code for group in front.groups],
            "pupils": [{"id": p.id, "name": p.name, "room": p.room} for p in teacher.pupils],
        }
    else:
        own = views.for_pupil(caller)
        shown = {
            "step": own.step,
            "question": spoken(own.question),
            "stage": own.stage,
            "stamp": own.stamp,
            "room": own.group.code if own.group else None,
        }
    return json_reply({**shown, "seconds_left": views.time_left().bell})
