import pytest

from controller.problems import Conflict, Forbidden, NotFound
from controller.rooms.callers import THE_TABLE
from controller.rooms.seats import MOST_WATCHERS
from tests.support.rounds import said, started


def names(table, code):
    return [seat.name for seat in table.view(code).seats]


def test_seats_count_from_one_until_they_are_taken(table):
    code = table.open("no-entry", cards="phones")
    assert [table.rooms.join(code, name).seat for name in ("Ada", "Ben")] == [1, 2]
    with pytest.raises(Conflict, match="seats are taken"):
        table.rooms.join(code, "Cy")
    assert table.rooms.join(code, "Cy", watch=True).seat is None


def test_a_late_arrival_watches(table):
    code, _ = started(table, "surf-vival", 3)
    assert table.rooms.join(code, "Late").seat is None


def test_a_locked_room_admits_nobody_new(table):
    code = table.open("surf-vival")
    table.move(code, "lock", locked=True)
    with pytest.raises(Conflict, match="locked"):
        table.rooms.join(code, "Ada")


def test_start_says_how_many_players_are_missing(table):
    code = table.open("surf-vival")
    table.join(code, "Ada")
    with pytest.raises(Conflict, match="needs 2 more players"):
        table.move(code, "start")


def test_a_pupil_cannot_make_the_hosts_moves_nor_the_table_all_of_them(table):
    code, (ada, *_) = started(table, "surf-vival", 3)
    for caller, move in [(ada, {"type": "end"}), (THE_TABLE, {"type": "remove", "seat": 1})]:
        with pytest.raises(Forbidden):
            table.rooms.move(code, caller, move)


def test_people_follow_their_seats_when_the_lobby_is_reordered(table):
    code = table.open("surf-vival")
    ada, _, cy = (table.join(code, name) for name in ("Ada", "Ben", "Cy"))
    table.move(code, "reorder", seats=[3, 2, 1])
    table.move(code, "remove", seat=2)
    assert names(table, code) == ["Cy", "Ada"]
    assert (table.view(code, cy).me.seat, table.view(code, ada).me.seat) == (1, 2)


def test_a_rename_reaches_old_events(table):
    code, _ = started(table, "cybersafety", 2, cards="phones")
    table.move(code, "skip")
    assert "Ada" in " ".join(said(table, code))
    table.move(code, "rename", seat=1, name="Grace")
    assert "Ada" not in table.rooms.views(code).json(THE_TABLE).decode()


def test_a_removed_pupil_loses_their_token_and_may_come_back_under_a_new_name(table):
    code = table.open("surf-vival")
    old = table.rooms.join(code, "Ada").token
    table.move(code, "remove", seat=1)
    assert table.rooms.whereabouts(old) is None
    assert table.rooms.join(code, "Ava", token=old).seat == 1


def test_a_seat_goes_to_a_new_phone_once_and_the_old_token_ends(table):
    code, (ada, *_) = started(table, "surf-vival", 3)
    secrets = table.view(code, ada).game
    link = table.rooms.offer_seat(code, 1)
    new, _ = table.rooms.whereabouts(table.rooms.claim_seat(link).token)
    assert table.view(code, new).game == secrets
    assert table.view(code, ada).me is None
    with pytest.raises(NotFound, match="has been used"):
        table.rooms.claim_seat(link)


def test_a_bot_takes_over_a_seat_and_plays_it(table):
    code, (ada, _) = started(table, "cybersafety", 2, cards="phones")
    table.move(code, "hand_over", seat=1)
    table.app.bots.take_turns(code)
    assert table.view(code, ada).me.seat is None
    assert table.view(code).game.turn == 2


def test_a_token_goes_with_its_person_to_another_room(table):
    first, second = table.open("surf-vival"), table.open("1337-h4x")
    token = table.rooms.join(first, "Ada").token
    assert table.rooms.join(second, "Ada", token=token).token == token
    assert (names(table, first), names(table, second)) == ([], ["Ada"])


