"""The pictures and colours that screen, lights, pages and paper share."""

from math import cos, hypot, sin, tau
from typing import NamedTuple

from controller.contract import Text, text
from controller.contract.board import POINT_BY_ID
from controller.games.surf_vival.rules.board import MEETING_POINTS, ZONES, Zone
from controller.games.surf_vival.rules.state import MomentKind, Poll, Role, Verdict


class Symbol(NamedTuple):
    picture: str
    colour: str
    words: Text


CHEST, COURT, SEA, TRAP = (f"surf_vival/{name}" for name in ("chest", "court", "sea", "trap"))
SEA_RADIUS = 150
"""From the Core to a home base, in the units of the sea's picture, which is 330 across."""
SEA_SIDE = 330

RING_PICTURES = {
    "ant": "emoji/ant",
    "bear": "emoji/bear-face",
    "cat": "emoji/cat-face",
    "duck": "emoji/duck",
    "eagle": "emoji/eagle",
    "fox": "emoji/fox-face",
}
ZONE_SYMBOLS: dict[Zone, Symbol] = {
    "home": Symbol("emoji/house-building", "white", text("Home base")),
    "surface": Symbol("emoji/water-wave", "sky", text("Surface web")),
    "dark": Symbol(CHEST, "violet", text("Dark web")),
}
MEETING = Symbol("surf_vival/meeting", "white", text("Meeting point"))
ROLES: dict[Role, Symbol] = {
    "citizen": Symbol("surf_vival/mascot", "sky", text("Citizen")),
    "hacker": Symbol("surf_vival/hacker", "coral", text("Hacker")),
}
MOMENTS: dict[MomentKind, Symbol] = {
    "set": Symbol(TRAP, "orange", text("A trap is set")),
    "lure": Symbol("surf_vival/hacker", "pink", text("A false tip")),
    "hit": Symbol("emoji/collision-symbol", "coral", text("Details stolen")),
    "blocked": Symbol("emoji/shield", "mint", text("A trap fails")),
    "convicted": Symbol("surf_vival/judge", "amber", text("Guilty")),
    "acquitted": Symbol("emoji/dove-of-peace", "sky", text("Not guilty")),
    "left": Symbol("emoji/door", "sand", text("A player leaves")),
}
TRIAL_STAGES = {
    "accusation": Symbol("emoji/cheering-megaphone", "amber", text("The accusation")),
    "defence": Symbol("emoji/microphone", "sky", text("The defence")),
    "vote": Symbol("emoji/ballot-box-with-ballot", "violet", text("The vote")),
    "count": Symbol("emoji/ballot-box-with-ballot", "violet", text("Counting the votes")),
}
CHAT = (text("Psst! I know where there is treasure."), text("Me too. Let’s swap!"))
"""What two surfers say when they meet, whoever they are."""


def verdict_symbol(verdict: Verdict) -> Symbol:
    if verdict.role == "hacker":
        return Symbol(ROLES["hacker"].picture, "mint", text("Guilty: a hacker!"))
    if verdict.role == "citizen":
        return Symbol(ROLES["citizen"].picture, "coral", text("Guilty, but a citizen!"))
    return MOMENTS["acquitted"]


def pips(roll: int) -> list[tuple[int, int]]:
    """Where a die's dots lie, across and down from its middle."""
    pairs = ((1, -1), (1, 1), (1, 0))[: roll // 2]
    return [*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (roll % 2)]


def poll_words(poll: Poll) -> Text:
    return text(
        "The class said: {guilty} guilty, {innocent} not guilty.",
        guilty=poll.guilty,
        innocent=poll.innocent,
    )


def point_picture(point: str) -> str:
    if point in MEETING_POINTS:
        return MEETING.picture
    if ZONES[point] == "home":
        return ZONE_SYMBOLS["home"].picture
    return RING_PICTURES.get(POINT_BY_ID[point].ring, "emoji/spiral-shell")


def ring_radius(ring: str) -> float:
    point = POINT_BY_ID[f"{ring}-12"]
    return hypot(point.x, point.y)


def on_dial(radius: float, hour: float) -> tuple[float, float]:
    """A place in the board's own units, for labels that lie between its points."""
    return (radius * sin(tau * hour / 12), -radius * cos(tau * hour / 12))


SURFACE_EDGE = (ring_radius("home") + ring_radius("ant")) / 2
DARK_EDGE = (ring_radius("cat") + ring_radius("duck")) / 2
