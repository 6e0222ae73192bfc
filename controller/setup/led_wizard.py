"""Finds which point each LED lies under, for a strip that was laid in an order of its own."""

from collections.abc import Callable, Sequence
from functools import partial

from controller.contract import ntext, text
from controller.contract.board import CORE, POINT_BY_ID, RINGS
from controller.contract.translator import Translator
from controller.station.display import Task
from controller.station_control.menu import Entry, Verdict
from controller.station_control.tasks import SetupTask


class LedWizard(SetupTask):
    """`mapped` has the point under each LED so far, or "". Nothing is stored until Save."""

    def __init__(
        self, count: int, translator: Translator, save: Callable[[Sequence[str]], None]
    ) -> None:
        self.mapped: tuple[str, ...] = ()
        self._count = count
        self._say = translator.say
        self._save = save

    @property
    def asking(self) -> bool:
        return len(self.mapped) < self._count and not set(self.mapped) >= POINT_BY_ID.keys()

    def scene(self) -> Task:
        say, mapped = self._say, self.mapped
        task = partial(Task, say(text("Map the lights")), done=len(mapped), total=self._count)
        if self.asking:
            subject = text("Where is LED {n}?", n=len(mapped) + 1)
            hint = text("Look at the board, then pick the lit point on the admin page.")
            return task(say(subject), say(hint), "lightbulb", leds=(len(mapped),))
        points = tuple(filter(None, mapped))
        subject = ntext("{n} point has a light", "{n} points have a light", len(points))
        return task(say(subject), say(text("Save the map to use it.")), "circle-check")

    def actions(self) -> dict[str, Entry]:
        actions = {}
        if run := self._run_ahead():
            label = ntext(
                "It carries on for {n} more LED", "It carries on for {n} more LEDs", len(run)
            )
            actions["carry-on"] = Entry(label, partial(self._add, *run), icon="fast-forward")
        if self.asking:
            unused = partial(self._add, "")
            actions["unused"] = Entry(text("Under no point"), unused, icon="ban", sticky=True)
        elif any(self.mapped):
            actions["save"] = Entry(text("Save the map"), self._finish, icon="check")
        if self.mapped:
            actions["back"] = Entry(text("Back"), self._back, icon="undo-2", sticky=True)
        return actions

    def picked(self, name: str) -> Verdict | None:
        if name not in POINT_BY_ID or not self.asking:
            return None
        if name in self.mapped:
            led = self.mapped.index(name) + 1
            return Verdict("refused", text("LED {n} is already under that point.", n=led))
        self._add(name)
        return Verdict()

    def _add(self, *points: str) -> None:
        self.mapped = (*self.mapped, *points)

    def _back(self) -> None:
        self.mapped = self.mapped[:-1]

    def _finish(self) -> Verdict:
        self._save(self.mapped)
        self.over = True
        return Verdict("good", text("The map of the lights is saved."))

    def _run_ahead(self) -> list[str]:
        """The rest of the ring or the spoke that the last two LEDs set out along."""
        path = list(self.mapped)
        while 2 <= len(path) < self._count:
            following = _beyond(path[-2], path[-1])
            if following is None or following in path:
                break
            path.append(following)
        return path[len(self.mapped) :]


def _beyond(first: str, second: str) -> str | None:
    if {first, second} & {"", CORE}:
        return None
    a, b = POINT_BY_ID[first], POINT_BY_ID[second]
    inwards, clockwise = RINGS.index(b.ring) - RINGS.index(a.ring), (b.hour - a.hour) % 12
    ring = RINGS.index(b.ring) + inwards
    neighbours = (abs(inwards), clockwise) in ((0, 1), (0, 11), (1, 0))
    if not (neighbours and 0 <= ring < len(RINGS)):
        return None
    return f"{RINGS[ring]}-{(b.hour + clockwise - 1) % 12 + 1}"
