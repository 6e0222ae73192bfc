"""What the front of the room shows of a lesson, in the words of the host screen and the board."""

from controller.contract import Text, ntext, text
from controller.contract.teaching import Step
from controller.contract.translator import Translator
from controller.lessons.flow import STEP_NAMES
from controller.lessons.group_names import group_colour, group_name
from controller.lessons.marks import Score
from controller.lessons.overview import ClassSummary, RoomSummary
from controller.lessons.views import Finale, FrontSlide, FrontView, LessonViews
from controller.rooms.service import Rooms
from controller.station.display import Ballot, Bar, Briefing, Classroom, Ending, RoomLine, Share
from controller.theme.palette import OPTION_HUES
from controller.theme.portraits import portrait_picture

_HEADLINES: dict[Step, Text] = {
    "before": text("What do you know already?"),
    "practice": text("Learn the game"),
    "play": text("Time to play"),
    "debrief": text("Time to talk it over."),
    "after": text("What do you know now?"),
    "finale": text("Well done, everybody!"),
}
_STAGES = {
    "vote": text("Vote on your own"),
    "talk": text("Tell a partner why you chose yours"),
    "revote": text("Vote again"),
    "reason": text("Here is why"),
}
_ON_YOUR_OWN = (
    text("Answer on your own device, at your own pace."),
    text("No other pupil will see your marks."),
)
_WITH_CARDS = (
    text("Take a set of A to D cards."),
    text("When a question shows, choose without saying it aloud."),
    text("Hold up your card, or tap your team’s card on the reader."),
)


def class_scene(rooms: Rooms, summary: ClassSummary, translator: Translator) -> Classroom:
    """The time left is in whole seconds, so that the scene changes at most once in each."""
    front, say = LessonViews(rooms, summary.lesson).for_front(), translator.say
    grouping = front.devices and (front.step == "play" or not front.taught)
    bell = summary.bell if front.step == "play" or not front.taught else None
    return Classroom(
        game=front.game,
        waiting=tuple(person.name for person in summary.waiting),
        rooms=tuple(_line(group, translator) for group in summary.groups if grouping),
        seconds_left=round(bell.seconds_left) if bell else None,
        rate=bell.rate if bell else 0.0,
        pictures=tuple(portrait_picture(p.portrait, p.number) for p in summary.waiting),
        step=say(STEP_NAMES[front.step] if front.taught else text("Class")),
        headline=say(_headline(front, summary)),
        joinable=front.devices,
        part=_part(front, summary, translator),
    )


def _headline(front: FrontView, summary: ClassSummary) -> Text:
    if front.slide:
        return _STAGES[front.slide.stage]
    if front.step == "join" and not front.devices:
        return text("Get your cards ready")
    if front.taught and front.step == "join":
        return text("Join now, and pick a nickname.")
    if front.taught and (front.step != "play" or not front.devices):
        return _HEADLINES[front.step]
    rooms = [group.room for group in summary.groups]
    if not rooms:
        return text("Join now. Your teacher will make the groups.")
    if playing := [room for room in rooms if room.in_progress]:
        return text("Paused") if all(room.paused for room in playing) else _HEADLINES["play"]
    if any(not room.started for room in rooms):
        return text("Find your group, and sit together.")
    return _HEADLINES["debrief"]


def _part(
    front: FrontView, summary: ClassSummary, translator: Translator
) -> Briefing | Ballot | Ending | None:
    """None while the class is gathering or in its groups."""
    say, about = translator.say, summary.lesson.game.about
    done, total = front.done, len(front.names)

    def briefing(title: Text, lines: tuple[Text, ...], *, counted: bool = False) -> Briefing:
        return Briefing(say(title), tuple(map(say, lines)), (done, total) if counted else None)

    if front.slide:
        return _ballot(front, front.slide, translator)
    if front.finale:
        return _ending(front, front.finale, translator)
    if front.step in ("join", "practice", "play") and not front.devices:
        return briefing(about.tagline, _WITH_CARDS if front.step == "join" else about.how_to_play)
    if front.step in ("join", "play"):
        return None
    if front.step == "practice":
        ready = text("{done} of {total} ready", done=done, total=total)
        return briefing(ready, about.how_to_play, counted=True)
    if not summary.lesson.pairs:
        return briefing(text("This lesson has no questions."), ())
    finished = text("{done} of {total} finished", done=done, total=total)
    return briefing(finished, _ON_YOUR_OWN, counted=True)


def _ballot(front: FrontView, slide: FrontSlide, translator: Translator) -> Ballot:
    """The first vote is hidden during the second, so that nobody follows the crowd."""
    say, voting = translator.say, slide.stage in ("vote", "revote")
    votes = slide.votes if slide.votes and any(slide.votes.values()) and not voting else {}
    revotes = slide.revotes if slide.revotes and any(slide.revotes.values()) else {}
    bars = (
        Bar(
            id.upper(),
            say(words),
            OPTION_HUES[id],
            votes.get(id),
            revotes.get(id),
            id == slide.right,
        )
        for id, words in slide.question.options.items()
    )
    if front.step == "debrief":
        place = text("Idea {number} of {total}", number=slide.number, total=slide.total)
    else:
        place = text("Question {number} of {total}", number=slide.number, total=slide.total)
    return Ballot(
        place=say(place),
        question=say(slide.question.text),
        bars=tuple(bars),
        reason=say(slide.reason) if slide.reason else "",
        notes=tuple(map(say, _notes(front, slide))),
    )


def _notes(front: FrontView, slide: FrontSlide) -> list[Text]:
    notes = []
    if slide.stage in ("vote", "revote"):
        notes.append(ntext("{n} answer so far", "{n} answers so far", slide.given))
    if slide.teams:
        notes.append(text("Teams in: {teams}", teams=" · ".join(map(str, slide.teams))))
    if slide.stage == "talk" and slide.missed and slide.missed[1]:
        wrong, given = slide.missed
        notes.append(
            text("Earlier, {wrong} of {given} answers missed this.", wrong=wrong, given=given)
        )
    if slide.example:
        notes.append(text("In the game: {idea}", idea=slide.example.title))
    if front.step == "debrief" and (slide.number, slide.stage) == (1, "vote"):
        notes += _scams(front.scam_score)
    return notes


def _scams(score: Score) -> list[Text]:
    words = text("Scam or safe? {right} of {total} right", right=score.right, total=score.answered)
    return [words] if score.answered else []


def _ending(front: FrontView, finale: Finale, translator: Translator) -> Ending:
    say = translator.say

    def share(label: Text, score: Score) -> Share:
        words = text("{right} of {total} answers right", right=score.right, total=score.answered)
        return Share(say(label), score.right / score.answered, say(words))

    scores = ((text("Before the game"), finale.before), (text("After the game"), finale.after))
    won = (ntext("{name}: {n} win", "{name}: {n} wins", n, name=who) for who, n in finale.rankings)
    return Ending(
        shares=tuple(share(label, score) for label, score in scores if score.answered),
        notes=tuple(map(say, _scams(front.scam_score))),
        rankings=tuple(map(say, won)),
    )


def _line(group: RoomSummary, translator: Translator) -> RoomLine:
    room, trouble = group.room, group.trouble
    names = room.roster.seat_names
    return RoomLine(
        name=translator.say(group_name(room.roster.group)),
        names=tuple(names.values()),
        status=translator.say(group.status, names),
        over=room.result is not None,
        paused=room.paused,
        trouble=translator.say(trouble) if trouble else "",
        colour=group_colour(room.roster.group),
    )
