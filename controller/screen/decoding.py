"""Reads the view that a display carries."""

from functools import lru_cache
from typing import Any

from controller.contract.codec import load
from controller.contract.game import AnyGame
from controller.contract.views import View


@lru_cache(maxsize=1)
def decoded(game: AnyGame, view: bytes) -> View[Any]:
    kind: Any = View.__class_getitem__(game.view_type)  # type: ignore[attr-defined]
    loaded: View[Any] = load(view, kind)
    return loaded
