"""The links at the top of every staff page."""

from typing import NamedTuple

from controller.contract import Text, text
from web_admin.http.access import Access
from web_admin.http.visitors import Visitor


class NavigationLink(NamedTuple):
    path: str
    label: Text
    icon: str
    access: Access = Access.TEACHER


_LINKS = (
    NavigationLink("/host", text("Games"), "gamepad-2"),
    NavigationLink("/table", text("Virtual table"), "radar"),
    NavigationLink("/reports", text("Reports"), "clipboard-list"),
    NavigationLink("/decks", text("Decks"), "layers"),
    NavigationLink("/print", text("Print"), "printer"),
    NavigationLink("/admin", text("Admin"), "wrench", Access.TECHNICIAN),
    NavigationLink("/passwords", text("Passwords"), "key-round", Access.TECHNICIAN),
)


def links_for(visitor: Visitor) -> list[NavigationLink]:
    return [link for link in _LINKS if link.access.admits(visitor)]
