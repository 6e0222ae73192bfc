"""The rules of Surf-vival."""

from controller.games.surf_vival.rules.game import GAME

__all__ = ["GAME"]
