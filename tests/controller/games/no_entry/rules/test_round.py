import pytest

from controller.contract import HOST, TABLE, seat_actor
from controller.games.no_entry.rules import GAME
from controller.games.no_entry.rules.moves import Buzzer, Draw, NoCard, ReplayRound, Reveal, Show
from controller.games.no_entry.rules.state import Pair
from tests.support.no_entry import at_the_table, play_round, showing


def test_n14_the_icon_is_hidden_and_no_timer_runs_while_the_card_is_read():
    match = at_the_table()
    match.tap("x1")
    assert (str(match.view().vulnerability.title), match.view().vulnerability.keys) == (
        "Open window",
        (),
    )
    assert match.timers(unattended=True) == []
    assert "Wait until the icon" in match.refusal("attack-right")

    match.play(Show())
    assert [(str(key.name), key.numbers) for key in match.view().vulnerability.keys] == [
        ("X", (1,))
    ]
    assert [timer.seconds for timer in match.timers()] == [20]


@pytest.mark.parametrize("actor", [HOST, TABLE])
def test_show_and_reveal_are_the_first_choice_when_due(actor):
    match = at_the_table()
    match.tap("x1")
    assert match.ready(actor)[0] == Show()
    match.play(Show(), actor)
    assert match.ready(actor)[0] == Reveal()
    match.wait()
    assert match.ready(actor)[0] == Reveal()
    match.play(Reveal(), actor)
    assert "tap the next vulnerability" in match.prompt(actor)


def test_right_and_wrong_look_and_sound_alike_while_cards_can_change():
    def seen(card):
        match = showing(seats=2)
        events = match.tap(card)
        views = [match.view(seat) for seat in (None, 1, 2)]
        return events, views, match.ready(), match.prompt(), match.timers()

    assert seen("attack-right") == seen("attack-wrong")


def test_a_later_tap_replaces_an_earlier_one_until_the_buzzer():
    match = showing()
    match.tap("attack-right", "attack-wrong", "defence-right")
    match.wait()
    assert "cannot change" in match.refusal("attack-right")
    assert (str(match.view().turned.attacker.title), match.view().turned.attacker.keys) == (
        "Dig under",
        (),
    )
    assert match.view().scores == Pair(0, 0)
    match.wait()
    assert match.view().scores == Pair(0, 2)


def test_a_side_that_queued_gets_ten_seconds_and_one_final_tap():
    match = showing()
    match.wait()
    assert [timer.seconds for timer in match.timers()] == [10]
    match.tap("attack-right")
    assert "cannot change" in match.refusal("attack-wrong")
    assert "Defender: tap" in match.prompt()
    match.play(NoCard("defender"))
    assert match.view().step == "read_out"
    match.play(Reveal())
    assert match.view().scores == Pair(2, 0)


def test_an_eager_hosts_next_vulnerability_cannot_cut_off_a_late_card_or_the_verdict():
    match = showing()
    match.tap("attack-right")
    match.wait()
    assert "has its vulnerability" in match.refusal("y")
    match.tap("defence-right")
    assert "has its vulnerability" in match.refusal("y")
    match.wait()
    match.tap("y")
    assert (match.view().scores, match.view().round) == (Pair(1, 1), 2)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("y", "has its vulnerability"),
        ("nonsense", "not in the deck “small”"),
        (Show(), "showing already"),
        (Draw(), "Finish this round"),
        (Buzzer(), "Only the clock"),
        (NoCard("attacker"), "when time is up"),
    ],
)
def test_a_move_out_of_place_mid_round_is_refused(move, reason):
    assert reason in showing().refusal(move)


def test_a_player_can_neither_reveal_nor_answer_for_the_other_side():
    match = showing(seats=2)
    assert "Only the teacher" in match.refusal(Reveal(), seat_actor(1))
    assert "belongs to the Defender" in match.refusal("defence-wrong", seat_actor(1))


def test_g7_a_repeat_is_accepted_with_a_warning():
    match = at_the_table()
    play_round(match, "right", "right")
    assert "come up before" in str(match.tap("x1")[-1].text)
    assert match.view().repeat


def test_g7_drawing_uses_every_vulnerability_in_a_pass_and_none_twice_running():
    match, drawn = at_the_table(), []
    for _ in range(30):
        match.play(Draw())
        assert not match.view().repeat
        drawn.append(match.state.round.vulnerability)
        match.play(Show())
        match.play(Reveal())
    assert all(len(set(drawn[first : first + 3])) == 3 for first in range(0, 30, 3))
    assert all(drawn[n] != drawn[n + 1] for n in range(29))


def test_a_replayed_round_scores_nothing_and_gets_a_fresh_countdown():
    match = showing()
    first = match.timers()[0].key
    match.tap("attack-right")
    match.play(ReplayRound())
    match.tap("x1")
    match.play(Show())
    view = match.view()
    assert (view.round, view.repeat, view.cards_in) == (1, False, Pair(False, False))
    assert match.timers()[0].key != first


def test_no_countdown_runs_with_seconds_0():
    assert showing(seconds=0).timers(unattended=True) == []


def test_undo_returns_only_to_the_start_of_a_round():
    match = at_the_table()
    points = []
    for step in ("x1", Show(), "attack-right", Reveal(), Draw()):
        move = GAME.tap(match.state, TABLE, step, None) if isinstance(step, str) else step
        points.append(GAME.undo_point(match.state, move) is not None)
        match.play(move)
    assert points == [True, False, False, False, True]
