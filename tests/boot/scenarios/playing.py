"""No-Entry with real cards, on each kind of USB reader."""

from itertools import cycle

from tests.boot.deck import NAME, Deck
from tests.boot.machine import until
from tests.boot.speaker import Listener
from tests.boot.table import Room, Table

_POINTS = {
    (True, False): (2, 0), (True, True): (1, 1), (False, False): (0, 0), (False, True): (0, 2),
}  # fmt: skip
_SCORE_PANELS = ((0.21, 0.116, 0.284, 0.198), (0.895, 0.116, 0.968, 0.198))


def game(table: Table) -> None:
    """A whole game through pcscd: scores are read from the display, and verdicts are heard."""
    deck = Deck(table.machine)
    outcomes = cycle([*_POINTS, *[(True, False)] * 9])
    scores = [0, 0]
    with table.room(NAME) as room:
        for number, outcome in enumerate(outcomes, 1):
            lay_cards(table, room, deck.round(*outcome, number))
            speaker = Listener(table.machine)
            table.machine.press("ret")
            scores = [old + new for old, new in zip(scores, _POINTS[outcome], strict=True)]
            if max(scores) >= 20:
                break
            heard = speaker.verdict()
            assert heard == ("neither", "one", "both")[sum(outcome)], f"{outcome}: heard {heard}"
            shows_scores(table, scores)
            table.display.keep(f"game-round-{number:02}")
        speaker.sound()
        shows_scores(table, scores)
        table.display.shows("Attacker wins", keep_as="game-won")
        assert room.view()["over"]


def typing_reader(table: Table) -> None:
    """A reader that types is set up by its first tap, and its Enter presses nothing."""
    machine = table.machine
    weakness, attack, _ = Deck(machine).round(True, False)
    with table.room(NAME) as room:
        machine.plug("typist", "usb-kbd")
        held = "ls -l /proc/$(systemctl show cybertable -P MainPID)/fd"
        device = "basename $(readlink /dev/input/by-id/*Keyboard*-kbd)"
        until(lambda: machine.run(f'{held} | grep "$({device})$"', None)[:1] == "l", "the reader")
        _type_tag(table, weakness)
        room.reaches("reading")
        table.page_says("typing reader")
        table.display.keep("typing-reader")
        assert room.view()["phase"] == "reading"
        room.move("show")
        _type_tag(table, attack)
        until(lambda: "card is in" in str(room.view()["events"][-1]), "the second tap", 30)
        assert room.view()["phase"] == "answering"
        machine.unplug("typist")
        table.display.shows("unplugged", keep_as="typing-reader-unplugged")
        room.move("reveal")
        shows_scores(table, [2, 0])
        machine.plug("typist", "usb-kbd")
        until(lambda: "unplugged" not in table.display.read(), "the warning to go")
    machine.unplug("typist")


def lay_cards(table: Table, room: Room, uids: list[str]) -> None:
    """Plays a round up to the key press that gives its verdict."""
    weakness, attack, defence = uids
    room.tap(weakness)
    table.machine.press("ret")
    room.reaches("answering")
    room.tap(attack)
    speaker = Listener(table.machine)
    room.tap(defence)
    speaker.sound()


def shows_scores(table: Table, scores: list[int]) -> None:
    def read() -> list[str]:
        return [table.display.number(panel) for panel in _SCORE_PANELS]

    until(lambda: read() == list(map(str, scores)), f"the display to show the scores {scores}", 30)


def _type_tag(table: Table, uid: str) -> None:
    """In decimal, with the bytes reversed, which is not the form that the table stores."""
    table.machine.type(f"{int.from_bytes(bytes.fromhex(uid), 'little')}\n", milliseconds=20)
