"""What a game says about itself, and what it is handed at the start."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from controller.contract.deck import Deck
from controller.contract.frozen import Frozen
from sentences import Text

OptionValue = bool | int | float | str
OptionsT = TypeVar("OptionsT")


class About(Frozen, frozen=True):
    """For menus and lobbies. `icon` is a lucide name, `colour` a palette name.

    `how_to_play` is five short lines; `order` places the game in menus. `mascot` and `backdrop`
    are the names of pictures.
    """

    title: Text
    tagline: Text
    icon: str
    colour: str
    players: Text
    minutes: int
    how_to_play: tuple[Text, ...]
    house_rules: tuple[Text, ...]
    credit: Text
    order: int
    mascot: str = "mascot"
    backdrop: str = "backdrop"


class OptionInfo(Frozen, frozen=True):
    """How an option is offered. Its type, range and default are those of the options struct."""

    name: str
    label: Text
    help: Text | None = None
    values: tuple[tuple[str, Text], ...] = ()


class Presets(NamedTuple):
    """An option whose value changes the defaults of others: `defaults[value]` has the changes."""

    option: str
    defaults: Mapping[str, Mapping[str, OptionValue]]


class RealCards(NamedTuple):
    """The option that chooses between real cards and phones, and its value for each."""

    option: str
    at_table: str
    on_phones: str


class Seating(Frozen, frozen=True):
    """How many may play, and the size that class mode aims for.

    Without `phones` the cards are real: a seat needs no device, and a bot cannot take one.
    """

    least: int
    most: int
    best: int
    phones: bool = True


class Setup(Frozen, Generic[OptionsT], frozen=True):
    """Seats are numbered 1 to `seats`. `pawns` has each seat's pawn, in a game that has pawns."""

    options: OptionsT
    seats: int
    deck: Deck | None = None
    pawns: tuple[str, ...] = ()
