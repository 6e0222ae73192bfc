"""The menu that runs a class from the three buttons, and its teams' taps on the reader."""

from collections.abc import Callable, Iterator
from functools import partial

from controller.contract import End, Move, ntext, text
from controller.contract.teaching import Question
from controller.lessons import asking, flow, moves
from controller.lessons.leading import NEXT, lead_of
from controller.lessons.overview import ClassSummary
from controller.lessons.service import Lessons, stamp_of
from controller.rooms import moves as room_moves
from controller.rooms.callers import THE_TABLE
from controller.rooms.lesson import Lesson
from controller.station_control.menu import BuiltWhenOpened, Entry, Verdict, asking_first

_MOST_HANDS = 40
_LENGTHS = (30, 35, 40, 45, 50, 55, 60, 75, 90)


def class_entries(
    summary: ClassSummary, lessons: Lessons, demo: Entry | None = None
) -> Iterator[Entry]:
    """The cursor starts on the first, so OK alone takes a taught lesson from start to end."""
    lesson = summary.lesson
    order, stamped = _orders(lesson, lessons), _orders(lesson, lessons, stamp_of(lesson, None))
    if not lesson.record.taught:
        yield from _play_entries(summary, order)
        return
    if lead := lead_of(summary):
        yield Entry(lead.label, stamped(lead.move), icon="arrow-right")
    if lesson.step == "play" and lesson.record.devices:
        playing = _play_entries(summary, order)
        yield from (entry for entry in playing if not lead or entry.label != lead.label)
    if demo and (
        lesson.step == "practice" or (lesson.step == "play" and not lesson.record.devices)
    ):
        yield demo
    if lead and lead.label != NEXT:
        yield Entry(NEXT, stamped(moves.Next()), icon="skip-forward")
    slide = asking.at_the_front(lesson)
    if slide and slide.round and not lesson.record.devices:
        yield from _count_entries(lesson, slide.question, stamped)
    if lesson.step == "finale" and lesson.record.devices:
        shown = lesson.record.rankings
        label = text("Hide the winners") if shown else text("Show the winners")
        entry = Entry(label, order(moves.ShowRankings(not shown)), icon="trophy")
        yield entry if shown else asking_first(entry)
    if lesson.step != flow.STEPS[0]:
        yield Entry(text("Step back"), stamped(moves.Back()), icon="arrow-left")


def lesson_settings(lesson: Lesson, lessons: Lessons) -> Iterator[Entry]:
    if lesson.record.taught:
        stamped = _orders(lesson, lessons, stamp_of(lesson, None))
        steps = (Entry(name, stamped(moves.Go(step))) for step, name in flow.STEP_NAMES.items())
        yield Entry(text("Go to a step"), children=tuple(steps))
        lengths = (
            Entry(ntext("{n} minute", "{n} minutes", n), stamped(moves.SetLength(n)))
            for n in _LENGTHS
        )
        yield Entry(text("Length of the lesson"), children=tuple(lengths))


def team_answered(lesson: Lesson | None, lessons: Lessons, team: int, option: str) -> Verdict:
    """The notice names the team and not its answer, which the next team could copy."""
    slide = asking.at_the_front(lesson) if lesson else None
    if not (lesson and slide and slide.round):
        return Verdict("refused", text("That is an answer card, and no question is open."))
    if all(each.id != option for each in slide.question.options):
        return Verdict(
            "refused", text("This question has no answer {letter}.", letter=option.upper())
        )
    lessons.move(lesson.code, THE_TABLE, moves.TeamAnswer(team, slide.question.id, option))
    return Verdict("good", text("Team {team} has answered.", team=team))


def _orders(
    lesson: Lesson, lessons: Lessons, stamp: str | None = None
) -> Callable[[Move], Callable[[], None]]:
    return lambda move: partial(lessons.move, lesson.code, THE_TABLE, move, stamp=stamp)


def _count_entries(
    lesson: Lesson, question: Question, order: Callable[[Move], Callable[[], None]]
) -> Iterator[Entry]:
    so_far = asking.counted(lesson)

    def enter(option: str, hands: int) -> Verdict:
        order(moves.Count(question.id, {**so_far, option: hands}))()
        return Verdict("info", text("Cards showing {letter}: {n}", letter=option.upper(), n=hands))

    def numbers(option: str) -> Iterator[Entry]:
        for hands in range(_MOST_HANDS + 1):
            yield Entry(text("{digits}", digits=hands), partial(enter, option, hands))

    for option in question.options:
        label = text("Count {letter}", letter=option.id.upper())
        yield Entry(label, children=BuiltWhenOpened(partial(numbers, option.id)), sticky=True)


def _play_entries(
    summary: ClassSummary, order: Callable[[Move], Callable[[], None]]
) -> Iterator[Entry]:
    rooms = [group.room for group in summary.groups]
    playing = [room for room in rooms if room.in_progress]
    if any(room.paused for room in playing):
        yield Entry(text("Resume all"), order(room_moves.Resume()), icon="play")
    if any(not room.paused for room in playing):
        yield Entry(text("Pause all"), order(room_moves.Pause()), icon="pause")
    if any(not room.started for room in rooms):
        yield Entry(text("Start all"), order(room_moves.Start()), icon="play")
    elif rooms and not playing:
        yield Entry(text("Play again"), order(moves.PlayAgain()), icon="play")
    if rooms and summary.waiting:
        yield Entry(text("Seat the latecomers"), order(moves.SeatLatecomers()), icon="user-plus")
    if playing:
        yield asking_first(Entry(text("End all games"), order(End()), icon="square"))
    else:
        label = text("Shuffle the groups") if rooms else text("Make the groups")
        yield Entry(label, order(moves.Group()), icon="shuffle")
