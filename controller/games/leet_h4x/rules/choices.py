"""The ready moves of a seat. Picking from them blindly always brings a match to its end."""

from collections.abc import Iterator

from controller.contract import NO_CHOICES, Choice, Choices, Text, Who, ntext, text
from controller.games.leet_h4x.content.cards import CARDS, Card, in_order
from controller.games.leet_h4x.content.servers import server_name
from controller.games.leet_h4x.rules import goods, moves
from controller.games.leet_h4x.rules.hack_choices import hack_choices
from controller.games.leet_h4x.rules.penalties import software_of
from controller.games.leet_h4x.rules.police_choices import alibi_choices, questioned_choices
from controller.games.leet_h4x.rules.state import BEFORE_HACK, State, Trade
from controller.games.leet_h4x.rules.turns import excess


def choices(state: State, seat: int) -> Choices:
    if state.ending or seat not in state.free:
        return NO_CHOICES
    if state.police:
        return alibi_choices(state, state.police, seat)
    if state.open_hack:
        return hack_choices(state, state.open_hack, seat)
    if state.trade:
        return _trade(state, state.trade, seat)
    if seat in state.owing:
        prompt = text("The Antivirus takes one of your Software cards. Pick which.")
        return Choices(prompt, tuple(map(_discard, software_of(state, seat))))
    if seat != state.turn or state.step == "antivirus":
        return NO_CHOICES
    if state.step == "questioned":
        return questioned_choices(state)
    return Choices(_prompt(state), tuple(_turn(state)))


def _prompt(state: State) -> Text:
    if state.step == "draw":
        return text("Your turn. Draw up to three cards, then tap a vault to hack it.")
    if state.step in BEFORE_HACK:
        return text("Tap a vault to hack it, or end your turn.")
    if count := excess(state):
        return ntext(
            "You may keep five cards. Open your cards, and discard {n}.",
            "You may keep five cards. Open your cards, and discard {n}.",
            count,
        )
    return text("Play any last action cards, then end your turn.")


def _turn(state: State) -> Iterator[Choice]:
    if state.step == "draw":
        yield Choice(text("Draw a card"), moves.Draw())
    if state.step in BEFORE_HACK:
        for id in (server.id for server in state.servers if state.is_accessible(server.id)):
            label = text("Hack {server}", server=server_name(id))
            yield Choice(label, moves.StartHack(id), text("Hack a vault"))
        yield from _actions(state)
        yield Choice(text("End my turn"), moves.EndTurn())
        return
    if excess(state):
        yield from map(_discard, in_order(set(state.player(state.turn).hand)))
    else:
        yield Choice(text("End my turn"), moves.EndTurn())
    yield from _actions(state)


def _actions(state: State) -> Iterator[Choice]:
    """Only targets on which the card would do something."""
    player = state.player(state.turn)
    for server in (server for server in state.servers if not server.taken_by):
        hidden = any(not layer.face_up for layer in server.layers)
        name = server_name(server.id)
        if "port-scan" in player.hand and hidden and state.step in BEFORE_HACK:
            label = text("Scan {server}", server=name)
            yield Choice(label, moves.PortScan(server.id), CARDS["port-scan"].title, secret=True)
        if "social-engineering" in player.hand and server.layers:
            label = text("Remove the top ICE of {server}", server=name)
            move = moves.SocialEngineering(server.id)
            yield Choice(label, move, CARDS["social-engineering"].title, secret=True)
        if "dumpster-dive" in player.hand and server.id not in player.peeks:
            label = text("Peek at {server}", server=name)
            yield Choice(
                label, moves.DumpsterDive(server.id), CARDS["dumpster-dive"].title, secret=True
            )
        if "ddos" in player.hand and not server.disabled_by:
            label = text("Shut down {server}", server=name)
            yield Choice(label, moves.Ddos(server.id), CARDS["ddos"].title, secret=True)
    for seat in state.free if "id-theft" in player.hand else ():
        if state.player(seat).backtraces:
            label = text("Wipe {who}'s Backtraces", who=Who(seat))
            yield Choice(label, moves.IdTheft(seat), CARDS["id-theft"].title, secret=True)


def _discard(card: Card) -> Choice:
    return Choice(text("Discard {card}", card=CARDS[card].title), moves.Discard(card), secret=True)


def _trade(state: State, trade: Trade, seat: int) -> Choices:
    if seat == state.turn:
        prompt = text("Waiting for {who} to answer your offer.", who=Who(trade.seat))
        return Choices(prompt, (Choice(text("Withdraw my offer"), moves.Withdraw()),))
    if seat != trade.seat:
        return NO_CHOICES
    prompt = text("{who} offers you a trade. Read it, and answer in secret.", who=Who(state.turn))
    terms = text(
        "{who} offers you {give}, and wants {take}.",
        who=Who(state.turn),
        give=goods.named(trade.give),
        take=goods.named(trade.take),
    )
    no = Choice(text("No, thanks"), moves.Decline(state.turn))
    if not goods.holds(state, seat, trade.take):
        return Choices(prompt, (no,), terms)
    yes = Choice(text("Accept the trade"), moves.Accept(state.turn), secret=True)
    return Choices(prompt, (yes, no), terms)
