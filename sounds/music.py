"""Two quiet tunes that go round and round: one for a lobby, and one for a countdown."""

from collections.abc import Iterator

from sounds.scores import Phrase, SoundScore
from sounds.voices import chime, marimba, rustle, wood

_LOBBY_EIGHTH = 0.28
_COUNTDOWN_EIGHTH = 0.25
# Each bar is a bass line in quarters, a chord for the off-beats, and a melody in eighths.
_LOBBY_BARS = (
    ("C3 - G3 -", "E4 G4", "E5 - G5 E5 - C5 D5 E5"),
    ("A3 - E3 -", "E4 A4", "C5 - - A4 - - C5 D5"),
    ("F3 - C4 -", "F4 A4", "F5 - A5 F5 - C5 D5 F5"),
    ("G3 - D3 -", "D4 G4", "E5 - D5 - - - - -"),
    ("C3 - G3 -", "E4 G4", "E5 - G5 E5 - G5 A5 C6"),
    ("A3 - E3 -", "E4 A4", "A5 - - E5 - - G5 A5"),
    ("F3 - G3 -", "D4 F4", "G5 F5 - D5 - B4 - D5"),
    ("C3 G3 C4 -", "E4 G4", "C5 - - - - - G4 A4"),
)
_COUNTDOWN_BARS = (
    ("A3 - A3 E3", "A4 - C5 - E5 - C5 -"),
    ("F3 - F3 C4", "A4 - C5 - F5 - C5 -"),
    ("D3 - D3 A3", "A4 - D5 - F5 - D5 -"),
    ("E3 - E3 B3", "G#4 - B4 - E5 - D5 B4"),
)


def _lobby() -> Iterator[Phrase]:
    eighth = _LOBBY_EIGHTH
    for bar, (bass, chord, melody) in enumerate(_LOBBY_BARS):
        at = 8 * eighth * bar
        yield Phrase(marimba, bass, 0.6, 2 * eighth, at)
        yield Phrase(chime, melody, 0.5, eighth, at, gain=0.5)
        yield Phrase(rustle, "- E7 - E7 - E7 - E7", 0.05, eighth, at, gain=0.08)
        for note in chord.split():
            yield Phrase(marimba, f"- {note} - {note}", 0.25, 2 * eighth, at, gain=0.35)


def _countdown() -> Iterator[Phrase]:
    eighth = _COUNTDOWN_EIGHTH
    for bar, (bass, melody) in enumerate(_COUNTDOWN_BARS):
        at = 8 * eighth * bar
        yield Phrase(marimba, bass, 0.45, 2 * eighth, at)
        yield Phrase(marimba, melody, 0.3, eighth, at, gain=0.55)
        yield Phrase(wood, "- E5 - A4 - E5 - A4", 0.06, eighth, at, gain=0.3)


TUNES = {
    "lobby": SoundScore(0.2, tuple(_lobby()), loop=8 * _LOBBY_EIGHTH * len(_LOBBY_BARS)),
    "countdown": SoundScore(
        0.16, tuple(_countdown()), loop=8 * _COUNTDOWN_EIGHTH * len(_COUNTDOWN_BARS)
    ),
}
