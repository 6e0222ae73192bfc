"""A game's options as the fields of a form. A field left blank keeps the game's own default."""

from typing import NamedTuple

from msgspec import inspect

from controller.contract import OptionInfo, Text, text, verbatim
from controller.contract.game import AnyGame
from controller.contract.options import option_fields, value_type


class OptionField(NamedTuple):
    """A menu if it has `values`, and otherwise a number. `usual` describes the default."""

    info: OptionInfo
    usual: Text
    values: dict[object, Text]
    least: float | None
    most: float | None
    whole: bool


def option_form(game: AnyGame, decks: list[str]) -> list[OptionField]:
    fields = option_fields(game)
    return [_field(game, info, fields[info.name], decks) for info in game.option_info]


def _field(game: AnyGame, info: OptionInfo, field: inspect.Field, decks: list[str]) -> OptionField:
    kind = value_type(field)
    values = _values(game, info, kind, decks)
    presets = game.presets.defaults.values() if game.presets else ()
    automatic = (game.card_options(real=False), game.suggested, *presets)
    depends = any(info.name in options for options in automatic)
    if depends or field.default is None:
        usual = text("Automatic")
    else:
        usual = text("Usual: {value}", value=values.get(field.default, str(field.default)))
    least, most = getattr(kind, "ge", None), getattr(kind, "le", None)
    return OptionField(info, usual, values, least, most, isinstance(kind, inspect.IntType))


def _values(
    game: AnyGame, info: OptionInfo, kind: inspect.Type, decks: list[str]
) -> dict[object, Text]:
    labels = dict(info.values)
    if game.deck_type and info.name == game.deck_type.option:
        return {name: verbatim(name) for name in decks}
    if isinstance(kind, inspect.BoolType):
        return {True: text("Yes"), False: text("No")}
    if isinstance(kind, inspect.LiteralType):
        return {value: labels.get(str(value), verbatim(str(value))) for value in kind.values}
    return {}
