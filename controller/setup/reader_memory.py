"""What the readers have learnt, kept in the table's database."""

from collections.abc import Collection
from contextlib import suppress

from controller.store.errors import CannotSave
from controller.store.folder import Store
from hardware.memory import Memory

STORED_AS = "readers"


class StoredMemory(Memory):
    def __init__(self, store: Store) -> None:
        super().__init__(store.values.get(STORED_AS) or {})
        self._store = store

    def tags(self) -> Collection[str]:
        return self._store.tags.all().keys()

    def _keep(self, notes: dict[str, str]) -> None:
        # A full disk must not cost a tap. The next start learns the same again.
        with suppress(CannotSave):
            self._store.values.put({STORED_AS: notes})
