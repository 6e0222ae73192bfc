"""The teacher's controls for class mode. The class itself is shown on the teacher's page."""

from typing import Literal

from flask import Blueprint, redirect
from werkzeug import Response

from controller.contract import Frozen, Text, text
from controller.lessons import moves
from controller.lessons.flow import LAST_ROUND_SECONDS
from controller.lessons.service import Lessons, pupil_with_id
from controller.problems import Malformed, NotFound
from controller.reports import ReportArchive
from controller.rooms import moves as room_moves
from controller.rooms.callers import THE_HOST
from controller.rooms.lesson import Lesson
from controller.rooms.service import Rooms
from web_admin.http.access import Access, allow
from web_admin.http.polling import polled
from web_admin.http.replies import body, go, html, json_reply, page, said
from web_admin.panels.class_panel import ClassPanels
from web_admin.panels.room_card import RoomCards

routes = Blueprint("classes", __name__, url_prefix="/host/class")


class _Size(Frozen, frozen=True):
    size: int | None = None


class _Order(Frozen, frozen=True):
    action: Literal["start", "again", "pause", "resume", "end"]


class _Scale(Frozen, frozen=True):
    scale: float


class _Finish(Frozen, frozen=True):
    lesson_minutes: float
    debrief_minutes: float


class _Lock(Frozen, frozen=True):
    locked: bool


class _MadeUp(Frozen, frozen=True):
    required: bool


class _Name(Frozen, frozen=True):
    name: str


class _Sharers(Frozen, frozen=True):
    any_tablet: bool = False


class _Destination(Frozen, frozen=True):
    to: str


@routes.post("/groups")
@allow(Access.TEACHER)
def make_groups(lessons: Lessons) -> Response:
    return _order(lessons, moves.Group(body(_Size).size), text("The groups are made."))


@routes.post("/latecomers")
@allow(Access.TEACHER)
def seat_latecomers(lessons: Lessons) -> Response:
    return _order(lessons, moves.SeatLatecomers(), text("Everybody has a group."))


@routes.post("/all")
@allow(Access.TEACHER)
def order_all(lessons: Lessons) -> Response:
    answers = {
        "start": text("Every group that was waiting has started."),
        "again": text("Every group that had finished is playing again."),
        "pause": text("Every game is paused."),
        "resume": text("Every game has resumed."),
        "end": text("Every game has ended."),
    }
    action = body(_Order).action
    return _order(lessons, {"type": action}, answers[action])


@routes.post("/timers")
@allow(Access.TEACHER)
def scale_timers(lessons: Lessons) -> Response:
    move = {"type": "timers", "scale": body(_Scale).scale}
    return _order(lessons, move, text("That holds in every group, from its next countdown."))


@routes.post("/finish")
@allow(Access.TEACHER)
def set_finish(lessons: Lessons) -> Response:
    wanted = body(_Finish)
    seconds = (wanted.lesson_minutes - wanted.debrief_minutes) * 60 - LAST_ROUND_SECONDS
    if not (wanted.debrief_minutes >= 0 and 0 < seconds <= 4 * 3600):
        raise Malformed(
            text("Leave from 3 minutes to 4 hours for play, once the debrief is taken off.")
        )
    answer = text("Every group will finish in time for the debrief.")
    return _order(lessons, room_moves.FinishIn(seconds), answer)


@routes.post("/lock")
@allow(Access.TEACHER)
def lock(lessons: Lessons) -> Response:
    locked = body(_Lock).locked
    answer = text("Nobody else can join.") if locked else text("Pupils can join again.")
    return _order(lessons, room_moves.Lock(locked), answer)


@routes.post("/made-up-names")
@allow(Access.TEACHER)
def require_made_up_names(lessons: Lessons) -> Response:
    required = body(_MadeUp).required
    answer = (
        text("Every nickname is now made up.")
        if required
        else text("Pupils can type nicknames again.")
    )
    return _order(lessons, room_moves.MadeUpNames(required), answer)


@routes.post("/remove-offline")
@allow(Access.TEACHER)
def remove_offline(lessons: Lessons, class_panels: ClassPanels) -> Response:
    panel = class_panels.current(_current(lessons).code)
    move = moves.SignOut(tuple(p.id for p in panel.waiting if p.note == "offline") if panel else ())
    return _order(lessons, move, text("Removed. They can join again."))


@routes.post("/pupils/<int:id>/rename")
@allow(Access.TEACHER)
def rename_pupil(id: int, lessons: Lessons) -> Response:
    answer = text("Renamed. The old nickname has gone from the screens and the reports.")
    return _order(lessons, moves.RenamePupil(id, body(_Name).name), answer)


@routes.post("/pupils/<int:id>")
@allow(Access.TEACHER)
def pupil_sheet(id: int, lessons: Lessons, class_panels: ClassPanels) -> Response:
    lesson = _current(lessons)
    panel, pupil = class_panels.current(lesson.code), pupil_with_id(lesson, id)
    return json_reply({"sheet": html("class/pupil.html", panel=panel, pupil=pupil)})


@routes.post("/pupils/<int:id>/move")
@allow(Access.TEACHER)
def move_pupil(id: int, lessons: Lessons) -> Response:
    move = moves.MovePupil(id, body(_Destination).to)
    return _order(lessons, move, text("Moved. Their phone follows by itself."))


@routes.post("/pupils/<int:id>/remove")
@allow(Access.TEACHER)
def remove_pupil(id: int, lessons: Lessons) -> Response:
    answer = text("Removed. They can join again under another nickname.")
    return _order(lessons, moves.RemovePupil(id), answer)


@routes.post("/pupils/<int:id>/remove-sharers")
@allow(Access.TEACHER)
def remove_sharers(id: int, lessons: Lessons) -> Response:
    lesson = _current(lessons)
    first, people = pupil_with_id(lesson, id).person, (pupil.person for pupil in lesson.pupils)
    later = first.later_sharers(people, any_tablet=body(_Sharers).any_tablet)
    move = moves.SignOut(tuple(person.pupil for person in (first, *later)))
    return _order(lessons, move, text("Removed. They can join again."))


@routes.post("/pupils/<int:id>/reset-pin")
@allow(Access.TEACHER)
def reset_pin(id: int, lessons: Lessons) -> Response:
    answer = text("They can now press their name on the tablet, and type a new PIN.")
    return _order(lessons, moves.ResetPin(id), answer)


@routes.get("/rooms/<code>")
@allow(Access.TEACHER)
def group_page(code: str, rooms: Rooms, cards: RoomCards) -> Response:
    views = rooms.world.rooms.get(code)
    if views is None:
        return redirect("/host")
    return page("class/group.html", code=code, fragment=cards.drawn(views))


@routes.get("/rooms/<code>/live")
@allow(Access.TEACHER)
def group_live(code: str, rooms: Rooms, cards: RoomCards) -> Response:
    views = rooms.world.rooms.get(code)
    if views is None:
        return go("/host")
    return polled(cards.mark(views), lambda: cards.drawn(views))


@routes.get("/report")
@allow(Access.TEACHER)
def report(reports: ReportArchive, lessons: Lessons) -> Response:
    return redirect(f"/reports/lessons/{reports.latest_lesson_id(_current(lessons).record.id)}")


def _order(lessons: Lessons, move: object, answer: Text) -> Response:
    lessons.move(_current(lessons).code, THE_HOST, move)
    return said(answer)


def _current(lessons: Lessons) -> Lesson:
    if lesson := lessons.current():
        return lesson
    raise NotFound(text("No class is open."), "no_class")
