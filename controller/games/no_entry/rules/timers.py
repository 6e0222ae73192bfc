"""The countdowns of a round."""

from controller.contract import Move, Timer
from controller.games.no_entry.rules.moves import Buzzer
from controller.games.no_entry.rules.play import next_step
from controller.games.no_entry.rules.round import LAST_CALL_SECONDS
from controller.games.no_entry.rules.state import State

READ_OUT_SECONDS = 8
_TOSS_SECONDS = 30
_READING_SECONDS = 7
_SECOND_THOUGHTS_SECONDS = 3
_IDLE_SECONDS = 90
_GLANCE_SECONDS = 4
_VERDICT_SECONDS = 12
_GOT_IT_SECONDS = 90


def timers(state: State) -> list[Timer]:
    if state.result:
        return []
    if state.step == "answering":
        return _answering(state)
    if state.on_phones:
        seconds, unattended = {
            "toss": (_TOSS_SECONDS, True),
            "waiting": (_GLANCE_SECONDS, False),
            "reading": (_READING_SECONDS, True),
            "read_out": (_GLANCE_SECONDS, False),
            "verdict": (_GOT_IT_SECONDS if state.thinks else _VERDICT_SECONDS, False),
        }[state.step]
        return [_timer(state, state.step, seconds, next_step(state), unattended)]
    after_buzzer = {"last_call": LAST_CALL_SECONDS, "read_out": READ_OUT_SECONDS}.get(state.step)
    return [_timer(state, state.step, after_buzzer, next_step(state))] if after_buzzer else []


def _answering(state: State) -> list[Timer]:
    running = []
    if state.options.seconds:
        running.append(_timer(state, "answering", state.options.seconds, Buzzer()))
    elif state.on_phones:
        running.append(_timer(state, "idle", _IDLE_SECONDS, Buzzer(), unattended=True))
    if state.on_phones and not state.missing():
        running.append(_timer(state, "in", _SECOND_THOUGHTS_SECONDS, Buzzer(), unattended=True))
    return running


def _timer(state: State, name: str, seconds: int, move: Move, unattended: bool = False) -> Timer:
    return Timer(f"{name}/{state.deals}", seconds, move, unattended=unattended)
