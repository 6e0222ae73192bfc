"""Declares Surf-vival to the room."""

from typing import Any

from controller.contract import Game, Parts, Presets, Progress, Seating, text
from controller.games.surf_vival.content.about import ABOUT, OPTION_INFO
from controller.games.surf_vival.content.teaching import TEACHING
from controller.games.surf_vival.rules import (
    bot,
    choices,
    dealing,
    disguise,
    endings,
    moves,
    play,
    report,
    taps,
    view,
)
from controller.games.surf_vival.rules.options import PRESETS, Options
from controller.games.surf_vival.rules.practice import practice
from controller.games.surf_vival.rules.state import Moment, State


def _progress(state: State) -> Progress:
    seconds = 20 * state.turns + 90 * state.trials + 10 * state.meetings
    summary = text("Round {round}, {n} still in", round=state.round, n=len(state.living))
    return Progress(state.turns, seconds, summary)


def _last_call_as_flags(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had one field, `last_call`, which was "bell", "immune" or null."""
    cause = stored.pop("last_call")
    return {**stored, "last_round": cause is not None, "immune": cause == "immune"}


GAME = Game[Options, State, view.SurfView](
    id="surf-vival",
    about=ABOUT,
    teaching=TEACHING,
    practice=practice,
    options_type=Options,
    option_info=OPTION_INFO,
    presets=Presets("preset", PRESETS),
    short_match={"minutes": 4, "open_traps": True, "target": 4},
    state_type=State,
    view_type=view.SurfView,
    move_types=moves.MOVE_TYPES,
    fact_type=Moment,
    pawns=dealing.PAWNS,
    migrations=(_last_call_as_flags,),
    parts=Parts(
        scene="controller.games.surf_vival.scene:SCENE",
        lights="controller.games.surf_vival.lights:LIGHTS",
        cues="controller.games.surf_vival.cues:CUES",
        paper="controller.games.surf_vival.paper:PAPER",
        presenter="controller.games.surf_vival.presenter:PRESENTER",
    ),
    seating=lambda options: Seating(least=3, most=len(dealing.PAWNS), best=6),
    start=dealing.deal,
    apply=play.apply,
    decision=choices.decision,
    choices=choices.choices_for,
    view=view.view_of,
    phase=lambda state: state.stage,
    timers=play.timers,
    progress=_progress,
    result=endings.result,
    report=report.report_on,
    bot=bot.decide,
    disguise=disguise.disguise,
    pieces=lambda deck: taps.PIECES,
    tap=lambda state, actor, piece, place: taps.meaning(state, piece, place),
)
