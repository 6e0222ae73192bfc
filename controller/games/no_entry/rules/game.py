"""Declares No-Entry to the room."""

from functools import lru_cache

from msgspec.structs import replace

from controller.contract import (
    Actor,
    Bell,
    End,
    Game,
    Move,
    Parts,
    PieceInfo,
    Presets,
    Progress,
    RealCards,
    Seating,
    Skip,
    Stream,
    Text,
    text,
)
from controller.contract.deck import Deck
from controller.games.no_entry.content.about import ABOUT, OPTION_INFO
from controller.games.no_entry.content.deck_type import NoEntryDecks, linked
from controller.games.no_entry.content.icons import KIND_LOOKS, key_look
from controller.games.no_entry.content.icons_column import written_groups
from controller.games.no_entry.content.teaching import TEACHING
from controller.games.no_entry.rules import bot, choices, moves, play, report, timers, view
from controller.games.no_entry.rules.hands import deal
from controller.games.no_entry.rules.practice import practice
from controller.games.no_entry.rules.state import PILE_OF, SIDES, Options, Round, State
from controller.games.no_entry.rules.words import PILE_NAMES, icon_name, printed

_SECONDS_A_ROUND = 20
_SECONDS_TO_THINK = 45


def _seating(options: Options) -> Seating:
    return Seating(2, 2, 2) if options.cards == "phones" else Seating(0, 2, 2, phones=False)


def _progress(state: State) -> Progress:
    rounds, scores = state.rounds_scored, state.scores
    summary = text("Attacker {one}, Defender {other}", one=scores.attacker, other=scores.defender)
    return Progress(rounds, rounds * _SECONDS_A_ROUND, summary)


def _disguise(state: State, seat: int | None, rng: Stream) -> State:
    if state.step not in ("answering", "last_call"):
        return state
    round = state.current
    for side in (side for side in SIDES if side != state.side_of(seat)):
        if state.thinks:
            hands = round.hands.but(side, deal(state, side, rng))
            round = replace(round, hands=hands, hints=round.hints.but(side, rng.random() < 0.5))
        if round.answers.of(side):
            card = rng.choice(state.deck.pile(PILE_OF[side]))
            round = replace(round, answers=round.answers.but(side, card.id))
    return replace(state, round=round)


@lru_cache(maxsize=8)
def _pieces(deck: Deck | None) -> tuple[PieceInfo, ...]:
    deck = linked(deck)
    return tuple(
        PieceInfo(
            card.id,
            printed(deck, card.title),
            PILE_NAMES[kind],
            *KIND_LOOKS[kind],
            marks=tuple(
                (*key_look(icon, deck), icon_name(deck, label))
                for icon, label in written_groups(card.keys)
            ),
        )
        for kind in PILE_NAMES
        for card in deck.pile(kind)
    )


def _tap(state: State, actor: Actor, piece: str, place: str | None) -> Move:
    card = play.card_named(state, piece)
    return moves.Read(piece) if card.kind == "vulnerability" else moves.Answer(piece)


def _undo_point(state: State, move: Move) -> Text | None:
    """A round is taken back whole, to just before it began."""
    match move:
        case Bell():
            return text("the bell")
        case End() | moves.ShareWin():
            return text("ending the game")
        case moves.PickSide() | Skip() if state.step == "toss":
            return text("round 1 and the choice of sides")
        case moves.Read() | moves.Draw() | moves.Show() | Skip() if state.round is None:
            return text("round {n}", n=state.rounds_scored + 1)
        case moves.GotIt() if state.got_it.attacker or state.got_it.defender:
            return text("round {n}", n=state.rounds_scored + 1)
    return None


GAME = Game[Options, State, view.NoEntryView](
    id="no-entry",
    about=ABOUT,
    teaching=TEACHING,
    practice=practice,
    options_type=Options,
    option_info=OPTION_INFO,
    real_cards=RealCards("cards", at_table="table", on_phones="phones"),
    suggested={"think": True},
    presets=Presets("think", {"True": {"seconds": _SECONDS_TO_THINK}}),
    short_match={"target": 6},
    state_type=State,
    view_type=view.NoEntryView,
    move_types=moves.MOVES,
    fact_type=Round,
    deck_type=NoEntryDecks(),
    parts=Parts(
        scene="controller.games.no_entry.scene:SCENE",
        lights="controller.games.no_entry.lights:LIGHTS",
        paper="controller.games.no_entry.paper:PAPER",
        presenter="controller.games.no_entry.presenter:PRESENTER",
    ),
    seating=_seating,
    start=lambda setup, rng: play.start(setup, linked(setup.deck), rng),
    apply=play.apply,
    decision=choices.decision,
    choices=choices.choices,
    view=view.view,
    aloud=view.aloud,
    phase=lambda state: "over" if state.result else state.step,
    timers=timers.timers,
    progress=_progress,
    result=lambda state: state.result,
    report=report.report,
    bot=bot.bot,
    disguise=_disguise,
    pieces=_pieces,
    tap=_tap,
    undo_point=_undo_point,
)
