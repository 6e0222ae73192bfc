"""Think mode: four cards chosen by their words."""

from random import Random

import pytest
from msgspec.structs import replace

from controller.contract import Leave, Refused, Skip, codec, seat_actor
from controller.contract.simulate import ask_bot, bot_setup, playthrough
from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck
from controller.games.no_entry.content.deck import DECK
from controller.games.no_entry.content.icons import key_look
from controller.games.no_entry.content.pairings import PAIRINGS
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.hands import deal
from controller.games.no_entry.rules.moves import (
    Answer,
    Draw,
    GotIt,
    Hint,
    PickSide,
    Read,
    ReplayRound,
    Reveal,
    Show,
)
from controller.games.no_entry.rules.scoring import is_right
from controller.games.no_entry.rules.state import SIDES, Pair, Round
from tests.support.bare_match import BareMatch
from tests.support.no_entry import SMALL_DECK, answer, thinking

ATTACKER, DEFENDER = seat_actor(1), seat_actor(2)


def with_accuracy(chances):
    """Players who pick a right card with this chance, by seat. None picks blindly."""

    def policy(game, state, seat, stream):
        if not game.decision(state, seat_actor(seat)):
            return None
        if state.step != "answering":
            return stream.choice(game.choices(state, seat_actor(seat)).ready).move
        cards = [DECK.card(id) for id in state.round.hands.of(state.side_of(seat))]
        if chances[seat] is not None:
            right = stream.random() < chances[seat]
            cards = [card for card in cards if is_right(state, state.round, card) == right]
        return Answer(stream.choice(cards).id)

    return policy


def test_one_who_is_right_nine_times_in_ten_beats_one_who_guesses():
    setup, policy = bot_setup(GAME, 2, {"think": True}), with_accuracy({1: 0.9, 2: None})
    ends = [list(playthrough(GAME, setup, f"think/{n}", policy))[-1].state for n in range(500)]
    assert {state.side_of(1) for state in ends} == set(SIDES)
    assert sum(state.result.winners == (1,) for state in ends) >= 450


def test_it_is_off_unless_asked_for_and_real_cards_go_by_their_icons():
    assert not BareMatch(GAME, 2).view().think
    match = BareMatch(GAME, 0, cards="table", think=True)
    match.tap("only-copy")
    match.play(Show())
    assert str(match.view().vulnerability.keys[0].name) == "Backup"
    assert "Think mode" in match.refusal(Hint(), ATTACKER)


def test_a_hand_is_four_cards_of_which_one_or_two_are_right_and_none_arguable():
    state, stream, places = thinking().state, Random(1), set()
    for card in DECK.pile("vulnerability"):
        for side in SIDES * 20:
            hand = deal(replace(state, round=Round(1, card.id)), side, stream)
            fits = [PAIRINGS[card.id][id] for id in hand]
            assert len(set(hand)) == 4
            assert (fits.count("right"), fits.count("wrong")) in ((1, 3), (2, 2))
            marked = [id for id in hand if DECK.card(id).answers(card)]
            assert {PAIRINGS[card.id][id] for id in marked} == {"right"}
            places.add(fits.index("right"))
    assert places == {0, 1, 2, 3}


def test_only_dealt_cards_are_offered_or_accepted():
    match = thinking()
    hand = match.state.round.hands.attacker
    assert match.ready(ATTACKER) == [*map(Answer, hand), Hint()]
    other = next(card.id for card in DECK.pile("attack") if card.id not in hand)
    assert "not dealt" in match.refusal(Answer(other), ATTACKER)


def seen(match, seat):
    choices = GAME.choices(match.state, seat_actor(seat)) if seat else match.prompt()
    return codec.dump((match.view(seat), choices, [e.text for e in match.events])).decode()


def test_only_a_hint_shows_an_icon_before_the_verdict_and_only_to_its_seat():
    match = thinking(SMALL_DECK, "x1")
    marks = ('"X"', f'"{key_look("X", SMALL_DECK).icon}"')
    before = [seen(match, seat) for seat in (1, 2, None)]
    assert not any(mark in told for mark in marks for told in before)
    match.play(Hint(), ATTACKER)
    assert all(mark in seen(match, 1) for mark in marks)
    assert all(held.face.keys for held in match.view(1).me.pile)
    assert [seen(match, 2), seen(match, None)] == before[1:]
    assert "already" in match.refusal(Hint(), ATTACKER)


def test_nobody_can_tell_the_other_side_s_cards_or_hint():
    state = thinking().state
    for seat in (1, 2, None):
        other = GAME.disguise(state, seat, Random(1))
        assert other != state
        assert GAME.view(other, seat) == GAME.view(state, seat)


