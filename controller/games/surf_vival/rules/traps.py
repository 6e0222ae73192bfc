"""Landing on traps."""

from msgspec.structs import replace

from controller.contract import Cue, Stream, Who, ntext, text
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.endings import eliminate
from controller.games.surf_vival.rules.records import log, remember
from controller.games.surf_vival.rules.state import Draft, Entry, Loot, Moment, State, Trap


def traps_underfoot(state: State) -> list[Trap]:
    """G13, G15: oldest first, and never the mover's own."""
    point = state.position(state.turn)
    return [trap for trap in state.traps if trap.point == point and trap.owner != state.turn]


def spring_traps(draft: Draft, source: int, stream: Stream) -> None:
    """`source` is the seat whose tip the mover has just followed, or 0."""
    for trap in traps_underfoot(draft.state):
        if draft.state.is_in(draft.state.turn):
            draft.change(traps=tuple(other for other in draft.state.traps if other != trap))
            _spring(draft, trap, source, stream)


def _spring(draft: Draft, trap: Trap, source: int, stream: Stream) -> None:
    """R11, R12."""
    state = draft.state
    mover = state.player(state.turn)
    citizen = mover.role == "citizen"
    loss = min(trap.strength - mover.level, len(mover.details)) if citizen else 0
    moment = Moment(
        "blocked",
        state.round,
        trap.owner,
        other=state.turn,
        points=(trap.point,),
        strength=trap.strength,
        security=mover.level if citizen else 0,
        lured=source == trap.owner,
    )
    if loss <= 0:
        _dismantle(draft, moment, source)
    else:
        hit = replace(moment, kind="hit", amount=loss, fatal=loss == len(mover.details))
        _rob(draft, hit, source, stream)


def _dismantle(draft: Draft, moment: Moment, source: int) -> None:
    state = draft.state
    seat, (point,) = moment.other, moment.points
    state = log(state, seat, Entry("blocked", state.round, point, source))
    draft.state = log(state, moment.seat, Entry("dismantled", state.round, point, seat))
    remember(draft, moment)
    if state.options.open_traps:
        news = text("{who} dismantles a trap at {place}.", who=Who(seat), place=place_name(point))
        draft.say(news, Cue("shield", at=point, seat=seat))


def _rob(draft: Draft, moment: Moment, source: int, stream: Stream) -> None:
    state = draft.state
    victim, thief, (point,) = moment.other, moment.seat, moment.points
    held = state.player(victim).details
    taken = tuple(stream.sample(held, moment.amount))
    loot = (*state.player(thief).loot, *(Loot(victim, detail) for detail in taken))
    state = state.with_player(victim, details=tuple(d for d in held if d not in taken))
    state = state.with_player(thief, loot=loot)
    state = log(state, victim, Entry("robbed", state.round, point, source, details=taken))
    draft.state = log(state, thief, Entry("stole", state.round, point, victim, details=taken))
    remember(draft, moment)
    cue = Cue("trap", at=point, seat=victim)
    if moment.fatal:
        news = text("A trap takes {who}’s last detail. A citizen is out!", who=Who(victim))
        draft.state = eliminate(draft.state, victim, "robbed")
        draft.say(news, cue)
    elif state.options.open_traps:
        news = ntext(
            "{who} falls into a trap and loses {n} detail.",
            "{who} falls into a trap and loses {n} details.",
            moment.amount,
            who=Who(victim),
        )
        draft.say(news, cue)
