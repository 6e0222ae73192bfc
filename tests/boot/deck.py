"""A tagged deck, judged here from its file so that the product is not its own referee."""

import csv
from itertools import product

from tests.boot.image import PROJECT
from tests.boot.machine import Machine

NAME = "school"
_LINKS = PROJECT.parent / "shared/data/secrious-links.csv"


class Deck:
    """Imports the cards and their tags, unless the table has them already."""

    def __init__(self, machine: Machine) -> None:
        if not machine.run("ls /root/tags.csv 2>/dev/null", None):
            _import(machine)
        self.cards = _cards(machine)

    def round(self, attack_is_right: bool, defence_is_right: bool, number: int = 0) -> list[str]:
        """The UIDs of a vulnerability, an attack and a defence. `number` varies the choice."""
        piles = [
            [card for card in self.cards if card["kind"] == kind]
            for kind in ("vulnerability", "attack", "defence")
        ]
        rounds = [
            (weakness, attack, defence)
            for weakness, attack, defence in product(*piles)
            if _answers(attack, weakness) == attack_is_right
            and _answers(defence, weakness) == defence_is_right
        ]
        return [card["uid"] for card in rounds[number * 997 % len(rounds)]]


def _import(machine: Machine) -> None:
    if _LINKS.exists():
        machine.put("/root/deck.csv", _LINKS.read_text("utf-8"))
    else:
        print("  The SECRIOUS links are not in ../shared, so a copy of the built-in deck is used.")
        machine.run("cybertable deck export no-entry >/root/deck.csv")
    rows = "".join(f"{card['uid']},{NAME}/{card['id']}\n" for card in _cards(machine))
    machine.put("/root/tags.csv", "uid,card\n" + rows)
    machine.run(f"cybertable deck import /root/deck.csv --name {NAME}")
    machine.run("cybertable tags import /root/tags.csv")


def _cards(machine: Machine) -> list[dict[str, str]]:
    rows = csv.DictReader(machine.run("cat /root/deck.csv").lstrip("\ufeff").splitlines())
    return [{**row, "uid": f"04A1B2C3D4{n:02X}80"} for n, row in enumerate(rows)]


def _answers(card: dict[str, str], weakness: dict[str, str]) -> bool:
    return bool(_icons(card) & _icons(weakness))


def _icons(card: dict[str, str]) -> set[tuple[str, str]]:
    """`Code 1/2; People` has three. Neither deck mixes icons with and without numbers."""
    icons = set()
    for group in card["icons"].split(";"):
        name = group.rstrip("0123456789/ ")
        icons |= {(name.strip(), number) for number in group[len(name) :].strip().split("/")}
    return icons
