import os
from concurrent.futures import Future
from math import inf
from unittest.mock import Mock

import pygame
import pytest

from controller.screen.health import window_verdict
from controller.screen.monitors import BARE, DESKTOP, find_driver
from controller.screen.showing import Showing
from controller.screen.window import Window
from controller.screen.wire import OutputDevice
from controller.station.display import Display, Menu, MenuItem, Picked, Pressed, Task
from tests.support.screens import finish_pictures

SHOWING = Showing(Display(Task("Test", "Window"), Menu("key", items=(MenuItem("Next"),))))


@pytest.fixture
def rig(catalogue):
    inputs, drivers = [], ["dummy"]
    window = Window(catalogue, False, inputs.append, lambda: drivers[-1])
    yield window, inputs, drivers
    window.shut(OutputDevice())


def test_keys_and_clicks_become_inputs(rig):
    window, inputs, _ = rig
    window.step(SHOWING, 0)
    for key in (pygame.K_LEFT, pygame.K_DOWN, pygame.K_a, pygame.K_SPACE):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(60, 680)))
    window.step(SHOWING, 1)
    assert inputs == [Pressed("previous"), Pressed("next"), Pressed("ok"), Picked("key", 0)]


def test_a_uid_that_a_reader_types_presses_nothing(rig):
    window, inputs, _ = rig
    window.step(SHOWING, 0)
    for now, names in [(1, ["0", "4", "SPACE", "A"]), (1.2, ["1", "RETURN"]), (3, ["RETURN"])]:
        assert inputs == []
        for name in names:
            key, scancode = pygame.key.key_code(name.lower()), getattr(pygame, f"KSCAN_{name}")
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode))
        window.step(SHOWING, now)
    assert inputs == [Pressed("ok")]


def test_a_still_screen_is_drawn_once_more_for_its_pictures_and_then_rests(rig):
    window, _, _ = rig
    window.step(SHOWING, 0)
    assert not window.whole
    finish_pictures()
    for now in range(1, 20):
        window.step(SHOWING, now)
    assert (window.whole, window.frames) == (True, 2)


def test_a_window_that_is_resized_drops_the_pictures_of_its_old_sizes(rig, monkeypatch):
    window, _, _ = rig
    jobs = []
    idle = Mock(submit=lambda *_: jobs.append(Future()) or jobs[-1])
    monkeypatch.setattr("controller.screen.picture_queue._THREAD", idle)
    window.step(SHOWING, 0)
    first = len(jobs)
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    window.step(SHOWING, 1)
    assert first
    assert [job.cancelled() for job in jobs] == [True] * first + [False] * first


def test_a_display_may_be_late_faulty_and_unplugged(rig):
    window, _, drivers = rig
    states = []
    for turn, driver in enumerate([None, "no-such-driver", "dummy", None, "dummy"]):
        drivers.append(driver)
        window.step(SHOWING, 10 * turn)
        states.append(window.status.state)
    assert states == ["absent", "failed", "open", "lost", "open"]
    assert window.frames == 2


def test_the_display_and_the_keys_are_left_to_another_console(rig, monkeypatch, tmp_path):
    window, inputs, _ = rig
    chosen = tmp_path / "active"
    monkeypatch.setattr("controller.screen.monitors._CHOSEN_CONSOLE", chosen)
    monkeypatch.setenv("CYBERTABLE_CONSOLE", "tty7")
    seen = []
    for console in ("tty1", "tty7", "tty2", "tty7"):
        chosen.write_text(f"{console}\n")
        if pygame.display.get_init():
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
        window.step(SHOWING, 0)
        seen.append((window.status.state, pygame.display.get_init()))
    assert seen == [("waiting", False), ("open", True)] * 2
    assert inputs == []


@pytest.mark.parametrize(("renderer", "ok"), [("opengles2", True), ("opengl", False)])
def test_health_names_the_renderer_and_fails_on_a_wrong_one(renderer, ok):
    well, words = window_verdict(OutputDevice("open", "1 × 1", "KMSDRM", renderer), "auto")
    assert well == ok
    assert f"the {renderer} renderer" in str(words)


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_a_bare_display_is_asked_for_the_renderer_that_works(rig, monkeypatch):
    window, _, drivers = rig
    monkeypatch.setattr(os, "environ", {})
    drivers.append(BARE)
    window.step(SHOWING, 0)
    assert os.environ["SDL_RENDER_DRIVER"] == "opengles2"
    # SDL saw none of that, so the health tells of the dummy driver's own renderer.
    assert window.status.renderer == "software"


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((3840, 2160), (1920, 1080)), ((2560, 1600), (1728, 1080)), ((1024, 768), (1024, 768))],
)
@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_a_full_screen_is_drawn_at_1080p_at_most(catalogue, monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    window = Window(catalogue, True, print, lambda: "dummy")
    window.step(SHOWING, 0)
    assert pygame.display.get_surface().size == size
    window.shut(OutputDevice())


def test_a_closed_window_stays_closed(rig):
    window, _, _ = rig
    window.step(SHOWING, 0)
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert window.step(SHOWING, 1) == window.step(SHOWING, 100) == inf
    assert not pygame.display.get_init()


def test_without_a_desktop_only_a_connected_display_counts(tmp_path):
    status = tmp_path / "card1-HDMI-A-1" / "status"
    status.parent.mkdir()
    status.write_text("disconnected\n")
    assert find_driver({}, "linux", tmp_path) is None
    assert find_driver({"SDL_VIDEODRIVER": "kmsdrm"}, "linux", tmp_path) is None
    assert find_driver({"DISPLAY": ":0"}, "linux", tmp_path) == DESKTOP
    status.write_text("connected\n")
    assert find_driver({}, "linux", tmp_path) == BARE
