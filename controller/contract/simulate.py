"""Plays bots against a game's rules, with no room, store or waiting."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from math import ceil
from statistics import median
from typing import Any, NamedTuple

from controller.contract.actors import CLOCK, Actor, seat_actor
from controller.contract.deck import Deck
from controller.contract.events import Event
from controller.contract.frozen import Frozen
from controller.contract.game import AnyGame
from controller.contract.moves import Move
from controller.contract.options import BadOption, read_options
from controller.contract.rng import Rng, Stream
from controller.contract.setup import Setup
from controller.contract.timers import BELL_KEY
from sentences import text

MOST_MOVES = 20_000


class Step(NamedTuple):
    """A state and how it came about. The first step has no move."""

    state: Any
    events: tuple[Event, ...]
    actor: Actor = CLOCK
    move: Move | None = None


class Tally(Frozen, frozen=True):
    games: int
    finished: int
    turns_median: float
    turns_p95: float
    wins: dict[str, int]


Policy = Callable[[AnyGame, Any, int, Stream], Move | None]
"""Picks a seat's move in a state, or None to wait."""


def ask_bot(game: AnyGame, state: Any, seat: int, stream: Stream) -> Move | None:
    choices = game.choices(state, seat_actor(seat))
    return game.bot(game.view(state, seat), choices, stream) if choices.ready else None


def bot_setup(
    game: AnyGame, players: int | None, given: Mapping[str, object], deck: Deck | None = None
) -> Setup[Any]:
    """A set-up that bots can play: they hold their cards as phones do. None is the best size."""
    on_phones = game.card_options(real=False)
    options = read_options(game, {**on_phones, **given})
    seating = game.seating(options)
    if not seating.phones:
        fix = " ".join(map("=".join, on_phones.items()))
        raise BadOption(text("Bots cannot hold real cards. Use {option}.", option=fix))
    players = seating.best if players is None else players
    if not seating.least <= players <= seating.most:
        raise BadOption(
            text(
                "{game} is for {players}, not {n}.",
                game=game.about.title,
                players=game.about.players,
                n=players,
            )
        )
    return Setup(options, players, deck or game.built_in_deck, game.pawns[:players])


def playthrough(
    game: AnyGame, setup: Setup[Any], seed: str, policy: Policy = ask_bot
) -> Iterator[Step]:
    """Every step of one match. It stops short if nobody can move, or after `MOST_MOVES`."""
    rng, stream = Rng(seed), Rng(seed).stream("bots")
    state, events = game.start(setup, rng)
    yield Step(state, tuple(events))
    for _ in range(MOST_MOVES):
        if game.result(state) is not None:
            return
        bell = next((timer for timer in game.timers(state) if timer.key == BELL_KEY), None)
        if bell and not state.last_round and game.progress(state).seconds >= bell.seconds:
            actor, move = CLOCK, bell.move
        elif turn := _next_move(game, state, setup.seats, policy, stream):
            actor, move = turn
        else:
            return
        state, events = game.play(state, actor, move, rng)
        yield Step(state, tuple(events), actor, move)


def _next_move(
    game: AnyGame, state: Any, seats: int, policy: Policy, stream: Stream
) -> tuple[Actor, Move] | None:
    """Returns a bot's move or, if there is none, the next timer's.

    Seats with nothing to decide go first, as they would while another is thinking.
    """
    order = stream.sample(range(1, seats + 1), seats)
    for seat in sorted(order, key=lambda seat: bool(game.decision(state, seat_actor(seat)))):
        if (move := policy(game, state, seat, stream)) is not None:
            return seat_actor(seat), move
    timers = [timer for timer in game.timers(state) if timer.key != BELL_KEY]
    return (CLOCK, min(timers, key=lambda timer: timer.seconds).move) if timers else None


def simulate(
    game: AnyGame,
    setup: Setup[Any],
    games: int,
    seed: int,
    after_each: Callable[[], object] = lambda: None,
) -> Tally:
    turns: list[int] = []
    wins: Counter[str] = Counter()
    for number in range(games):
        for step in playthrough(game, setup, f"{seed}/{number}"):
            state = step.state
        if (result := game.result(state)) is not None:
            turns.append(game.progress(state).turns)
            wins.update([result.side] if result.side else map(str, result.winners))
        after_each()
    turns.sort()
    return Tally(
        games=games,
        finished=len(turns),
        turns_median=median(turns) if turns else 0,
        turns_p95=turns[ceil(0.95 * len(turns)) - 1] if turns else 0,
        wins=dict(sorted(wins.items())),
    )
