"""Think mode: questions for everybody, shields for right answers, and advice that is read."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from controller.content.deck_file import read_deck
from controller.contract import End, Leave, Rng, Skip, codec, seat_actor
from controller.contract.simulate import ask_bot, bot_setup, playthrough
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME, questions
from controller.games.cybersafety.rules.moves import Answer, Draw, GotIt, Lay, NameCategory, Play
from tests.support.bare_match import BareMatch
from tests.support.cybersafety import knowing_wins, laid_out

ME, SECOND, THIRD = SEATS = [seat_actor(seat) for seat in (1, 2, 3)]
MYTHS = [card for card in DECK.cards if card.kind == "minus"]


def asking(card, **options):
    match = laid_out("scams-8", [card, "privacy-2"], think=True, **options)
    match.play(Play((card,)), ME)
    return match


def answer(match, *right):
    question = match.state.question
    for actor, is_right in zip(SEATS, right, strict=False):
        match.play(Answer((question.right + (not is_right)) % len(question.options)), actor)


def all_got_it(match):
    for actor in SEATS:
        match.play(GotIt(), actor)


def test_think_is_off_unless_asked_for_and_real_cards_ignore_it():
    assert not BareMatch(GAME, 2).view().think
    match = laid_out("scams-8", ["scams-minus-1"], cards="table", think=True)
    match.tap("scams-minus-1")
    assert (match.state.step, match.state.turn) == ("turn", 2)


def test_played_advice_is_before_everybody_until_they_have_read_it():
    match = laid_out("scams-1", ["scams-2", "scams-3", "privacy-2"], think=True)
    match.play(Play(("scams-2", "scams-3")), ME)
    assert [face.text for face in match.view(3).laid] == [
        DECK.by_id[f"scams-{n}"].text for n in (2, 3)
    ]
    match.play(GotIt(), ME)
    match.play(GotIt(), SECOND)
    assert match.refusal(Draw(), SECOND) == "Everybody reads the advice first."
    assert match.prompt(ME) == "Waiting for Seat 3."
    assert match.wait() == 30
    assert (match.state.step, match.state.turn) == ("turn", 2)


def test_a_card_that_is_laid_alone_is_read_too():
    match = laid_out("scams-1", ["scams-2", "privacy-2"], think=True)
    match.play(Lay("scams-2"), ME)
    match.wait()
    assert match.state.step == "reading"


def test_a_myth_card_is_as_likely_to_bring_up_a_true_statement():
    state = laid_out("scams-8", ["scams-minus-1"], think=True).state
    drawn = [questions.statement(state, MYTHS[0], Random(seed)) for seed in range(400)]
    assert 170 <= Counter(each.right for each in drawn)[questions.TRUE] <= 230
    assert {(each.words, each.right) for each in drawn} == {
        *((myth.title, questions.FALSE) for myth in MYTHS[:2]),
        *((myth.fact, questions.TRUE) for myth in MYTHS[:2]),
    }


def test_the_advice_that_fits_a_story_is_in_no_fixed_place():
    state = BareMatch(GAME, 2, think=True).state
    for card in (card for card in DECK.cards if card.kind == "change"):
        drawn = [questions.story(state, card, Random(seed)) for seed in range(20)]
        assert {each.right for each in drawn} == {0, 1, 2}
        assert {each.options[each.right] for each in drawn} == {DECK.by_id[card.advice[0]].title}


def test_a_right_answer_wins_a_shield_that_stops_one_draw():
    match = asking("change-1")
    answer(match, False, True, False)
    assert [match.view(seat).me.shields for seat in (1, 2, 3)] == [0, 1, 0]
    assert str(match.view().quiz.verdict.tally) == "Right: 1 of 3 answers."
    all_got_it(match)
    match.play(NameCategory("scams"), ME)
    match.state = match.state.with_hand(2, ("privacy-1",))
    match.play(Draw(), SECOND)
    assert (match.view(2).hand_sizes[1], match.view(2).me.shields, match.state.idle) == (1, 0, 0)


@pytest.mark.parametrize(("skipped", "sizes"), [(False, (1, 4, 4)), (True, (1, 4, 3))])
def test_a_wrong_answer_costs_a_card_and_so_does_none_unless_the_host_skips(skipped, sizes):
    match = asking("change-1", to_draw=1)
    answer(match, True, False)
    match.play(Skip()) if skipped else match.wait()
    assert match.view().hand_sizes == sizes
    assert str(match.view(2).me.outcome) == "Not this time. You draw a card."


def test_a_verdict_waits_a_minute_for_those_who_answered():
    match = asking("scams-minus-1")
    answer(match, True, False)
    assert match.wait() == 60
    assert match.view().awaited == (1, 2)
    assert min(timer.seconds for timer in match.timers()) == 60
    match.play(GotIt(), ME)
    assert match.state.step == "verdict"
    match.play(GotIt(), SECOND)
    assert (match.state.step, match.state.turn) == ("turn", 2)


def test_a_second_a_late_or_an_impossible_answer_is_refused():
    match = asking("scams-minus-1")
    assert match.refusal(Answer(2), ME) == "That is not one of the answers."
    match.play(Answer(0), ME)
    assert match.refusal(Answer(1), ME) == "You have answered already."
    match.play(Skip())
    assert match.refusal(Answer(1), SECOND) == "There is no question to answer now."


@pytest.mark.parametrize("leaver", [1, 3])
def test_nobody_waits_for_a_seat_that_has_left(leaver):
    match = asking("change-1")
    stayers = [actor for actor in SEATS if actor.seat != leaver]
    for actor in stayers:
        match.play(Answer(0), actor)
    match.play(Leave(leaver))
    for actor in stayers:
        match.play(GotIt(), actor)
    assert (match.state.step, match.state.turn) == (("turn", 2) if leaver == 1 else ("naming", 1))


def test_no_answer_reaches_a_phone_before_its_verdict():
    asked, told = 0, []
    for step in playthrough(GAME, bot_setup(GAME, 3, {"think": True}), "secrets"):
        state = step.state
        told += [event.text for event in step.events]
        untold = [myth.text for myth in MYTHS if myth not in state.myths_met]
        for seat in (None, 1, 2, 3):
            sent = codec.dump((GAME.view(state, seat), told[-5:]))
            assert not [words for words in untold if codec.dump(words) in sent]
            if state.step == "question":
                twin = GAME.disguise(state, seat, Random(asked := asked + 1))
                assert GAME.view(twin, seat) == GAME.view(state, seat)
    assert asked


def test_the_report_has_each_answer_and_counts_wrong_ones_among_those_given():
    match = asking("change-4")
    answer(match, True, False)
    match.wait()
    match.play(End())
    report = match.report()
    assert [(each.seat, each.objective, each.right) for each in report.asked] == [
        (1, "privacy", True), (2, "privacy", False), (3, "privacy", None),
    ]  # fmt: skip
    assert [(idea.key, idea.times) for idea in report.missed] == [("cybersafety/change-4", 1)]
    (fact,) = (event.fact for event in match.events if event.fact)
    row = ["Left on the bus: Lock your screen", "1 of 2 answers", "1"]
    assert [list(map(str, each)) for each in report.sections[1].rows] == [row]
    assert codec.load(codec.dump(fact), GAME.fact_type) == fact


def test_a_deck_with_no_questions_of_its_own_is_played_to_the_end():
    rows = [f"{c}{n},number,{c},{n},Tip {c} {n},Words {c} {n}" for n in range(1, 6) for c in
            ("scams", "passwords", "responding", "privacy")]  # fmt: skip
    rows += ["m,minus,scams,,A myth,Not so", "c,change,,,A story,What now?"]
    file = "\n".join(["id,kind,category,number,title,text", *rows]).encode()
    deck, events = read_deck(GAME.deck_type, file, "own").deck, []
    for seed in range(8):
        steps = list(playthrough(GAME, bot_setup(GAME, 2, {"think": True}, deck), str(seed)))
        assert steps[-1].state.result
        events += [event for step in steps for event in step.events]
    titles = {str(each.idea.title)[:17] for each in GAME.report(steps[-1].state, events).asked}
    assert titles == {"Myth: A myth", "True: Words scams"}
    assert "There is no wrong answer. Say why you chose yours." in {str(e.text) for e in events}
    named = replace(deck.by_id["c"], advice=("privacy2",))
    story = questions.story(steps[0].state, named, Rng("own").stream("story"))
    assert (str(story.options[story.right]), len(story.options)) == ("Tip privacy 2", 3)


def test_the_built_in_bot_is_right_more_often_than_chance_and_not_always():
    state = asking("change-1").state
    answers = [ask_bot(GAME, state, 2, Random(seed)).option for seed in range(100)]
    assert 50 < answers.count(state.question.right) < 85


def test_a_bot_that_knows_beats_one_that_guesses():
    assert knowing_wins(games=100) >= 70
