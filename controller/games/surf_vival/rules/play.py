"""Sends each move to its rule, and says which deadlines are running."""

from controller.contract import (
    BELL_KEY,
    Actor,
    Bell,
    End,
    Leave,
    Move,
    Skip,
    Timer,
)
from controller.games.surf_vival.rules import (
    endings,
    hosting,
    meetings,
    moves,
    notes,
    replay,
    shop,
    surfing,
    trials,
)
from controller.games.surf_vival.rules.state import Draft, State

_IDLE_SECONDS = 90


def apply(draft: Draft, actor: Actor, move: Move) -> None:
    match move:
        case moves.Replay():
            replay.show_step(draft, move)
        case moves.Roll():
            surfing.roll(draft, actor)
        case moves.Mark(point):
            surfing.mark(draft, actor, point)
        case moves.Go(point):
            surfing.go(draft, actor, point)
        case moves.BuySecurity(level):
            shop.buy_security(draft, actor, level)
        case moves.UpgradeTrap():
            shop.upgrade_trap(draft, actor)
        case moves.PlaceTrap(point, strength):
            shop.place_trap(draft, actor, point, strength)
        case moves.Note():
            notes.jot(draft, actor, move)
        case moves.Tip(lure):
            meetings.choose_tip(draft, actor, lure)
        case moves.EndMeeting():
            meetings.end_meeting(draft)
        case moves.Accuse(seat):
            trials.accuse(draft, actor, seat)
        case moves.EndSpeech():
            trials.end_speech(draft, actor)
        case moves.Vote(guilty):
            trials.vote(draft, actor, guilty)
        case moves.ShowOfHands():
            trials.show_of_hands(draft, move)
        case moves.EndVote():
            trials.end_vote(draft, actor)
        case Skip():
            hosting.skip(draft)
        case Leave(seat):
            hosting.leave(draft, seat)
        case Bell():
            endings.announce_last_round(draft)
        case End():
            endings.finish(draft, "stopped")


def timers(state: State) -> list[Timer]:
    if state.stage == "over":
        return _replay_timers(state)
    running = [_stage_timer(state)]
    if state.options.minutes and not state.last_round:
        running.append(Timer(BELL_KEY, 60 * state.options.minutes, Bell()))
    return running


def _stage_timer(state: State) -> Timer:
    key = f"{state.stage}-{state.turns}"
    if state.meeting:
        return Timer(key, meetings.MEETING_SECONDS, moves.EndMeeting(), fixed=True)
    if state.trial:
        move = moves.EndSpeech() if trials.speaker(state) else moves.EndVote()
        return Timer(key, trials.STAGE_SECONDS[state.stage], move)
    return Timer(key, _IDLE_SECONDS, Skip(), unattended=True)


def _replay_timers(state: State) -> list[Timer]:
    if not state.replay_playing:
        return []
    step = state.replay_step
    seconds = replay.MOMENT_SECONDS if step else replay.RESULT_SECONDS
    # It hurries nobody, so it plays on where the countdowns are switched off.
    return [Timer(f"replay-{step}", seconds, moves.Replay(step + 1, playing=True), fixed=True)]
