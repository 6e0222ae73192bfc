"""Ready-made sounds, and the types that a game writes its own with.

Good news rises in C major; bad news is low and falls.
"""

from typing import NamedTuple

from sounds.voices import Voice, chime, crash, horn, marimba, metal, reed, rustle, slide, wood


class Phrase(NamedTuple):
    """Notes of one length, `step` seconds apart from `at`. With no step they are a chord.

    A `-` among them is a rest.
    """

    voice: Voice
    notes: str
    seconds: float
    step: float = 0.0
    at: float = 0.0
    gain: float = 1.0


class SoundScore(NamedTuple):
    """`peak` is the share of full scale: cues that come often are quieter than the big moments.

    A tune starts again after `loop` seconds, and whatever still rings then rings on into its start.
    """

    peak: float
    phrases: tuple[Phrase, ...]
    loop: float = 0.0


def score(peak: float, *phrases: Phrase) -> SoundScore:
    return SoundScore(peak, phrases)


ACCEPTED = score(0.6, Phrase(marimba, "G5", 0.2), Phrase(marimba, "G6", 0.1, gain=0.25))
REFUSED = score(0.45, Phrase(reed, "A3 A3", 0.11, 0.15))
UNKNOWN = score(
    0.45, Phrase(marimba, "F4", 0.18), Phrase(slide(1.45), "F4", 0.26, at=0.15, gain=0.7)
)
STEP = score(0.3, Phrase(marimba, "E5", 0.07))
JOIN = score(
    0.55, Phrase(slide(2), "C4", 0.09, gain=0.7), Phrase(marimba, "E5 A5", 0.25, 0.08, 0.07)
)
START = score(
    0.75,
    Phrase(horn, "G4 G4 G4", 0.1, 0.13),
    Phrase(horn, "C5 E5 G5", 0.6, at=0.39, gain=0.55),
)
TURN = score(0.5, Phrase(marimba, "A4 D5", 0.28, 0.1))
SHOW = score(0.6, Phrase(rustle, "C7", 0.2, gain=0.5), Phrase(chime, "D5 A5 D6", 0.55, 0.02, 0.15))
TICK = score(0.5, Phrase(wood, "B5", 0.09))
BUZZER = score(0.6, Phrase(reed, "D3 G#3", 0.65), Phrase(horn, "D4", 0.65, gain=0.4))
RIGHT = score(0.75, Phrase(chime, "C5 E5 G5 C6", 0.55, 0.075))
WRONG = score(0.55, Phrase(horn, "D#4", 0.2), Phrase(horn, "A3", 0.5, at=0.22))
BOTH = score(0.7, Phrase(chime, "F5 A5", 0.35, gain=0.8), Phrase(chime, "F5 A5 C6", 0.55, at=0.2))
DRAW = score(0.45, Phrase(rustle, "E7", 0.16), Phrase(wood, "E4", 0.06, at=0.13, gain=0.5))
SHUFFLE = score(
    0.45,
    Phrase(rustle, "C7 E7 D7 F7 C7 G7 D7 F7 E7 G7", 0.05, 0.052),
    Phrase(wood, "D4", 0.08, at=0.6),
)
CHANGE = score(0.55, Phrase(chime, "D5 F#5 A#5 D6 A#5 F#6", 0.25, 0.055))
ROLL = score(
    0.6,
    Phrase(wood, "E5 A5 D5 G5 C5", 0.06, 0.058),
    Phrase(wood, "F5 D5", 0.07, 0.11, 0.32, 0.7),
    Phrase(wood, "A4", 0.11, at=0.58),
)
SONAR = score(
    0.4, Phrase(slide(2), "B4", 0.16, gain=0.6), Phrase(chime, "B5 B5", 0.2, 0.13, 0.15, 0.7)
)
TILL = score(
    0.85,
    Phrase(crash, "A6 D7", 0.08, 0.07, gain=0.7),
    Phrase(metal, "B5 E6", 0.75, 0.08, 0.14),
    Phrase(chime, "B6 E7 G#6 E7", 0.16, 0.06, 0.32, 0.25),
)
SNAP_AND_FALL = score(
    0.65, Phrase(crash, "C7", 0.12), Phrase(slide(0.25), "A5", 0.5, at=0.05, gain=0.7)
)
CLANG = score(0.7, Phrase(metal, "A4 E5", 0.6), Phrase(slide(1.5), "A3", 0.14, gain=0.6))
CRASH = score(
    0.8,
    Phrase(crash, "G5 G7", 0.55, gain=0.8),
    Phrase(slide(0.4), "G3", 0.3, gain=0.6),
    Phrase(metal, "F6 C#6 G#5", 0.14, 0.08, 0.12, 0.25),
)
FOOTSTEPS = score(0.55, Phrase(marimba, "E4 B4 E4 A#4", 0.3, 0.13))
TWO_TONE_HORN = score(0.5, Phrase(horn, "A5 E5 A5 E5", 0.34, 0.3))
OUT = score(0.55, Phrase(chime, "G4 D#4 C4 G3", 0.5, 0.17))
BELL = score(0.75, Phrase(metal, "F5 F5", 1.1, 0.35))
WIN = score(
    0.85,
    Phrase(horn, "G4 C5 E5", 0.13, 0.13),
    Phrase(horn, "G5", 0.27, at=0.39),
    Phrase(horn, "E5", 0.13, at=0.67),
    Phrase(horn, "C4 E5 G5 C6", 0.95, at=0.8, gain=0.45),
    Phrase(chime, "C6 E6 G6 C7", 0.45, 0.09, 0.9, 0.3),
)
