import dataclasses

import pytest
from msgspec.structs import replace

from controller.catalogue import Catalogue, find_games
from controller.contract import Asked, Idea, text
from controller.lessons import marks
from controller.lessons.views import LessonViews
from controller.problems import Conflict
from tests.support.table import Table

IDEA = Idea("padlock", text("A padlock proves that a site is honest."), text("It does not."))


def teach(table, pupils=2, game="cybersafety", **how):
    code = table.app.lessons.open(game, {}, taught=True, **how)
    return [table.join(code, f"Pupil {n}") for n in range(pupils)]


def lesson(table):
    return table.app.lessons.current()


def views(table):
    return LessonViews(table.rooms, lesson(table).code)


def results(table):
    return table.app.lesson_archive.results(table.app.lesson_archive.ids()[0])


def options(table, question):
    """The right option's id, then a wrong one's."""
    right = lesson(table).questions[question].right
    return right, "b" if right == "a" else "a"


def answer(table, pupil, *rights):
    for right in rights:
        question = views(table).for_pupil(pupil).question.id
        table.order("answer", pupil, question=question, option=options(table, question)[not right])


def test_an_answer_writes_one_row(table):
    ada, _ = teach(table)
    table.order("next")
    changes = table.app.store.database.own_changes()
    answer(table, ada, True)
    assert table.app.store.database.own_changes() == changes + 1


def test_a_closed_question_and_a_classmates_twin_are_refused_and_back_reopens(table):
    ada, ben = teach(table)
    table.order("next")
    answer(table, ada, True)
    own, twin = (views(table).for_pupil(pupil).question.id for pupil in (ada, ben))
    with pytest.raises(Conflict, match="not open"):
        table.order("answer", ada, question=twin, option="a")
    with pytest.raises(Conflict, match="no option"):
        table.order("answer", ada, question=own, option="z")
    table.order("next")
    with pytest.raises(Conflict, match="not open"):
        table.order("answer", ada, question=own, option="a")
    table.order("back")
    answer(table, ada, False)
    assert [pupil.before for pupil in results(table).pupils] == [(1, 2, 5), (0, 0, 5)]


def test_a_classmates_answer_changes_nothing_that_a_pupil_sees(table):
    ada, ben = teach(table)
    table.order("next")
    seen = views(table).for_pupil(ada)
    answer(table, ben, True)
    assert views(table).for_pupil(ada) == seen


def test_the_debrief_goes_vote_talk_vote_again_reason(table):
    ada, ben = teach(table)
    table.order("next")
    answer(table, ada, True, True, False, False, True)
    answer(table, ben, True, True, False, True, True)
    table.order("go", step="debrief")
    slide = views(table).for_front().slide
    assert slide.question.id in [question.id for question in lesson(table).pairs[2]]
    assert (slide.missed, slide.votes, slide.right) == ((2, 2), None, None)
    right, wrong = options(table, slide.question.id)
    answer(table, ada, True, False)
    table.order("next")
    with pytest.raises(Conflict, match="not open"):
        answer(table, ben, True)
    table.order("next")
    answer(table, ada, True)
    assert views(table).for_front().slide.right is None
    table.order("next")
    slide = views(table).for_front().slide
    assert (slide.right, slide.votes[wrong], slide.votes[right]) == (right, 1, 0)
    assert slide.revotes[right] == 1
    assert views(table).for_pupil(ada).marked == ()
    table.order("next")
    assert views(table).for_front().slide.missed == (1, 2)


def test_play_gets_what_the_other_steps_leave(table):
    teach(table, minutes=60)
    plan = {part.step: part.minutes * 60 for part in lesson(table).game.teaching.script}
    table.advance(1000)
    table.order("next")
    table.advance(400)
    table.restart()
    table.order("go", step="play")
    spent = plan["join"] + 400 + plan["debrief"] + plan["after"] + plan["finale"]
    assert views(table).time_left().bell == 3600 - spent - 120


def test_a_next_too_many_only_pauses_the_games(table):
    ada, _ = teach(table)
    for move in ({"type": "go", "step": "play"}, {"type": "group"}, {"type": "start"}):
        table.order(**move)
    (code,) = table.rooms.world.rooms
    table.order("next")
    assert table.rooms.world.people[ada.key] == lesson(table).code
    table.order("back")
    assert table.rooms.world.people[ada.key] == code
    assert (table.view(code).paused, table.view(code).over) == (True, False)


