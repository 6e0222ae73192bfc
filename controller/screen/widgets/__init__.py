"""The parts that scenes are built from. Each takes the canvas and the box to fill."""

from controller.screen.widgets.cards import card_back, card_face, card_slot
from controller.screen.widgets.clocks import clock_words, countdown, countdown_bar, seconds_shown
from controller.screen.widgets.labels import badge, banner, heading, pill, progress_bar, speech
from controller.screen.widgets.news import fresh_cue
from controller.screen.widgets.seats import (
    seat_chip,
    seat_colour,
    seat_figure,
    seat_portrait,
    seat_token,
)

__all__ = [
    "badge", "banner", "card_back", "card_face", "card_slot", "clock_words", "countdown",
    "countdown_bar", "fresh_cue", "heading", "pill", "progress_bar", "seat_chip", "seat_colour",
    "seat_figure", "seat_portrait", "seat_token", "seconds_shown", "speech",
]  # fmt: skip
