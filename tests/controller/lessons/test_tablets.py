import pytest

from controller.problems import Forbidden, NotFound


@pytest.fixture
def code(table):
    code = table.open("cybersafety", cards="phones")
    for name, pin in (("Ada", "1111"), ("Ben", "2222")):
        table.app.tablets.add("tablet", code, name, pin)
    table.move(code, "start")
    return code


def test_the_cover_says_whose_go_it_is(table, code):
    assert [(s.name, s.wanted) for s in table.app.tablets.sharers("tablet")] == [
        ("Ada", True),
        ("Ben", False),
    ]


def test_a_pin_opens_one_seat_until_the_tablet_is_handed_on(table, code):
    tablets = table.app.tablets
    ada = tablets.unlock("tablet", code, 1, "1111")
    assert table.view(code, table.rooms.whereabouts(ada)[0]).me.name == "Ada"
    ben = tablets.unlock("tablet", code, 2, "2222")
    assert table.rooms.whereabouts(ada) is None
    tablets.hand_on("tablet")
    assert table.rooms.whereabouts(ben) is None


def test_a_neighbours_pin_or_another_tablet_opens_nothing(table, code):
    with pytest.raises(Forbidden, match="not Ada’s PIN"):
        table.app.tablets.unlock("tablet", code, 1, "2222")
    with pytest.raises(NotFound):
        table.app.tablets.unlock("another", code, 1, "1111")


@pytest.mark.parametrize(("sharing", "extra_seconds"), [(1, 0), (2, 20), (3, 30)])
def test_countdowns_leave_time_to_pass_the_tablet_round(table, sharing, extra_seconds):
    def countdown(tablets):
        code = table.rooms.open("surf-vival", {}, None).code
        for tablet in tablets:
            table.app.tablets.add(tablet, code, None, "1111")
        table.move(code, "start")
        return table.view(code).timer

    own = countdown("abc")
    shared = countdown(("x" * sharing + "yz")[:3])
    assert (shared.seconds - own.seconds, shared.bell_left) == (extra_seconds, own.bell_left)
