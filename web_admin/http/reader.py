"""Whose own settings a request is answered with."""

from flask import current_app, g, request

from controller.rooms.own_settings import OwnSettings, changed
from web_admin.http.access import Access, policy_of, visitor

# Several people look at these, and none of them may learn another's settings.
_SHARED_PAGES = ("/board", "/tablet")


def reader() -> OwnSettings | None:
    """None where the table's settings hold: on shared pages, and for staff at their own."""
    chosen: OwnSettings | None = g.get("reader")
    if chosen is not None:
        return chosen
    who = visitor()
    if who.person is None or request.path.startswith(_SHARED_PAGES):
        return None
    policy = policy_of(current_app.view_functions.get(request.endpoint or ""))
    for_staff = policy and policy.access in (Access.TEACHER, Access.TECHNICIAN)
    if (who.is_staff and for_staff) or request.args.get("as", "person") != "person":
        return None
    return who.own


def answer_in(language: str | None) -> None:
    """For somebody who is joining, and may have named a language."""
    if language:
        g.reader = changed(visitor().own, {"language": language})
