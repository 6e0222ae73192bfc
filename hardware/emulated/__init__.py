"""Emulators of the chips and kernel devices under the real drivers, faults included."""