@pytest.mark.parametrize(
    ("attack", "defence", "scores"),
    [(True, False, (4, 3)), (True, True, (3, 4)), (False, True, (3, 5)), (False, False, (3, 3))],
)
def test_a_hint_costs_one_of_the_round_s_points_and_no_score_falls(attack, defence, scores):
    match = thinking()
    match.state = replace(match.state, scores=Pair(3, 3))
    match.play(Hint(), ATTACKER)
    answer(match, attack, defence)
    assert match.state.scores == Pair(*scores)
    assert match.view().verdict.sides.attacker.points == scores[0] - 3


def test_sudden_death_has_no_hints_as_they_would_cost_nothing():
    match = thinking()
    match.state = replace(match.state, scores=Pair(20, 20))
    assert Hint() not in match.ready(ATTACKER)
    assert "sudden death" in match.refusal(Hint(), ATTACKER)


def test_the_verdict_gives_both_cards_reasons_and_a_right_card_from_the_hand():
    match = thinking(vulnerability="only-copy")
    hand = [DECK.card(id) for id in match.state.round.hands.defender]
    answer(match, True, False)
    verdict, played = match.view().verdict, match.state.scored.answers
    assert str(verdict.lesson) == DECK.card("only-copy").why
    assert str(verdict.sides.attacker.why) == DECK.card(played.attacker).why
    missed = verdict.sides.defender
    assert DECK.card(played.defender).why in str(missed.why)
    assert (str(missed.better.title), str(missed.better_why)) in [(c.title, c.why) for c in hand]


def test_a_verdict_waits_for_both_sides_to_have_read_it():
    match = thinking()
    answer(match, True, True)
    assert [timer.seconds for timer in match.timers(unattended=True)] == [90]
    match.play(GotIt(), DEFENDER)
    assert (match.state.step, match.ready(DEFENDER)) == ("verdict", [])
    assert "No verdict" in match.refusal(GotIt(), DEFENDER)
    assert str(GAME.undo_point(match.state, GotIt())) == "round 2"
    match.play(GotIt(), ATTACKER)
    assert (match.state.step, match.state.round.number) == ("reading", 2)
    steps = []
    for _ in range(3):
        match.play(Skip())
        steps.append((match.state.step, match.ready(ATTACKER)[-1:]))
    assert steps == [("answering", [Hint()]), ("verdict", [GotIt()]), ("reading", [])]


def test_a_short_deck_deals_fewer_and_passes_over_what_a_side_cannot_answer():
    match, drawn = thinking(SMALL_DECK, "x1"), set()
    assert sorted(match.state.round.hands.defender) == ["defence-right", "defence-wrong"]
    for _ in range(8):
        match.play(Reveal())
        assert "no card that fits" in match.refusal(Read("y"))
        match.play(Draw())
        match.play(Show())
        drawn.add(match.state.round.vulnerability)
    assert drawn == {"x1", "x2"}
    match.play(ReplayRound())
    steps = list(playthrough(GAME, bot_setup(GAME, 2, {"think": True}, SMALL_DECK), "s", ask_bot))
    assert steps[-1].state.result.winners


def test_a_deck_with_nothing_that_both_sides_can_answer_is_refused():
    kinds = {"vulnerability": "A", "attack": "A", "defence": "B"}
    deck = LinkedDeck("odd", [DeckCard(kind, kind, kind, (Key(i),)) for kind, i in kinds.items()])
    with pytest.raises(Refused, match="“odd” has none"):
        BareMatch(GAME, 2, deck, think=True)
    BareMatch(GAME, 2, deck).play(PickSide("attacker"))


def test_the_report_tells_who_was_asked_what_even_after_they_leave():
    match = thinking(vulnerability="easy-password")
    answer(match, True, False)
    match.play(Read("only-copy"))
    match.play(Show())
    answer(match, None, True)
    match.play(Read("easy-password"))
    match.play(Show())
    match.play(Hint(), DEFENDER)
    answer(match, False, True)
    match.play(Leave(1))
    report = match.report()
    assert [(a.seat, a.objective, a.idea.key, a.right) for a in report.asked] == [
        (1, "weak-spots", "no-entry/easy-password", True),
        (2, "accounts", "no-entry/easy-password", False),
        (1, "weak-spots", "no-entry/only-copy", None),
        (2, "devices", "no-entry/only-copy", True),
        (1, "weak-spots", "no-entry/easy-password", False),
    ]
    assert [line.args[0][1].seat for line in report.summary[2:4]] == [1, 2]
    assert [(idea.key, idea.times) for idea in report.missed] == [("no-entry/easy-password", 2)]
    assert [list(map(str, row)) for row in report.sections[1].rows] == [
        ["An easy password", "2 of 4 answers", "0"]
    ]
