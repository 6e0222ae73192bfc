"""Each viewer's latest events, numbered for that viewer so that no gap reveals a secret one."""

from collections.abc import Iterable

from msgspec import Struct

from controller.contract import Event
from controller.contract.views import News

KEPT_EVENTS = 20
Feed = tuple[News, ...]


class Feeds(Struct, frozen=True):
    """A seat reads the public feed until it is first told something in private."""

    public: Feed = ()
    private: dict[int, Feed] = {}

    def of(self, seat: int | None) -> Feed:
        return self.public if seat is None else self.private.get(seat, self.public)

    def adding(self, events: Iterable[Event]) -> "Feeds":
        public, private = self.public, dict(self.private)
        for event in events:
            for seat in set(private if event.audience is None else event.audience):
                private[seat] = _appended(private.get(seat, public), event)
            if event.audience is None:
                public = _appended(public, event)
        return Feeds(public, private)


def _appended(feed: Feed, event: Event) -> Feed:
    number = feed[-1].number + 1 if feed else 1
    news = News(number, event.text, event.audience is not None, event.cue)
    return (*feed[1 - KEPT_EVENTS :], news)
