"""The optional parts of a game, which are imported when they are first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Generic, NamedTuple, TypeVar

from controller.contract.views import View
from sentences import Text

T = TypeVar("T")
ViewT = TypeVar("ViewT")


class Parts(NamedTuple):
    """Where each part is, written `package.module:NAME`.

    They are addresses so that the rules stay pure and the daemon never imports pygame.
    """

    scene: str | None = None
    """A `controller.screen.scenes.match.GameScene`."""
    lights: str | None = None
    """A `controller.lights.layers.GameLights`."""
    cues: str | None = None
    """A `controller.cues.GameCues`."""
    paper: str | None = None
    """A `controller.paper.parts.GamePaper`."""
    presenter: str | None = None
    """A `Presenter`."""
    pages: str | None = None
    """A `GamePages`."""
    commands: str | None = None
    """A `click.Group`, whose commands are added to `cybertable`."""


class Onlooker(NamedTuple, Generic[ViewT]):
    """A seat whose page is like any other onlooker's, but for its name and its `secrets` block.

    `public` is the game's public view, and `secrets` is all that the block is drawn from.
    """

    public: ViewT
    secrets: object


@dataclass
class Presenter(Generic[ViewT]):
    """`context` gives a game's templates more values. Phones sound only `phone_cues`, if set."""

    context: Callable[[View[ViewT]], Mapping[str, object]] = lambda view: {}
    phone_cues: frozenset[str] | None = None
    onlooker: Callable[[View[ViewT]], Onlooker[ViewT] | None] = lambda view: None


class GamePage(NamedTuple):
    """`context` turns the query's parameters into the values for the page's template."""

    title: Text
    context: Callable[[Mapping[str, str]], Mapping[str, object]]


class GamePages(dict[str, GamePage]):
    """Each is served at `/games/GAME/NAME`, from the game's template `NAME.html`."""


_resolve = cache(resolve_name)


def load_part(address: str | None, kind: type[T]) -> T | None:
    """The part at this address, or None if the game declares none. A wrong address raises."""
    if address is None:
        return None
    part = _resolve(address)
    if not isinstance(part, kind):
        raise TypeError(f"{address} must be a {kind.__name__}, not a {type(part).__name__}")
    return part
