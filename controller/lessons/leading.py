"""The one button that takes a taught lesson on, on the teacher's page and at the table."""

from typing import NamedTuple

from controller.contract import Move, Text, text
from controller.lessons import asking, flow, moves
from controller.lessons.overview import ClassSummary
from controller.rooms.moves import Start


class Lead(NamedTuple):
    """`brings` says where a plain Next goes."""

    label: Text
    move: Move
    brings: Text | None = None


NEXT = text("Next")
_STAGES = {
    "vote": text("The next question"),
    "talk": text("Show the votes"),
    "revote": text("Vote again"),
    "reason": text("Show the answer"),
}


def lead_of(summary: ClassSummary) -> Lead | None:
    """In play it first gets the games going. None at the last step."""
    lesson, record = summary.lesson, summary.lesson.record
    if lesson.step == "play" and record.devices and lesson.pupils:
        if not summary.groups:
            return Lead(text("Make the groups"), moves.Group())
        if not any(group.room.started for group in summary.groups):
            return Lead(text("Start all"), Start())
    at_the_table = lesson.game.has_real_cards and record.stations and not record.devices
    if lesson.step == "play" and at_the_table and not record.played_at_table:
        return Lead(text("Play at the table"), moves.PlayAtTable())
    if later := asking.slides(lesson)[record.slide + 1 :]:
        return Lead(NEXT, moves.Next(), _STAGES[later[0].stage])
    steps = flow.STEPS[flow.STEPS.index(lesson.step) + 1 :]
    return Lead(NEXT, moves.Next(), flow.STEP_NAMES[steps[0]]) if steps else None
