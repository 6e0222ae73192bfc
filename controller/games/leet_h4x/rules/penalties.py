"""What a failed hack costs its crew."""

from controller.contract import Cue, Refused, Who, listed, ntext, text
from controller.games.leet_h4x.content.cards import CARDS, SOFTWARE, Card
from controller.games.leet_h4x.content.ice import ICE, Ice
from controller.games.leet_h4x.rules import police, turns
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.state import Layer, State


def software_of(state: State, seat: int) -> tuple[Card, ...]:
    """One of each kind of Software that the seat holds."""
    return tuple(card for card in SOFTWARE if card in state.player(seat).hand)


def apply(draft: Draft, ice: Ice) -> None:
    match ICE[ice].penalty:
        case "none":
            turns.wind_down(draft)
        case "discard":
            _demand_software(draft)
        case "backtrace":
            _trace(draft)
        case "more-ice":
            _call_more_ice(draft)
        case "raid":
            police.raid(draft, "tripwire", draft.hack.crew)


def lose_software(draft: Draft, seat: int, card: Card) -> None:
    if seat not in draft.state.owing:
        raise Refused(text("The Antivirus wants no card from you."))
    if card not in SOFTWARE:
        raise Refused(
            text("The Antivirus takes Software, and {card} is not.", card=CARDS[card].title)
        )
    draft.spend(seat, card)
    draft.say(text("{who} loses {card} to the Antivirus.", who=Who(seat), card=CARDS[card].title))
    excuse(draft, seat)


def excuse(draft: Draft, seat: int) -> None:
    """The Antivirus stops waiting for this seat."""
    draft.change(owing=tuple(other for other in draft.state.owing if other != seat))
    if not draft.state.owing:
        turns.wind_down(draft)


def _demand_software(draft: Draft) -> None:
    owing = tuple(seat for seat in draft.hack.crew if software_of(draft.state, seat))
    if owing:
        draft.change(step="antivirus", owing=owing)
        draft.say(text("{who} must discard a Software card.", who=listed(map(Who, owing))))
    else:
        draft.say(text("Nobody in the hack has Software left to lose."))
        turns.wind_down(draft)


def _trace(draft: Draft) -> None:
    crew = draft.hack.crew
    for seat in crew:
        draft.add_backtraces(seat, 1)
    who = listed(map(Who, crew))
    words = ntext("{who} gains a Backtrace.", "{who} each gain a Backtrace.", len(crew), who=who)
    draft.say(words, Cue("wrong", seat=crew[0]))
    turns.wind_down(draft)


def _call_more_ice(draft: Draft) -> None:
    if not draft.state.spare_ice:
        draft.change(spare_ice=draft.shuffled("ice", draft.state.ice_discards), ice_discards=())
    if not draft.state.spare_ice:
        draft.say(text("The Sentry calls for more ICE, but none is left."))
        turns.wind_down(draft)
        return
    ice, *rest = draft.state.spare_ice
    server = draft.state.server(draft.hack.server)
    draft.change(spare_ice=tuple(rest))
    draft.change_server(server.id, layers=(Layer(ice, face_up=True), *server.layers))
    draft.say(text("The Sentry calls up a new {ice}.", ice=ICE[ice].title), Cue("show"))
    apply(draft, ice)
