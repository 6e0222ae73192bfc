"""What any template or macro may ask of the view that is being drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

import msgspec

from controller.contract.choices import Offer
from controller.contract.translator import NO_NAMES, Names
from controller.contract.views import News, SeatInfo, View


class _Viewed(NamedTuple):
    """A view, with what templates ask of it again and again worked out once."""

    view: View[Any]
    names: Names
    types: list[str]


# Jinja's imported macros cannot see their caller's context, yet any of them may print a name.
_VIEW: ContextVar[_Viewed] = ContextVar("view")


@contextmanager
def viewing(view: View[Any]) -> Iterator[None]:
    token = _VIEW.set(_Viewed(view, view.names, list(map(move_type, view.choices))))
    try:
        yield
    finally:
        _VIEW.reset(token)


def current_names() -> Names:
    viewed = _VIEW.get(None)
    return viewed.names if viewed else NO_NAMES


def seat_info(seat: int | SeatInfo) -> SeatInfo:
    if isinstance(seat, SeatInfo):
        return seat
    return _VIEW.get().view.seats[seat - 1]


def latest_news(private: bool, most: int) -> list[News]:
    """Newest first. Arrivals are sounded and announced, but the roster is their record."""
    events = [news for news in reversed(_VIEW.get().view.events) if news.private == private]
    return [news for news in events[:most] if not news.cue or news.cue.name != "join"]


def offers(*types: str, without: tuple[str, ...] = (), **fields: object) -> list[Offer]:
    """The viewer's choices whose moves have one of these types (or any) and these fields."""
    view, _, each_type = _VIEW.get()
    if not each_type:
        return []
    found = [
        choice
        for choice, type in zip(view.choices, each_type, strict=True)
        if (not types or type in types) and type not in without
    ]
    if not fields:
        return found
    moves = msgspec.to_builtins([choice.move for choice in found])
    return [
        choice
        for choice, move in zip(found, moves, strict=True)
        if all(move.get(name) == value for name, value in fields.items())
    ]


def open_offers(without: tuple[str, ...] = ()) -> list[Offer]:
    """The choices that may be shown outside a cover."""
    return [choice for choice in offers(without=without) if not choice.secret]


def move_type(choice: Offer) -> str:
    move = choice.move
    return str(move["type"] if isinstance(move, dict) else move.__struct_config__.tag)


def offer(*types: str, **fields: Any) -> Offer | None:
    return next(iter(offers(*types, **fields)), None)


def grouped(choices: list[Offer]) -> list[tuple[object, list[Offer]]]:
    """Choices by group, in order of first appearance, those with no group first."""
    groups: dict[object, list[Offer]] = {None: []}
    for choice in choices:
        groups.setdefault(choice.group, []).append(choice)
    return [(group, members) for group, members in groups.items() if members]
