import pytest

from controller.contract import HOST, Refused, Skip, seat_actor
from controller.games.surf_vival.rules import GAME
from controller.games.surf_vival.rules.moves import (
    Accuse,
    BuySecurity,
    Note,
    PlaceTrap,
    Roll,
    UpgradeTrap,
)
from tests.support.surf_vival import Surf, public


def hacker_on_turn(coins=50, level=1, **options):
    surf = Surf("hccc", **options)
    surf.give(1, coins=coins, level=level)
    return surf


def test_s8_the_first_security_costs_four():
    surf = Surf()
    surf.give(1, coins=4)
    surf.by(1, BuySecurity())
    assert (surf.me(1).level, surf.me(1).coins) == (1, 0)


def test_s9_security_comes_in_order_and_one_level_a_turn():
    surf = Surf()
    surf.give(1, coins=8)
    assert "in order" in surf.refused(1, BuySecurity(level=2))
    surf.give(1, coins=50)
    surf.by(1, BuySecurity(level=1))
    assert "One upgrade a turn" in surf.refused(1, BuySecurity())


def test_s10_every_level_costs_124_in_all():
    surf = Surf()
    surf.give(1, coins=124)
    for _ in range(5):
        surf.by(1, BuySecurity())
        for _ in range(4):
            surf.play(Skip())
    assert (surf.me(1).level, surf.me(1).coins) == (5, 0)
    assert "top level" in surf.refused(1, BuySecurity())


@pytest.mark.parametrize(
    ("level", "point", "price"),
    [
        pytest.param(1, "duck-7", 2, id="S11-dark"),
        pytest.param(1, "ant-7", 10, id="S11-surface"),
        pytest.param(2, "duck-7", 4, id="S14"),
        pytest.param(2, "ant-7", 10, id="G2"),
        pytest.param(3, "core", 5, id="S15"),
        pytest.param(5, "fox-2", 7, id="R9"),
    ],
)
def test_a_trap_is_priced_by_strength_and_zone(level, point, price):
    surf = hacker_on_turn(level=level)
    surf.by(1, PlaceTrap(point, level))
    assert surf.me(1).coins == 50 - price
    assert [(trap.point, trap.strength) for trap in surf.me(1).traps] == [(point, level)]


def test_s13_an_upgrade_and_a_second_level_trap_cost_14():
    surf = hacker_on_turn()
    surf.by(1, UpgradeTrap())
    surf.by(1, PlaceTrap("duck-7", 2))
    assert surf.me(1).coins == 36


@pytest.mark.parametrize(
    ("level", "move", "reason"),
    [
        pytest.param(1, PlaceTrap("duck-7", 2), "Upgrade first", id="S12"),
        pytest.param(3, PlaceTrap("ant-7", 3), "level 2 at most", id="S15"),
        pytest.param(1, BuySecurity(), "does not sell", id="S16"),
        (1, PlaceTrap("duck-7", 0), "Your level is 1"),
        (1, PlaceTrap("cat-3", 1), "meeting point"),
        (1, PlaceTrap("home-1", 1), "home base"),
        (1, PlaceTrap("goose-3", 1), "no point called"),
        (1, PlaceTrap("bear-2", 1), "Somebody is standing"),
        (1, PlaceTrap("fox-4", 1), "already paid"),
        (1, PlaceTrap("ant-7", 1), "costs 10 and you have 9"),
    ],
)
def test_a_hackers_bad_purchase_is_refused_with_its_reason(level, move, reason):
    surf = hacker_on_turn(coins=9, level=level)
    surf.give(2, position="bear-2")
    surf.hide_trap("fox-4", 1, owner=1)
    assert reason in surf.refused(1, move)


@pytest.mark.parametrize("move", [PlaceTrap("duck-7", 1), UpgradeTrap()])
def test_s16_a_citizen_cannot_buy_traps(move):
    surf = Surf()
    surf.give(1, coins=50)
    assert "does not sell" in surf.refused(1, move)


