"""Roll, mark and go."""

from msgspec.structs import replace

from controller.contract import Actor, Cue, Refused, Who, ntext, text
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules import board
from controller.games.surf_vival.rules.meetings import open_meeting
from controller.games.surf_vival.rules.records import log
from controller.games.surf_vival.rules.rights import check_turn
from controller.games.surf_vival.rules.state import Draft, Entry, Landing, State, Treasure
from controller.games.surf_vival.rules.traps import spring_traps, traps_underfoot
from controller.games.surf_vival.rules.treasure import loudness, refill, treasure_at
from controller.games.surf_vival.rules.turns import end_turn

_FINDS_SHOWN = 5


def reachable(state: State) -> tuple[str, ...]:
    """G7: pawns may be passed, but only a meeting point holds two."""
    if state.stage != "move" or state.roll is None:
        return ()
    occupied = state.occupied
    full = {p for p in occupied if p not in board.MEETING_POINTS or occupied.count(p) > 1}
    return tuple(p for p in board.within(state.position(state.turn), state.roll) if p not in full)


def roll(draft: Draft, actor: Actor) -> None:
    check_turn(draft.state, actor, "roll")
    seat, pips = draft.state.turn, draft.rng.stream("die").randint(1, 6)
    draft.change(stage="move", roll=pips)
    cue = Cue("roll", worth=pips, at=draft.state.position(seat), seat=seat)
    draft.say(text("{who} rolls {n}.", who=Who(seat), n=pips), cue)
    if not reachable(draft.state):
        draft.say(text("{who} has nowhere to go.", who=Who(seat)))
        end_turn(draft)


def mark(draft: Draft, actor: Actor, point: str) -> None:
    state = draft.state
    _check_destination(state, actor, point)
    draft.change(marked=point)


def go(draft: Draft, actor: Actor, point: str) -> None:
    state = draft.state
    _check_destination(state, actor, point)
    seat = state.turn
    waiting = [other for other in state.living if state.position(other) == point]
    state = replace(state, landing=Landing(seat, state.position(seat), point), marked=None)
    draft.state = state.with_player(seat, position=point)
    news = text("{who} surfs to {place}.", who=Who(seat), place=place_name(point))
    draft.say(news, Cue("scan", at=point, seat=seat))
    if waiting:
        open_meeting(draft, waiting[0])
    else:
        _search(draft, point)
        end_turn(draft)


def _check_destination(state: State, actor: Actor, point: str) -> None:
    check_turn(state, actor, "move")
    board.check_point(point)
    if point in reachable(state):
        return
    place, here = place_name(point), state.position(state.turn)
    steps = board.steps_from(here)[point]
    if point == here:
        raise Refused(text("You cannot stand still. Choose a lit point."))
    if board.ZONES[point] == "home":
        raise Refused(text("Nobody returns to a home base. Choose a lit point."))
    if state.roll and steps > state.roll:
        raise Refused(
            text(
                "{place} is {steps} steps away and the die shows {n}. Choose a lit point.",
                place=place,
                steps=steps,
                n=state.roll,
            )
        )
    raise Refused(text("There is no room on {place}. Choose a lit point.", place=place))


def _search(draft: Draft, point: str) -> None:
    """G11: treasure first, then traps. Whatever happens, the mover's log says so."""
    state = draft.state
    seat, leads = state.turn, state.player(state.turn).leads
    source = next((lead.source for lead in leads if lead.point == point), 0)
    others = tuple(lead for lead in leads if lead.point != point)
    draft.state = state.with_player(seat, leads=others)
    if treasure := treasure_at(state, point):
        _collect(draft, treasure)
    elif not traps_underfoot(state):
        draft.state = log(draft.state, seat, Entry("nothing", state.round, point))
    spring_traps(draft, source, draft.rng.stream("theft"))


def _collect(draft: Draft, treasure: Treasure) -> None:
    """R8. Everybody sees a find, so a tip to that point is struck off for everybody."""
    state = draft.state
    seat, player = state.turn, state.player(state.turn)
    point, worth = treasure.point, treasure.worth
    assert state.landing is not None
    landing = replace(state.landing, worth=worth)
    state = state.with_player(
        seat,
        coins=player.coins + worth,
        finds=player.finds + 1,
        dark_finds=player.dark_finds + (board.ZONES[point] == "dark"),
    )
    for other in state.living:
        leads = tuple(lead for lead in state.player(other).leads if lead.point != point)
        state = state.with_player(other, leads=leads)
    state = log(state, seat, Entry("found", state.round, point, amount=worth))
    state = replace(state, landing=landing, finds=(*state.finds, landing)[-_FINDS_SHOWN:])
    news = ntext("{who} finds {n} coin!", "{who} finds {n} coins!", worth, who=Who(seat))
    draft.state = refill(state, treasure, draft.rng.stream("treasure"))
    draft.say(news, Cue("treasure", loudness(worth), worth, point, seat))
