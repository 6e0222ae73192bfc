"""Decks, pieces and tags, for any game: their files, their checks and their editing."""
