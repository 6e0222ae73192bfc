"""The rules of Protection and Deception."""

from controller.games.protection_and_deception.rules.game import GAME

__all__ = ["GAME"]
