"""Plays the cues, the music and the voice."""

import threading
import time
from collections.abc import Mapping
from io import BytesIO
from queue import Empty, SimpleQueue
from typing import NamedTuple, NoReturn

import pygame

from controller.cues import CueStyle
from controller.screen.mixer import Mixer
from controller.screen.voice import Speak
from controller.screen.wire import Choose, PlaySound
from controller.station.music import Music
from sounds.music import TUNES
from sounds.synth import wav

_RETRY_SECONDS = 3.0
_STALE_SECONDS = 1.0
# Cues overlap, and SDL clips their sum.
_HEADROOM = 0.7
_CALM_FADE_MS = 150
_MUSIC_FADE_MS = 400
_MUSIC_UNDER_SPEECH = 0.25


class _Synthesised(NamedTuple):
    tune: str
    wav: bytes


class Audio:
    """Run `serve` on its own thread, so that a slow frame never delays a cue."""

    def __init__(self, mixer: Mixer, setting: str, cues: Mapping[str, CueStyle]) -> None:
        self._cues = cues
        self.calm = False
        self.orders: SimpleQueue[PlaySound | Choose | Speak | Music | _Synthesised | None]
        self.orders = SimpleQueue()
        self._mixer = mixer
        self._setting = setting
        self._sounds: dict[str, pygame.Sound] = {}
        self._music: Music | None = None
        self._tune = ""
        self._tunes: dict[str, bytes | None] = {}
        self._speech: pygame.Sound | None = None
        self._preparer = threading.Thread(target=self._synthesise_all, daemon=True)

    def prepare(self) -> None:
        """Starts to make every sound, once. It slows the frames for about a second."""
        if not self._preparer.ident:
            self._preparer.start()

    def serve(self) -> NoReturn:
        check_at = 0.0
        while True:
            if time.monotonic() >= check_at:
                self.check()
                check_at = time.monotonic() + _RETRY_SECONDS
            try:
                order = self.orders.get(timeout=max(0, check_at - time.monotonic()))
            except Empty:
                continue
            if isinstance(order, Choose):
                self._setting, check_at = order.output, 0.0
            else:
                self.obey(order)

    def obey(self, order: PlaySound | Speak | Music | _Synthesised | None) -> None:
        if isinstance(order, PlaySound):
            self.play(order)
        elif isinstance(order, Speak):
            self.speak(order)
        elif isinstance(order, _Synthesised):
            self._tunes[order.tune] = order.wav
            self.loop(self._music)
        else:
            self.loop(order)

    def check(self) -> None:
        if self._mixer.check(self._setting, time.monotonic()):
            self._sounds.clear()
            self._speech = None
            self._tune = ""
            self.loop(self._music)

    def loop(self, music: Music | None) -> None:
        """Plays this tune round and round, or none. It takes no channel from the cues."""
        self._music = music
        if self._mixer.status.state != "open":
            return
        if music is None or (made := self._made(music.tune)) is None:
            pygame.mixer.music.stop()
            self._tune = ""
            return
        share = _MUSIC_UNDER_SPEECH if self._speech else 1
        pygame.mixer.music.set_volume(_HEADROOM * music.volume * share)
        if music.tune != self._tune:
            pygame.mixer.music.load(BytesIO(made), "wav")
            pygame.mixer.music.play(-1, fade_ms=_MUSIC_FADE_MS)
            self._tune = music.tune

    def play(self, order: PlaySound) -> None:
        fresh = time.monotonic() - order.at < _STALE_SECONDS
        if fresh and order.cue in self._cues and self._mixer.status.state == "open":
            sound = self._sound(order.cue)
            sound.set_volume(_HEADROOM * min(1.0, max(0.0, order.volume)))
            pygame.mixer.find_channel(force=True).play(
                sound, fade_ms=_CALM_FADE_MS if self.calm else 0
            )

    def speak(self, order: Speak) -> None:
        """Ends what was being said. The music is quieter while the voice speaks."""
        if self._mixer.status.state != "open":
            return
        if self._speech:
            self._speech.stop()
        self._speech = pygame.Sound(BytesIO(order.wav)) if order.wav else None
        if self._speech:
            self._speech.set_volume(_HEADROOM * order.volume)
            pygame.mixer.find_channel(force=True).play(self._speech)
        self.loop(self._music)

    def _made(self, tune: str) -> bytes | None:
        """None until it is ready. A tune takes seconds on a slow computer, and cues cannot wait."""
        if tune not in self._tunes:
            self._tunes[tune] = None
            threading.Thread(target=self._synthesise, args=(tune,), daemon=True).start()
        return self._tunes[tune]

    def _synthesise(self, tune: str) -> None:
        self.orders.put(_Synthesised(tune, wav(TUNES[tune])))

    def _synthesise_all(self) -> None:
        """Fills the cache of `wav`. Done at need, it would make a cue stale and a frame slow."""
        for score in (*(style.sound for style in self._cues.values()), *TUNES.values()):
            wav(score)

    def _sound(self, cue: str) -> pygame.Sound:
        if cue not in self._sounds:
            self._sounds[cue] = pygame.Sound(BytesIO(wav(self._cues[cue].sound)))
        return self._sounds[cue]
