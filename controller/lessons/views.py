"""What a pupil, the front of the room and the teacher may see of a lesson.

Each view names all that it holds. Only the teacher's has a right option before its time, and the
front's has nobody's marks.
"""

from typing import NamedTuple

from controller.contract import Idea, Text, text
from controller.contract.teaching import Question, ScriptStep, Step
from controller.lessons import asking, flow, marks
from controller.lessons.group_names import group_colour, group_name
from controller.lessons.marks import Score
from controller.lessons.scam_cards import SCAM_CARDS, ScamCard
from controller.lessons.service import pupil_calling, stamp_of
from controller.rooms.callers import Caller
from controller.rooms.draft import no_such_lesson
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import Pupil, Round
from controller.rooms.room import Room
from controller.rooms.service import Rooms
from controller.theme.portraits import portrait_picture

_RANKED = 5


class OpenQuestion(NamedTuple):
    """`options` are their words, by id."""

    id: str
    text: Text
    options: dict[str, Text]


class Marked(NamedTuple):
    question: OpenQuestion
    chosen: str
    right: str
    reason: Text


class OpenScamCard(NamedTuple):
    id: str
    kind: str
    situation: Text
    sender: Text
    lines: tuple[Text, ...]
    address: str
    link: str


class GroupLabel(NamedTuple):
    code: str
    name: Text
    colour: str


class OwnProgress(NamedTuple):
    before: Score
    after: Score
    in_play: Score
    award: Text


class PupilView(NamedTuple):
    """`question` is `number` of `total`. `stage` and `chosen` belong to a vote in the debrief.

    `marked` are their answers in `after`. `judged` is their last scam card, and whether they were
    right. `progress` comes with the finale.
    """

    code: str
    game: str
    taught: bool
    step: Step
    stamp: str
    id: int
    name: str
    portrait: str
    group: GroupLabel | None
    question: OpenQuestion | None
    number: int
    total: int
    stage: asking.Stage | None
    chosen: str | None
    marked: tuple[Marked, ...]
    practised: bool
    scam_card: OpenScamCard | None
    judged: tuple[ScamCard, bool] | None
    scam_score: Score
    progress: OwnProgress | None


class FrontSlide(NamedTuple):
    """`votes` and `revotes` are by option id, and come once that vote has closed.

    `given` counts the answers so far, and `teams` have answered. `missed` is the wrong answers and
    all answers that brought the idea to the debrief. The last three come at the stage `reason`.
    """

    number: int
    total: int
    stage: asking.Stage
    question: OpenQuestion
    given: int
    teams: tuple[int, ...]
    missed: tuple[int, int] | None
    votes: dict[str, int] | None
    revotes: dict[str, int] | None
    right: str | None
    reason: Text | None
    example: Idea | None


class Finale(NamedTuple):
    """`rankings` are names with games won, and are empty unless the teacher shows them."""

    before: Score
    after: Score
    rankings: tuple[tuple[str, int], ...]


class FrontView(NamedTuple):
    """`done` of the pupils in `names` have nothing left to do in this step."""

    code: str
    name: str
    game: str
    taught: bool
    devices: bool
    step: Step
    steps: tuple[Step, ...]
    stamp: str
    names: tuple[str, ...]
    portraits: tuple[str, ...]
    done: int
    groups: tuple[GroupLabel, ...]
    slide: FrontSlide | None
    scam_score: Score
    finale: Finale | None


class PupilLine(NamedTuple):
    id: int
    name: str
    room: str | None
    done: bool


class TeacherView(NamedTuple):
    """`question` is the one at the front, whole. `votes` are those given for it so far."""

    front: FrontView
    script: ScriptStep | None
    question: Question | None
    votes: dict[str, int]
    pupils: tuple[PupilLine, ...]
    minutes: float | None
    rankings: bool


