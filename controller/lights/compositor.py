"""Works out the colour of every point at any instant, from the display and recent cues."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any

from controller.catalogue import Catalogue
from controller.contract import Cue
from controller.contract.board import POINT_BY_ID
from controller.contract.parts import load_part
from controller.contract.views import Countdown, View
from controller.lights import effects
from controller.lights.layers import (
    DARK,
    SETTLE_SECONDS,
    GameLights,
    Layer,
    Moment,
    Priority,
    composed,
    fill,
)
from controller.station.display import Idle, Scene, Task
from controller.theme.palette import Rgb

_log = logging.getLogger(__name__)
_MOST_EFFECTS = 4
_PAUSE_VEIL = Layer(Priority.EFFECTS - 1, fill(POINT_BY_ID, DARK), opacity=0.5)


class Compositor:
    """Times are seconds on any steady clock."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.calm = False
        self._catalogue = catalogue
        self._scene: Scene | None = None
        self._view: View[Any] | None = None
        self._game_lights: GameLights[Any] | None = None
        self._changed_at = self._shown_at = 0.0
        self._effects: list[tuple[Cue, float]] = []

    def show(self, scene: Scene, view: View[Any] | None, now: float) -> None:
        """`view` is the scene's own, decoded, when it has one."""
        if _subject(scene, view) != _subject(self._scene, self._view):
            self._changed_at = now
        self._scene, self._view, self._shown_at = scene, view, now
        address = self._catalogue[view.room.game].parts.lights if view else None
        self._game_lights = load_part(address, GameLights)

    def cue(self, cue: Cue, now: float) -> None:
        self._effects = [*self._effects[1 - _MOST_EFFECTS :], (cue, now)]

    def countdown(self, now: float) -> Countdown | None:
        timer = self._view.timer if self._view else None
        return timer.after(now - self._shown_at) if timer else None

    def moving(self, now: float) -> bool:
        """Whether a later frame can differ from this one."""
        countdown = self.countdown(now)
        if countdown and countdown.kind == "step" and countdown.rate and countdown.seconds_left:
            return True
        return now - max([self._changed_at, *(at for _, at in self._effects)]) < SETTLE_SECONDS

    def frame(self, now: float) -> dict[str, Rgb]:
        moment = Moment(min(SETTLE_SECONDS, now - self._changed_at), self.countdown(now), self.calm)
        try:
            return composed([*self._standing(moment), *self._passing(moment, now)])
        except Exception:
            if self._game_lights is None:
                raise
            _log.exception("A game's lights failed.")
            self._game_lights = None
            return self.frame(now)

    def _standing(self, moment: Moment) -> Iterable[Layer]:
        view = self._view
        if isinstance(self._scene, Task):
            return effects.task(self._scene)
        if view is None:
            return effects.idle(moment)
        if view.game is None or self._game_lights is None:
            return effects.lobby(view)
        return [*self._game_lights.layers(view, moment), *([_PAUSE_VEIL] if view.paused else [])]

    def _passing(self, moment: Moment, now: float) -> Iterator[Layer]:
        view, own = self._view, self._game_lights
        for cue, began in self._effects:
            if now - began < SETTLE_SECONDS and (style := self._catalogue.cues.get(cue.name)):
                then = moment._replace(age=now - began)
                layers = own.effect(cue, view, then) if own and view and view.game else None
                yield from effects.usual_effect(cue, style, then) if layers is None else layers


def _subject(scene: Scene | None, view: View[Any] | None) -> object:
    """Returns a value that changes when the picture should restart, ignoring menu and countdown."""
    if view:
        return (view.room.code, view.game, view.seats)
    return scene if isinstance(scene, Task | None) else Idle()