def test_what_a_game_asked_is_filed_under_whoever_sat_there_then(tmp_path):
    asked = []
    game = find_games()["cybersafety"]
    objective = game.teaching.objectives[-1].id
    asking = dataclasses.replace(
        game, report=lambda *story: replace(game.report(*story), asked=tuple(asked))
    )
    with Table(tmp_path, catalogue=Catalogue([asking])) as table:
        teach(table)
        for move in ({"type": "go", "step": "play"}, {"type": "group"}, {"type": "start"}):
            table.order(**move)
        (views_of_group,) = table.rooms.world.rooms.values()
        first = views_of_group.room.roster.people[0]
        asked.append(Asked(1, objective, IDEA, False))
        table.order("remove_pupil", pupil=first.pupil)
        asked.append(Asked(1, objective, IDEA, False))
        table.join(lesson(table).code, "Late")
        table.order("seat_latecomers")
        asked += [Asked(1, objective, IDEA, True), Asked(1, objective, IDEA, None)]
        table.order("next")
        topic = lesson(table).record.topics[0]
        assert (topic.wrong, topic.given, topic.example.key) == (1, 2, "padlock")
        table.rooms.close_all()
        done = results(table)
        in_play = {p.name: [a.right for a in p.in_play] for p in done.pupils if p.in_play}
        assert in_play == {f"Player {first.pupil}": [False], "Late": [True, None]}
        (match,) = done.matches
        assert [s.pupil for s in match.sittings if s.seat == 1] == [first.pupil, None, 3]


def test_a_class_with_no_devices_is_counted_at_the_front(table):
    teach(table, pupils=0, devices=False)
    table.choose("Next")
    question = views(table).for_front().slide.question.id
    right, wrong = options(table, question)
    for counts in ({right: 1}, {right: 10, wrong: 15}):
        table.order("count", question=question, counts=counts)
    table.choose("Next")
    with pytest.raises(Conflict, match="not open"):
        table.order("count", question=question, counts={right: 25})
    question = views(table).for_front().slide.question.id
    right, wrong = options(table, question)
    for team, option in ((1, right), (2, wrong), (1, wrong)):
        table.order("team_answer", team=team, question=question, option=option)
    assert views(table).for_front().slide.teams == (1, 2)
    table.order("go", step="debrief")
    table.rooms.close_all()
    done = results(table)
    assert [answer.source for answer in done.shared] == ["class", "team", "team"]
    assert (done.before[:2], [topic.wrong for topic in done.topics]) == ((10, 27), [2, 15, 0])


def test_practice_scam_cards_and_the_finale(table):
    ada, _ = teach(table)
    table.order("next")
    answer(table, ada, *[False] * 5)
    table.order("next")
    table.order("practised", ada)
    assert views(table).for_front().done == 1
    card = views(table).for_pupil(ada).scam_card
    table.order("judge", ada, card=card.id, scam=True)
    with pytest.raises(Conflict, match="already"):
        table.order("judge", ada, card=card.id, scam=False)
    judged, right = views(table).for_pupil(ada).judged
    assert (judged.id, right) == (card.id, judged.scam)
    assert marks.scam_score(lesson(table)) == (right, 1, 1)
    table.order("go", step="after")
    answer(table, ada, True, True)
    assert len(views(table).for_pupil(ada).marked) == 2
    table.order("next")
    assert views(table).for_pupil(ada).progress.award == text("Fast learner")
    assert views(table).for_front().finale == ((0, 5, 10), (2, 2, 10), ())


def test_teaching_another_game_keeps_the_pupils_and_stores_the_first_lesson(table):
    ada, _ = teach(table, name="8B")
    table.order("next")
    answer(table, ada, True)
    code = lesson(table).code
    assert table.app.lessons.open("no-entry", {}, taught=True) == code
    table.restart()
    assert table.rooms.world.people[ada.key] == code
    archive = table.app.lesson_archive
    told = [archive.results(id) for id in archive.ids()]
    assert [(r.name, r.game, r.before.right) for r in told] == [
        ("8B", "no-entry", 0),
        ("8B", "cybersafety", 1),
    ]


@pytest.mark.parametrize("closed", [False, True])
def test_erasing_takes_a_lessons_nicknames_and_answers(table, closed):
    ada, _ = teach(table)
    table.order("next")
    answer(table, ada, True)
    if closed:
        table.rooms.close_all()
    table.app.retention.erase_all()
    assert (table.app.lesson_archive.ids(), lesson(table)) == ([], None)
    assert table.app.store.database.value("SELECT count(*) FROM lesson_moves") == 0
    assert not any(b"Pupil 0" in path.read_bytes() for path in table.data.glob("*.db*"))
