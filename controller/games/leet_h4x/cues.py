"""The cues that 1337 H4X adds to the common ones."""

from controller.cues import CueStyle, GameCues
from sounds import scores
from sounds.scores import Phrase, score
from sounds.voices import chime, marimba

CUES = GameCues(
    scan=CueStyle(scores.SONAR),
    treasure=CueStyle(scores.TILL, "ripple", "amber"),
    trap=CueStyle(scores.SNAP_AND_FALL, "ripple", "coral", calm="step"),
    shield=CueStyle(scores.CLANG, "ripple", "sky"),
    smash=CueStyle(scores.CRASH, "ripple", "orange", calm="step"),
    meeting=CueStyle(scores.FOOTSTEPS),
    deal=CueStyle(score(0.6, Phrase(chime, "D5 G5 B5", 0.4, 0.11)), "ripple", "mint"),
    no_deal=CueStyle(score(0.45, Phrase(marimba, "E4 C4", 0.25, 0.16))),
    let_off=CueStyle(score(0.45, Phrase(marimba, "C5 G4 E5", 0.3, 0.13)), "ripple", "sky"),
    siren=CueStyle(scores.TWO_TONE_HORN, "sweep", "coral", calm="step"),
)
