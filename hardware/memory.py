"""What the readers have learnt by themselves, such as which devices have been seen."""

from collections.abc import Collection, Mapping


class Memory:
    """Remembers until the program ends, and knows no tags. The daemon uses a stored subclass."""

    def __init__(self, notes: Mapping[str, str] = {}) -> None:
        self._notes = dict(notes)

    def tags(self) -> Collection[str]:
        """The UIDs that are enrolled."""
        return ()

    def recall(self, device: str) -> str | None:
        return self._notes.get(device)

    def note(self, device: str, fact: str | None) -> None:
        """Remembers a fact about a device. None forgets the device."""
        if fact == self.recall(device):
            return
        if fact is None:
            del self._notes[device]
        else:
            self._notes[device] = fact
        self._keep(dict(self._notes))

    def _keep(self, notes: dict[str, str]) -> None:
        """Called after each change."""
