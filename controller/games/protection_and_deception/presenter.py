"""What the phone and board templates draw."""

from functools import lru_cache
from typing import NamedTuple

from controller.contract.parts import Presenter
from controller.contract.views import View
from controller.games.protection_and_deception.content.cards import (
    ATTACKS,
    PACKAGES,
    VERDICT_LOOKS,
    art,
    package_text,
    stopped_by,
)
from controller.games.protection_and_deception.layout import (
    WIDTH,
    Point,
    computer_art,
    kind_of,
    layout,
    length,
    ring_point,
)
from controller.games.protection_and_deception.rules.board import (
    number_at,
    place,
    place_text,
    rival,
    seat_at,
)
from controller.games.protection_and_deception.rules.lan import (
    MOST_LINKS,
    PRESET_NAMES,
    PRESETS,
    Lan,
)
from controller.games.protection_and_deception.rules.strikes import strike_text
from controller.games.protection_and_deception.rules.view import GameView
from controller.games.protection_and_deception.wheel import wheel


class Field:
    """The map in hundredths of its box: `a` runs away from the near seat's end, and `b` across."""

    def __init__(self, lans: tuple[Lan, ...], near_seat: int) -> None:
        self.rows = round(length(lans), 2)
        self._sign = 1 if near_seat == 1 else -1
        drawn = layout(lans)
        self.spots = {where: self.spot(point) for where, point in drawn.points.items()}
        self.wires = {
            "-".join(ends): "M{} {}C{} {} {} {} {} {}".format(
                *(value for point in curve for value in self.spot(point).values())
            )
            for ends, curve in drawn.curves.items()
        }

    def spot(self, point: Point) -> dict[str, float]:
        a, b = self._sign * point[0] / self.rows, point[1] / (WIDTH + 0.1)
        return {"a": round(50 + 100 * a, 1), "b": round(50 + 100 * b, 1)}


_field = lru_cache(maxsize=64)(Field)


class CueLook(NamedTuple):
    picture: str
    colour: str


_CUE_LOOKS = {
    "trap": CueLook(art("dos"), "orange"),
    "meeting": CueLook(art("burst"), "amber"),
    "out": CueLook(art("burst"), "amber"),
    "change": CueLook(art("modification"), "violet"),
    "inspect": CueLook(art("trojan"), "cyan"),
}
"""Besides a strike, the events that take the stage."""


def context(view: View[GameView]) -> dict[str, object]:
    game = view.game
    assert game is not None
    near_seat = game.me.seat if game.me else 1
    return {
        "art": art,
        "attacks": ATTACKS,
        "packages": PACKAGES,
        "verdict_looks": VERDICT_LOOKS,
        "cue_looks": _CUE_LOOKS,
        "package_text": package_text,
        "stopped_by": stopped_by,
        "strike_text": strike_text,
        "computer_art": computer_art,
        "kind_of": kind_of,
        "number_at": number_at,
        "place": place,
        "place_text": place_text,
        "ring_point": ring_point,
        "rival": rival,
        "seat_at": seat_at,
        "near_seat": near_seat,
        "field": _field(game.lans, near_seat),
        "public_sides": tuple(side.public for side in game.sides),
        "wheel": wheel,
        "presets": [(PRESET_NAMES[name], lan) for name, lan in PRESETS.items()],
        "most_links": MOST_LINKS,
    }


PRESENTER = Presenter(context)
