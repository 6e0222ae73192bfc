"""Whether this browser is a tablet that several pupils share."""

from flask import request

from controller.lessons.tablets import Sharer, Tablets

TABLET_COOKIE = "cybertable_tablet"


def tablet_token() -> str:
    return request.cookies.get(TABLET_COOKIE, "")


def sharers(tablets: Tablets) -> list[Sharer]:
    return tablets.sharers(tablet_token()) if tablet_token() else []
