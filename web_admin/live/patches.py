"""The messages that bring one browser's page up to date."""

from collections.abc import Callable

import msgspec

from web_admin.rendering.regions import Regions, changes

NO_STAMP = "-"
"""Stands for the viewer's own stamp, in a page that several may share."""


class Patch:
    """What changed from one page to the next."""

    def __init__(self, before: Regions, after: Regions) -> None:
        self.before, self.after = before, after
        self.changed = changes(before, after)
        self.message = _message(self.changed)


class Patches:
    """One for each connection. Its first message has every region, and the rest what changed."""

    def __init__(self, between: Callable[[Regions, Regions], Patch] = Patch) -> None:
        self._between = between
        self._sent: Regions = {}
        self._stamp: str | None = None

    def message(self, regions: Regions, stamp: str | None = None) -> bytes:
        """`stamp` takes the place of `NO_STAMP`."""
        patch, old_stamp = self._between(self._sent, regions), self._stamp
        self._sent, self._stamp = regions, stamp
        return patch.message if stamp == old_stamp else _message({**patch.changed, "stamp": stamp})


def _message(changed: dict[str, str | None]) -> bytes:
    return b"data: %b\n\n" % msgspec.json.encode(changed, order="sorted")
