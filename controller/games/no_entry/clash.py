"""The picture of a round's two cards meeting at the gate, for pages and the host screen alike."""

from typing import NamedTuple

from controller.games.no_entry.rules.view import Face, NoEntryView

WIDTH, HEIGHT = 360, 130
HAND = (96, 42)
"""Where the attack is thrown from."""
SHIELD = (150, 62)
"""Where the attack meets a defence that holds."""


class Figure(NamedTuple):
    """A square picture by its centre, with a card's picture on it. `role` says how it moves."""

    role: str
    picture: str
    x: float
    y: float
    size: float
    degrees: float = 0
    emblem: str = ""


_CAST = (
    Figure("gate", "no_entry/gate", 256, 70, 120),
    Figure("attacker", "no_entry/raider", 44, 86, 88),
    Figure("defender", "no_entry/guard", 322, 92, 76),
)


def figures(game: NoEntryView) -> tuple[Figure, ...]:
    """From the back to the front. Until the verdict, each side only holds its card up."""
    if game.step != "verdict" or game.verdict is None:
        return (
            *_CAST,
            *_shield(game.turned.defender, "raised", 204, 84),
            *_missile(game.turned.attacker, "held", *HAND),
        )
    attack, defence = game.verdict.sides.attacker, game.verdict.sides.defender
    if defence.right:
        shield = _shield(defence.card, "raised", 204, 84)
    else:
        shield = _shield(defence.card, "dropped", 188, 106, size=52, degrees=-70)
    if attack.right and defence.right:
        thrown = (_boom(176, 60, 84), *_missile(attack.card, "flies", *SHIELD, degrees=15))
    elif attack.right:
        thrown = (_boom(258, 66, 132), *_missile(attack.card, "flies", 256, 68, degrees=15))
    elif defence.right and attack.card:
        thrown = (_boom(174, 58, 48), *_missile(attack.card, "bounces", 112, 104, degrees=-35))
    else:
        thrown = _missile(attack.card, "flies", 122, 104, degrees=35)
    return (*_CAST, *shield, *thrown)


def _boom(x: float, y: float, size: float) -> Figure:
    return Figure("boom", "emoji/collision-symbol", x, y, size)


def _shield(
    card: Face | None, role: str, x: float, y: float, size: float = 84, degrees: float = 0
) -> tuple[Figure, ...]:
    return (Figure(role, "no_entry/shield", x, y, size, degrees, card.art),) if card else ()


def _missile(
    card: Face | None, role: str, x: float, y: float, degrees: float = 0
) -> tuple[Figure, ...]:
    return (Figure(role, "no_entry/missile", x, y, 52, degrees, card.art),) if card else ()
