"""Sends each move to the rule that judges it."""

from controller.contract import (
    Actor,
    Bell,
    Cue,
    End,
    Leave,
    Move,
    Refused,
    Skip,
    StateDraft,
    text,
)
from controller.games.leet_h4x.rules import (
    alibis,
    answers,
    cards,
    crew,
    endings,
    hacks,
    hosting,
    moves,
    penalties,
    police,
    trades,
    turns,
)
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.state import State


def apply(plain: StateDraft[State], actor: Actor, move: Move) -> None:
    draft = Draft(plain.state, plain.rng)
    if actor.seat is None:
        _referee(draft, move)
    elif actor.seat not in draft.state.free:
        raise Refused(text("You are out of this game. Watch how it ends."))
    else:
        _player(draft, actor.seat, move)
    plain.state, plain.events = draft.state, draft.events


def _referee(draft: Draft, move: Move) -> None:
    match move:
        case Skip():
            hosting.skip(draft)
        case Leave(seat):
            hosting.leave(draft, seat)
        case Bell():
            draft.say(text("Time is nearly up. This is the last round."), Cue("bell"))
        case End():
            endings.end(draft, "stopped")
        case moves.TimeOut(seat):
            answers.time_out(draft, seat)
        case moves.CloseWindow():
            alibis.close(draft)


def _player(draft: Draft, seat: int, move: Move) -> None:
    match move:
        case moves.Draw():
            cards.draw(draft, seat)
        case moves.OfferTrade():
            trades.offer(draft, seat, move)
        case moves.Withdraw():
            trades.withdraw(draft, seat)
        case moves.Accept(sender):
            answers.accept(draft, seat, sender)
        case moves.Decline(sender):
            answers.decline(draft, seat, sender)
        case moves.PortScan(server):
            cards.port_scan(draft, seat, server)
        case moves.SocialEngineering(server):
            cards.social_engineering(draft, seat, server)
        case moves.DumpsterDive(server):
            cards.dumpster_dive(draft, seat, server)
        case moves.Ddos(server):
            cards.ddos(draft, seat, server)
        case moves.IdTheft(target):
            cards.id_theft(draft, seat, target)
        case moves.StartHack(server):
            hacks.start(draft, seat, server)
        case moves.Invite():
            crew.invite(draft, seat, move)
        case moves.PlaySoftware(card):
            hacks.play_software(draft, seat, card)
        case moves.Pass():
            answers.stand_aside(draft, seat)
        case moves.GiveUp():
            hacks.give_up(draft, seat)
        case moves.OfferAlibi():
            alibis.offer(draft, seat, move)
        case moves.TakeBacktrace():
            police.take_backtrace(draft, seat)
        case moves.Snitch(target, drop):
            police.snitch(draft, seat, target, drop)
        case moves.Discard(card) if draft.state.step == "antivirus":
            penalties.lose_software(draft, seat, card)
        case moves.Discard(card):
            turns.discard(draft, seat, card)
        case moves.EndTurn():
            turns.end_turn(draft, seat)
