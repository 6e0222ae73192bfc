"""Declares CyberSafety to the room."""

from itertools import islice

from msgspec.structs import replace

from controller.contract import (
    Bell,
    End,
    Game,
    Idea,
    Move,
    Parts,
    Presets,
    Progress,
    RealCards,
    Seating,
    Skip,
    Stream,
    Text,
    Who,
    ntext,
    text,
)
from controller.games.cybersafety.content.about import ABOUT, OPTION_INFO, PRESETS
from controller.games.cybersafety.content.deck import MOST_SEATS
from controller.games.cybersafety.content.deck_type import CyberSafetyDecks
from controller.games.cybersafety.content.teaching import TEACHING
from controller.games.cybersafety.rules import (
    bot,
    choices,
    moves,
    pieces,
    play,
    report,
    timers,
    view,
)
from controller.games.cybersafety.rules.practice import practice
from controller.games.cybersafety.rules.state import Marks, Options, State

_SECONDS_A_TURN = 20
_BEST_SEATS = 4


def _seating(options: Options) -> Seating:
    return Seating(play.LEAST_SEATS, MOST_SEATS, _BEST_SEATS, options.cards == "phones")


def _progress(state: State) -> Progress:
    leader = state.out[0] if state.out else min(state.playing, key=lambda s: len(state.hand(s)))
    summary = ntext(
        "Turn {turn}: {who} leads with {n} card left",
        "Turn {turn}: {who} leads with {n} cards left",
        len(state.hand(leader)),
        turn=state.turns + 1,
        who=Who(leader),
    )
    return Progress(state.turns, state.turns * _SECONDS_A_TURN, summary)


def _disguise(state: State, seat: int | None, rng: Stream) -> State:
    others = [other for other in state.seats if other != seat]
    hidden = [*state.draw_pile, *(id for other in others for id in state.hand(other))]
    cards = iter(rng.sample(hidden, len(hidden)))
    for other in others:
        state = state.with_hand(other, tuple(islice(cards, len(state.hand(other)))))
    if state.question and state.step == "question":
        options = len(state.question.options)
        idea = Idea("other", text("Myth"), text("The truth"))
        question = replace(state.question, right=rng.randrange(options), idea=idea)
        answers = {s: n if s == seat else rng.randrange(options) for s, n in state.answers.items()}
        state = replace(state, question=question, answers=answers)
    return replace(state, draw_pile=tuple(cards))


def _undo_point(state: State, move: Move) -> Text | None:
    """Undo passes over End turn, which the countdown often plays before a wrong tap is noticed."""
    if state.on_phones:
        return None
    who = Who(move.seat if isinstance(move, moves.SetHand) else state.turn)
    names: dict[type[Move], Text] = {
        moves.Lay: text("{who}’s card", who=who),
        moves.Play: text("{who}’s play", who=who),
        moves.Draw: text("{who}’s draw", who=who),
        moves.NameCategory: text("{who}’s category", who=who),
        moves.SetHand: text("correcting {who}’s cards", who=who),
        Skip: text("skipping {who}", who=who),
        Bell: text("the bell"),
        End: text("ending the game"),
    }
    return names.get(type(move))


GAME = Game[Options, State, view.CyberSafetyView](
    id="cybersafety",
    about=ABOUT,
    teaching=TEACHING,
    practice=practice,
    options_type=Options,
    option_info=OPTION_INFO,
    presets=Presets("preset", PRESETS),
    real_cards=RealCards("cards", at_table="table", on_phones="phones"),
    suggested={"think": True},
    short_match={"stop_at_first_winner": True, "minutes": 3},
    state_type=State,
    view_type=view.CyberSafetyView,
    move_types=moves.MOVES,
    fact_type=Marks | str,  # Matches of format version 1 stored a card's id with each play.
    deck_type=CyberSafetyDecks(),
    parts=Parts(
        scene="controller.games.cybersafety.scene:SCENE",
        lights="controller.games.cybersafety.lights:LIGHTS",
        paper="controller.games.cybersafety.paper:PAPER",
        presenter="controller.games.cybersafety.presenter:PRESENTER",
    ),
    seating=_seating,
    start=play.start,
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
    pieces=pieces.pieces,
    tap=lambda state, actor, piece, place: pieces.tapped(piece),
    undo_point=_undo_point,
)