def test_pawns_go_to_seats_in_the_order_tapped_and_the_rest_are_dealt(table):
    code = table.open("surf-vival")
    for name in ("Ada", "Ben", "Cy"):
        table.join(code, name)
    table.tap("surf-vival/pawn-2")
    with pytest.raises(Conflict, match="already belongs to Ada"):
        table.tap("surf-vival/pawn-2")
    table.move(code, "start")
    assert [(s.pawn, s.look) for s in table.view(code).seats] == [
        ("pawn-2", 2),
        ("pawn-1", 1),
        ("pawn-3", 3),
    ]


def test_playing_again_keeps_code_and_people_and_seats_those_who_fit(table):
    code, people = started(table, "surf-vival", 3)
    table.move(code, "end")
    table.move(code, "again", game="protection-and-deception")
    view = table.view(code)
    assert (view.phase, view.game, view.events, view.room.match) == ("lobby", None, (), 2)
    assert [table.view(code, person).me.seat for person in people] == [1, 2, None]


def test_a_rooms_watchers_leave_places_for_others_and_go_in_one_press(table):
    code, other = table.open("surf-vival"), table.open("1337-h4x")
    ada = table.join(code, "Ada")
    watchers = [table.join(code, None, watch=True) for _ in range(MOST_WATCHERS)]
    for one_more in (
        lambda: table.join(code, None, watch=True),
        lambda: table.move(code, "watch", by=ada),
    ):
        with pytest.raises(Conflict, match="60 people are watching"):
            one_more()
    assert [table.rooms.join(room, "Ben").seat for room in (code, other)] == [2, 1]
    table.move(code, "remove_watchers")
    assert (names(table, code), table.view(code, watchers[0]).me) == (["Ada", "Ben"], None)
    assert table.rooms.join(code, "Cy", watch=True)


def test_people_with_no_seat_on_a_shared_tablet_add_nothing_to_a_countdown(table):
    code, _ = started(table, "no-entry", 2, cards="phones")
    for _ in range(20):
        table.app.tablets.add("tablet", code, None, "1234")
    table.move(code, "skip")
    table.move(code, "show")
    assert table.view(code).timer.seconds == 20


def test_getting_up_and_down_sounds_once(table):
    code, other = table.open("surf-vival"), table.open("1337-h4x")
    token = table.rooms.join(code, "Ada").token
    for _ in range(5):
        for move in ("watch", "sit"):
            table.move(code, move, by=table.rooms.whereabouts(token)[0])
        for room in (other, code):
            table.rooms.join(room, "Ada", token=token)
    assert said(table, code) == ["A player took a seat."]


def test_swapping_cards_on_a_phone_is_silent(table):
    code, (ada, _) = started(table, "no-entry", 2, cards="phones")
    table.move(code, "skip")
    table.move(code, "show")
    for _ in range(5):
        table.rooms.move(code, ada, table.view(code, ada).choices[0].move)
    assert "Find a card" in said(table, code)[-2]


def test_a_bot_fills_a_seat_that_is_abandoned_until_the_match_is_over(table):
    code = table.open("cybersafety", cards="phones")
    token, _ = (table.rooms.join(code, name).token for name in ("Ada", "Ben"))
    table.move(code, "start")
    table.rooms.join(table.open("surf-vival"), "Ada", token=token)
    assert table.view(code).seats[0].bot
    table.move(code, "end")
    table.move(code, "again")
    assert names(table, code) == ["Ben"]


def test_a_pupil_whom_a_bot_played_for_has_their_seat_back(table):
    code, (ada, *_) = started(table, "surf-vival", 3)
    for move, fields in [("hand_over", {"seat": 1}), ("rename", {"seat": 1, "name": "Grace"}),
                         ("remove_watchers", {}), ("end", {}), ("again", {})]:  # fmt: skip
        table.move(code, move, **fields)
    assert (table.view(code, ada).me.seat, table.view(code).seats[0].bot) == (1, False)
    table.move(code, "hand_over", seat=1)
    table.move(code, "sit", by=ada)
    assert names(table, code) == ["Grace", "Ben", "Cy"]


@pytest.mark.parametrize("game", ["no-entry", "cybersafety"])
def test_a_room_on_phones_stays_on_phones(table, game):
    code, _ = started(table, "1337-h4x", 3)
    table.move(code, "end")
    for change in ({"game": game}, {"options": {}}):
        table.move(code, "again", **change)
        assert table.view(code).room.phones
    table.move(code, "again", options={"cards": "table"})
    assert not table.view(code).room.phones
