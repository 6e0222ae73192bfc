"""A LAN as a list of links such as `M1-C1`: the presets, and what makes one legal."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from controller.contract import Frozen, Refused, Text, listed, ntext, text

Lan = tuple[str, ...]
"""Links as `link` writes them, sorted. Router links are implied."""

COMPUTERS = tuple(f"C{number}" for number in range(1, 9))
MESH_POINTS = tuple(f"M{number}" for number in range(1, 9))
GATEWAYS = MESH_POINTS[:4]
"""The mesh points that routers R1 to R4 plug into."""
MOST_LINKS = 16
MOST_DRAFT_LINKS = 32

_WRITTEN_LINK = re.compile(r"([CMR][0-9]{1,2})-([CMR][0-9]{1,2})")


class Fault(Frozen, frozen=True):
    """One reason why a LAN is illegal, and the nodes and links to point at."""

    reason: Text
    at: tuple[str, ...] = ()


def link(one: str, other: str) -> str:
    """The one way to write a link: a mesh point first, then by number."""
    return "-".join(sorted((one, other), key=lambda node: (node in COMPUTERS, node)))


def ends(written: str) -> tuple[str, str]:
    one, other = written.split("-")
    return one, other


def _preset(written: str) -> Lan:
    return tuple(sorted(link(*ends(each)) for each in written.split()))


_LOOP = "M1-C1 M1-C2 M2-C3 M2-C4 M3-C5 M3-C6 M4-C7 M4-C8 C2-C3 C4-C5 C6-C7 C8-C1"
PRESETS = {
    "loop": _preset(_LOOP),
    "cross": _preset(f"{_LOOP} C1-C5 C3-C7"),
    "dual": _preset(
        "M1-C1 M1-C2 M2-C2 M2-C3 M3-C3 M3-C1 M4-C1 C2-C4 C3-C4 C4-C5 C5-C6 C5-C7 C6-C7 C6-C8 C7-C8"
    ),
}
PRESET_NAMES = {"loop": text("Loop"), "cross": text("Cross"), "dual": text("Dual")}


def read_draft(written: Iterable[str]) -> Lan:
    """Links that can be drawn, legal or not. Refuses what names no link at all."""
    links: list[str] = []
    for each in written:
        read = _read_link(each)
        if read in links:
            raise Refused(text("The link {link} is there twice. Keep one.", link=read))
        if read:
            links.append(read)
    if len(links) > MOST_DRAFT_LINKS:
        raise Refused(_too_many_links(len(links)))
    return tuple(sorted(links))


def read_lan(written: Iterable[str]) -> Lan:
    """A legal LAN, or a refusal that names its first fault."""
    lan = read_draft(written)
    if found := faults(lan):
        raise Refused(found[0].reason)
    return lan


def split_links(written: str) -> list[str]:
    """The links in a line as people type it. A preset's name stands for all of its links."""
    words = re.split(r"[\s,;+]+", re.sub(r" ?[-–] ?", "-", written))
    return [each for word in words if word for each in PRESETS.get(word.lower(), (word,))]


def _read_link(written: str) -> str:
    """The link in its one spelling, or "" for a router's own link, which every LAN has."""
    match = _WRITTEN_LINK.fullmatch(written.strip().upper())
    if match is None:
        raise Refused(
            text(
                "“{word}” is not a link. Write links like M1-C1, or choose loop, cross or dual.",
                word=written[:20],
            )
        )
    one, other = sorted(match.groups())
    if other.startswith("R"):
        if one not in GATEWAYS or one[1:] != other[1:]:
            raise Refused(
                text("Each router has a mesh point of its own: R1 goes with M1, up to R4 with M4.")
            )
        return ""
    for node in (one, other):
        if node not in COMPUTERS + MESH_POINTS:
            raise Refused(
                text(
                    "There is no {node}. A LAN has computers C1 to C8 and mesh points M1 to M8.",
                    node=node,
                )
            )
    if one == other:
        raise Refused(text("A link cannot join {node} to itself.", node=one))
    return link(one, other)


def neighbours(lan: Lan) -> dict[str, tuple[str, ...]]:
    """Who is linked to each computer, each gateway and each other mesh point in use."""
    found: dict[str, tuple[str, ...]] = dict.fromkeys(COMPUTERS + GATEWAYS, ())
    for one, other in map(ends, lan):
        found[one] = (*found.get(one, ()), other)
        found[other] = (*found.get(other, ()), one)
    return found


def faults(lan: Lan) -> tuple[Fault, ...]:
    """Every rule that a draft breaks. A legal LAN has none."""
    return (*_link_faults(lan), *_node_faults(lan), *_split_faults(lan))


def _too_many_links(count: int) -> Text:
    return text("{n} links are too many. A LAN has {most} at most.", n=count, most=MOST_LINKS)


def _link_faults(lan: Lan) -> Iterator[Fault]:
    if len(lan) > MOST_LINKS:
        yield Fault(_too_many_links(len(lan)))
    if between_meshes := tuple(each for each in lan if ends(each)[1] in MESH_POINTS):
        reason = text(
            "Mesh points link only to computers. Unlink mesh points {numbers}.",
            numbers=_numbers(ends(between_meshes[0])),
        )
        yield Fault(reason, between_meshes)


def _node_faults(lan: Lan) -> Iterator[Fault]:
    count = Counter(node for each in lan for node in ends(each))
    if few := tuple(name for name in COMPUTERS if count[name] < 2):
        reason = ntext(
            "Computer {numbers} has too few links. Each computer needs two or three.",
            "Computers {numbers} have too few links. Each computer needs two or three.",
            len(few),
            numbers=_numbers(few),
        )
        yield Fault(reason, few)
    if many := tuple(name for name in COMPUTERS if count[name] > 3):
        reason = ntext(
            "Computer {numbers} has too many links. Each computer needs two or three.",
            "Computers {numbers} have too many links. Each computer needs two or three.",
            len(many),
            numbers=_numbers(many),
        )
        yield Fault(reason, many)
    if unused := tuple(name for name in GATEWAYS if not count[name]):
        reason = ntext(
            "The routers need four mesh points. Link mesh point {numbers} to a computer.",
            "The routers need four mesh points. Link mesh points {numbers} to computers.",
            len(unused),
            numbers=_numbers(unused),
        )
        yield Fault(reason, unused)


def _split_faults(lan: Lan) -> Iterator[Fault]:
    """A node with no links, or a piece with no computer, is another fault's to report."""
    linked = {node: near for node, near in neighbours(lan).items() if near}
    largest = max((spread(linked, node) for node in linked), key=len, default=set())
    apart = tuple(sorted(linked.keys() - largest))
    if computers := [name for name in apart if name in COMPUTERS]:
        reason = text(
            "A LAN must be all in one piece. Link computer {n} to the rest.",
            n=int(computers[0][1:]),
        )
        yield Fault(reason, apart)


def _numbers(names: Iterable[str]) -> Text:
    return listed(int(name[1:]) for name in names)


def spread(linked: dict[str, tuple[str, ...]], start: str, barred: Iterable[str] = ()) -> set[str]:
    """Every node that can be reached from `start` without entering a barred one."""
    closed, reached, edge = set(barred), {start}, [start]
    while edge:
        for node in linked[edge.pop()]:
            if node not in reached and node not in closed:
                reached.add(node)
                edge.append(node)
    return reached
