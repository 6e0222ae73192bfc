"""A room's views at one moment, as the JSON that the API sends."""

from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from controller.contract import codec
from controller.contract.translator import Names, Translator
from controller.contract.views import View

_NO_TIMER = b"null}"


class SpokenViews:
    """They are in one language. A part that several viewers share is encoded once."""

    def __init__(self, translator: Translator, names: Names) -> None:
        self._encode = codec.speaking(translator, names)
        self._parts: dict[int, tuple[object, Raw]] = {}

    def up_to_timer(self, view: View[Any], game: Raw | None) -> bytes:
        """The JSON of a view with no timer, up to the value of `timer`, which comes last."""
        shared: dict[str, Any] = {
            "seats": self.part(view.seats),
            "room": self.part(view.room),
            "events": self.part(view.events),
            "game": game,
        }
        return self._encode(replace(view, **shared)).removesuffix(_NO_TIMER)

    def part(self, value: object) -> Raw:
        if (part := self._parts.get(id(value))) is None:
            # Holding the value keeps its id from passing to another.
            part = self._parts[id(value)] = (value, Raw(self._encode(value)))
        return part[1]
