"""How a phone gets in: the QR code, the address in full, and the usual reason that it fails."""

import pygame
import segno
from pygame import Surface
from segno.helpers import make_wifi_data

from controller.contract import Text, text
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.screen.sprites import quickened
from controller.station.display import NO_NETWORK, Display, Hotspot

# Cameras want dark on light, whatever the theme.
_DARK, _LIGHT = (0, 0, 0), (255, 255, 255)
_QUIET_MODULES = 4
_LEAST_WIDTH = 520
_TWO_STEPS_WIDTH = 730


def draw_joining(
    canvas: Canvas, stage: Box, display: Display, width: float = _LEAST_WIDTH, gap: float = 24
) -> Box:
    """Draws a panel at the left of the stage, and returns the rest. It is wider for two steps."""
    box, rest = stage.cut_left(
        _TWO_STEPS_WIDTH if display.hotspot else max(width, _LEAST_WIDTH), gap
    )
    canvas.panel(box, radius=32, border="line")
    inside = box.inset(22, 20)
    if not display.join_url:
        _no_network(canvas, inside, display.no_join)
    elif display.hotspot:
        _two_steps(canvas, inside, display.hotspot, display.join_url, display.code)
    else:
        _one_step(canvas, inside, display.join_url, display.code)
    return rest


def _two_steps(canvas: Canvas, box: Box, hotspot: Hotspot, join_url: str, code: str) -> None:
    """The codes lie in opposite corners, so that a camera can take in one without the other."""
    hint, box = box.cut_bottom(80, gap=4)
    address, box = box.cut_bottom(48, gap=4)
    advice = text("This Wi-Fi holds about eight phones. It has no internet: turn mobile data off.")
    canvas.text(advice, hint, 32, "muted", align="centre", lines=2)
    first, second = box.rows(2, gap=12)
    side = min(first.h, first.w * 0.52)

    square, words = first.cut_left(side, gap=24)
    _qr(canvas, square.centred(side), make_wifi_data(hotspot.name, hotspot.password, "WPA"))
    title, name, password = words.rows(3, gap=4)
    _step(canvas, title, 1, text("Join the Wi-Fi"))
    _labelled(canvas, name, text("Name"), hotspot.name)
    _labelled(canvas, password, text("Password"), hotspot.password, "amber")

    square, words = second.cut_right(side, gap=24)
    _qr(canvas, square.centred(side), join_url)
    title, room, _ = words.rows(3, gap=4)
    _step(canvas, title, 2, text("Join the game"))
    canvas.text(join_url.partition("/join")[0], address, 38, weight="bold", align="centre")
    if code:
        _labelled(canvas, room, text("Room"), code, "mint")


def _step(canvas: Canvas, box: Box, number: int, title: Text) -> None:
    mark, words = box.cut_left(52, gap=14)
    canvas.disc(mark.centre, 26, "mint")
    canvas.text(str(number), mark, 34, "night", weight="black", align="centre")
    canvas.text(title, words, 38, weight="black", lines=2)


def _labelled(canvas: Canvas, box: Box, label: Text, value: str, colour: str = "bright") -> None:
    above, below = box.cut_top(40)
    canvas.text(label, above, 32, "muted")
    canvas.text(value, below, 44, colour, weight="bold", valign="top")


def _one_step(canvas: Canvas, inside: Box, join_url: str, code: str) -> None:
    title, rest = inside.cut_top(56, gap=10)
    canvas.text(text("Scan to join"), title, 44, weight="black", align="centre")
    hint, rest = rest.cut_bottom(80, gap=10)
    advice = text("Use the same Wi-Fi as this table, and turn mobile data off.")
    canvas.text(advice, hint.inset(-12, 0), 32, "muted", align="centre", lines=0)
    if code:
        line, rest = rest.cut_bottom(76, gap=6)
        canvas.panel(line, "mint", radius=20)
        room = text("Room {code}", code=code)
        canvas.text(room, line.inset(12, 0), 58, "night", weight="black", align="centre")
    address, rest = rest.cut_bottom(84, gap=8)
    if canvas.measure(join_url, 32, "bold")[0] > address.w:
        lines = join_url.replace("/join", "\n/join")
    else:
        lines = join_url
    canvas.text(lines, address, 32, weight="bold", align="centre", lines=2)
    _qr(canvas, rest.centred(min(rest.w, rest.h)), join_url)


def _qr(canvas: Canvas, square: Box, content: str) -> None:
    canvas.panel(square, _LIGHT, radius=24)
    area = canvas.pixels(square)
    if code := canvas.pictures.get(area.w * area.h, _qr_code, content, area.w):
        canvas.surface.blit(code, code.get_rect(center=area.center))


def _qr_code(content: str, room: int) -> Surface:
    """Every module is a whole number of pixels, which cameras read best."""
    modules = segno.make_qr(content, error="m").matrix
    shades = b"".join(bytes(_DARK if dark else _LIGHT) for row in modules for dark in row)
    small = quickened(pygame.image.frombytes(shades, (len(modules), len(modules)), "RGB"))
    return pygame.transform.scale_by(small, max(1, room // (len(modules) + 2 * _QUIET_MODULES)))


def _no_network(canvas: Canvas, box: Box, why: str) -> None:
    mark, words = box.centred(box.w, 500).cut_top(160, gap=24)
    canvas.icon("wifi-off", mark.centre, 140, "amber")
    canvas.text(why or NO_NETWORK, words, 38, "muted", align="centre", valign="top", lines=0)
