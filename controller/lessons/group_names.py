"""Each group's name and colour, by its number in the lesson."""

from controller.contract import Text, text
from controller.theme.palette import seat_look

_NAMES = (
    text("Otters"), text("Foxes"), text("Pandas"), text("Flamingos"), text("Lions"),
    text("Owls"), text("Penguins"), text("Tigers"), text("Geckos"), text("Dolphins"),
    text("Turtles"), text("Camels"), text("Whales"), text("Squirrels"), text("Koalas"),
    text("Llamas"), text("Bees"), text("Ravens"), text("Swans"), text("Lobsters"),
    text("Parrots"), text("Seals"), text("Frogs"), text("Meerkats"), text("Sharks"),
    text("Giraffes"), text("Zebras"), text("Rabbits"), text("Leopards"), text("Wolves"),
    text("Polar Bears"), text("Eagles"), text("Crickets"), text("Seahorses"), text("Dragons"),
    text("Hedgehogs"), text("Herons"), text("Kangaroos"), text("Badgers"), text("Falcons"),
)  # fmt: skip
MOST_GROUPS = len(_NAMES)


def group_name(number: int) -> Text:
    return _NAMES[number - 1]


def group_colour(number: int) -> str:
    """The name of a hue."""
    return seat_look(number).colour
