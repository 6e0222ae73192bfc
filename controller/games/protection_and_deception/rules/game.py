"""Declares Protection and Deception to the room."""

from typing import Any

from controller.contract import Game, Parts, Progress, Seating, Skip, Timer, text
from controller.games.protection_and_deception.content.about import ABOUT, OPTION_INFO
from controller.games.protection_and_deception.content.teaching import TEACHING
from controller.games.protection_and_deception.rules import (
    bot,
    choices,
    disguise,
    ending,
    moves,
    play,
    practice,
    report,
    setup,
    view,
)
from controller.games.protection_and_deception.rules.state import Options, State, Strike

_TURN_SECONDS = 20
_IDLE_SECONDS = {"building": 360, "arranging": 180, "playing": 75}


def _timers(state: State) -> list[Timer]:
    if state.ending:
        return []
    key = choices.action_key(state) if state.stage == "playing" else state.stage
    return [Timer(key, _IDLE_SECONDS[state.stage], Skip(), unattended=True)]


def _progress(state: State) -> Progress:
    summary = text(
        "Turn {n}. Computers destroyed: {first} and {second}.",
        n=state.turns,
        first=state.destroyed_by(1),
        second=state.destroyed_by(2),
    )
    seconds = state.turns * _TURN_SECONDS
    return Progress(state.turns, seconds, summary if state.turns else text("Setting up"))


def _bell_as_last_round(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 called the flag `bell`."""
    return {"last_round" if name == "bell" else name: value for name, value in stored.items()}


GAME = Game[Options, State, view.GameView](
    id="protection-and-deception",
    about=ABOUT,
    teaching=TEACHING,
    practice=practice.practice,
    options_type=Options,
    option_info=OPTION_INFO,
    short_match={"actions": 36},
    state_type=State,
    view_type=view.GameView,
    move_types=moves.MOVE_TYPES,
    fact_type=Strike,
    migrations=(_bell_as_last_round,),
    parts=Parts(
        scene="controller.games.protection_and_deception.scene:SCENE",
        lights="controller.games.protection_and_deception.lights:LIGHTS",
        cues="controller.games.protection_and_deception.cues:CUES",
        paper="controller.games.protection_and_deception.paper:PAPER",
        presenter="controller.games.protection_and_deception.presenter:PRESENTER",
        pages="controller.games.protection_and_deception.pages:PAGES",
        commands="controller.games.protection_and_deception.commands:COMMANDS",
    ),
    seating=lambda options: Seating(least=2, most=2, best=2),
    start=lambda given, rng: setup.start(given.options, rng),
    apply=play.apply,
    decision=lambda state, actor: choices.decision(state, actor.seat),
    choices=lambda state, actor: choices.choices(state, actor.seat),
    view=view.view,
    aloud=view.aloud,
    phase=lambda state: "over" if state.ending else state.stage,
    timers=_timers,
    progress=_progress,
    result=ending.result,
    report=report.report,
    bot=bot.bot,
    disguise=disguise.disguise,
)
