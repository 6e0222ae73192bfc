"""Why a vault or a card that is tapped cannot be played."""

from controller.contract import Text, Who, text
from controller.games.leet_h4x.content.cards import CARDS, Card
from controller.games.leet_h4x.content.servers import COVERED_BY, server_name
from controller.games.leet_h4x.rules.state import BEFORE_HACK
from controller.games.leet_h4x.rules.view import ServerView, TableView


def no_hack(table: TableView, server: ServerView) -> Text:
    name = server_name(server.id)
    if server.status == "taken":
        return text("{server} has already been taken.", server=name)
    if server.status == "disabled":
        return text("{server} is offline, so it cannot be hacked.", server=name)
    if server.status == "covered":
        return text(
            "{server} is behind {front}. Take {front} first, or shut it with a DDOS.",
            server=name,
            front=server_name(COVERED_BY[server.id]),
        )
    if table.me and table.me.seat == table.turn:
        return text("It is too late to hack this turn.")
    return text("It is {who}'s turn. Wait for yours.", who=Who(table.turn))


def no_play(table: TableView, card: Card) -> Text:
    assert table.me is not None
    info, me = CARDS[card], table.me
    if me.seat in table.owing:
        return text("The Antivirus takes Software, and {card} is not.", card=info.title)
    if card == "alibi":
        return text("An Alibi saves one player from the Police. Keep it until they come.")
    if info.symbols and table.step == "hack" and table.hack:
        if me.seat != table.turn and not me.shares:
            return text("You need to accept an invitation from {who} first.", who=Who(table.turn))
        code = " ".join(table.hack.missing)
        return text("{card} does not help. The code needs {code}.", card=info.title, code=code)
    if info.symbols:
        return text("{effect} Keep it until a lock needs it.", effect=info.effect)
    steps = BEFORE_HACK if card == "port-scan" else (*BEFORE_HACK, "discard")
    if me.seat == table.turn and table.step in steps and not table.trading_with:
        return text("{effect} There is nothing to use it on now.", effect=info.effect)
    return text("{effect} Play it on your turn, before you hack.", effect=info.effect)
