"""What a cue sounds and looks like, and the cues that every game may use."""

from typing import Literal, NamedTuple

from sounds import scores
from sounds.scores import SoundScore

Light = Literal["ripple", "sweep", "wash", "cross", "ring", "fireworks"]


class CueStyle(NamedTuple):
    """`light` is the effect on the LEDs and `colour` its name in the palette.

    `calm` names the cue whose sound is played in calm mode. Set it if the sound is sudden.
    """

    sound: SoundScore
    light: Light | None = None
    colour: str = "white"
    calm: str | None = None


class GameCues(dict[str, CueStyle]):
    """A game's own cues, by name. Games that share a name must give it the same style."""


COMMON_CUES = {
    # A card or a move was taken. It is the same for a right answer and a wrong one.
    "accepted": CueStyle(scores.ACCEPTED, "ripple"),
    # A refusal and an unknown tag differ in shape, so that colour is not the only difference.
    "refused": CueStyle(scores.REFUSED, "cross", "coral", calm="step"),
    "unknown": CueStyle(scores.UNKNOWN, "ring", "violet"),
    "step": CueStyle(scores.STEP),
    "join": CueStyle(scores.JOIN, "ripple", "mint"),
    "start": CueStyle(scores.START, "sweep", "mint"),
    "turn": CueStyle(scores.TURN),
    "show": CueStyle(scores.SHOW, "ripple", "amber"),
    "tick": CueStyle(scores.TICK),
    "buzzer": CueStyle(scores.BUZZER, "wash", "amber", calm="step"),
    "right": CueStyle(scores.RIGHT, "ripple", "mint"),
    "wrong": CueStyle(scores.WRONG, "wash", "coral", calm="step"),
    "both": CueStyle(scores.BOTH, "ripple", "sky"),
    "draw": CueStyle(scores.DRAW),
    "shuffle": CueStyle(scores.SHUFFLE, "sweep", "violet"),
    "change": CueStyle(scores.CHANGE, "ripple", "violet"),
    "roll": CueStyle(scores.ROLL),
    "out": CueStyle(scores.OUT, "wash", "coral"),
    "bell": CueStyle(scores.BELL, "sweep", "amber"),
    "win": CueStyle(scores.WIN, "fireworks"),
}
