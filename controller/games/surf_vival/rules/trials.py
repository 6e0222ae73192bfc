"""Accusation, defence, a secret vote and the verdict."""

from msgspec.structs import replace

from controller.contract import Actor, Cue, Refused, Who, text
from controller.games.surf_vival.rules.endings import eliminate
from controller.games.surf_vival.rules.moves import ShowOfHands
from controller.games.surf_vival.rules.records import remember
from controller.games.surf_vival.rules.rights import check_turn, living_seat
from controller.games.surf_vival.rules.state import (
    Ballot,
    Draft,
    Moment,
    Poll,
    State,
    Trial,
    Verdict,
)
from controller.games.surf_vival.rules.turns import end_turn

STAGE_SECONDS = {"accusation": 30, "defence": 30, "vote": 20, "count": 4}
MOST_POLLED = 300
_ROUNDS_OF_REST = 2


def may_accuse(state: State, seat: int) -> bool:
    """G23."""
    return state.round >= state.player(seat).accuses_from


def accuse(draft: Draft, actor: Actor, suspect: int) -> None:
    state = draft.state
    seat = living_seat(state, actor)
    check_turn(state, actor, "roll")
    if not may_accuse(state, seat):
        first = state.player(seat).accuses_from
        raise Refused(text("You can call a trial from round {n}. Roll for now.", n=first))
    if suspect == seat or not state.is_in(suspect):
        raise Refused(text("Accuse another player who is still in the game."))
    state = state.with_player(seat, accuses_from=state.round + _ROUNDS_OF_REST + 1)
    draft.state = replace(state, stage="accusation", trial=Trial(suspect), trials=state.trials + 1)
    news = text("{who} accuses {suspect} of being a hacker!", who=Who(seat), suspect=Who(suspect))
    draft.say(news, Cue("gavel", at=state.position(suspect), seat=suspect))


def speaker(state: State) -> int | None:
    if state.trial is None:
        return None
    return {"accusation": state.turn, "defence": state.trial.suspect}.get(state.stage)


def end_speech(draft: Draft, actor: Actor) -> None:
    state = draft.state
    speaking = speaker(state)
    if state.trial is None or speaking is None:
        raise Refused(text("Nobody is making a speech now."))
    if not actor.runs_table and actor.seat != speaking:
        raise Refused(text("Let {who} finish speaking.", who=Who(speaking)))
    if state.stage == "accusation":
        news = text("{who} speaks in defence.", who=Who(state.trial.suspect))
        draft.change(stage="defence")
        draft.say(news, Cue("turn"))
    else:
        draft.change(stage="vote")
        draft.say(text("Vote now, in secret."), Cue("show"))


def _box(state: State, actor: Actor) -> str | None:
    """The field of `Trial` that takes this actor's ballot, if the vote is open to them."""
    if state.stage not in ("vote", "count"):
        return None
    if state.is_in(actor.seat):
        return "jury"
    if not state.options.class_poll:
        return None
    if actor.kind == "watcher":
        return "watchers"
    is_out = actor.seat in state.seats and not state.player(actor.number).left
    return "gallery" if is_out else None


def ballot_of(state: State, actor: Actor) -> Ballot | None:
    box = _box(state, actor)
    ballots: tuple[Ballot, ...] = getattr(state.trial, box) if box else ()
    return next((ballot for ballot in ballots if ballot.voter == actor.number), None)


def may_vote(state: State, actor: Actor) -> bool:
    box = _box(state, actor)
    has_room = box is not None and len(getattr(state.trial, box)) < MOST_POLLED
    return has_room and ballot_of(state, actor) is None


def vote(draft: Draft, actor: Actor, guilty: bool) -> None:
    state = draft.state
    box = _box(state, actor)
    if state.trial is None or state.stage not in ("vote", "count"):
        raise Refused(text("There is no vote now. It opens after a trial’s two speeches."))
    if ballot_of(state, actor):
        raise Refused(text("Your vote is already counted."))
    if box is None or not may_vote(state, actor):
        raise Refused(text("You have no vote in this trial."))
    ballots = (*getattr(state.trial, box), Ballot(actor.number, guilty))
    draft.change(trial=replace(state.trial, **{box: ballots}))
    close_if_complete(draft)


def close_if_complete(draft: Draft) -> None:
    """Once the whole jury has voted, a short count lets the last of the class poll arrive."""
    state = draft.state
    if state.stage != "vote" or state.trial is None or len(state.trial.jury) < len(state.living):
        return
    if state.options.class_poll:
        draft.change(stage="count")
    else:
        _judge(draft, state.trial)


def show_of_hands(draft: Draft, hands: ShowOfHands) -> None:
    state = draft.state
    if state.trial is None or not state.options.class_poll:
        raise Refused(text("There is no class poll now."))
    if not (0 <= hands.guilty <= MOST_POLLED and 0 <= hands.innocent <= MOST_POLLED):
        raise Refused(text("Give each count as a number from 0 to {n}.", n=MOST_POLLED))
    draft.change(trial=replace(state.trial, hands=Poll(hands.guilty, hands.innocent)))


def end_vote(draft: Draft, actor: Actor) -> None:
    """The table may cut the count short. Only the host and the clock can cut off a voter."""
    state = draft.state
    if state.trial is None or state.stage not in ("vote", "count"):
        raise Refused(text("There is no vote now. It opens after a trial’s two speeches."))
    if actor.kind == "table" and state.stage == "vote":
        raise Refused(text("The vote ends when everybody has voted or the time is up."))
    _judge(draft, state.trial)


def _judge(draft: Draft, trial: Trial) -> None:
    """G21, G22. The jury's tally is never told: a unanimous one would name every voter."""
    state = draft.state
    suspect = trial.suspect
    guilty = 2 * sum(ballot.guilty for ballot in trial.jury) > len(state.living)
    role = state.player(suspect).role if guilty else None
    verdict = Verdict(suspect, guilty, role, _poll(trial), state.turns)
    _announce(draft, verdict, state.position(suspect))
    moment = Moment(
        "convicted" if guilty else "acquitted",
        state.round,
        state.turn,
        suspect,
        (state.position(suspect),),
    )
    draft.change(verdict=verdict)
    remember(draft, moment)
    if guilty:
        draft.state = eliminate(draft.state, suspect, "convicted")
    end_turn(draft)


def _poll(trial: Trial) -> Poll | None:
    votes = [ballot.guilty for ballot in (*trial.gallery, *trial.watchers)]
    poll = Poll(trial.hands.guilty + votes.count(True), trial.hands.innocent + votes.count(False))
    return None if poll == Poll() else poll


def _announce(draft: Draft, verdict: Verdict, point: str) -> None:
    who = Who(verdict.suspect)
    if verdict.role == "hacker":
        news, cue = text("Guilty! {who} was a hacker.", who=who), "siren"
    elif verdict.role == "citizen":
        news, cue = text("Guilty! But {who} was a citizen.", who=who), "out"
    else:
        news, cue = text("Not guilty. {who} stays in the game.", who=who), "shield"
    draft.say(news, Cue(cue, at=point, seat=verdict.suspect))
    if poll := verdict.poll:
        tally = text(
            "The class said: {guilty} guilty, {innocent} not guilty.",
            guilty=poll.guilty,
            innocent=poll.innocent,
        )
        draft.say(tally)
