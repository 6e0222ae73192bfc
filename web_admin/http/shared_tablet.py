"""Whether this browser is a tablet that several pupils share."""

from flask import request

from controller.lesson.tablets import Sharer
from web_admin.site import hub

TABLET_COOKIE = "cybertable_tablet"


def tablet_token() -> str:
    return request.cookies.get(TABLET_COOKIE, "")


def sharers() -> list[Sharer]:
    return hub().tablets.sharers(tablet_token()) if tablet_token() else []
