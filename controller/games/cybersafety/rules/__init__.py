"""The rules of CyberSafety."""

from controller.games.cybersafety.rules.game import GAME

__all__ = ["GAME"]
