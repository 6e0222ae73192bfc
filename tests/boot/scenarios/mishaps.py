"""What goes wrong in a classroom. The table must name it, and the match must go on."""

from tests.boot.deck import NAME, Deck
from tests.boot.machine import until
from tests.boot.scenarios.playing import lay_cards, shows_scores
from tests.boot.speaker import Listener
from tests.boot.table import IDLE, Table

_SOCKET = "/sys/class/drm/card0-Virtual-1/status"


def unplugged(table: Table) -> None:
    """In one match, a phone is tapped, and pcscd, the speaker and the display go and come back."""
    machine, display = table.machine, table.display
    deck = Deck(machine)
    with table.room(NAME) as room:
        with table.card("08123456"):
            display.shows("bank card", keep_as="phone-tapped")

        machine.run("systemctl stop pcscd.socket pcscd")
        display.shows("pcscd", keep_as="pcscd-stopped")
        machine.run("systemctl start pcscd.socket")
        table.page_says("USB reader “Virtual PCD")

        machine.unplug("speaker")
        table.page_says("speaker QEMU USB Audio .* is unplugged")
        display.shows("speaker", keep_as="speaker-unplugged")
        jack = Listener(machine, "jack")
        table.play_test_sound()
        jack.sound()
        machine.plug("speaker", "usb-audio", audiodev="usb", buffer=98304)
        table.page_says("Playing through QEMU USB Audio")

        # QEMU cannot pull a display's lead, so the kernel is told that it is out.
        machine.run(f"echo off >{_SOCKET}")
        table.page_says("The display was unplugged")
        room.tap(deck.round(False, True)[0])
        machine.run(f"echo detect >{_SOCKET}")
        table.page_says("Showing at")
        room.move("replay_round")

        lay_cards(table, room, deck.round(False, True))
        speaker = Listener(machine)
        machine.press("ret")
        assert speaker.verdict() == "one"
        shows_scores(table, [0, 2])
        display.keep("plugged-in-again")


def watchdog(table: Table) -> None:
    """A frozen daemon is replaced, and its match comes back."""
    deck = Deck(table.machine)
    with table.room(NAME) as room:
        room.tap(deck.round(True, True)[0])
        frozen = table.main_pid()
        table.machine.run(f"kill -STOP {frozen}")
        until(lambda: table.main_pid() not in (frozen, "0"), "systemd to replace the daemon", 120)
        table.wait_until_up()
        assert "Watchdog timeout" in table.machine.run("journalctl -b -u cybertable")
        table.display.shows("Paused", keep_as="watchdog")
        assert room.view()["phase"] == "reading"


def power_cut(table: Table) -> None:
    """The plug is pulled between a round's two answers, and the round is finished afterwards."""
    machine = table.machine
    deck = Deck(machine)
    with table.room(NAME) as room:
        lay_cards(table, room, deck.round(True, True))
        machine.press("ret")
        room.reaches("verdict")
        weakness, attack, defence = deck.round(True, False, 1)
        room.tap(weakness)
        room.move("show")
        room.tap(attack)
        machine.pull_the_plug()
        machine.switch_on()
        table.wait_until_up()
        table.display.shows("Paused", keep_as="power-cut")
        machine.press("ret")
        until(lambda: not room.view()["paused"], "the match to go on")
        room.tap(defence)
        room.move("reveal")
        shows_scores(table, [3, 1])


def shut_down(table: Table) -> None:
    """Shut down, chosen with the keys, switches the machine off."""
    machine = table.machine
    table.display.shows(IDLE)
    machine.press("left")
    machine.press("ret")
    table.display.shows(r"\bYes\b", keep_as="shut-down")
    machine.press("right")
    machine.press("ret")
    until(lambda: not machine.is_on(), "the machine to switch off")
