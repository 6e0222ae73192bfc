"""Keeps SDL's mixer open on the best output, as speakers and displays come and go."""

import os
from math import inf
from pathlib import Path

import pygame
from pygame._sdl2.audio import get_audio_device_names

from controller.screen.monitors import has_desktop
from controller.screen.wire import SpeakerStatus
from sounds.cards import SoundCard, find_cards, in_order, is_idle, named

_BUFFER_SAMPLES = 512
_FIRST_RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 60.0


class Mixer:
    """Picks a sound card from those under `root`. Without `root`, uses the system's default."""

    def __init__(self, root: Path | None) -> None:
        self.status = SpeakerStatus()
        self._root = root if os.environ.get("SDL_AUDIODRIVER", "alsa") == "alsa" else None
        self._environment = {key: os.environ.get(key) for key in ("SDL_AUDIODRIVER", "AUDIODEV")}
        self._setting = ""
        self._cards: list[SoundCard] = []
        self._names: list[str] = []
        self._card: SoundCard | None = None
        self._lost: SoundCard | None = None
        self._rest = _FIRST_RETRY_SECONDS
        self._retry_at = inf

    def check(self, setting: str, now: float) -> bool:
        """Reopens the output if that is needed, and returns whether it did."""
        cards = find_cards(self._root) if self._root else []
        if has_desktop() and not named(cards, setting):
            cards = []
        if (setting, cards) != (self._setting, self._cards):
            self._rest = _FIRST_RETRY_SECONDS
        elif self._is_working() and (now < self._retry_at or pygame.mixer.get_busy()):
            return False
        if setting != self._setting:
            self._card = self._lost = None
        self._setting, self._cards = setting, cards
        self.status = self._open_card() if cards or self._card or self._lost else self._open_named()
        # A card that was just plugged in may refuse at first. A display with no speakers always
        # does, so the tries grow rarer.
        self._retry_at = now + self._rest if self.status.reason else inf
        self._rest = min(2 * self._rest, _LONGEST_RETRY_SECONDS)
        return True

    def _is_working(self) -> bool:
        if self.status.state != "open":
            return False
        if self._root and self._card:
            return not is_idle(self._card, self._root)
        return get_audio_device_names() == self._names

    def _open_card(self) -> SpeakerStatus:
        cards, chosen = in_order(self._cards, self._setting), named(self._cards, self._setting)
        present = {card.id for card in cards}
        lost = (card for card in (self._lost, self._card) if card and card.id not in present)
        self._lost, self._card = next(lost, None), None
        wanted, reason = self._lost.label if self._lost else "", ""
        if self._setting and chosen not in cards:
            wanted = chosen.label if chosen else wanted or self._setting
        missed = bool(wanted or self._setting)
        pygame.mixer.quit()
        for card in cards:
            if not (fault := self._open(card=card)):
                self._card = card
                break
            missed = missed or card.kind != "hdmi"
            if not reason:
                wanted, reason = card.label, fault
        outputs = tuple((self._setting if c == chosen else c.id, c.label) for c in self._cards)
        if self._card is None:
            return SpeakerStatus("failed", "", wanted, reason, outputs=outputs)
        if self._card == chosen:
            wanted = ""
        # A jack may be empty, so it is no stand-in, unless all it replaces is a mute display.
        will_do = not missed or (not self._setting and self._card.kind != "jack")
        return SpeakerStatus("open", self._card.label, wanted, reason, will_do, outputs)

    def _open_named(self) -> SpeakerStatus:
        pygame.mixer.quit()
        playing, wanted = self._setting, ""
        fault = refusal = self._open(name=self._setting)
        if fault and self._setting:
            playing, wanted, fault = "", self._setting, self._open()
        if fault:
            return SpeakerStatus("failed", reason=fault)
        self._names = get_audio_device_names()
        reason = refusal if wanted in self._names else ""
        outputs = tuple((name, name) for name in self._names)
        return SpeakerStatus("open", playing, wanted, reason, outputs=outputs)

    def _open(self, *, card: SoundCard | None = None, name: str = "") -> str:
        """Returns the reason if it fails.

        SDL opens a card that it is given by name as `hw:`, which a Pi's HDMI refuses. What it
        finds in `AUDIODEV` it opens as written, and `sysdefault:` converts the samples.
        """
        wanted = card and {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": f"sysdefault:CARD={card.id}"}
        for key, value in (wanted or self._environment).items():
            if value is None:
                os.environ.pop(key, None)
            else:
                os.environ[key] = value
        try:
            pygame.mixer.init(buffer=_BUFFER_SAMPLES, devicename=name or None)
        except pygame.error as error:
            return str(error)
        if card and self._root and is_idle(card, self._root):
            pygame.mixer.quit()
            return "ALSA sent the sound elsewhere"
        return ""
