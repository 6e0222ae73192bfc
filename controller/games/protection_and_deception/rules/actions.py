"""The actions of a turn: spawn, move, jam and pass, and a Trojan's inspection."""

from controller.contract import Cue, Refused, Who, listed, text
from controller.games.protection_and_deception.content.cards import ATTACKS, stopped_by
from controller.games.protection_and_deception.rules import moves
from controller.games.protection_and_deception.rules.board import (
    number_at,
    place,
    place_text,
    rival,
)
from controller.games.protection_and_deception.rules.legal import can_jam, spawners
from controller.games.protection_and_deception.rules.meetings import meet
from controller.games.protection_and_deception.rules.setup import named_computer
from controller.games.protection_and_deception.rules.state import Draft, Ring, State
from controller.games.protection_and_deception.rules.strikes import strike
from controller.games.protection_and_deception.rules.turns import spend_action

JAM_ACTIONS = 6


def act(draft: Draft, seat: int, move: moves.Action) -> None:
    state = draft.state
    if state.stage != "playing":
        raise Refused(text("Play begins when both players are ready."))
    if seat != state.turn:
        raise Refused(text("It is {who}’s turn. Wait for yours.", who=Who(state.turn)))
    if state.inspecting:
        _inspect(draft, seat, move)
    else:
        _perform(draft, seat, move)
    if not (draft.state.ending or draft.state.inspecting):
        spend_action(draft)


def _perform(draft: Draft, seat: int, move: moves.Action) -> None:
    match move:
        case moves.Spawn():
            _spawn(draft, seat, move)
        case moves.MoveRing():
            _move(draft, _own_ring(draft.state, seat, move.ring), move.to)
        case moves.Jam():
            _jam(draft, _own_ring(draft.state, seat, move.ring))
        case moves.Inspect():
            raise Refused(text("You can inspect a computer only just after your Trojan gets in."))
        case moves.Pass():
            draft.say(text("{who} passes.", who=Who(seat)))


def _own_ring(state: State, seat: int, id: int) -> Ring:
    ring = state.ring(id)
    if ring is None or ring.seat != seat:
        raise Refused(text("You have no such ring on the board. Choose one of yours."))
    return ring


def _spawn(draft: Draft, seat: int, move: moves.Spawn) -> None:
    state = draft.state
    home = next(each for each in state.side(seat).computers if each.attack == move.attack)
    attack, n = ATTACKS[move.attack].name, number_at(home.name)
    if home.wrecked:
        reason = text("Computer {n} is a wreck, so its {attack} cannot spawn.", n=n, attack=attack)
        raise Refused(reason, secret=True)
    if home not in spawners(state, seat):
        reason = text("Your {attack} card already has a ring in play.", attack=attack)
        raise Refused(reason, secret=True)
    where = place(seat, home.name)
    state = state.with_new_ring(Ring(0, seat, move.attack, home.name, where, home.attack_shown))
    news = text("{who} spawns a ring on computer {n}.", who=Who(seat), n=n)
    draft.state = state.with_computer(seat, home.name, spawned=True)
    draft.say(news, Cue("draw", seat=seat))


def _check_step(state: State, ring: Ring, to: str) -> None:
    near = state.board[ring.at]
    if to not in near:
        raise Refused(
            text(
                "A ring moves one step along a link. From {here}, links lead to {places}.",
                here=place_text(ring.at),
                places=listed(map(place_text, near)),
            )
        )
    for where in (ring.at, to):
        if where in state.jammed:
            raise Refused(
                text("{place} is jammed. No ring can enter or leave it.", place=place_text(where))
            )


def _move(draft: Draft, ring: Ring, to: str) -> None:
    _check_step(draft.state, ring, to)
    draft.state = draft.state.with_ring(ring.id, at=to)
    if target := draft.state.target_at(ring.seat, to):
        strike(draft, ring, target)
    else:
        news = text("{who} moves a ring to {place}.", who=Who(ring.seat), place=place_text(to))
        draft.say(news, Cue("step", seat=ring.seat))
    if (survivor := draft.state.ring(ring.id)) and not draft.state.ending:
        meet(draft, survivor)


def _jam(draft: Draft, ring: Ring) -> None:
    state = draft.state
    if not can_jam(state, ring):
        reason = text("Only a DOS can jam, on an enemy mesh point that is not yet jammed.")
        raise Refused(reason, secret=True)
    news = text(
        "{who}’s DOS jams {place} for {n} enemy actions.",
        who=Who(ring.seat),
        place=place_text(ring.at),
        n=JAM_ACTIONS,
    )
    draft.state = state.showing(ring).with_ring(ring.id, jam=JAM_ACTIONS)
    draft.say(news, Cue("trap", seat=ring.seat))


def _inspect(draft: Draft, seat: int, move: moves.Action) -> None:
    draft.change(inspecting=False)
    state = draft.state
    if isinstance(move, moves.Pass):
        draft.say(text("{who} inspects nothing.", who=Who(seat)))
        return
    if not isinstance(move, moves.Inspect):
        raise Refused(text("Your Trojan got in. First inspect an enemy computer, or pass."))
    chosen = named_computer(state.side(rival(seat)), move.computer)
    if chosen.exposed:
        n = number_at(chosen.name)
        raise Refused(text("Computer {n} is already uncovered. Inspect another.", n=n))
    where = place_text(place(rival(seat), chosen.name))
    if chosen.package is None:
        news = text("The Trojan inspects {place}: it is the critical computer!", place=where)
    else:
        news = text(
            "The Trojan inspects {place}: package {n} stops {attacks}.",
            place=where,
            n=chosen.package,
            attacks=stopped_by(chosen.package),
        )
    draft.state = state.with_computer(rival(seat), chosen.name, exposed=True)
    draft.say(news, Cue("inspect", seat=seat))
