"""Declares 1337 H4X to the room."""

from typing import Any

from controller.contract import NO_CHOICES, Game, Parts, Progress, Seating, ptext, text
from controller.contract.glossary import Term
from controller.games.leet_h4x import captions
from controller.games.leet_h4x.content.about import ABOUT, OPTION_INFO
from controller.games.leet_h4x.content.teaching import TEACHING
from controller.games.leet_h4x.rules import (
    bot,
    choices,
    deal,
    disguise,
    endings,
    moves,
    play,
    report,
    view,
    waiting,
)
from controller.games.leet_h4x.rules.facts import Fact
from controller.games.leet_h4x.rules.practice import practice
from controller.games.leet_h4x.rules.state import Options, State

_TURN_SECONDS = 20


def _progress(state: State) -> Progress:
    summary = text(
        "Round {round} of {rounds}. Secrets taken: {n} of 4.",
        round=state.round,
        rounds=state.rounds,
        n=sum(bool(s.taken_by) and s.prize != "honeypot" for s in state.servers),
    )
    return Progress(state.turns, state.turns * _TURN_SECONDS, summary)


def _last_round_as_flag(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept the number of the last round."""
    return {**stored, "last_round": stored["round"] >= stored["last_round"]}


GAME = Game[Options, State, view.TableView](
    id="1337-h4x",
    about=ABOUT,
    teaching=TEACHING,
    terms=(
        Term(
            ptext("glossary", "ICE"),
            text("A security program that guards a server until you match its code."),
        ),
    ),
    practice=practice,
    options_type=Options,
    option_info=OPTION_INFO,
    short_match={"rounds": 2},
    state_type=State,
    view_type=view.TableView,
    move_types=moves.MOVE_TYPES,
    fact_type=Fact,
    migrations=(_last_round_as_flag,),
    parts=Parts(
        scene="controller.games.leet_h4x.scene:SCENE",
        lights="controller.games.leet_h4x.lights:LIGHTS",
        cues="controller.games.leet_h4x.cues:CUES",
        paper="controller.games.leet_h4x.paper:PAPER",
        presenter="controller.games.leet_h4x.presenter:PRESENTER",
    ),
    seating=lambda options: Seating(least=3, most=4, best=4),
    start=deal.deal,
    apply=play.apply,
    decision=lambda state, actor: waiting.decision(state, actor.seat) if actor.seat else "",
    choices=lambda state, actor: choices.choices(state, actor.seat) if actor.seat else NO_CHOICES,
    view=view.view,
    aloud=captions.aloud,
    phase=lambda state: state.step,
    timers=waiting.timers,
    progress=_progress,
    result=endings.result,
    report=report.report,
    bot=bot.next_move,
    disguise=disguise.disguise,
)
