"""Finds recent events by their cue, so that a scene can show them for a moment."""

from typing import Any

from controller.contract.views import News, View
from controller.screen.canvas import Canvas


def fresh_cue(canvas: Canvas, view: View[Any], *names: str, seconds: float = 3) -> News | None:
    """The latest event with one of these cues, for so many seconds after it arrives."""
    news = next((n for n in reversed(view.events) if n.cue and n.cue.name in names), None)
    is_fresh = canvas.motion.recent(("cue", names), news and news.number, seconds)
    return news if is_fresh else None
