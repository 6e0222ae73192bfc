"""A table's wiring as its data folder has it, read without making a folder that is not there."""

from pathlib import Path

from controller.contract import Text
from controller.setup.reader_memory import STORED_AS
from controller.setup.settings import SettingsStore, settings_from_file
from controller.store.folder import DATABASE_NAME, Store
from hardware.config import HardwareConfig
from hardware.memory import Memory


def stored_wiring(data: Path) -> tuple[HardwareConfig, list[Text]]:
    """The wiring, and the settings that had to be passed over."""
    if not (data / DATABASE_NAME).exists():
        settings, faults = settings_from_file(data)
        return settings.hardware, faults
    with Store(data) as store:
        book = SettingsStore(store.values, data)
    return book.current.hardware, book.faults


def stored_memory(data: Path) -> Memory:
    """A copy of what the readers have learnt."""
    if not (data / DATABASE_NAME).exists():
        return Memory()
    with Store(data) as store:
        return Memory(store.values.get(STORED_AS) or {})
