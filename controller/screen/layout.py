"""Where the shared parts of the screen lie."""

from controller.screen.box import Box

HEADER = Box(48, 24, 1824, 72)
STAGE = Box(48, 116, 1824, 780)
TICKER = Box(48, 899, 1824, 80)
MENU = Box(48, 986, 1824, 80)
