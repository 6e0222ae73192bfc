"""Which question is open to whom, and whether an answer to it counts."""

from typing import Literal, NamedTuple

from controller.contract import text
from controller.contract.teaching import Question, Step
from controller.lessons.moves import Count, GiveAnswer, Judge, TeamAnswer
from controller.lessons.scam_cards import SCAM_CARDS, ScamCard
from controller.problems import Conflict
from controller.rooms.lesson import Lesson
from controller.rooms.lesson_records import Answer, Pupil, Round, Topic

Stage = Literal["vote", "talk", "revote", "reason"]

_CLOSED = text("That question is not open now.")


class Slide(NamedTuple):
    """What is at the front. `round` is where answers go, or None while none are taken."""

    number: int
    question: Question
    stage: Stage
    round: Round | None = None
    topic: Topic | None = None


def slides(lesson: Lesson) -> list[Slide]:
    """What Next goes through within this step. Pupils with devices go at their own pace."""
    made = []
    if lesson.step == "debrief":
        for n, topic in enumerate(lesson.record.topics, 1):
            vote = Slide(n, lesson.questions[topic.question], "vote", "vote", topic)
            again = vote._replace(stage="revote", round="revote")
            talk = vote._replace(stage="talk", round=None)
            made += [vote, talk, again, talk._replace(stage="reason")]
    elif not lesson.record.devices:
        for n, (first, second) in enumerate(lesson.pairs, 1):
            if lesson.step == "before":
                made.append(Slide(n, first, "vote", "before"))
            elif lesson.step == "after":
                made += [Slide(n, second, "vote", "after"), Slide(n, second, "reason")]
    return made


def at_the_front(lesson: Lesson) -> Slide | None:
    shown = slides(lesson)
    return shown[lesson.record.slide] if shown else None


def counted(lesson: Lesson) -> dict[str, int]:
    """What the teacher has counted so far in the vote that is open, by option id."""
    slide = at_the_front(lesson)
    if slide is None or slide.round is None:
        return {}
    count = lesson.answers.get(("class", 0, slide.round, slide.question.id))
    return count.votes if count else {}


def set_for(lesson: Lesson, pupil: Pupil, step: Step) -> list[Question]:
    """None are set for a pupil who was not in the lesson while that step was open."""
    if step not in pupil.asked_in or not lesson.record.devices:
        return []
    return [pair[pupil.half ^ (step == "after")] for pair in lesson.pairs]


def chosen(lesson: Lesson, pupil: Pupil, round: Round, question: str) -> str | None:
    answer = lesson.answers.get(("pupil", pupil.id, round, question))
    return answer.option if answer else None


def unanswered(lesson: Lesson, pupil: Pupil) -> list[Question]:
    """What is left of the questions that the pupil does at their own pace in this step."""
    step = lesson.step
    if step != "before" and step != "after":
        return []
    return [q for q in set_for(lesson, pupil, step) if not chosen(lesson, pupil, step, q.id)]


def question_for(lesson: Lesson, pupil: Pupil | None) -> Question | None:
    if slide := at_the_front(lesson):
        return slide.question
    return next(iter(unanswered(lesson, pupil)), None) if pupil else None


def is_awaited(lesson: Lesson, pupil: Pupil) -> bool:
    """Whether the lesson has something for this pupil to do now."""
    if lesson.step == "debrief" and (slide := at_the_front(lesson)) and slide.round:
        return not chosen(lesson, pupil, slide.round, slide.question.id)
    return bool(unanswered(lesson, pupil)) or (lesson.step == "practice" and not pupil.practised)


def next_scam_card(lesson: Lesson, pupil: Pupil) -> ScamCard | None:
    """Neighbours start at different cards."""
    start = pupil.id * 5 % len(SCAM_CARDS)
    cards = (*SCAM_CARDS[start:], *SCAM_CARDS[:start])
    return next((card for card in cards if not chosen(lesson, pupil, "scam", card.id)), None)


def pupils_answer(lesson: Lesson, pupil: Pupil, move: GiveAnswer) -> Answer:
    """A vote in the debrief may be changed while it is open. Other answers are final."""
    step = lesson.step
    if step == "debrief":
        question, round = _open_at_the_front(lesson, move.question)
    elif step == "before" or step == "after":
        own = {question.id: question for question in set_for(lesson, pupil, step)}
        if move.question not in own:
            raise Conflict(_CLOSED, "closed")
        question, round = own[move.question], step
        _check_first(lesson, pupil, round, question.id)
    else:
        raise Conflict(_CLOSED, "closed")
    return Answer("pupil", pupil.id, round, question.id, _checked(question, {move.option: 1}))


def scam_answer(lesson: Lesson, pupil: Pupil, move: Judge) -> Answer:
    if all(card.id != move.card for card in SCAM_CARDS):
        raise Conflict(_CLOSED, "closed")
    _check_first(lesson, pupil, "scam", move.card)
    return Answer("pupil", pupil.id, "scam", move.card, {"scam" if move.scam else "safe": 1})


def shared_answer(lesson: Lesson, move: Count | TeamAnswer) -> Answer:
    question, round = _open_at_the_front(lesson, move.question)
    if isinstance(move, Count):
        return Answer("class", 0, round, question.id, _checked(question, move.counts))
    return Answer("team", move.team, round, question.id, _checked(question, {move.option: 1}))


def _open_at_the_front(lesson: Lesson, question: str) -> tuple[Question, Round]:
    slide = at_the_front(lesson)
    if slide is None or slide.round is None or slide.question.id != question:
        raise Conflict(_CLOSED, "closed")
    return slide.question, slide.round


def _check_first(lesson: Lesson, pupil: Pupil, round: Round, question: str) -> None:
    if chosen(lesson, pupil, round, question):
        raise Conflict(text("You have already answered that question."), "answered")


def _checked(question: Question, votes: dict[str, int]) -> dict[str, int]:
    if unknown := votes.keys() - {option.id for option in question.options}:
        raise Conflict(text("That question has no option “{id}”.", id=min(unknown)[:20]))
    return votes
