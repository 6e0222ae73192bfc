"""The pictures that stand for pupils and bots. A person is stored with a portrait's key."""

from collections.abc import Sequence
from typing import NamedTuple

from controller.contract import Text, text


class Portrait(NamedTuple):
    label: Text
    picture: str


PORTRAITS = {
    "fox": Portrait(text("Fox"), "emoji/fox-face"),
    "panda": Portrait(text("Panda"), "emoji/panda-face"),
    "frog": Portrait(text("Frog"), "emoji/frog-face"),
    "unicorn": Portrait(text("Unicorn"), "emoji/unicorn-face"),
    "tiger": Portrait(text("Tiger"), "emoji/tiger-face"),
    "octopus": Portrait(text("Octopus"), "emoji/octopus"),
    "owl": Portrait(text("Owl"), "emoji/owl"),
    "dragon": Portrait(text("Dragon"), "emoji/dragon-face"),
    "cat": Portrait(text("Cat"), "emoji/cat-face"),
    "penguin": Portrait(text("Penguin"), "emoji/penguin"),
    "lion": Portrait(text("Lion"), "emoji/lion-face"),
    "alien": Portrait(text("Alien"), "emoji/extraterrestrial-alien"),
    "koala": Portrait(text("Koala"), "emoji/koala"),
    "dinosaur": Portrait(text("Dinosaur"), "emoji/t-rex"),
    "rabbit": Portrait(text("Rabbit"), "emoji/rabbit-face"),
    "shark": Portrait(text("Shark"), "emoji/shark"),
    "bear": Portrait(text("Bear"), "emoji/bear-face"),
    "butterfly": Portrait(text("Butterfly"), "emoji/butterfly"),
    "wolf": Portrait(text("Wolf"), "emoji/wolf-face"),
    "bee": Portrait(text("Bee"), "emoji/honeybee"),
    "turtle": Portrait(text("Turtle"), "emoji/turtle"),
    "ghost": Portrait(text("Ghost"), "emoji/ghost"),
    "parrot": Portrait(text("Parrot"), "emoji/parrot"),
    "rocket": Portrait(text("Rocket"), "emoji/rocket"),
}
BOT_PICTURE = "emoji/robot-face"


def rarest_portraits(taken: Sequence[str]) -> list[str]:
    """The keys of those that the fewest people have."""
    fewest = min(map(taken.count, PORTRAITS))
    return [key for key in PORTRAITS if taken.count(key) == fewest]


def deal_portrait(taken: Sequence[str]) -> str:
    return rarest_portraits(taken)[0]


def portrait_picture(key: str, number: int) -> str:
    """The picture for a key. Somebody with none gets one by their number, which counts from 1."""
    return (PORTRAITS.get(key) or list(PORTRAITS.values())[(number - 1) % len(PORTRAITS)]).picture
