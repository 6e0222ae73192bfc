"""Checks a game's options as a person or a program gave them."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from controller.contract.game import AnyGame
from sentences import Text, listed, text

_WORDS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class BadOption(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def option_fields(game: AnyGame) -> dict[str, inspect.Field]:
    info = inspect.type_info(game.options_type)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def value_type(field: inspect.Field) -> inspect.Type:
    """The option's type, without the None that stands for "the game decides"."""
    if isinstance(field.type, inspect.UnionType):
        return next(kind for kind in field.type.types if not isinstance(kind, inspect.NoneType))
    return field.type


def read_options(game: AnyGame, given: Mapping[str, object]) -> Any:
    """The game's options struct: its defaults, then the preset's, then what was given."""
    fields = option_fields(game)
    values: dict[str, object] = {}
    for name, value in given.items():
        if name not in fields:
            raise BadOption(
                text(
                    "{game} has no option called “{name}”. Its options are {names}.",
                    game=game.about.title,
                    name=name[:40],
                    names=listed(fields),
                )
            )
        values[name] = _read_one(game, fields[name], value)
    if presets := game.presets:
        preset = values.get(presets.option, fields[presets.option].default)
        values = {**presets.defaults.get(str(preset), {}), **values}
    return game.options_type(**values)


def _read_one(game: AnyGame, field: inspect.Field, value: object) -> object:
    kind = value_type(field)
    if isinstance(kind, inspect.BoolType) and isinstance(value, str):
        value = _WORDS.get(value.lower(), value)
    try:
        options = msgspec.convert({field.name: value}, game.options_type, strict=False)
    except msgspec.ValidationError:
        raise BadOption(
            text(
                "The option “{name}” must be {wanted}, not “{value}”.",
                name=field.name,
                wanted=_wanted(kind),
                value=str(value)[:40],
            )
        ) from None
    return getattr(options, field.name)


def _wanted(kind: inspect.Type) -> Text:
    if isinstance(kind, inspect.BoolType):
        return text("yes or no")
    if isinstance(kind, inspect.LiteralType):
        return text("one of {values}", values=", ".join(map(str, kind.values)))
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        what = text("a whole number") if isinstance(kind, inspect.IntType) else text("a number")
        if kind.ge is None or kind.le is None:
            return what
        return text("{what} from {low} to {high}", what=what, low=str(kind.ge), high=str(kind.le))
    return text("a name")
