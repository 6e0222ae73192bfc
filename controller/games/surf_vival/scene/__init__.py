"""Surf-vival on the host screen: the players, the web, and what is happening now."""

from controller.games.surf_vival.scene.ending import draw_over
from controller.games.surf_vival.scene.playing import draw
from controller.screen.scenes.match import GameScene

SCENE = GameScene(draw, draw_over)
