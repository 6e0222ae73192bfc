import pytest

from controller.contract import Bell, End
from controller.games.no_entry.content.card import LinkedDeck
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Reveal, ShareWin, Show
from controller.games.no_entry.rules.state import Pair
from tests.support.bare_match import BareMatch
from tests.support.no_entry import SMALL_DECK, at_the_table, play_round, showing


@pytest.mark.parametrize(
    ("before", "attack", "defence", "after", "winner"),
    [
        pytest.param((0, 0), "right", "wrong", (2, 0), None, id="N1"),
        pytest.param((0, 0), "wrong", "right", (0, 2), None, id="N2"),
        pytest.param((4, 6), "right", "right", (5, 7), None, id="N3"),
        pytest.param((4, 6), "wrong", "wrong", (4, 6), None, id="N4"),
        pytest.param((18, 18), "right", "wrong", (20, 18), "attacker", id="N7"),
        pytest.param((18, 18), "right", "right", (19, 19), None, id="N8"),
        pytest.param((17, 19), "right", "right", (18, 20), "defender", id="N9"),
        pytest.param((19, 19), "right", "right", (20, 20), None, id="N10"),
        pytest.param((19, 19), "wrong", "right", (19, 21), "defender", id="N11-G8"),
        pytest.param((20, 20), "right", "right", (20, 20), None, id="N12-both-right"),
        pytest.param((20, 20), "wrong", "wrong", (20, 20), None, id="N12-both-wrong"),
        pytest.param((20, 20), "right", "wrong", (20, 20), "attacker", id="N13-G9"),
    ],
)
def test_a_round_is_scored(before, attack, defence, after, winner):
    match = at_the_table(*before)
    play_round(match, attack, defence)
    assert match.view().scores == Pair(*after)
    assert (match.result and match.result.side) == winner
    assert match.view().sudden_death == (after == (20, 20))


@pytest.mark.parametrize(
    ("vulnerability", "card", "right"),
    [
        pytest.param("x1", "attack-right", True, id="N5"),
        pytest.param("x1", "attack-wrong", False, id="N6"),
        pytest.param("x2", "attack-right", False, id="G2-another-number"),
        pytest.param("x2", "attack-any-x", True, id="G2-no-number-fits-any"),
    ],
)
def test_a_card_matches_by_icon_and_number(vulnerability, card, right):
    match = at_the_table()
    match.tap(vulnerability)
    match.play(Show())
    match.tap(card)
    match.play(Reveal())
    judged = match.view().verdict.sides.attacker
    assert judged.right is right
    assert any(key.matches for key in judged.card.keys) is right


def test_a_missing_card_is_wrong_and_gets_a_right_answer_with_its_reason():
    match = showing()
    match.tap("attack-right")
    match.play(Reveal())
    attacker, defender = match.view().verdict.sides.attacker, match.view().verdict.sides.defender
    assert (attacker.points, str(attacker.why), attacker.better) == (
        2,
        "Nothing is in the way.",
        None,
    )
    assert (defender.right, defender.card, str(defender.better.title)) == (False, None, "Shut it")
    assert str(defender.better_why) == "A shut window lets none in."


def test_a_deck_with_no_right_answer_still_plays_and_reports():
    match = BareMatch(GAME, 0, LinkedDeck("thin", SMALL_DECK.cards[:4]), cards="table")
    match.tap("x2")
    match.play(Show())
    match.tap("attack-right")
    match.play(Reveal())
    assert match.view().verdict.sides.defender.better is None
    match.play(End())
    assert "no defence" in str(match.report().missed[0].advice)


def test_the_win_can_be_shared_in_sudden_death_only():
    match = at_the_table(19, 19, seats=2)
    assert "sudden death only" in match.refusal(ShareWin())
    play_round(match, "right", "right")
    assert ShareWin() in match.ready()
    match.play(ShareWin())
    assert (match.result.winners, match.result.side) == ((1, 2), None)


def test_the_bell_lets_the_round_finish_and_then_the_scores_decide():
    match = showing(attacker=4, defender=4)
    match.play(Bell())
    assert match.result is None
    match.tap("defence-right")
    match.play(Reveal())
    assert match.result.side == "defender"


def test_the_report_lists_the_rounds_and_counts_the_misses():
    match = at_the_table(target=3)
    play_round(match, "right", "wrong")
    play_round(match, "wrong", "wrong")
    play_round(match, "right", "right")
    report = match.report()
    assert [str(cell) for cell in report.sections[0].rows[0]] == [
        "1",
        "Open window",
        "Right: Climb in",
        "Wrong: Door chain",
    ]
    assert [(idea.key, idea.times) for idea in report.missed] == [("small/x1", 3)]
    assert str(report.summary[2]) == "Attacker: right in 2 of 3 rounds, for a score of 3."
    assert "over" in match.refusal("x1")