class TimeLeft(NamedTuple):
    """Game seconds until the bell and until the end, of which `rate` pass in a real second."""

    bell: float | None
    lesson: float | None
    rate: float


class LessonViews:
    """One committed moment of a lesson. Equal views mean that there is nothing new to draw."""

    def __init__(self, rooms: Rooms, lesson: Lesson | str) -> None:
        """`lesson` may be given by its code."""
        world = rooms.world
        if isinstance(lesson, str):
            if lesson.upper() not in world.lessons:
                raise no_such_lesson(lesson)
            lesson = world.lessons[lesson.upper()]
        self._lesson = lesson
        self._groups = world.groups(self._lesson)
        self._clock = rooms.clock

    def time_left(self) -> TimeLeft:
        lesson, now = self._lesson, self._clock.now()
        playing = lesson.step == "play" or not lesson.record.taught
        bell = lesson.seconds_to_bell(now) if playing else None
        return TimeLeft(bell, flow.seconds_to_end(lesson, now), self._clock.rate)

    def for_pupil(self, caller: Caller) -> PupilView:
        lesson = self._lesson
        pupil = pupil_calling(lesson, caller._replace(kind="person"))
        assert pupil
        slide, question = asking.at_the_front(lesson), asking.question_for(lesson, pupil)
        card, room = asking.next_scam_card(lesson, pupil), self._group_of(pupil)
        total = asking.slides(lesson)[-1].number if slide else len(lesson.pairs)
        round = (slide.round or ("vote" if slide.stage == "talk" else None)) if slide else None
        return PupilView(
            code=lesson.code,
            game=lesson.game.id,
            taught=lesson.record.taught,
            step=lesson.step,
            stamp=stamp_of(lesson, pupil),
            id=pupil.id,
            name=pupil.name,
            portrait=portrait_picture(pupil.person.portrait, pupil.id),
            group=group_label(room) if room else None,
            question=_opened(question) if question else None,
            number=slide.number if slide else total - len(asking.unanswered(lesson, pupil)) + 1,
            total=total,
            stage=slide.stage if slide else None,
            chosen=asking.chosen(lesson, pupil, round, question.id) if round and question else None,
            marked=_marked(lesson, pupil),
            practised=pupil.practised,
            scam_card=OpenScamCard(*(getattr(card, f) for f in OpenScamCard._fields))
            if card
            else None,
            judged=_last_judged(lesson, pupil),
            scam_score=marks.scam_score(lesson, pupil),
            progress=_progress(lesson, pupil) if lesson.step == "finale" else None,
        )

    def for_front(self) -> FrontView:
        lesson, record = self._lesson, self._lesson.record
        slide = asking.at_the_front(lesson)
        return FrontView(
            code=lesson.code,
            name=record.name,
            game=record.game,
            taught=record.taught,
            devices=record.devices,
            step=lesson.step,
            steps=flow.steps_of(lesson),
            stamp=stamp_of(lesson, None),
            names=tuple(pupil.name for pupil in lesson.pupils),
            portraits=tuple(lesson.portraits),
            done=sum(not asking.is_awaited(lesson, pupil) for pupil in lesson.pupils),
            groups=tuple(map(group_label, self._groups)),
            slide=_front_slide(lesson, slide) if slide else None,
            scam_score=marks.scam_score(lesson) if lesson.step in flow.STEPS[4:] else Score(),
            finale=_finale(lesson) if lesson.step == "finale" else None,
        )

    def for_teacher(self) -> TeacherView:
        lesson, teaching = self._lesson, self._lesson.game.teaching
        slide, script = asking.at_the_front(lesson), teaching.script if teaching else ()
        votes = marks.votes(lesson, slide.round, slide.question.id) if slide and slide.round else {}
        return TeacherView(
            front=self.for_front(),
            script=next((part for part in script if part.step == lesson.step), None),
            question=slide.question if slide else None,
            votes=dict(votes),
            pupils=tuple(map(self._line, lesson.pupils)),
            minutes=lesson.record.minutes,
            rankings=lesson.record.rankings,
        )

    def _line(self, pupil: Pupil) -> PupilLine:
        room, done = self._group_of(pupil), not asking.is_awaited(self._lesson, pupil)
        return PupilLine(pupil.id, pupil.name, room.code if room else None, done)

    def _group_of(self, pupil: Pupil) -> Room | None:
        return next((room for room in self._groups if room.roster.person(pupil.person.key)), None)


