"""The seven attack cards and the eight defence packages."""

from typing import Literal, NamedTuple

from controller.contract import Text, listed, text

Attack = Literal["worm", "spoof", "dos", "virus", "replay", "trojan", "modification"]


class AttackCard(NamedTuple):
    """`effect` is what it does in the game, `meaning` what the word means outside it."""

    name: Text
    icon: str
    effect: Text
    meaning: Text


ATTACKS: dict[Attack, AttackCard] = {
    "worm": AttackCard(
        text("Worm"),
        "worm",
        text("Destroys a computer, stays there and copies itself, up to three Worms."),
        text("Malware that spreads from computer to computer by itself."),
    ),
    "spoof": AttackCard(
        text("Spoof"),
        "venetian-mask",
        text("Does no damage. It uncovers a computer and can travel on through it."),
        text("Pretending to be somebody whom the system trusts."),
    ),
    "dos": AttackCard(
        text("DOS"),
        "ban",
        text("Destroys a computer, or jams an enemy mesh point for six enemy actions."),
        text("Denial of service: so much traffic that nothing else gets through."),
    ),
    "virus": AttackCard(
        text("Virus"),
        "bug",
        text("Destroys a computer. Only two packages stop it."),
        text("Malware that hides in a file and runs when the file is opened."),
    ),
    "replay": AttackCard(
        text("Replay"),
        "repeat",
        text("Destroys a computer. Once a game, it captures a ring that it meets on the Internet."),
        text("Recording a real message and sending it again later."),
    ),
    "trojan": AttackCard(
        text("Trojan"),
        "gift",
        text("Destroys a computer that has no Virus defence, and lets you inspect another."),
        text("Malware dressed up as something that you want."),
    ),
    "modification": AttackCard(
        text("Modification"),
        "shuffle",
        text("Destroys a computer, or changes the type of a ring that it meets on the Internet."),
        text("Changing a message while it is on its way."),
    ),
}

PACKAGES: dict[int, tuple[Attack, ...]] = {
    1: ("worm", "replay", "spoof"),
    2: ("worm", "dos", "modification"),
    3: ("worm", "virus", "trojan"),
    4: ("worm", "modification", "spoof"),
    5: ("worm", "trojan", "dos"),
    6: ("virus", "replay", "spoof"),
    7: ("trojan", "replay", "dos"),
    8: ("trojan", "replay", "modification"),
}
"""What each package stops."""


def art(name: str, colour: str = "") -> str:
    """The full name of one of the game's pictures. Each attack has one under its own name."""
    return f"protection_and_deception/{name}" + (f"@{colour}" if colour else "")


class VerdictLook(NamedTuple):
    """`picture` is what the attack ran into, or left behind."""

    word: Text
    picture: str
    colour: str


VERDICT_LOOKS = {
    "blocked": VerdictLook(text("Blocked"), art("shield"), "mint"),
    "destroyed": VerdictLook(text("Destroyed"), art("wreck"), "coral"),
    "scouted": VerdictLook(text("Scouted"), "emoji/eyes", "violet"),
    "withstood": VerdictLook(text("No damage"), art("computer", "amber"), "amber"),
}


def package_text(package: int, attack: Attack) -> Text:
    """Why the package did or did not stop this attack."""
    if attack in PACKAGES[package]:
        return text("Its package stops {attacks}.", attacks=stopped_by(package))
    return text("Its package stops only {attacks}.", attacks=stopped_by(package))


def stopped_by(package: int) -> Text:
    return listed(ATTACKS[attack].name for attack in PACKAGES[package])
