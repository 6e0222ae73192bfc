"""Think mode in a lesson: each answer is filed under its pupil."""

from random import Random
from types import SimpleNamespace

import msgspec

from controller.contract.simulate import ask_bot
from controller.games.cybersafety.rules import GAME
from controller.rooms import lobby


def test_a_groups_answers_reach_the_lessons_results(table, monkeypatch):
    monkeypatch.setattr(lobby, "secrets", SimpleNamespace(token_hex=lambda _: "deal-30"))
    code = table.app.lessons.open(GAME.id, {"think": True}, taught=True)
    people = {name: table.join(code, name) for name in ("Ada", "Bilal")}
    for move in ({"type": "go", "step": "play"}, {"type": "group"}, {"type": "start"}):
        table.order(**move)
    (group,), stream, marks = table.rooms.world.rooms, Random(1), {name: [] for name in people}
    while not (state := table.rooms.views(group).room.state).result and len(state.put) < 3:
        for name, person in people.items():
            if move := ask_bot(GAME, state, table.view(group, person).me.seat, stream):
                if state.step == "question":
                    marks[name].append(move.option == state.question.right)
                table.rooms.move(group, person, msgspec.to_builtins(move))
                break
    table.order("end")
    table.rooms.close_all()
    archive = table.app.lesson_archive
    pupils = archive.results(archive.ids()[0]).pupils
    assert {pupil.name: [each.right for each in pupil.in_play] for pupil in pupils} == marks
    assert all(marks.values())
