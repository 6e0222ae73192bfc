"""Lays out kits and reports. It is slow to load, so import it on first use."""
