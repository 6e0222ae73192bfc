"""Turns a display into the colour of each LED."""
