"""What an actor can do now."""

from typing import Any

from msgspec import Struct

from controller.contract.frozen import Frozen
from controller.contract.moves import Move
from sentences import Text


class Offer(Struct, frozen=True, omit_defaults=True):
    """A choice as it is sent. `move` is a `Move` in the daemon, and plain JSON once decoded."""

    label: Text
    move: Any
    group: Text | None = None
    confirm: bool = False
    secret: bool = False


class Choice(Offer, frozen=True):
    """A move that `play` would accept as it stands.

    Choices that share a `group` fold into one submenu for the three buttons. `confirm` marks a
    choice that cannot be taken back, so pages and menus ask first. A `secret` choice would tell
    a neighbour something, so pages show it under the cover only.
    """

    move: Move


class Choices(Frozen, frozen=True):
    """One line on what the game wants from this actor, and the ready moves, likeliest first.

    Anybody nearby can read `prompt`. Pages show `secret_prompt` under the cover only.
    """

    prompt: Text | None = None
    ready: tuple[Choice, ...] = ()
    secret_prompt: Text | None = None


NO_CHOICES = Choices()
