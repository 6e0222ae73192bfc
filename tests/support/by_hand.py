"""How the test pupil makes a move that takes more than one tap."""

from tests.support import surf_vival

BY_HAND = {"surf-vival": surf_vival.by_hand}
"""For a game with moves that take more than one tap: `make(pupil, move)`, which gives whether it
made that move, or another that is as good. It taps with `pupil.tap(selector)`."""
