"""The study page, where pupils change a LAN and watch its expected losses change."""

from collections.abc import Mapping

from controller.contract import Refused, text
from controller.contract.parts import GamePage, GamePages
from controller.games.protection_and_deception.content.cards import art
from controller.games.protection_and_deception.rules.lan import (
    MOST_LINKS,
    PRESET_NAMES,
    PRESETS,
    faults,
    read_draft,
    split_links,
)
from controller.games.protection_and_deception.study.exact import (
    expected,
    stopping_virus,
    worm_risks,
)
from controller.games.protection_and_deception.study.sampling import LEVELS
from controller.games.protection_and_deception.wheel import wheel

_BASELINE = "cross"
_USUAL_K = "4"


def study(query: Mapping[str, str]) -> dict[str, object]:
    """The address holds the whole state: `lan` and `k`."""
    lan = read_draft(split_links(query.get("lan", _BASELINE)))
    level = query.get("k", _USUAL_K)
    if level not in map(str, LEVELS):
        raise Refused(text("The number of defences, k, must be from 0 to 8."))
    k, found = int(level), faults(lan)
    return {
        "lan": lan,
        "k": k,
        "faults": found,
        "wheel": wheel(lan, found),
        "most_links": MOST_LINKS,
        "art": art,
        "presets": [(PRESET_NAMES[name], each) for name, each in PRESETS.items()],
        "levels": LEVELS,
        "baseline": expected(PRESETS[_BASELINE]).worm,
        "losses": None if found else expected(lan),
        "stopping": None if found else stopping_virus(lan),
        "risks": {} if found else worm_risks(lan, k),
    }


PAGES = GamePages(study=GamePage(text("Design a LAN against a worm"), study))
