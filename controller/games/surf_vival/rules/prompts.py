"""One line on what is happening. A neighbour may read it, so it never depends on a role."""

from functools import lru_cache

from controller.contract import Actor, Text, Who, text
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules import trials
from controller.games.surf_vival.rules.meetings import partner
from controller.games.surf_vival.rules.state import Meeting, State, Trial


def prompt_for(state: State, actor: Actor) -> Text | None:
    if state.stage == "over":
        return None
    if state.meeting:
        return _in_meeting(state, state.meeting, actor)
    if state.trial:
        return _in_trial(state, state.trial, actor)
    if actor.seat == state.turn:
        return _for_mover(state)
    return _about_mover(state.turn, state.roll, state.marked)


def _for_mover(state: State) -> Text:
    if state.marked:
        return text("Go to {place}, or choose another point.", place=place_name(state.marked))
    if state.roll:
        return text("You rolled {n}. Choose a lit point.", n=state.roll)
    if trials.may_accuse(state, state.turn):
        return text("Your turn! Roll the die, or call a trial.")
    return text("Your turn! Roll the die.")


@lru_cache(maxsize=1)
def _about_mover(turn: int, roll: int | None, marked: str | None) -> Text:
    """The whole class is told this, and one `Text` is translated once."""
    who = Who(turn)
    if marked:
        return text("{who} picks {place}.", who=who, place=place_name(marked))
    if roll:
        return text("{who} rolled {n}. Where to?", who=who, n=roll)
    return text("It is {who}’s turn.", who=who)


def _in_meeting(state: State, meeting: Meeting, actor: Actor) -> Text:
    other = partner(state, actor.seat)
    if other is None:
        return text("{one} and {other} are meeting.", one=Who(state.turn), other=Who(meeting.other))
    if actor.seat in meeting.answered:
        return text("Your tip is on its way to {who}.", who=Who(other))
    return text("You meet {who}. Hide your screen and choose a tip.", who=Who(other))


def _in_trial(state: State, trial: Trial, actor: Actor) -> Text:
    suspect = Who(trial.suspect)
    if state.stage == "accusation":
        if actor.seat == state.turn:
            return text("Tell everybody why you suspect {who}.", who=suspect)
        return text(
            "{who} explains why {suspect} is on trial.", who=Who(state.turn), suspect=suspect
        )
    if state.stage == "defence":
        if actor.seat == trial.suspect:
            return text("Defend yourself! Why should they trust you?")
        return text("{who} speaks in defence.", who=suspect)
    if trials.ballot_of(state, actor):
        return text("Your vote is counted.")
    if state.stage == "count" and not trials.may_vote(state, actor):
        return text("The votes are being counted.")
    if trials.may_vote(state, actor) and not state.is_in(actor.seat):
        return text("Class poll: is {who} a hacker?", who=suspect)
    return text("Is {who} a hacker?", who=suspect)
