"""The rules of 1337 H4X."""

from controller.games.leet_h4x.rules.game import GAME

__all__ = ["GAME"]
