"""From the first release to this one, with a deck, its tags and a match in progress."""

from tests.boot.deck import NAME, Deck
from tests.boot.image import INSTALL
from tests.boot.machine import until
from tests.boot.scenarios.playing import lay_cards, shows_scores
from tests.boot.speaker import Listener
from tests.boot.table import Room, Table

_NEW_RELEASE = "cd /opt/cybertable; realpath releases/* | grep -vx $(realpath current)"
_SYSTEM_FILES = "find /etc /usr/local/bin -name '*cybertable*' -type f | sort | xargs sha256sum"


def going_back(table: Table) -> None:
    """A release that opens the data and then fails is taken back, with every file as it was."""
    machine = table.machine
    deck = Deck(machine)
    with table.room(NAME) as room:
        _score_by_http(table, room, deck)
        files = machine.run(_SYSTEM_FILES)
        new = machine.run(_NEW_RELEASE)
        machine.run(f"cp -al {new} /root/whole; mv {new}/bin/cybertable {new}/bin/whole")
        machine.put(
            f"{new}/bin/cybertable",
            f"#!/bin/sh\n{new}/bin/whole token --data /var/lib/cybertable\nexit 1\n",
        )
        machine.run(f"chmod +x {new}/bin/cybertable")
        assert "the old one is back" in machine.run(INSTALL, status=1)
        assert machine.run(_SYSTEM_FILES) == files
        assert room.view()["game"]["scores"] == {"attacker": 2, "defender": 0}
        machine.run(f"mv -T /root/whole {new}")


def upgrade(table: Table) -> None:
    """The match that the first release began is seen, heard and played on after the upgrade."""
    machine = table.machine
    deck = Deck(machine)
    with table.room(NAME) as room:
        _score_by_http(table, room, deck)
        assert "The table is at" in machine.run(INSTALL)
        assert len(machine.run("ls /opt/cybertable/releases").split()) == 1
        table.display.shows("Paused", keep_as="upgraded")
        machine.press("ret")
        until(lambda: not room.view()["paused"], "the match to go on")
        lay_cards(table, room, deck.round(True, True, 1))
        speaker = Listener(machine)
        machine.press("ret")
        assert speaker.verdict() == "both"
        shows_scores(table, [3, 1])


def _score_by_http(table: Table, room: Room, deck: Deck) -> None:
    """The first release knows no PC/SC reader."""
    weakness, *answers = deck.round(True, False)
    table.call("POST", "/api/reader", {"uid": weakness})
    room.move("show")
    for uid in answers:
        table.call("POST", "/api/reader", {"uid": uid})
    room.move("reveal")
