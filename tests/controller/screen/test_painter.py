from math import inf

import pygame
import pytest
from msgspec import Raw
from msgspec.structs import replace

from controller.catalogue import find_games
from controller.contract.views import Countdown
from controller.screen import preview
from controller.screen.box import SCREEN
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.screen.typeface import shared_typeface
from controller.station.display import (
    Display,
    Menu,
    MenuItem,
    OutputSettings,
    Picked,
    Playing,
    Task,
)
from tests.support.flashes import most_flashes
from tests.support.screens import finish_pictures, shared_displays


def painter_for(catalogue, size=(1280, 720), strict=True):
    return Painter(pygame.Surface(size), catalogue, strict=strict)


def pixels(painter):
    return pygame.image.tobytes(painter.canvas.surface, "RGB")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (3840, 2160)])
def test_shared_scenes_fit_all_their_words(catalogue, size):
    painter = painter_for(catalogue, size)
    for name, display in shared_displays(catalogue).items():
        painter.paint(Showing(display), 0)
        assert painter.canvas.cut_short == [], name


@pytest.mark.parametrize("id", list(find_games()))
def test_a_games_scene_draws_a_match_and_comes_to_rest(catalogue, id):
    game, painter = catalogue[id], painter_for(catalogue)
    views = list(
        preview.match_views(game, game.seating(game.options_type()).best, game.short_match)
    )
    for view in [*views[:: len(views) // 12 + 1], views[-1]]:
        showing = Showing(preview.display_of(replace(view, timer=None)))
        painter.paint(showing, 0.1)
        assert painter.paint(showing, 600).next_at == inf


def test_a_countdown_ticks_on_and_asks_for_one_frame_a_second(catalogue):
    view = next(preview.match_views(catalogue["no-entry"], 2))
    display = preview.display_of(replace(view, timer=Countdown(90, 90, "bell", 1, 90)))
    painter, showing = painter_for(catalogue), Showing(display)
    assert painter.paint(showing, 20.25).next_at == pytest.approx(21, abs=0.01)
    before = pixels(painter)
    painter.paint(showing.then(replace(display, code="ELSE"), 21.5), 21.5)
    after = pixels(painter)
    painter.paint(showing, 21.5)
    assert before != after == pixels(painter)


def test_every_item_of_a_long_menu_can_be_touched_on_a_letterboxed_screen(catalogue):
    painter = painter_for(catalogue, (1024, 768))
    items = tuple(MenuItem(f"Choice number {n}") for n in range(30))
    for cursor in range(len(items)):
        display = Display(Task("Test", "Menu"), Menu("key", "Pick one", items, cursor))
        frame = painter.paint(Showing(display), 0)
        (box,) = (t.box for t in frame.targets if t.input == Picked("key", cursor))
        assert painter.touched(painter.canvas.pixels(box).center) == Picked("key", cursor)
    assert painter.touched((5, 5)) is None


def followed(painter, showing):
    """Paints until no picture is lacking, and gives the number of frames that this took."""
    for frames in range(1, 6):
        asked_for = painter.paint(showing, 0).next_at
        if not painter.canvas.pictures.lacking:
            return frames
        assert asked_for < 0.04
        finish_pictures()
    raise AssertionError("The picture never became whole")


@pytest.mark.parametrize("light", [False, True])
def test_a_hurried_painter_ends_with_the_same_picture(catalogue, light):
    patient = painter_for(catalogue, (960, 540))
    hurried = Painter(pygame.Surface((960, 540)), catalogue, strict=True, hurried=True)
    views = (
        next(preview.match_views(game, game.seating(game.options_type()).best))
        for game in catalogue.values()
    )
    for display in (shared_displays(catalogue)["idle"], *map(preview.display_of, views)):
        showing = Showing(replace(display, output=OutputSettings(light_screen=light)))
        patient.paint(showing, 0)
        assert followed(hurried, showing) == 2
        assert pixels(hurried) == pixels(patient)


@pytest.mark.parametrize(("calm", "frames"), [(False, 2), (True, 1)])
def test_a_calm_screen_waits_for_the_pictures_of_a_move(catalogue, calm, frames):
    painter = Painter(pygame.Surface((1280, 720)), catalogue, strict=True, hurried=True)
    view, output = next(preview.match_views(catalogue["no-entry"], 2)), OutputSettings(calm=calm)
    before, after = (
        Showing(replace(preview.display_of(replace(view, paused=paused)), output=output))
        for paused in (False, True)
    )
    followed(painter, before)
    assert followed(painter, after) == frames


def test_a_board_that_is_drawn_once_follows_the_language(catalogue):
    view = next(preview.match_views(catalogue["protection-and-deception"], 2))
    english = Showing(preview.display_of(view))
    french = Showing(replace(english.display, output=OutputSettings(language="fr")))
    changed, fresh = painter_for(catalogue), painter_for(catalogue)
    changed.paint(english, 0)
    for painter in (changed, fresh):
        painter.paint(french, 0)
    assert pixels(changed) == pixels(fresh)


def test_warming_up_draws_nothing_and_spares_a_frame_the_common_letters(catalogue):
    painter, glyphs = painter_for(catalogue, (1000, 563)), shared_typeface()._glyph
    blank = pixels(painter)
    for _ in range(50):
        painter.warm_up()
    assert pixels(painter) == blank
    made = glyphs.cache_info().misses
    painter.canvas.text("Room 42", SCREEN, 36)
    assert glyphs.cache_info().misses == made


def test_a_picture_that_fails_on_the_thread_is_stood_in_for(catalogue, monkeypatch, caplog):
    monkeypatch.setattr(
        "controller.games.no_entry.scene.SCENE.draw",
        lambda canvas, stage, _: canvas.picture("misspelt", stage),
    )
    showing = Showing(preview.display_of(next(preview.match_views(catalogue["no-entry"], 2))))
    hurried = Painter(pygame.Surface((640, 360)), catalogue, hurried=True)
    followed(hurried, showing)
    assert "no picture named 'misspelt'" in caplog.text
    patient = painter_for(catalogue, (640, 360), strict=False)
    patient.paint(showing, 0)
    assert followed(hurried, showing) == 1
    assert pixels(hurried) == pixels(patient)


def test_a_scene_that_raises_is_stood_in_for_and_logged_once(catalogue, monkeypatch, caplog):
    monkeypatch.setattr("controller.games.no_entry.scene.SCENE.draw", lambda *_: 1 / 0)
    display = preview.display_of(next(preview.match_views(catalogue["no-entry"], 2)))
    showing = Showing(replace(display, menu=Menu("key", items=(MenuItem("Go on"),))))
    painter = painter_for(catalogue, strict=False)
    for now in (0, 1):
        assert [t.input for t in painter.paint(showing, now).targets] == [Picked("key", 0)]
    assert len(caplog.records) == 1


@pytest.mark.parametrize("game", ["no-entry", "no-such-game"])
def test_a_view_that_cannot_be_read_still_leaves_the_menu(catalogue, game):
    display = Display(Playing(game, Raw(b"{}")), Menu("key", items=(MenuItem("Close"),)))
    frame = painter_for(catalogue, strict=False).paint(Showing(display), 0)
    assert [target.input for target in frame.targets] == [Picked("key", 0)]


@pytest.mark.parametrize("id", list(find_games()))
def test_the_demo_shows_each_step_in_full(table, catalogue, id):
    painter, pictures = painter_for(catalogue), set()
    code = table.rooms.open_demo(id, {}).code
    steps = table.view(code).coach.steps
    for step in range(steps):
        table.move(code, "demo", step=step)
        painter.paint(Showing(table.display, at=10 * step), 10 * step + 5)
        assert painter.canvas.cut_short == []
        pictures.add(pixels(painter))
    assert len(pictures) == steps


def test_the_celebration_moves_without_flashing_and_then_rests(catalogue):
    game, painter = catalogue["no-entry"], painter_for(catalogue, (480, 270))
    *_, before, over = preview.match_views(game, 2, game.short_match)
    painter.paint(Showing(preview.display_of(before)), 0)
    showing, frames = Showing(preview.display_of(over)), []
    for number in range(160):
        frame = painter.paint(showing, number / 30)
        # Each patch is far smaller than the area from which WCAG counts a flash.
        patches = pygame.transform.smoothscale(painter.canvas.surface, (12, 9))
        frames.append(pygame.surfarray.array3d(patches).reshape(-1, 3))
    assert (frames[30] != frames[60]).any()
    assert most_flashes(frames, 30) <= 3
    assert frame.next_at == inf
