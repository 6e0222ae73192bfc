"""The screen's process and the LED driver's: they may die, and they never outlive the daemon."""

from pathlib import Path
from random import Random

import psutil
import pytest

from tests.support.daemon import COMMAND, Daemon
from tests.support.hardware import needs_pi_extra
from tests.support.players import play, seated
from tests.support.waiting import eventually

WITH_CHILDREN = ("--hardware", "emulated", "--screen", "on")


def child(daemon, word):
    def found():
        children = psutil.Process(daemon.process.pid).children()
        return [c for c in children if is_alive(c) and word in " ".join(c.cmdline())]

    eventually(found)
    return found()[0]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@needs_pi_extra
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_however_the_daemon_ends_the_leds_go_dark_and_no_child_is_left(tmp_path, ending):
    with Daemon(tmp_path, *WITH_CHILDREN) as daemon:
        code, _ = seated(daemon, "surf-vival", "main")
        children = [child(daemon, "ws281x"), child(daemon, "screen")]
        wire_path = next(word for word in children[0].cmdline() if word.startswith("/proc/"))
        with Path(wire_path).open("rb", buffering=0) as wire, daemon.stream(code) as views:

            def lit():
                wire.seek(1)
                return any(wire.read())

            next(views)
            eventually(lit)
            if ending == "stop":
                assert daemon.stop() == 0
            else:
                daemon.kill()
                eventually(lambda: not any(map(is_alive, children)))
            assert not any(map(is_alive, children))
            assert not lit()


@needs_pi_extra
def test_a_match_goes_on_while_either_child_is_killed_and_both_come_back(tmp_path):
    with Daemon(tmp_path, *WITH_CHILDREN, "--clock-rate", "20") as daemon:
        code, tokens = seated(daemon, "surf-vival", "main")
        for word in ("screen", "ws281x"):
            before = daemon.view(code)["game"]
            killed = child(daemon, word)
            killed.kill()
            play(daemon, code, tokens, Random(11), moves=15)
            after = daemon.view(code)
            assert (after["paused"], after["game"] == before) == (False, False)
            eventually(lambda: not is_alive(killed))  # noqa: B023
            assert child(daemon, word).pid != killed.pid
        assert daemon.get("/api/screen.png").content.startswith(b"\x89PNG")


def test_with_no_sound_device_and_no_display_a_game_is_played_to_its_end(tmp_path):
    command = ("env", "SDL_VIDEODRIVER=absent", "SDL_AUDIODRIVER=absent", *COMMAND)
    with Daemon(tmp_path, "--screen", "on", command=command) as daemon:
        eventually(lambda: "No sound device" in daemon.get("/admin").text)
        assert "could not be opened" in daemon.get("/admin").text
        code, tokens = seated(daemon, "cybersafety", "main")
        assert daemon.get(f"/join/{code}", None).status_code == 200
        play(daemon, code, tokens, Random(14), moves=6)
        daemon.move(code, "bell")
        play(daemon, code, tokens, Random(15), moves=100)
        assert daemon.view(code)["over"]
