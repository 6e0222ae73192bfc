"""What each actor is asked, and what they can answer."""

from functools import cache

from controller.contract import Actor, Choice, Choices, Text, Who, text
from controller.contract.board import POINT_BY_ID
from controller.games.surf_vival.content.places import RING_NAMES, place_name
from controller.games.surf_vival.rules import moves, shop, trials
from controller.games.surf_vival.rules.board import HIDING_PLACES, ZONES, Zone
from controller.games.surf_vival.rules.meetings import partner
from controller.games.surf_vival.rules.options import trap_prices
from controller.games.surf_vival.rules.prompts import prompt_for
from controller.games.surf_vival.rules.replay import last_step
from controller.games.surf_vival.rules.state import State
from controller.games.surf_vival.rules.surfing import reachable

_ROLL = Choice(text("Roll the die"), moves.Roll())
_VOTES = (
    Choice(text("Guilty"), moves.Vote(True), confirm=True),
    Choice(text("Not guilty"), moves.Vote(False), confirm=True),
)
_TIPS = (
    Choice(text("Send a true tip"), moves.Tip(False)),
    Choice(text("Send a false tip"), moves.Tip(True)),
)


def decision(state: State, actor: Actor) -> str:
    if state.stage == "over":
        return f"replay-{state.replay_step}" if actor.runs_table else ""
    if actor.runs_table:
        return f"{state.turns}-{state.stage}-{state.marked or ''}"
    if state.stage in ("vote", "count"):
        return f"{state.turns}-vote" if trials.may_vote(state, actor) else ""
    return f"{state.turns}-{state.stage}" if _is_awaited(state, actor.seat) else ""


def choices_for(state: State, actor: Actor) -> Choices:
    prompt = prompt_for(state, actor)
    if actor.runs_table:
        return Choices(prompt, _for_table(state))
    if state.stage in ("vote", "count"):
        return Choices(prompt, _VOTES if trials.may_vote(state, actor) else ())
    if actor.seat is None or not state.is_in(actor.seat):
        return Choices(prompt)
    asked = _asked(state, actor.seat) if _is_awaited(state, actor.seat) else ()
    return Choices(prompt, (*asked, *_wares(state, actor.seat)))


def _is_awaited(state: State, seat: int | None) -> bool:
    if state.meeting:
        return partner(state, seat) is not None and seat not in state.meeting.answered
    if state.trial:
        return seat is not None and seat == trials.speaker(state)
    return state.stage != "over" and seat == state.turn


def _asked(state: State, seat: int) -> tuple[Choice, ...]:
    if state.stage == "move":
        return tuple(map(_go, reachable(state)))
    if state.stage == "meeting":
        return _TIPS
    if state.stage != "roll":
        return (Choice(text("I have finished speaking"), moves.EndSpeech()),)
    suspects = state.living if trials.may_accuse(state, seat) else []
    return (_ROLL, *(_accuse(suspect) for suspect in suspects if suspect != seat))


def _wares(state: State, seat: int) -> list[Choice]:
    """The next level, and for each free point the strongest trap that the hacker can pay for.

    The shop stays open in trials and meetings, but is not listed beside their choices.
    """
    if state.stage not in ("roll", "move") or not shop.is_open_to(state, seat):
        return []
    player, wares = state.player(seat), []
    price = shop.upgrade_price(state, player)
    if price is not None and price <= player.coins and not player.upgrade:
        move = moves.UpgradeTrap() if player.role == "hacker" else moves.BuySecurity()
        label = text("Buy level {n} (price: {price})", n=player.level + 1, price=price)
        wares.append(Choice(label, move, text("Shop"), secret=True))
    if player.role == "hacker":
        mine = (*shop.own_traps(state, seat), *player.orders)
        taken = {*state.occupied, *(trap.point for trap in mine)}
        for zone in ("dark", "surface"):
            prices = trap_prices(state.options, zone)[: shop.paid_level(player)]
            if strength := sum(price <= player.coins for price in prices):
                traps = _traps(zone, strength, prices[strength - 1])
                wares += [trap for point, trap in traps if point not in taken]
    return wares


def _for_table(state: State) -> tuple[Choice, ...]:
    match state.stage:
        case "roll":
            return (_ROLL,)
        case "move":
            marks = [_mark(point) for point in reachable(state) if point != state.marked]
            if state.marked is None:
                return tuple(marks)
            return (Choice(_go(state.marked).label, moves.Go(state.marked)), *marks)
        case "accusation" | "defence":
            return (Choice(text("End this speech"), moves.EndSpeech()),)
        case "count":
            return (Choice(text("Show the verdict"), moves.EndVote()),)
        case "over":
            return _replay_controls(state)
        case "meeting" | "vote":
            return ()


def _replay_controls(state: State) -> tuple[Choice, ...]:
    step, last = state.replay_step, last_step(state)
    if step == last:
        return (Choice(text("Watch the replay again"), moves.Replay(0, playing=True)),)
    controls = [Choice(text("Next step"), moves.Replay(step + 1))]
    if step > 0:
        controls.append(Choice(text("Step back"), moves.Replay(step - 1)))
    if state.replay_playing:
        controls.append(Choice(text("Hold the replay"), moves.Replay(step)))
    else:
        controls.append(Choice(text("Play the replay"), moves.Replay(step + 1, playing=True)))
    return (*controls, Choice(text("Go to the questions"), moves.Replay(last)))


def _ring(point: str) -> Text:
    return RING_NAMES[POINT_BY_ID[point].ring]


@cache
def _go(point: str) -> Choice:
    return Choice(text("Go to {place}", place=place_name(point)), moves.Go(point), _ring(point))


@cache
def _mark(point: str) -> Choice:
    return Choice(place_name(point), moves.Mark(point), _ring(point))


@cache
def _accuse(suspect: int) -> Choice:
    label = text("Accuse {who}", who=Who(suspect))
    return Choice(label, moves.Accuse(suspect), text("Call a trial"), confirm=True)


@cache
def _traps(zone: Zone, strength: int, price: int) -> tuple[tuple[str, Choice], ...]:
    return tuple(
        (
            point,
            Choice(
                text(
                    "Level {n} trap at {place} (price: {price})",
                    n=strength,
                    place=place_name(point),
                    price=price,
                ),
                moves.PlaceTrap(point, strength),
                text("Shop"),
                secret=True,
            ),
        )
        for point in HIDING_PLACES
        if ZONES[point] == zone
    )
