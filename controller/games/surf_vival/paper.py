"""The printed kit: the rules, twelve pawns, and the web at true size with its LED numbers."""

from controller.contract import text
from controller.contract.board import CORE, POINTS, Point
from controller.contract.deck import Deck
from controller.games.surf_vival import symbols
from controller.games.surf_vival.content.about import ABOUT
from controller.games.surf_vival.content.places import RING_NAMES, place_name
from controller.games.surf_vival.rules.board import MEETING_POINTS, ZONES
from controller.games.surf_vival.rules.dealing import PAWNS
from controller.games.surf_vival.rules.options import (
    TOP_LEVEL,
    Options,
    security_price,
    trap_prices,
)
from controller.games.surf_vival.rules.taps import PIECES
from controller.paper.blocks import Block, Heading, Items, Paragraph
from controller.paper.canvas import PageCanvas, Words
from controller.paper.flow import Sheet
from controller.paper.geometry import PageBox
from controller.paper.parts import GamePaper, Kit, Pawn, Pawns, Poster
from controller.paper.table import PrintedTable

BOARD_MM = 550
# The closest points are then 30 mm apart, which is the width of a pawn.
RADIUS_MM = 250
_MIDDLE = BOARD_MM / 2
_POINT_MM = 12.5
_LED_MM = 2.5
_SEA_LIFE = ("tropical-fish", "dolphin", "turtle", "crab", "blowfish", "spouting-whale")


def kit(deck: Deck | None) -> Kit:
    pawns = [Pawn(p.id, p.title, p.icon, p.colour) for p in PIECES if p.id in PAWNS]
    return Kit(
        rules=[*_prices(), *_at_the_table()],
        parts=[
            Pawns(text("Pawns"), pawns),
            Poster(text("Board"), BOARD_MM, BOARD_MM, _draw_board),
            _led_sheet(),
        ],
    )


def _prices() -> list[Block]:
    options, levels = Options(), range(1, TOP_LEVEL + 1)
    surface = [str(price) for price in trap_prices(options, "surface")]
    return [
        Heading(text("Prices in coins")),
        PrintedTable(
            [text("Level"), *map(str, levels)],
            [
                [text("Security"), *(str(security_price(options, level)) for level in levels)],
                [text("Trap in the dark web"), *map(str, trap_prices(options, "dark"))],
                [text("Trap on the surface"), *surface, *["–"] * (TOP_LEVEL - len(surface))],
            ],
        ),
        Paragraph(
            text(
                "Each trap upgrade costs {n}. A trap steals its level minus the citizen’s "
                "security. Lose all five details and you are out.",
                n=options.upgrade_price,
            )
        ),
    ]


def _at_the_table() -> list[Block]:
    steps = [
        text("Tap your pawn on the reader, or press Roll. The points within reach light up."),
        text("Mark one: on your phone, on the smart board, with the buttons or by its tag."),
        text("Tap your pawn again, or press Go, and stand it on its light. There is no undo."),
    ]
    lost = text("Board knocked over? Tap a pawn out of turn, and its own point blinks.")
    return [Heading(text("Moving your pawn")), Items(steps, numbered=True), Paragraph(lost)]


def _led_sheet() -> Sheet:
    """A row of the table is a ring, so it reads in the order in which the LEDs are threaded."""
    rings = [POINTS[first : first + 12] for first in range(0, len(POINTS) - 1, 12)]
    rows: list[list[Words]] = [
        [RING_NAMES[ring[0].ring], *(str(POINTS.index(point)) for point in ring)] for ring in rings
    ]
    steps = [
        text("Glue the board to card or thin wood, and make a hole at each small circle."),
        text("Push the LEDs in from below, in the order of the numbers printed by the holes."),
        text("The last LED, number {n}, is the Core.", n=len(POINTS) - 1),
        text("To mark points with a hand-held reader, stick a tag under each one and enrol it."),
    ]
    return Sheet(
        text("Lighting the board"),
        [
            Items(steps, numbered=True),
            PrintedTable([text("Ring"), *(str(point.hour) for point in rings[0])], rows),
        ],
        text("The game also plays with no LEDs: the screen shows the same board."),
        "lightbulb",
        ABOUT.colour,
    )


