"""The secrets on one phone. Both roles have the same fields."""

from functools import cache, lru_cache

from controller.contract import Frozen, Text, Who, listed, ntext, seat_actor, text, verbatim
from controller.games.surf_vival.content.identities import (
    DETAIL_NAMES,
    DETAILS,
    Detail,
    detail_value,
)
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules import shop, trials
from controller.games.surf_vival.rules.options import trap_prices
from controller.games.surf_vival.rules.state import (
    Entry,
    EntryKind,
    Jotting,
    Lead,
    Role,
    State,
    Trap,
    Treasure,
)


class CardLine(Frozen, frozen=True):
    """One personal detail. `seat` is its owner, on a hacker's list of what they have taken."""

    label: Text
    value: Text
    lost: bool = False
    seat: int = 0


class LogLine(Frozen, frozen=True):
    kind: EntryKind
    round: int
    seat: int
    words: Text
    point: str = ""


class Shop(Frozen, frozen=True):
    """`upgrade_price` is None at the top. Trap prices go by strength, up to the level paid for."""

    open: bool = False
    upgrade_price: int | None = None
    upgraded: bool = False
    on_order: bool = False
    dark_prices: tuple[int, ...] = ()


class Private(Frozen, frozen=True):
    """A seat that is out keeps its role, coins and poll vote, and no secret of the board (G24)."""

    seat: int
    role: Role
    coins: int
    level: int = 0
    accuses_from: int = 0
    vote: bool | None = None
    shop: Shop = Shop()
    card: tuple[CardLine, ...] = ()
    loot: tuple[CardLine, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    traps: tuple[Trap, ...] = ()
    orders: tuple[Trap, ...] = ()
    leads: tuple[Lead, ...] = ()
    notes: tuple[Jotting, ...] = ()
    log: tuple[LogLine, ...] = ()


def private_view(state: State, seat: int) -> Private:
    player = state.player(seat)
    ballot = trials.ballot_of(state, seat_actor(seat))
    vote = ballot.guilty if ballot else None
    if player.position is None:
        return Private(seat, player.role, player.coins, vote=vote)
    return Private(
        seat=seat,
        role=player.role,
        coins=player.coins,
        level=player.level,
        accuses_from=player.accuses_from,
        vote=vote,
        shop=_shop(state, seat),
        card=_card(player.identity, frozenset(player.details)),
        loot=tuple(
            CardLine(
                DETAIL_NAMES[loot.detail],
                detail_value(state.player(loot.victim).identity, loot.detail),
                seat=loot.victim,
            )
            for loot in player.loot
        ),
        treasures=state.treasures if player.role == "hacker" else (),
        traps=tuple(shop.own_traps(state, seat)),
        orders=player.orders,
        leads=player.leads,
        notes=player.notes,
        log=tuple(map(_log_line, player.log)),
    )


def _shop(state: State, seat: int) -> Shop:
    player = state.player(seat)
    strength = shop.paid_level(player) if player.role == "hacker" else 0
    return Shop(
        open=shop.is_open_to(state, seat),
        upgrade_price=shop.upgrade_price(state, player),
        upgraded=player.upgrade is not None,
        on_order=player.upgrade == "ordered",
        dark_prices=trap_prices(state.options, "dark")[:strength],
    )


@cache
def _card(identity: int, kept: frozenset[Detail]) -> tuple[CardLine, ...]:
    return tuple(
        CardLine(DETAIL_NAMES[detail], detail_value(identity, detail), lost=detail not in kept)
        for detail in DETAILS
    )


@lru_cache(maxsize=2048)
def _log_line(entry: Entry) -> LogLine:
    return LogLine(entry.kind, entry.round, entry.seat, _words(entry), entry.point)


def _words(entry: Entry) -> Text:
    place = place_name(entry.point) if entry.point else verbatim("")
    who, n = Who(entry.seat), entry.amount
    details = listed(DETAIL_NAMES[detail] for detail in entry.details)
    match entry.kind:
        case "nothing":
            return text("{place}: nothing happened.", place=place)
        case "found":
            return ntext(
                "{place}: you found {n} coin.", "{place}: you found {n} coins.", n, place=place
            )
        case "robbed":
            return text("{place}: a trap stole your {details}.", place=place, details=details)
        case "blocked":
            return text("{place}: you dismantled a trap.", place=place)
        case "stole":
            return text(
                "{place}: you stole {who}’s {details}.", place=place, who=who, details=details
            )
        case "dismantled":
            return text("{place}: {who} dismantled your trap.", place=place, who=who)
        case "tip":
            return text("{who} says there is treasure at {place}.", who=who, place=place)
        case "lured":
            return text("You sent {who} to your trap at {place}.", who=who, place=place)
        case "security":
            return text("Your security is now level {n}.", n=n)
        case "strength":
            return text("Your traps can now be level {n}.", n=n)
        case "set":
            return text("{place}: your level {n} trap is set.", place=place, n=n)
        case "paid":
            return ntext(
                "You paid {n} coin, and your trap is set at {place}.",
                "You paid {n} coins, and your trap is set at {place}.",
                n,
                place=place,
            )
        case "ordered":
            return ntext(
                "You paid {n} coin. Your trap arrives at {place} on your turn.",
                "You paid {n} coins. Your trap arrives at {place} on your turn.",
                n,
                place=place,
            )
        case "refunded":
            return text("{place} was occupied, so you have your coins back.", place=place)
