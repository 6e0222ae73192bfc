"""What any template or macro may ask of the view that is being drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

import msgspec

from controller.contract.translator import NO_NAMES, Names
from controller.contract.views import Offer, SeatInfo, View


class _Viewed(NamedTuple):
    """A view, with what templates ask of it again and again worked out once."""

    view: View[Any]
    names: Names
    moves: list[dict[str, Any]]


# Jinja's imported macros cannot see their caller's context, yet any of them may print a name.
_VIEW: ContextVar[_Viewed] = ContextVar("view")


@contextmanager
def viewing(view: View[Any]) -> Iterator[None]:
    moves = msgspec.to_builtins([choice.move for choice in view.choices])
    token = _VIEW.set(_Viewed(view, view.names, moves))
    try:
        yield
    finally:
        _VIEW.reset(token)


def current_view() -> View[Any]:
    return _VIEW.get().view


def current_names() -> Names:
    viewed = _VIEW.get(None)
    return viewed.names if viewed else NO_NAMES


def seat_info(seat: int | SeatInfo) -> SeatInfo:
    if isinstance(seat, SeatInfo):
        return seat
    return current_view().seats[seat - 1]


def offers(*types: str, without: tuple[str, ...] = (), **fields: object) -> list[Offer]:
    """The viewer's choices whose moves have one of these types (or any) and these fields."""

    def fits(move: dict[str, Any]) -> bool:
        wanted = (not types or move["type"] in types) and move["type"] not in without
        return wanted and all(move.get(name) == value for name, value in fields.items())

    view, _, moves = _VIEW.get()
    return [choice for choice, move in zip(view.choices, moves, strict=True) if fits(move)]


def move_type(choice: Offer) -> str:
    return str(msgspec.to_builtins(choice.move)["type"])


def offer(*types: str, **fields: Any) -> Offer | None:
    return next(iter(offers(*types, **fields)), None)


def grouped(choices: list[Offer]) -> list[tuple[object, list[Offer]]]:
    """Choices by group, in order of first appearance, those with no group first."""
    groups: dict[object, list[Offer]] = {None: []}
    for choice in choices:
        groups.setdefault(choice.group, []).append(choice)
    return [(group, members) for group, members in groups.items() if members]
