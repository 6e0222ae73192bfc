"""Passing the turn on."""

from controller.games.surf_vival.rules import endings
from controller.games.surf_vival.rules.options import TOP_LEVEL
from controller.games.surf_vival.rules.shop import deliver
from controller.games.surf_vival.rules.state import Draft


def end_turn(draft: Draft) -> None:
    """Ends the match or starts the next turn."""
    draft.state = state = draft.state.with_player(draft.state.turn, upgrade=None)
    draft.change(
        turns=state.turns + 1, stage="roll", roll=None, marked=None, meeting=None, trial=None
    )
    if ending := endings.wipe_out(state):
        endings.finish(draft, ending)
    elif later := [seat for seat in state.living if seat > state.turn]:
        draft.change(turn=later[0])
        deliver(draft)
    elif state.last_round:
        endings.finish(draft, endings.after_last_round(state))
    elif state.knockout and endings.stolen(state) >= state.knockout:
        endings.finish(draft, "knockout")
    else:
        _next_round(draft)


def _next_round(draft: Draft) -> None:
    """G25 is judged only here, so that no purchase is ever followed by a public change."""
    draft.change(turn=draft.state.living[0], round=draft.state.round + 1)
    deliver(draft)
    citizens = [p for p in draft.state.players if p.position and p.role == "citizen"]
    if all(citizen.level == TOP_LEVEL for citizen in citizens):
        draft.change(last_round=True, immune=True)
        endings.announce_last_round(draft)
