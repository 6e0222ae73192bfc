"""The cues that Surf-vival adds to the common ones."""

from controller.cues import CueStyle, GameCues
from sounds import scores
from sounds.scores import Phrase, score
from sounds.voices import crash, wood

_GAVEL = score(
    0.85, Phrase(wood, "G3 G3 G3", 0.17, 0.23), Phrase(crash, "C6 C6 C6", 0.06, 0.23, gain=0.7)
)

CUES = GameCues(
    scan=CueStyle(scores.SONAR),
    treasure=CueStyle(scores.TILL, "ripple", "amber"),
    trap=CueStyle(scores.SNAP_AND_FALL, "ripple", "coral", calm="step"),
    shield=CueStyle(scores.CLANG, "ripple", "sky"),
    meeting=CueStyle(scores.FOOTSTEPS),
    gavel=CueStyle(_GAVEL, calm="step"),
    siren=CueStyle(scores.TWO_TONE_HORN, "sweep", "coral", calm="step"),
)
