"""The end of a turn: the hand limit, Patch Tuesday and the next player."""

from controller.contract import Cue, Refused, Who, text
from controller.games.leet_h4x.content.cards import CARDS, Card
from controller.games.leet_h4x.content.ice import ICE_DECK
from controller.games.leet_h4x.content.servers import server_name
from controller.games.leet_h4x.rules import endings, guards
from controller.games.leet_h4x.rules.deal import with_fresh_ice
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.facts import Patched
from controller.games.leet_h4x.rules.state import BEFORE_HACK, HAND_LIMIT, State, Status


def excess(state: State) -> int:
    """How many cards the active player holds above the limit."""
    return max(0, len(state.player(state.turn).hand) - HAND_LIMIT)


def wind_down(draft: Draft) -> None:
    """Goes to the discard step, unless the match or the active player is finished."""
    draft.change(step="discard", trade=None, police=None, owing=())
    if not endings.end_if_decided(draft) and draft.state.turn not in draft.state.free:
        _pass_on(draft)


def end_turn(draft: Draft, seat: int) -> None:
    guards.on_turn(draft.state, seat, *BEFORE_HACK, "discard")
    if not excess(draft.state):
        _pass_on(draft)
    elif draft.state.step == "discard":
        raise Refused(text("You may keep five cards. Discard {n} first.", n=excess(draft.state)))
    else:
        draft.change(step="discard")


def discard(draft: Draft, seat: int, card: Card) -> None:
    guards.on_turn(draft.state, seat, "discard")
    if not excess(draft.state):
        raise Refused(text("You may keep all of your cards. End your turn."))
    draft.spend(seat, card)
    draft.say(text("{who} discards {card}.", who=Who(seat), card=CARDS[card].title))
    if not excess(draft.state):
        _pass_on(draft)


def take_out(draft: Draft, seat: int, status: Status) -> None:
    """A player loses everything but their Backtraces, and their DDOS attacks stop."""
    draft.change(discards=(*draft.state.player(seat).hand, *draft.state.discards))
    draft.change_player(seat, status=status, hand=(), vp=0, evidence=False)
    _lift_ddos(draft, seat)


def _pass_on(draft: Draft) -> None:
    state = draft.state
    following = next(seat for seat in state.free if seat != state.turn)
    new_round = _place(state, following) < _place(state, state.turn)
    if new_round and state.last_round:
        endings.end(draft, "trail-goes-cold")
        return
    if state.patch_due:
        _patch(draft)
    draft.change(turn=following, turns=state.turns + 1, round=state.round + new_round)
    draft.change(step="draw", drawn=(), offers_made=0, hack=None)
    draft.change_player(following, snitched_on=None)
    _lift_ddos(draft, following)
    if new_round and draft.state.round == state.options.rounds:
        draft.change(last_round=True)
        draft.say(text("This is the last round."), Cue("bell"))
    draft.say(text("It is {who}'s turn.", who=Who(following)), Cue("turn", seat=following))


def _place(state: State, seat: int) -> int:
    """How far into a round this seat's turn comes."""
    return (seat - state.first) % len(state.players)


def _patch(draft: Draft) -> None:
    draft.state = with_fresh_ice(draft.state, draft.shuffled("ice", ICE_DECK))
    draft.change(patch_due=False)
    words = text("Patch Tuesday! Every server gets two fresh ICE.")
    draft.say(words, Cue("shuffle"), Patched(draft.state.round))


def _lift_ddos(draft: Draft, seat: int) -> None:
    for server in draft.state.servers:
        if server.disabled_by == seat:
            draft.change_server(server.id, disabled_by=None)
            draft.say(text("{server} is back online.", server=server_name(server.id)))
