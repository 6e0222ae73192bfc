"""A page's event stream, read as its browser would."""

from contextlib import contextmanager


@contextmanager
def following(web, path, token=None, *, pings=False):
    """Gives the lines of a page's stream that are not blank."""
    headers = {"Accept": "text/event-stream"} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    with web.client() as client, client.stream("GET", path, headers=headers) as reply:
        skipped = ("", "data:") if pings else ("", "data:", "event: ping")
        yield (line for line in reply.iter_lines() if line not in skipped)
