"""A steady player who sees only its own view: it draws, scouts, and hacks the thinnest server."""

from collections.abc import Sequence

from controller.contract import Choices, Move, Stream
from controller.games.leet_h4x.content.cards import CARD_WORTH
from controller.games.leet_h4x.content.servers import COVERED_BY, ServerId
from controller.games.leet_h4x.rules import bot_deals, codes, moves
from controller.games.leet_h4x.rules.view import HackView, Mine, ServerView, TableView

_UNSEEN_SYMBOLS = 1.5
"""About how many symbols of a face-down ICE an ordinary hand lacks."""


def next_move(view: TableView, choices: Choices, rng: Stream) -> Move | None:
    me, ready = view.me, [choice.move for choice in choices.ready]
    if me is None or not ready:
        return None
    if view.police:
        return bot_deals.in_window(view, view.police, me, ready)
    if me.trade:
        return bot_deals.on_trade(view, me.trade, me, ready)
    if view.step == "hack" and view.hack:
        if me.seat == view.turn:
            return _lead(view, view.hack, me, ready, rng)
        return bot_deals.as_helper(view, view.hack, me, ready, rng)
    if view.step == "questioned":
        rivals = [move for move in ready if isinstance(move, moves.Snitch)]
        return max(rivals, key=lambda move: (view.player(move.seat).score, rng.random()))
    return _own_turn(view, me, ready, rng)


def _own_turn(view: TableView, me: Mine, ready: Sequence[Move], rng: Stream) -> Move:
    wanted: list[Move] = [moves.IdTheft(me.seat), moves.Draw()]
    if view.step in ("trade", "scout"):
        wanted += _attack(view, me, rng)
    for move in wanted:
        if move in ready:
            return move
    discards = [move for move in ready if isinstance(move, moves.Discard)]
    if discards:
        return min(discards, key=lambda move: CARD_WORTH[move.card])
    return moves.EndTurn()


def _attack(view: TableView, me: Mine, rng: Stream) -> list[Move]:
    """Each step against the best target, in order. The first that is on offer gets played."""
    reachable = [server for server in view.servers if server.status == "open"]
    traps = {peek.server for peek in me.peeks if peek.prize == "honeypot"}
    targets = [server for server in reachable if server.id not in traps]
    if not targets:
        return _way_round(view, me, [s.id for s in reachable if s.id in COVERED_BY.values()])
    target = min(targets, key=lambda server: (_effort(me, server), rng.random())).id
    return [
        moves.DumpsterDive(target),
        moves.SocialEngineering(target),
        moves.PortScan(target),
        moves.StartHack(target),
    ]


def _way_round(view: TableView, me: Mine, traps: Sequence[ServerId]) -> list[Move]:
    """Known Honeypots hide all that is left: shut one, or spring it unless already winning."""
    best = max(player.score for player in view.players)
    winning = best > 0 and view.player(me.seat).score == best
    return [*map(moves.Ddos, traps), *(() if winning else map(moves.StartHack, traps))]


def _effort(me: Mine, server: ServerView) -> tuple[int, float]:
    lacking = sum(
        len(codes.best_cards(me.hand, ice.code)[1]) if ice else _UNSEEN_SYMBOLS
        for ice in server.ice
    )
    return len(server.ice), lacking


def _lead(
    view: TableView, hack: HackView, me: Mine, ready: Sequence[Move], rng: Stream
) -> Move | None:
    """Asks for help before it spends a card, since a failure wastes what was played."""
    cards, left = codes.best_cards(me.hand, hack.missing)
    if not left:
        return moves.PlaySoftware(cards[0])
    if me.invitations or hack.thinking:
        return None
    invitations = [move for move in ready if isinstance(move, moves.Invite)]
    if invitations:
        return min(invitations, key=lambda m: (m.of_6, view.player(m.seat).score, rng.random()))
    # A helper who held back will join in once the first card is down.
    helper_may_finish = me.shares and len(left) == 1 and not bot_deals.begun(hack)
    return moves.PlaySoftware(cards[0]) if cards and helper_may_finish else moves.GiveUp()
