"""How each side wins, in words."""

from controller.contract import Text, ntext, text
from controller.games.surf_vival.rules.state import Role
from controller.games.surf_vival.rules.view import SurfView


def goal_lines(game: SurfView) -> dict[Role, Text]:
    if not game.bell:
        return {
            "citizen": text("Citizens win by voting out every hacker."),
            "hacker": text("Hackers win when no citizen is left."),
        }
    return {
        "citizen": ntext(
            "Citizens need {n} dark-web treasure by the bell.",
            "Citizens need {n} dark-web treasures by the bell.",
            game.goals.dark_finds,
        ),
        "hacker": ntext(
            "Hackers need {n} stolen detail by the bell.",
            "Hackers need {n} stolen details by the bell.",
            game.goals.details,
        ),
    }
