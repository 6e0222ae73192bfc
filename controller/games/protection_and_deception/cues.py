"""The cues that Protection and Deception adds to the common ones."""

from controller.cues import CueStyle, GameCues
from sounds import scores
from sounds.scores import Phrase, score
from sounds.voices import chime

CUES = GameCues(
    trap=CueStyle(scores.SNAP_AND_FALL, "ripple", "coral", calm="step"),
    shield=CueStyle(scores.CLANG, "ripple", "sky"),
    smash=CueStyle(scores.CRASH, "ripple", "orange", calm="step"),
    inspect=CueStyle(score(0.5, Phrase(chime, "B4 F#5 B5", 0.4, 0.06)), "ripple", "amber"),
    meeting=CueStyle(scores.FOOTSTEPS),
)
