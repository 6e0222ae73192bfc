"""Whole games: with real cards at the emulated reader, and in Think mode on phones."""

from random import Random
from types import SimpleNamespace

import msgspec
from playwright.sync_api import expect

from controller.contract.simulate import ask_bot
from controller.games.cybersafety.content.deck import DECK
from controller.games.cybersafety.rules import GAME
from controller.rooms import lobby
from tests.support.browser import LEAST_PHONE, chromium
from tests.support.daemon import Daemon, cybertable
from tests.support.hardware import needs_pi_extra
from tests.support.pupil import Pupil
from tests.support.served import Served

UIDS = {id: f"04A1B2C3{n:06X}" for n, id in enumerate(DECK.by_id)}
NAMES = ("Ada", "Bilal", "Chen", "Dara")


class RealCards:
    """Four people with a shuffled deck, who know the rules without asking the referee."""

    def __init__(self, daemon):
        self.daemon = daemon
        self.rng = Random(4)
        self.pile = self.rng.sample(list(DECK.cards), len(DECK.by_id))
        self.hands = [[self.pile.pop() for _ in range(7)] for _ in NAMES]
        self.played = []
        self.category = None
        self.drew = False

    def take_turn(self, hand):
        fitting = [card for card in hand if self._fits(card)]
        by_preference = ("number", "change", "minus")
        card = min(fitting, key=lambda c: (by_preference.index(c.kind), c.number), default=None)
        if card is None or card.kind == "minus":
            self._draw(hand)
        if card is None:
            self.daemon.press("ok")
        elif card.kind == "number":
            run = [c for c in hand if c.category == card.category and c.number >= card.number]
            self._lay(hand, *sorted(run, key=lambda c: c.number))
            if hand:
                self.daemon.press("ok")
        else:
            self._lay(hand, card)
            if card.kind == "change":
                self._name_category(hand)
        self.drew = card is None

    def _fits(self, card):
        top = self.played[-1] if self.played else None
        if top is None or card.kind == "change":
            return (top is None) == (card.kind == "number")
        same = card.category == self.category
        if card.kind == "minus":
            return same != (top.kind == "minus" and not self.drew)
        if top.kind == "number" and not self.drew:
            return card.number == top.number or (same and card.number > top.number)
        return same

    def _draw(self, hand):
        for _ in range(2):
            if not self.pile:
                self.pile = self.rng.sample(self.played[:-1], len(self.played) - 1)
                del self.played[:-1]
            hand += [self.pile.pop()] if self.pile else []

    def _lay(self, hand, *cards):
        for card in cards:
            reply = self.daemon.tap(UIDS[card.id])
            assert reply.status_code == 200, reply.text
            hand.remove(card)
            self.played.append(card)
            self.category = card.category

    def _name_category(self, hand):
        menu = ["scams", "passwords", "responding", "privacy"]
        self.category = max(menu, key=[card.category for card in hand].count)
        self.daemon.press(*["next"] * menu.index(self.category), "ok")


@needs_pi_extra
def test_a_whole_game_by_taps_and_buttons_alone(tmp_path):
    tags = tmp_path / "tags.csv"
    tags.write_text("uid,card\n" + "".join(f"{uid},cybersafety/{id}\n" for id, uid in UIDS.items()))
    assert cybertable("tags", "import", tags, "--data", tmp_path / "data").returncode == 0
    with Daemon(tmp_path / "data", "--hardware", "emulated") as daemon:
        # No countdown, or a busy machine would end a turn before its button is pressed.
        code = daemon.open_room("cybersafety", end_turn_seconds=0)
        daemon.press(*["ok"] * len(NAMES), "previous", "ok")
        people, out = RealCards(daemon), []
        seat = 1
        while len(out) < len(NAMES) - 1:
            game = daemon.view(code)["game"]
            assert game["turn"] == seat
            assert game["hand_sizes"] == [len(hand) for hand in people.hands]
            assert game["draw_size"] == len(people.pile)
            people.take_turn(people.hands[seat - 1])
            out += [] if people.hands[seat - 1] else [seat]
            seat = next(n % 4 + 1 for n in range(seat, seat + 4) if people.hands[n % 4])

        view = daemon.view(code)
        assert view["result"]["winners"] == out[:1]
        assert [view["game"]["places"][each - 1] for each in (*out, seat)] == [1, 2, 3, 4]
        assert view["game"]["recap"]["myths"]


def test_a_whole_game_in_think_mode_on_phones(table, monkeypatch):
    # A fixed deal, whose short game has a run, a change card, a myth card and a draw in it.
    monkeypatch.setattr(lobby, "secrets", SimpleNamespace(token_hex=lambda _: "deal-30"))
    code = table.open("cybersafety", think=True)
    with Served(table) as web, chromium() as devices:
        pupil = Pupil(web.phone(devices, code, "Ada", LEAST_PHONE))
        cookies = pupil.page.context.cookies()
        ada = next(filter(None, (table.rooms.whereabouts(c["value"]) for c in cookies)))[0]
        bilal = table.join(code, "Bilal")
        table.move(code, "start")
        stream, tapped, situations = Random(1), set(), set()
        while not (room := table.rooms.views(code).room).result:
            situations.add(room.state.situation)
            if move := ask_bot(GAME, room.state, 1, stream):
                pupil.sees(table.view(code, ada))
                plain = msgspec.json.decode(msgspec.json.encode(move))
                assert pupil.make(plain)
                tapped.add(plain["type"])
            else:
                move = ask_bot(GAME, room.state, 2, stream)
                table.rooms.move(code, bilal, msgspec.to_builtins(move))

        assert situations == {"opening", "number", "change", "minus", "drew"}
        assert tapped == {"play", "draw", "answer", "got_it", "name_category"}
        winner = ("Ada", "Bilal")[room.result.winners[0] - 1]
        expect(pupil.page.locator("#result")).to_contain_text(f"{winner} wins!")
        expect(pupil.page.get_by_text("The best advice that came up")).to_be_visible()
        assert devices.errors == []
