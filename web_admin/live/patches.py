"""The messages that bring one browser's page up to date."""

import msgspec

from web_admin.rendering.regions import Regions, changes


class Patches:
    """One for each connection. Its first message has every region, and the rest what changed."""

    def __init__(self) -> None:
        self._sent: Regions = {}
        self._stamp = ""

    def message(self, regions: Regions, stamp: str | None = None) -> bytes:
        """`stamp` is this viewer's own, in a page that several share."""
        changed, self._sent = changes(self._sent, regions), regions
        if stamp == self._stamp:
            changed.pop("stamp", None)
        elif stamp is not None:
            changed["stamp"] = self._stamp = stamp
        return b"data: %b\n\n" % msgspec.json.encode(changed)
