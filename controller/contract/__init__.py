"""What a game is. A game's rules import this package, msgspec and the standard library."""

from controller.contract.actors import CLOCK, HOST, TABLE, Actor, seat_actor
from controller.contract.choices import NO_CHOICES, Choice, Choices
from controller.contract.events import Cue, Event, Refused
from controller.contract.frozen import Frozen
from controller.contract.game import Game, Outcome, Progress
from controller.contract.moves import Bell, By, End, Leave, Move, Skip
from controller.contract.parts import Parts
from controller.contract.pieces import Piece, PieceInfo
from controller.contract.results import Asked, Idea, Report, Result, Section
from controller.contract.rng import Rng, Stream
from controller.contract.setup import (
    About,
    OptionInfo,
    OptionValue,
    Presets,
    RealCards,
    Seating,
    Setup,
)
from controller.contract.state import GameState, StateDraft
from controller.contract.timers import BELL_KEY, Timer
from sentences import Text, Who, listed, ntext, ptext, text, verbatim

__all__ = [
    "BELL_KEY", "CLOCK", "HOST", "NO_CHOICES", "TABLE", "About", "Actor", "Asked", "Bell", "By",
    "Choice", "Choices", "Cue", "End", "Event", "Frozen", "Game", "GameState", "Idea", "Leave",
    "Move", "OptionInfo", "OptionValue", "Outcome", "Parts", "Piece", "PieceInfo", "Presets",
    "Progress", "RealCards", "Refused", "Report", "Result", "Rng", "Seating", "Section", "Setup",
    "Skip", "StateDraft", "Stream", "Text", "Timer", "Who", "listed", "ntext", "ptext",
    "seat_actor", "text", "verbatim",
]  # fmt: skip