def group_label(room: Room) -> GroupLabel:
    return GroupLabel(room.code, group_name(room.roster.group), group_colour(room.roster.group))


def _opened(question: Question) -> OpenQuestion:
    return OpenQuestion(question.id, question.text, {o.id: o.text for o in question.options})


def _marked(lesson: Lesson, pupil: Pupil) -> tuple[Marked, ...]:
    questions = asking.set_for(lesson, pupil, "after") if lesson.step in flow.STEPS[5:] else ()
    return tuple(
        Marked(_opened(question), option, question.right, question.reason)
        for question in questions
        if (option := asking.chosen(lesson, pupil, "after", question.id))
    )


def _last_judged(lesson: Lesson, pupil: Pupil) -> tuple[ScamCard, bool] | None:
    cards = {card.id: card for card in SCAM_CARDS}
    for answer in reversed(lesson.answers.values()):
        if (answer.round, answer.who) == ("scam", pupil.id) and answer.question in cards:
            card = cards[answer.question]
            return card, card.scam == (answer.option == "scam")
    return None


def _progress(lesson: Lesson, pupil: Pupil) -> OwnProgress:
    before, after = (marks.pupil_score(lesson, pupil, step) for step in ("before", "after"))
    in_play = marks.score_of(a.right for a in marks.game_answers(lesson) if a.pupil == pupil.id)
    awards = (
        (0 < after.right == after.asked, text("Full marks")),
        (0 < before.asked == before.answered and after.right > before.right, text("Fast learner")),
        (marks.scam_score(lesson, pupil).right >= 5, text("Scam spotter")),
        (in_play.right >= 3, text("Sharp thinker")),
        (marks.wins(lesson)[pupil.id] > 0, text("Game winner")),
        (0 < after.answered == after.asked, text("Saw it through")),
    )
    award = next((words for earned, words in awards if earned), text("Team player"))
    return OwnProgress(before, after, in_play, award)


def _front_slide(lesson: Lesson, slide: asking.Slide) -> FrontSlide:
    question, topic, told = slide.question, slide.topic, slide.stage == "reason"

    def bars(round: Round) -> dict[str, int]:
        votes = marks.votes(lesson, round, question.id)
        return {option.id: votes[option.id] for option in question.options}

    now_open = [k for k in lesson.answers if k[2:] == (slide.round, question.id)]
    return FrontSlide(
        number=slide.number,
        total=asking.slides(lesson)[-1].number,
        stage=slide.stage,
        question=_opened(question),
        given=sum(bars(slide.round).values()) if slide.round else 0,
        teams=tuple(sorted(who for source, who, _, _ in now_open if source == "team")),
        missed=(topic.wrong, topic.given) if topic else None,
        votes=None if slide.stage == "vote" else bars("vote" if topic else "after"),
        revotes=bars("revote") if told and topic else None,
        right=question.right if told else None,
        reason=question.reason if told else None,
        example=topic.example if told and topic else None,
    )


def _finale(lesson: Lesson) -> Finale:
    names = {pupil.id: pupil.name for pupil in lesson.pupils}
    won = [(names[id], n) for id, n in marks.wins(lesson).most_common() if id in names]
    least = won[:_RANKED][-1][1] if won else 0
    rankings = tuple(line for line in won if line[1] >= least) if lesson.record.rankings else ()
    return Finale(marks.class_score(lesson, "before"), marks.class_score(lesson, "after"), rankings)
