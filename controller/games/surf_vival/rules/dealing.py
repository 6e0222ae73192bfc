"""The start of a match."""

from controller.contract import Cue, Event, Outcome, Refused, Rng, Setup, ntext, text
from controller.games.surf_vival.content.identities import IDENTITY_COUNT
from controller.games.surf_vival.rules.board import home_of
from controller.games.surf_vival.rules.options import (
    Options,
    hacker_count,
    knockout_target,
    starting_coins,
    stolen_target,
)
from controller.games.surf_vival.rules.state import Player, State
from controller.games.surf_vival.rules.treasure import hide_treasures

PAWNS = tuple(f"pawn-{number}" for number in range(1, 13))


def deal(setup: Setup[Options], rng: Rng) -> Outcome[State]:
    options, seats = setup.options, range(1, setup.seats + 1)
    count = hacker_count(options, setup.seats)
    if 2 * count >= setup.seats:
        raise Refused(
            text(
                "Citizens must outnumber hackers. Choose fewer hackers, or find {n} players.",
                n=2 * count + 1,
            )
        )
    hackers = rng.stream("roles").sample(seats, count)
    identities = rng.stream("identities").sample(range(IDENTITY_COUNT), setup.seats)
    players = tuple(
        Player(
            pawn=(setup.pawns or PAWNS)[seat - 1],
            role="hacker" if seat in hackers else "citizen",
            identity=identities[seat - 1],
            position=home_of(seat, setup.seats),
            coins=starting_coins(options, count) if seat in hackers else 0,
            level=1 if seat in hackers else 0,
            accuses_from=options.first_trial_round,
        )
        for seat in seats
    )
    treasures = hide_treasures(options.treasures, rng.stream("treasure"), avoid=[])
    target = stolen_target(options, count, setup.seats - count)
    knockout = knockout_target(options, count, setup.seats - count)
    state = State(options, players, treasures, count, target, knockout)
    news = ntext(
        "{n} of you is a hacker. Look at your role in secret.",
        "{n} of you are hackers. Look at your role in secret.",
        count,
    )
    return state, [Event(news, cue=Cue("start"))]
