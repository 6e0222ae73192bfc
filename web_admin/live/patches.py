"""The messages that bring one browser's page up to date."""

import msgspec

from web_admin.rendering.regions import Regions, changes


class Patches:
    """One for each connection. Its first message has every region, and the rest what changed."""

    def __init__(self) -> None:
        self._sent: Regions = {}

    def message(self, regions: Regions) -> bytes:
        changed, self._sent = changes(self._sent, regions), regions
        return b"data: %b\n\n" % msgspec.json.encode(changed)
