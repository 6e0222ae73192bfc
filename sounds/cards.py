"""The sound cards that Linux knows, and which of them a table should play through."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["usb", "hdmi", "jack"]
_BEST_FIRST: tuple[Kind, ...] = ("usb", "hdmi", "jack")
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYS = re.compile(r"^(\d+)-00: .* : playback \d", re.MULTILINE)
_HDMI_SOCKETS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}


class SoundCard(NamedTuple):
    """`connected` is false for an HDMI socket with no display. A jack cannot tell."""

    number: int
    id: str
    name: str
    kind: Kind
    connected: bool

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})"


def find_cards(root: Path) -> list[SoundCard]:
    """Those that can play, so no microphone: USB first, then HDMI, then the rest."""
    playing = {int(number) for number in _PLAYS.findall(_read(root / "proc/asound/pcm"))}
    cards = [
        SoundCard(int(number), id, name.strip(), _kind(id, driver), _is_connected(id, root))
        for number, id, driver, name in _CARD.findall(_read(root / "proc/asound/cards"))
        if int(number) in playing
    ]
    return sorted(cards, key=lambda card: _BEST_FIRST.index(card.kind))


def named(cards: list[SoundCard], setting: str) -> SoundCard | None:
    """The card with this id, or with this name as SDL gives it: "Card, output", then " (2)"."""
    if by_id := [card for card in cards if card.id == setting]:
        return by_id[0]
    alike = sorted(card for card in cards if f"{setting}, ".startswith(f"{card.name}, "))
    twin = re.search(r", .* \((\d+)\)$", setting)
    return dict(enumerate(alike, 1)).get(int(twin[1]) if twin else 1)


def in_order(cards: list[SoundCard], setting: str) -> list[SoundCard]:
    """The cards that are worth trying, the best first."""
    chosen = named(cards, setting)
    return sorted((card for card in cards if card.connected), key=lambda card: card != chosen)


def is_idle(card: SoundCard, root: Path) -> bool:
    """Whether the kernel says that no program has this card open."""
    streams = root.glob(f"proc/asound/card{card.number}/pcm0p/sub*/status")
    return {_read(stream).strip() for stream in streams} == {"closed"}


def _kind(id: str, driver: str) -> Kind:
    return "usb" if driver == "USB-Audio" else "hdmi" if id in _HDMI_SOCKETS else "jack"


def _is_connected(id: str, root: Path) -> bool:
    if id not in _HDMI_SOCKETS:
        return True
    sockets = root.glob(f"sys/class/drm/card*-{_HDMI_SOCKETS[id]}/status")
    return any(_read(socket).strip() == "connected" for socket in sockets)


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8", "replace")
    return ""