def test_s17_after_the_roll_there_is_no_shopping_and_no_trial():
    surf = hacker_on_turn()
    surf.by(1, Roll())
    assert "Shop before you roll" in surf.refused(1, UpgradeTrap())
    assert "already rolled" in surf.refused(1, Accuse(2))


def test_shopping_out_of_turn_is_paid_at_once_and_arrives_with_the_turn():
    surf = Surf()
    surf.give(2, coins=50)
    others = [surf.view(seat) for seat in (None, 1, 3)]
    assert surf.by(2, UpgradeTrap()) + surf.by(2, PlaceTrap("duck-7", 2)) == []
    assert (surf.me(2).coins, surf.me(2).level, surf.me(2).traps) == (36, 1, ())
    assert [surf.view(seat) for seat in (None, 1, 3)] == others
    surf.play(Skip())
    assert (surf.me(2).level, len(surf.me(2).traps), surf.me(2).orders) == (2, 1, ())
    assert "One upgrade a turn" in surf.refused(2, UpgradeTrap())


def test_an_ordered_trap_is_refunded_if_its_point_is_taken_meanwhile():
    surf = Surf()
    surf.give(2, coins=5)
    surf.by(2, PlaceTrap("duck-7", 1))
    surf.land(1, "duck-7")
    assert (surf.me(2).coins, surf.me(2).traps) == (5, ())
    assert surf.log(1) == ["Duck 7: nothing happened."]


def test_g13_another_hackers_trap_is_no_obstacle():
    surf = Surf("hhccc")
    surf.give(1, coins=2)
    surf.hide_trap("duck-7", 1, owner=2)
    assert PlaceTrap("duck-7", 1) in surf.ready(seat_actor(1))
    assert public(surf.by(1, PlaceTrap("duck-7", 1))) == []


def test_prices_follow_the_options_and_the_host_cannot_shop():
    surf = hacker_on_turn(upgrade_price=3, dark_trap_price=1)
    surf.by(1, UpgradeTrap())
    surf.by(1, PlaceTrap("duck-7", 2))
    assert surf.me(1).coins == 44
    assert "their own phones" in surf.refusal(UpgradeTrap(), HOST)


def test_a_note_is_private_and_can_be_changed_and_rubbed_out():
    surf = Surf()
    before = surf.view(2)
    surf.by(3, Note("duck-7", "treasure"))
    surf.by(3, Note("duck-7", "danger"))
    assert [note.kind for note in surf.me(3).notes] == ["danger"]
    assert surf.view(2) == before
    surf.by(3, Note("duck-7"))
    assert surf.me(3).notes == ()


@pytest.mark.parametrize("seat", [1, 2, 3])
@pytest.mark.parametrize("point", ["core", "cat-3", "nowhere"])
def test_whatever_the_shop_offers_or_refuses_is_secret(seat, point):
    surf = Surf()
    surf.rolled(3, 2)
    for move in (BuySecurity(), UpgradeTrap(), PlaceTrap(point, 1), PlaceTrap(point, 4)):
        with pytest.raises(Refused) as refusal:
            surf.by(seat, move)
        assert refusal.value.secret
    surf.give(seat, coins=20)
    wares = GAME.choices(surf.state, seat_actor(seat)).ready
    assert {choice.secret for choice in wares} == {seat != 3}


@pytest.mark.parametrize(
    ("turn", "receipt"),
    [
        (2, "You paid 10 coins, and your trap is set at Ant 1."),
        (1, "You paid 10 coins. Your trap arrives at Ant 1 on your turn."),
    ],
)
def test_a_trap_has_a_price_and_a_receipt(turn, receipt):
    surf = Surf()
    surf.give(2, coins=10)
    surf.arrange(turn=turn)
    labels = [str(choice.label) for choice in GAME.choices(surf.state, seat_actor(2)).ready]
    assert "Level 1 trap at Ant 1 (price: 10)" in labels
    surf.by(2, PlaceTrap("ant-1", 1))
    assert surf.log(2)[-1] == receipt
