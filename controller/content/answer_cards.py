"""The A to D cards that teams tap on the reader. They are a set of their own, in no game."""

from controller.contract import Piece, PieceInfo, text
from controller.theme.palette import OPTION_HUES

SET_NAME = "answer-cards"
TITLE = text("Answer cards for teams")
TEAMS = 8
ANSWERS = {
    f"team-{team}-{option}": (team, option)
    for team in range(1, TEAMS + 1)
    for option in OPTION_HUES
}
"""Each card's team and option, by its id."""
PIECES = tuple(
    PieceInfo(
        id,
        text("Team {team}: {letter}", team=team, letter=option.upper()),
        text("Team {team}", team=team),
        "hand",
        OPTION_HUES[option],
    )
    for id, (team, option) in ANSWERS.items()
)


def answer_on(piece: Piece) -> tuple[int, str] | None:
    """The team and the option, if this piece is an answer card."""
    return ANSWERS.get(piece.id) if piece.deck == SET_NAME else None
