"""Whether there is anything to show a window on, found without SDL."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

DESKTOP = "desktop"
BARE = "kmsdrm"
# On a bare display SDL makes an OpenGL ES context. Left to choose, it then takes its renderer for
# desktop OpenGL, which draws nothing there and reports no fault.
BARE_RENDERER = "opengles2"
_CONNECTORS = Path("/sys/class/drm")
_CHOSEN_CONSOLE = Path("/sys/class/tty/tty0/active")


def find_driver(
    environment: Mapping[str, str] = os.environ,
    platform: str = sys.platform,
    connectors: Path = _CONNECTORS,
) -> str | None:
    """SDL's video driver, `DESKTOP` for whichever the desktop uses, or None with no display."""
    asked = environment.get("SDL_VIDEODRIVER", "").lower()
    if asked and asked != BARE:
        return asked
    if has_desktop(environment, platform) and not asked:
        return DESKTOP
    return BARE if plugged_sockets(connectors) else None


def has_desktop(environment: Mapping[str, str] = os.environ, platform: str = sys.platform) -> bool:
    return platform != "linux" or any(map(environment.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def another_console_is_chosen() -> bool:
    """Whether another console is showing. Only the service, which names its own, can tell."""
    if ours := os.environ.get("CYBERTABLE_CONSOLE"):
        with suppress(OSError):
            return _CHOSEN_CONSOLE.read_text().strip() != ours
    return False


def plugged_sockets(connectors: Path = _CONNECTORS) -> set[Path]:
    return set(filter(_is_plugged, connectors.glob("card*-*/status")))


def _is_plugged(status: Path) -> bool:
    with suppress(OSError):
        return status.read_text().strip() == "connected"
    return False
