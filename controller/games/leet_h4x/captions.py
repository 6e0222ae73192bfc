"""The words and pictures that explain a public view, alike on every screen."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from controller.contract import Text, Who, listed, ntext, text
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.content.ice import ICE, PENALTIES
from controller.games.leet_h4x.content.servers import PRIZES, server_name
from controller.games.leet_h4x.rules.state import Cause
from controller.games.leet_h4x.rules.view import HackView, PlayerView, Role, ServerView, TableView

Focus = Literal["police", "trade", "lock", "loot", "vaults"]
METER_STEPS = 4
"""The police meter is full at this many Backtraces."""


class Caption(NamedTuple):
    words: Text
    colour: str
    picture: str = ""


ROLES: Mapping[Role, Caption] = {
    "leader": Caption(text("Leads"), "lime"),
    "in": Caption(text("Helps"), "lime"),
    "agreed": Caption(text("Agreed"), "sky"),
    "asked": Caption(text("Asked"), "amber"),
    "declined": Caption(text("Said no"), "muted"),
}

_CAUSES: Mapping[Cause, Caption] = {
    "surprise-visit": Caption(text("Surprise Visit"), "sky", CARDS["surprise-visit"].picture),
    "party-van": Caption(text("The Party Van raids"), "coral", CARDS["party-van"].picture),
    "honeypot": Caption(text("It was a Honeypot"), "coral", PRIZES["honeypot"].picture),
    "tripwire": Caption(text("The Tripwire called the Police"), "coral", ICE["tripwire"].picture),
}


def focus(table: TableView) -> Focus:
    """What has the stage."""
    if table.police or table.step == "questioned":
        return "police"
    if table.trading_with:
        return "trade"
    if table.hack:
        return "lock" if table.hack.ice else "loot"
    return "vaults"


def aloud(table: TableView) -> list[Text]:
    """What is going on, and the card that it turns on. Cards are drawn face up."""
    lines, hack = [headline(table)], table.hack
    if focus(table) == "police":
        return [police_reason(table).words, *lines, police_stakes(table)]
    if hack and hack.ice:
        return [*lines, ICE[hack.ice.id].title, failure_cost(hack)]
    if table.step == "draw" and table.drawn:
        return [*lines, CARDS[table.drawn[-1]].title, CARDS[table.drawn[-1]].effect]
    return lines


def headline(table: TableView) -> Text:
    """What is going on, in one line."""
    who = Who(table.turn)
    if table.police:
        return text("{who} needs an Alibi", who=Who(table.police.suspect))
    if table.trading_with:
        return text("{who} offers {other} a trade", who=who, other=Who(table.trading_with))
    if table.step == "questioned":
        return text("Will {who} snitch?", who=who)
    if table.step == "antivirus":
        return text("{who} must lose Software", who=listed(map(Who, table.owing)))
    if table.hack:
        return _hack_headline(table, table.hack)
    if table.step == "draw":
        return text("{who} may draw up to three cards", who=who)
    if table.step == "discard":
        return text("{who} is ending the turn", who=who)
    return text("{who} is picking a vault", who=who)


def round_words(table: TableView) -> Text:
    if table.patch_due:
        return text("Patch Tuesday is next")
    return text("Round {n} of {last}", n=table.round, last=table.last_round)


def police_reason(table: TableView) -> Caption:
    return _CAUSES[table.police.cause if table.police else "surprise-visit"]


def police_stakes(table: TableView) -> Text:
    if table.police is None:
        return text("Take a Backtrace, or snitch and give one to a rival.")
    if table.police.jail:
        return text("With no Alibi: jail, and all VP lost.")
    if table.police.cause == "surprise-visit":
        return text("With no Alibi: take a Backtrace, or snitch.")
    return text("With no VP in hand, it will only be a warning.")


def most_traced(table: TableView) -> list[int]:
    """The seats that lead the police meter."""
    traces = {p.seat: p.backtraces for p in table.players if p.status == "free" and p.backtraces}
    return [seat for seat, count in traces.items() if count == max(traces.values())]


def failure_cost(hack: HackView) -> Text:
    assert hack.ice is not None
    cost = PENALTIES[ICE[hack.ice.id].penalty]
    if hack.outcome == "failed":
        return text("Penalty: {cost}", cost=cost)
    return text("If it fails: {cost}", cost=cost)


def depth(table: TableView, hack: HackView) -> Text:
    if hack.outcome == "failed":
        return text("The lock held")
    if behind := len(table.server(hack.server).ice) - 1:
        return ntext("{n} more lock behind it", "{n} more locks behind it", behind)
    return text("The last lock")


def worth(server: ServerView) -> Text:
    assert server.prize is not None
    prize = PRIZES[server.prize]
    return text("{n} VP", n=prize.vp) if prize.vp else prize.title


def server_note(server: ServerView) -> Text | None:
    """What stands under a vault in place of its locks."""
    if server.prize:
        taken = server.status == "taken" and PRIZES[server.prize].vp
        return text("Taken: {worth}", worth=worth(server)) if taken else worth(server)
    if server.status == "disabled":
        return text("Offline")
    return None if server.ice else text("No locks left")


def standing(player: PlayerView) -> Caption | None:
    """Why a player is out, their part in the hack, or the bonus that they hold."""
    if player.status == "jailed":
        return Caption(text("In jail"), "coral")
    if player.status == "left":
        return Caption(text("Left"), "muted")
    if player.role in ROLES:
        return ROLES[player.role]
    return Caption(text("+3 at the end"), "amber") if player.evidence else None


def _hack_headline(table: TableView, hack: HackView) -> Text:
    who, name, prize = Who(table.turn), server_name(hack.server), table.server(hack.server).prize
    if hack.outcome == "open":
        return text("{who} is hacking {server}", who=who, server=name)
    if hack.outcome == "failed" or prize is None:
        return text("The hack on {server} failed", server=name)
    if prize == "honeypot":
        return text("{server} was a Honeypot", server=name)
    return text("{who} took {prize}", who=who, prize=PRIZES[prize].title)
