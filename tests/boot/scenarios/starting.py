"""The first picture and sound, and the consoles behind the host screen."""

from tests.boot.image import INSTALL
from tests.boot.machine import until
from tests.boot.speaker import Listener
from tests.boot.table import IDLE, Table


def first_boot(table: Table) -> None:
    """The host screen appears, the test sound reaches the USB speaker, and health says the same."""
    machine = table.machine
    table.display.shows(IDLE, keep_as="first-boot", seconds=180)
    table.page_says("Playing through QEMU USB Audio")
    table.page_says("Showing at 1280 × 720, through KMSDRM with the opengles2 renderer")
    usb, jack = Listener(machine), Listener(machine, "jack")
    table.play_test_sound()
    usb.sound()
    assert not jack.heard_anything()
    assert machine.run("systemctl --failed --no-legend") == ""


def restart(table: Table) -> None:
    """After Restart on the admin page, the table shows, reads a card aloud and answers by HTTPS."""
    machine = table.machine
    with table.room("no-entry") as room:
        daemon = table.main_pid()
        table.call("POST", "/admin/support/restart", {})
        table.display.shows("Paused", keep_as="restarted", seconds=180)
        table.wait_until_up()
        assert table.main_pid() == daemon
        machine.run("curl -fsSk https://127.0.0.1/healthz")
        table.page_says("Playing through QEMU USB Audio")
        machine.press("ret")
        until(lambda: not room.view()["paused"], "the match to go on")
        table.display.shows("to begin")
        table.call("POST", "/host/output", {"read_aloud": True})
        speaker = Listener(machine)
        machine.press("ret")
        room.reaches("reading")
        until(lambda: speaker.seconds_of_sound() > 4, "more sound than any cue makes")
        table.call("POST", "/host/output", {"read_aloud": False})


def console(table: Table) -> None:
    """Keys go to one place, and the installer's sign-in link stays on the Pi's own console."""
    machine, display = table.machine, table.display
    display.shows(IDLE)
    machine.type("xyzzy")
    machine.press("ctrl-alt-f1")
    assert "xyzzy" not in display.shows("login:")
    machine.type("pi\n")
    display.shows("Password")
    machine.type("raspberry\n")
    display.shows("warranty")
    # As on a Pi that has never had the service.
    machine.run("systemctl stop cybertable cybertable-console")
    machine.type(f"sudo {INSTALL}\n")
    display.shows("Open this link once", seconds=240)
    table.page_says("showing a console")
    machine.type("\n")
    display.shows("Open this link once.*http", keep_as="console-installer")
    machine.type("exit\n")
    until(lambda: "pi" not in machine.run("loginctl list-users").split(), "the user to log out")
    machine.press("ctrl-alt-f7")
    # An Enter that had reached the table would have opened a game.
    display.shows(IDLE, keep_as="console-left")