def _at(x: float, y: float) -> tuple[float, float]:
    return (_MIDDLE + x * RADIUS_MM, _MIDDLE + y * RADIUS_MM)


def _draw_board(canvas: PageCanvas) -> None:
    canvas.circle(_MIDDLE, _MIDDLE, RADIUS_MM * symbols.SURFACE_EDGE, fill="sky-tint")
    dark = RADIUS_MM * symbols.DARK_EDGE
    canvas.circle(_MIDDLE, _MIDDLE, dark, fill="violet-tint", stroke="violet", width=0.4, dash=2)
    for ring in symbols.RING_PICTURES:
        radius = RADIUS_MM * symbols.ring_radius(ring)
        canvas.circle(_MIDDLE, _MIDDLE, radius, stroke=_colour(f"{ring}-1"), width=1)
    for hour in range(12):
        edge = _at(*symbols.on_dial(symbols.DARK_EDGE, hour))
        canvas.line(_at(*symbols.on_dial(1, hour)), edge, stroke="sky", width=1)
        canvas.line(edge, (_MIDDLE, _MIDDLE), stroke="violet", width=1)
    for led, point in enumerate(POINTS):
        _draw_point(canvas, point, led)
    _draw_sea_life(canvas)
    _draw_corners(canvas)


def _square(x: float, y: float, side: float) -> PageBox:
    return PageBox(x - side / 2, y - side / 2, side, side)


def _draw_sea_life(canvas: PageCanvas) -> None:
    """Between the spokes of the two outer rings, where no pawn stands."""
    between = (symbols.ring_radius("ant") + symbols.ring_radius("bear")) / 2
    for hour in range(12):
        x, y = _at(*symbols.on_dial(between, hour + 0.5))
        canvas.picture(f"emoji/{_SEA_LIFE[hour % len(_SEA_LIFE)]}", _square(x, y, 27))


def _colour(point: str) -> str:
    if point in MEETING_POINTS:
        return "ink"
    return symbols.ZONE_SYMBOLS[ZONES[point]].colour


def _draw_point(canvas: PageCanvas, point: Point, led: int) -> None:
    (x, y), colour = _at(point.x, point.y), _colour(point.id)
    meeting = point.id in MEETING_POINTS
    radius = _POINT_MM + (3 if meeting or point.ring in (CORE, "home") else 0)
    canvas.circle(x, y, radius, fill="paper", stroke=colour, width=1.6 if meeting else 0.8)
    canvas.circle(x, y, _LED_MM, stroke="grey", width=0.2)
    side = radius * 0.74
    canvas.picture(symbols.point_picture(point.id), _square(x, y - _LED_MM - side / 2, side))
    name = PageBox(x - 9.5, y + 3.2, 19, 5.4)
    canvas.text(place_name(point.id), name, 11, "ink", bold=True, align="centre", valign="middle")
    canvas.label(str(led), x + _LED_MM + 1, y, 7, "grey", align="left")


def _draw_corners(canvas: PageCanvas) -> None:
    canvas.picture(ABOUT.mascot, PageBox(10, 36, 66, 66))
    canvas.picture(symbols.ROLES["hacker"].picture, PageBox(BOARD_MM - 66, BOARD_MM - 106, 56, 56))
    canvas.picture("emoji/sailboat", PageBox(12, BOARD_MM - 102, 50, 50))
    canvas.text(ABOUT.title, PageBox(12, 10, 110, 24), 50, "ink", bold=True, valign="middle")
    surface, dark = symbols.ZONE_SYMBOLS["surface"], symbols.ZONE_SYMBOLS["dark"]
    right, bottom = BOARD_MM - 100, BOARD_MM - 48
    for x, y, symbol, meaning in (
        (right, 14, symbols.MEETING, text("Two surfers who meet here swap tips.")),
        (14, bottom, surface, text("Treasure is worth 1 to 5. Traps are rare.")),
        (right, bottom, dark, text("Treasure is worth 1 to 15. Traps are cheap.")),
    ):
        canvas.picture(symbol.picture, _square(x + 7, y + 8, 18))
        canvas.text(
            symbol.words, PageBox(x + 18, y, 70, 14), 26, symbol.colour, bold=True, valign="middle"
        )
        canvas.text(meaning, PageBox(x + 18, y + 15, 70, 20), 16, "ink")


PAPER = GamePaper(kit)
