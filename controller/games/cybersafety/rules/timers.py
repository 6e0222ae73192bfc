"""The bell, and the countdowns of a turn."""

from controller.contract import BELL_KEY, Bell, Timer
from controller.games.cybersafety.rules.moves import EndTurn, TimeOut
from controller.games.cybersafety.rules.state import State

_LEAST_GROUP_SECONDS = 60
_SECONDS_A_TIP = {"standard": 15, "relaxed": 45}


def timers(state: State) -> list[Timer]:
    if state.result:
        return []
    options, running = state.options, []
    if options.minutes and not state.last_round:
        running.append(Timer(BELL_KEY, options.minutes * 60, Bell()))
    key = f"{state.step}/{state.turns}/{state.laid}"
    if state.step == "reading":
        running.append(Timer(key, _SECONDS_A_TIP[options.preset] * state.laid, TimeOut()))
    elif state.step in ("question", "verdict"):
        running.append(Timer(key, max(_LEAST_GROUP_SECONDS, options.idle_seconds), TimeOut()))
    elif state.step == "run" and options.end_turn_seconds:
        # People forget End turn, and the next player's card would count as part of the run.
        running.append(Timer(key, options.end_turn_seconds, EndTurn()))
    elif state.on_phones:
        running.append(Timer(key, options.idle_seconds, TimeOut(), unattended=True))
    return running
