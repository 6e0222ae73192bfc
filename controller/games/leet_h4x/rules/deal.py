"""Setting the table."""

from msgspec.structs import replace

from controller.contract import Cue, Event, Outcome, Refused, Rng, Setup, Who, text
from controller.games.leet_h4x.content.cards import HACKER_DECK, POLICE, in_order
from controller.games.leet_h4x.content.ice import ICE_DECK, Ice
from controller.games.leet_h4x.content.servers import PRIZE_DECK, SERVER_IDS
from controller.games.leet_h4x.rules.draft import without
from controller.games.leet_h4x.rules.state import HAND_LIMIT, Layer, Options, Player, Server, State


def deal(setup: Setup[Options], rng: Rng) -> Outcome[State]:
    options = setup.options
    if options.first_seat > setup.seats:
        raise Refused(
            text(
                "Seat {seat} cannot start, because there are only {n} players.",
                seat=options.first_seat,
                n=setup.seats,
            )
        )
    first = options.first_seat or rng.stream("first").randint(1, setup.seats)
    stream = rng.stream("deal")
    safe = [card for card in HACKER_DECK if card not in POLICE]
    dealt = stream.sample(safe, HAND_LIMIT * setup.seats)
    rest = without(HACKER_DECK, dealt)
    prizes = stream.sample(PRIZE_DECK, len(PRIZE_DECK))
    bare = State(
        options=options,
        players=tuple(Player(in_order(dealt[n :: setup.seats])) for n in range(setup.seats)),
        servers=tuple(Server(id, prize, ()) for id, prize in zip(SERVER_IDS, prizes, strict=True)),
        deck=tuple(stream.sample(rest, len(rest))),
        spare_ice=(),
        first=first,
        turn=first,
        last_round=options.rounds == 1,
    )
    state = with_fresh_ice(bare, tuple(stream.sample(ICE_DECK, len(ICE_DECK))))
    words = text("Six servers are online. {who} goes first.", who=Who(first))
    return state, [Event(words, cue=Cue("turn", seat=first))]


def with_fresh_ice(state: State, pile: tuple[Ice, ...]) -> State:
    """Two face-down cards of `pile` on each server still in play, and the rest spare."""
    cards = iter(pile)
    servers = tuple(
        server
        if server.taken_by
        else replace(server, layers=(Layer(next(cards)), Layer(next(cards))))
        for server in state.servers
    )
    return replace(state, servers=servers, spare_ice=tuple(cards), ice_discards=())
