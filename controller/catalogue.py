"""Finds the games by listing their folder."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from controller.contract.game import AnyGame
from controller.contract.parts import load_part
from controller.cues import COMMON_CUES, CueStyle, GameCues

_GAMES_PACKAGE = "controller.games"
_GAMES_FOLDER = Path(__file__).parent / "games"


class Catalogue(Mapping[str, AnyGame]):
    """The games by id, in menu order."""

    def __init__(self, games: list[AnyGame]) -> None:
        self._games = {game.id: game for game in sorted(games, key=lambda g: g.about.order)}

    def __getitem__(self, id: str) -> AnyGame:
        return self._games[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def folder(self, id: str) -> Path:
        """Where the game's `templates` and `static` folders are, if it has them."""
        module = self._games[id].state_type.__module__
        return _GAMES_FOLDER / module.removeprefix(f"{_GAMES_PACKAGE}.").partition(".")[0]

    @cached_property
    def cues(self) -> Mapping[str, CueStyle]:
        """The common cues and every game's own. A name has one sound, at one address."""
        styles = dict(COMMON_CUES)
        for game in self.values():
            for name, style in (load_part(game.parts.cues, GameCues) or {}).items():
                if styles.setdefault(name, style) != style:
                    raise ValueError(f"{game.id} must rename its cue {name!r}: the name is taken")
        return styles


def find_games() -> Catalogue:
    """A game is a file that exports `GAME`, or a folder whose `rules` package does."""
    found = iter_modules(import_module(_GAMES_PACKAGE).__path__, f"{_GAMES_PACKAGE}.")
    modules = (f"{each.name}.rules" if each.ispkg else each.name for each in found)
    return Catalogue([import_module(name).GAME for name in modules])
