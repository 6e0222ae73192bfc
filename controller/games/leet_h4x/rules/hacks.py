"""A hack, from naming the server to the prize or the failure."""

from controller.contract import Cue, Refused, Who, text
from controller.games.leet_h4x.content.cards import CARDS, Card, titles
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.servers import COVERED_BY, PRIZES, ServerId, server_name
from controller.games.leet_h4x.rules import codes, crew, guards, penalties, police, turns
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.facts import Beaten, Hacked, Used
from controller.games.leet_h4x.rules.state import BEFORE_HACK, Hack, Layer


def start(draft: Draft, seat: int, id: ServerId) -> None:
    guards.on_turn(draft.state, seat, *BEFORE_HACK)
    name = server_name(id)
    if guards.in_play(draft.state, id).disabled_by:
        raise Refused(text("{server} is offline, so it cannot be hacked.", server=name))
    if draft.state.is_covered(id):
        raise Refused(
            text(
                "{server} is behind {front}. Take {front} first, or shut it with a DDOS.",
                server=name,
                front=server_name(COVERED_BY[id]),
            )
        )
    draft.change(step="hack", hack=Hack(id, crew=(seat,)))
    draft.say(text("{who} starts to hack {server}.", who=Who(seat), server=name))
    _go_deeper(draft)


def play_software(draft: Draft, seat: int, card: Card) -> None:
    hack = guards.in_hack(draft.state)
    if seat != draft.state.turn and hack.share(seat) is None:
        raise Refused(
            text("You need to accept an invitation from {who} first.", who=Who(draft.state.turn))
        )
    title, missing = CARDS[card].title, codes.still_missing(hack.missing, card)
    if missing == hack.missing:
        raise Refused(
            text(
                "{card} does not help. The code needs {code}.", card=title, code=" ".join(missing)
            ),
            secret=True,
        )
    draft.spend(seat, card)
    draft.change_hack(missing=missing)
    if seat in hack.crew:
        words = text("{who} plays {card}.", who=Who(seat), card=title)
    else:
        draft.change_hack(crew=(*hack.crew, seat))
        words = text("{who} plays {card}, and is now in the hack.", who=Who(seat), card=title)
    draft.say(words, Cue("accepted", seat=seat), Used(seat, card))
    if not missing:
        _break_through(draft)


def give_up(draft: Draft, seat: int) -> None:
    hack = guards.in_hack(draft.state)
    guards.on_turn(draft.state, seat, "hack")
    cards, left = codes.best_cards(draft.state.player(seat).hand, hack.missing)
    if not left:
        raise Refused(
            text("You can finish this code, so you must. Play {cards}.", cards=titles(cards)),
            secret=True,
        )
    assert hack.ice is not None
    draft.change_hack(outcome="failed", invited=())
    words = text("The {ice} holds. The hack fails.", ice=ICE[hack.ice].title)
    fact = Hacked(draft.state.round, hack.server, hack.crew, stopped_by=hack.ice)
    draft.say(words, Cue("shield"), fact)
    penalties.apply(draft, hack.ice)


def _break_through(draft: Draft) -> None:
    hack = draft.hack
    assert hack.ice is not None
    draft.discard_top_ice(hack.server)
    draft.change_hack(beaten=(*hack.beaten, hack.ice), resting=())
    words = text("The {ice} is beaten!", ice=ICE[hack.ice].title)
    draft.say(words, Cue("smash"), Beaten(hack.ice))
    _go_deeper(draft)


def _go_deeper(draft: Draft) -> None:
    server = draft.state.server(draft.hack.server)
    if not server.layers:
        _take(draft)
        return
    ice = server.layers[0].ice
    code = draft.state.code(ice)
    draft.change_server(server.id, layers=(Layer(ice, face_up=True), *server.layers[1:]))
    draft.change_hack(ice=ice, missing=code)
    words = text(
        "{ice} blocks the way. Its code is {code}.", ice=ICE[ice].title, code=" ".join(code)
    )
    draft.say(words, Cue("show"))


def _take(draft: Draft) -> None:
    state, hack = draft.state, draft.hack
    server, leader = state.server(hack.server), state.turn
    prize, name = PRIZES[server.prize], server_name(server.id)
    draft.change_server(server.id, taken_by=leader)
    draft.change_hack(outcome="taken", ice=None, invited=())
    scouted = server.id in state.player(leader).peeks
    fact = Hacked(state.round, server.id, hack.crew, server.prize, scouted=scouted)
    if server.prize == "honeypot":
        draft.say(text("{server} is a Honeypot: a trap!", server=name), Cue("trap"), fact)
        police.raid(draft, "honeypot", hack.crew)
        return
    draft.add_vp(leader, prize.vp)
    words = text(
        "{who} takes {prize} from {server}: {n} VP.",
        who=Who(leader),
        prize=prize.title,
        server=name,
        n=prize.vp,
    )
    draft.say(words, Cue("treasure", worth=prize.vp, seat=leader), fact)
    if server.prize == "evidence-of-crime":
        draft.change_player(leader, evidence=True)
        draft.say(text("It adds 3 VP at the end, if {who} is still free.", who=Who(leader)))
    crew.pay(draft, prize.vp)
    turns.wind_down(draft)
