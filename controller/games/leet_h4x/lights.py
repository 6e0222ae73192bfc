"""The ring board as the company's network.

Each front server and the one behind it share a wedge of three hours, with a light for each ICE.
During a hack the inner rings show the code instead: bright for missing, dim for supplied.
"""

from collections.abc import Iterable, Iterator

from controller.contract import Cue
from controller.contract.board import CORE
from controller.contract.views import View
from controller.games.leet_h4x.content.cards import CARDS, SYMBOL_CARDS
from controller.games.leet_h4x.content.servers import ServerId
from controller.games.leet_h4x.rules.view import HackView, ServerView, TableView
from controller.lights.layers import (
    RING_POINTS,
    GameLights,
    Layer,
    Moment,
    Priority,
    countdown_ring,
    fill,
    led,
    pulse,
    ripple,
    seat_led,
    sweep,
)
from controller.theme.palette import Rgb

_HOURS = {"1": (7, 8, 9), "2": (11, 12, 1), "3": (3, 4, 5)}
_RINGS = {"f": ("bear", "ant"), "b": ("duck", "cat")}
"""The ring of a row's servers, and the ring of their ICE just outside it."""
_SERVER_COLOURS = {
    "open": led("mint", 0.6),
    "covered": led("white", 0.2),
    "disabled": led("violet"),
}


def layers(view: View[TableView], moment: Moment) -> Iterator[Layer]:
    table = view.game
    assert table is not None
    target = table.hack.server if table.hack and table.step == "hack" else None
    for server in table.servers:
        opacity = 1.0 if target in (None, server.id) else 0.3
        yield Layer(Priority.ZONES, _server(server), opacity)
    yield Layer(Priority.PAWNS, {CORE: seat_led(view.seats[table.turn - 1].look)})
    if table.police:
        yield Layer(Priority.PAWNS, _police(moment))
    elif table.hack and target:
        yield Layer(Priority.PAWNS, _code(table.hack, moment))
    yield countdown_ring(moment)


def effect(cue: Cue, view: View[TableView], moment: Moment) -> Iterable[Layer] | None:
    """A hack's blows spread from the server that took them."""
    if cue.name == "siren":
        return [sweep("sky", moment, seconds=3, turns=2)]
    hue = {"smash": "lime", "shield": "sky", "treasure": "amber", "trap": "coral"}.get(cue.name)
    if cue.name in ("smash", "trap") and view.game and view.game.police:
        # Under the siren, more ripples would make the board flicker.
        return ()
    if hue and view.game and view.game.hack:
        return [ripple(_points(view.game.hack.server, 0)[1], hue, moment)]
    return None


def _points(id: ServerId, ring: int) -> list[str]:
    row, column = id[0], id[1]
    return [f"{_RINGS[row][ring]}-{hour}" for hour in _HOURS[column]]


def _server(server: ServerView) -> dict[str, Rgb]:
    if server.status == "taken":
        return {_points(server.id, 0)[1]: led("coral" if server.prize == "honeypot" else "amber")}
    ice = (led("sky", 1.0 if seen else 0.4) for seen in server.ice)
    body = fill(_points(server.id, 0), _SERVER_COLOURS[server.status])
    return body | dict(zip(_points(server.id, 1), ice, strict=False))


def _code(hack: HackView, moment: Moment) -> dict[str, Rgb]:
    colours: dict[str, Rgb] = {}
    for quarter, (symbol, supplied) in enumerate(hack.slots):
        colour = led(CARDS[SYMBOL_CARDS[symbol]].colour, 0.15 if supplied else pulse(moment))
        for ring in ("eagle", "fox"):
            colours |= fill(RING_POINTS[ring][3 * quarter : 3 * quarter + 2], colour)
    return colours


def _police(moment: Moment) -> dict[str, Rgb]:
    points, level = RING_POINTS["eagle"], pulse(moment)
    return fill(points[:6], led("sky", level)) | fill(points[6:], led("coral", level))


LIGHTS = GameLights(layers, effect)
