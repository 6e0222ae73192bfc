"""Puts a line of mixed-direction text in the order in which it is drawn, with python-bidi."""

import unicodedata
from typing import NamedTuple

from bidi import algorithm

_DIRECTION_MARKS = "\u200e\u200f"
_ATTACHED_CATEGORIES = ("Mn", "Me", "Cf")
_KNOWN_CLASSES = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS")
_FROM_THE_RIGHT = frozenset({"R", "AL", "ES", "ET", "CS", "WS", "ON"})
_STEPS = (
    algorithm.explicit_embed_and_overrides,
    algorithm.resolve_weak_types,
    algorithm.resolve_neutral_types,
    algorithm.resolve_implicit_levels,
    algorithm.reorder_resolved_levels,
)


class Cluster(NamedTuple):
    """A character with the accents and joiners that follow it."""

    characters: str
    rtl: bool


def from_left_to_right(line: str, rtl: bool) -> list[Cluster]:
    """`get_display` would drop the joiners and lose each letter's direction. Shaping needs both."""
    clusters: list[str] = []
    for character in line:
        attached = unicodedata.category(character) in _ATTACHED_CATEGORIES
        if clusters and attached and character not in _DIRECTION_MARKS:
            clusters[-1] += character
        else:
            clusters.append(character)
    if rtl and _FROM_THE_RIGHT.issuperset(unicodedata.bidirectional(c[0]) for c in clusters):
        return [Cluster(cluster, True) for cluster in reversed(clusters)]
    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(rtl), base_dir="R" if rtl else "L")
    bases = (c[0] if unicodedata.bidirectional(c[0]) in _KNOWN_CLASSES else "*" for c in clusters)
    algorithm.get_embedding_levels("".join(bases), storage)
    for entry, cluster in zip(storage["chars"], clusters, strict=True):
        entry["ch"] = cluster
    for step in _STEPS:
        step(storage, False)
    return [Cluster(entry["ch"], entry["level"] % 2 == 1) for entry in storage["chars"]]
