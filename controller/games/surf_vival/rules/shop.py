"""Buying security and traps. Nothing here makes a public event or changes a public fact."""

from msgspec.structs import replace

from controller.contract import Actor, Refused, Text, text
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.board import HIDING_PLACES, ZONES, check_point
from controller.games.surf_vival.rules.options import (
    TOP_LEVEL,
    TOP_SURFACE_STRENGTH,
    security_price,
    trap_prices,
)
from controller.games.surf_vival.rules.records import log, remember
from controller.games.surf_vival.rules.rights import living_seat
from controller.games.surf_vival.rules.state import Draft, Entry, Moment, Player, State, Trap


def is_open_to(state: State, seat: int) -> bool:
    """R4: the shop shuts for a player from their roll or accusation until their turn ends."""
    return state.stage != "over" and (seat != state.turn or state.stage == "roll")


def paid_level(player: Player) -> int:
    return player.level + (player.upgrade == "ordered")


def upgrade_price(state: State, player: Player) -> int | None:
    """What the next level costs, or None at the top."""
    if paid_level(player) >= TOP_LEVEL:
        return None
    if player.role == "hacker":
        return state.options.upgrade_price
    return security_price(state.options, paid_level(player) + 1)


def own_traps(state: State, seat: int) -> list[Trap]:
    return [trap for trap in state.traps if trap.owner == seat]


def buy_security(draft: Draft, actor: Actor, level: int | None) -> None:
    state = draft.state
    seat = _customer(state, actor)
    player = state.player(seat)
    if player.role != "citizen":
        raise _refusal(text("Your shop does not sell that."))
    if level not in (None, paid_level(player) + 1):
        raise _refusal(text("Security is bought one level at a time, in order."))
    _upgrade(draft, seat)


def upgrade_trap(draft: Draft, actor: Actor) -> None:
    _upgrade(draft, _hacker(draft.state, actor))


def place_trap(draft: Draft, actor: Actor, point: str, strength: int) -> None:
    state = draft.state
    seat = _hacker(state, actor)
    trap = Trap(point, strength, seat)
    _check_place(state, trap)
    _check_strength(state, trap)
    price = _price(state, trap)
    state = _pay(state, seat, price)
    draft.state = state.with_player(seat, orders=(*state.player(seat).orders, trap))
    if seat == state.turn:
        deliver(draft)
    receipt = Entry("paid" if seat == state.turn else "ordered", state.round, point, amount=price)
    draft.state = log(draft.state, seat, receipt)


def deliver(draft: Draft) -> None:
    """Hands the player on turn what they have paid for."""
    state = draft.state
    seat, player = state.turn, state.player(state.turn)
    if player.upgrade == "ordered":
        level = player.level + 1
        state = state.with_player(seat, level=level, upgrade="done")
        entry = Entry("strength" if player.role == "hacker" else "security", state.round)
        state = log(state, seat, replace(entry, amount=level))
    draft.state = state.with_player(seat, orders=())
    for trap in player.orders:
        (_refund if trap.point in state.occupied else _set)(draft, trap)


def _refusal(reason: Text) -> Refused:
    """What somebody tried to buy tells their role, so every refusal here is secret."""
    return Refused(reason, secret=True)


def _customer(state: State, actor: Actor) -> int:
    seat = living_seat(state, actor)
    if not is_open_to(state, seat):
        raise _refusal(text("The shop is shut until your turn is over. Shop before you roll."))
    return seat


def _hacker(state: State, actor: Actor) -> int:
    seat = _customer(state, actor)
    if state.player(seat).role != "hacker":
        raise _refusal(text("Your shop does not sell that."))
    return seat


def _upgrade(draft: Draft, seat: int) -> None:
    state = draft.state
    player = state.player(seat)
    price = upgrade_price(state, player)
    if price is None:
        raise _refusal(text("You already have the top level."))
    if player.upgrade:
        raise _refusal(text("One upgrade a turn. Buy the next one after your turn."))
    draft.state = _pay(state, seat, price).with_player(seat, upgrade="ordered")
    if seat == state.turn:
        deliver(draft)


def _pay(state: State, seat: int, price: int) -> State:
    coins = state.player(seat).coins
    if price > coins:
        raise _refusal(
            text("Not enough coins: that costs {price} and you have {n}.", price=price, n=coins)
        )
    return state.with_player(seat, coins=coins - price)


def _check_place(state: State, trap: Trap) -> None:
    """G11, G13. Another hacker's trap is no obstacle, or the refusal would betray it."""
    check_point(trap.point, secret=True)
    place = place_name(trap.point)
    if trap.point not in HIDING_PLACES:
        raise _refusal(text("Nothing can be hidden on a home base or a meeting point."))
    if trap.point in state.occupied:
        raise _refusal(text("Somebody is standing on {place}. Choose a free point.", place=place))
    mine = (*own_traps(state, trap.owner), *state.player(trap.owner).orders)
    if any(other.point == trap.point for other in mine):
        raise _refusal(text("You have already paid for {place}. Choose another.", place=place))


def _check_strength(state: State, trap: Trap) -> None:
    level = paid_level(state.player(trap.owner))
    if not 1 <= trap.strength <= level:
        raise _refusal(text("Your level is {n}. Upgrade first to go higher.", n=level))
    if ZONES[trap.point] == "surface" and trap.strength > TOP_SURFACE_STRENGTH:
        raise _refusal(text("The surface web allows level {n} at most.", n=TOP_SURFACE_STRENGTH))


def _price(state: State, trap: Trap) -> int:
    return trap_prices(state.options, ZONES[trap.point])[trap.strength - 1]


def _set(draft: Draft, trap: Trap) -> None:
    state = replace(draft.state, traps=(*draft.state.traps, trap))
    draft.state = log(
        state, trap.owner, Entry("set", state.round, trap.point, amount=trap.strength)
    )
    moment = Moment("set", state.round, trap.owner, points=(trap.point,), strength=trap.strength)
    remember(draft, moment)


def _refund(draft: Draft, trap: Trap) -> None:
    state = draft.state
    price = _price(state, trap)
    state = state.with_player(trap.owner, coins=state.player(trap.owner).coins + price)
    draft.state = log(state, trap.owner, Entry("refunded", state.round, trap.point, amount=price))
