import pytest

from controller.contract import HOST, TABLE, Bell, End, Leave, Skip, seat_actor
from controller.contract.simulate import bot_setup, playthrough, simulate
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME
from controller.games.cybersafety.rules.moves import Draw, EndTurn, Lay, SetHand
from tests.support.bare_match import BareMatch
from tests.support.cybersafety import laid_out

ME = seat_actor(1)
either_way = pytest.mark.parametrize("cards", ["table", "phones"])


@either_way
def test_c22_the_winner_is_announced_and_the_others_play_on(cards):
    match = laid_out("scams-5", ["scams-7"], cards=cards)
    events = match.tap("scams-7", actor=ME)
    assert "wins" in str(events[-1].text)
    assert (match.view().places, match.view().turn, match.result) == ((1, None, None), 2, None)
    match.play(Skip())
    match.play(Skip())
    assert match.view().turn == 2


@either_way
def test_c23_the_game_is_over_when_one_player_holds_cards(cards):
    match = laid_out("scams-5", ["scams-7"], cards=cards, seats=2)
    match.tap("scams-7", actor=ME)
    assert (match.result.winners, match.view().places) == ((1,), (1, 2))
    assert "over" in match.refusal(Draw(), seat_actor(2))


def test_g17_a_last_change_card_still_names_its_category():
    match = laid_out("scams-5", ["change-1"], cards="table", stop_at_first_winner=True)
    match.tap("change-1")
    assert match.result is None
    match.tap("category-scams")
    assert (match.result.winners, match.view().places) == ((1,), (1, 2, 2))


def test_g19_after_the_bell_the_round_is_finished_and_ties_are_shared():
    match = BareMatch(GAME, 3, cards="table")
    match.tap("scams-1", "end-turn")
    assert match.wait() == 20 * 60
    match.tap("draw")
    assert (match.result, match.view().last_round) == (None, True)
    assert "already" in match.refusal(Bell(), HOST)
    match.tap("scams-2", "end-turn")
    assert (match.result.winners, match.view().places) == ((1, 3), (1, 3, 1))


def test_g16_a_short_pile_leaves_no_debt_and_a_round_of_nothing_ends_the_game():
    match = BareMatch(GAME, 6, cards="table")
    match.tap("scams-1", "end-turn")
    match.play(SetHand(2, 8))
    match.tap("draw", "draw", "draw")
    assert (match.view().hand_sizes, match.view().draw_size) == ((6, 10, 9, 8, 7, 7), 0)
    match.tap(*["draw"] * 5)
    assert match.result is None
    match.tap("draw")
    assert match.result.winners == (1,)


def test_a_deserted_room_with_no_bell_comes_to_an_end():
    match = BareMatch(GAME, 3, minutes=0)
    while match.result is None:
        match.wait(unattended=True)
    assert "Nobody could play" in str(match.result.reason)


def test_the_host_corrects_a_count_and_can_bring_a_player_back():
    match = laid_out("scams-5", ["scams-7"], cards="table")
    match.tap("scams-7")
    match.play(SetHand(1, 2))
    view = match.view()
    assert (view.hand_sizes, view.draw_size, view.places) == ((2, 3, 3), 8, (None, None, None))
    match.play(SetHand(2, 0))
    assert (match.view().places, match.view().turn) == ((None, 1, None), 3)


@pytest.mark.parametrize(
    ("cards", "move", "actor", "reason"),
    [
        ("table", SetHand(1, 5), ME, "Only the teacher"),
        ("table", SetHand(1, 5), TABLE, "Only the teacher"),
        ("table", SetHand(0, 5), HOST, "Nobody is playing in seat 0"),
        ("table", SetHand(1, -1), HOST, "0 to 34 cards"),
        ("table", SetHand(1, 35), HOST, "0 to 34 cards"),
        ("phones", SetHand(1, 5), HOST, "always right"),
    ],
)
def test_an_impossible_correction_is_refused(cards, move, actor, reason):
    assert reason in BareMatch(GAME, 3, cards=cards).refusal(move, actor)


def test_a_leaver_hands_back_their_cards_and_the_turn():
    match = BareMatch(GAME, 3)
    match.play(Leave(1))
    assert (match.view().hand_sizes, match.view().draw_size, match.view().turn) == (
        (0, 7, 7),
        34,
        2,
    )
    match.play(Leave(3))
    assert (match.result.winners, match.view().places) == ((2,), (None, 1, None))


def test_only_real_cards_can_be_taken_back():
    table, phones = (BareMatch(GAME, 2, cards=cards).state for cards in ("table", "phones"))
    assert GAME.undo_point(table, Lay("scams-1"))
    assert not GAME.undo_point(table, EndTurn())
    assert not GAME.undo_point(phones, Lay("scams-1"))


def test_the_relaxed_preset():
    match = BareMatch(GAME, 3, preset="relaxed", cards="table")
    match.tap("scams-1")
    assert [timer.seconds for timer in match.timers()] == [15]
    assert match.view().large_text
    match.play(SetHand(2, 0))
    assert match.result.winners == (2,)


def test_the_recap_has_the_best_advice_and_the_myths_that_came_up():
    match = BareMatch(GAME, 3, cards="table")
    match.tap("scams-2", "scams-5", "end-turn", "privacy-5", "end-turn", "privacy-minus-2")
    assert match.view().recap is None
    match.play(End())
    recap, report = match.view().recap, match.report()
    assert [str(face.name) for face in recap.advice] == ["Scams 5", "Privacy 5"]
    assert [face.title for face in recap.myths] == [DECK.by_id["privacy-minus-2"].title]
    assert (report.missed, report.asked) == ((), ())
    assert [len(section.rows) for section in report.sections] == [3, 3, 1]


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_no_card_is_ever_lost_or_doubled(seats):
    for step in playthrough(GAME, bot_setup(GAME, seats, {"minutes": 0}), "count"):
        state = step.state
        held = [id for hand in state.hands for id in hand]
        assert sorted([*held, *state.draw_pile, *state.played]) == sorted(DECK.by_id)


def test_four_bots_find_a_winner_in_about_47_turns():
    setup = bot_setup(GAME, 4, {"minutes": 0, "stop_at_first_winner": True})
    tally = simulate(GAME, setup, games=150, seed=1)
    assert tally.finished == 150
    assert 40 <= tally.turns_median <= 54
