"""Surf-vival on the LED board. Drawn from the public view, it cannot give a secret away."""

from controller.games.surf_vival.lights.effects import effect
from controller.games.surf_vival.lights.standing import layers
from controller.lights.layers import GameLights

LIGHTS = GameLights(layers, effect)
