"""The rules of No-Entry."""

from controller.games.no_entry.rules.game import GAME

__all__ = ["GAME"]
