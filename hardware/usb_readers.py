"""The USB readers that a table finds by itself, beside those in its settings."""

import time
from collections.abc import Sequence
from typing import Protocol

from hardware.config import ReaderConfig
from hardware.memory import Memory
from hardware.pcsc.reader import PcscReader
from hardware.ports import Reader
from hardware.wedge.finder import WedgeFinder
from hardware.wedge.keyboards import open_keyboards
from sentences import Text

_ANY_PCSC = ReaderConfig("USB reader", "pcsc")


class Finder(Reader, Protocol):
    """Watches for a reader to be plugged in. Having none is a fault only once `expected`."""

    expected: bool


class UsbReaders:
    """Only a Pi listens for readers that type, so that a laptop's keyboard is never read."""

    def __init__(self, configs: Sequence[ReaderConfig], memory: Memory, *, typing: bool) -> None:
        self._pcsc = [config for config in configs if config.kind == "pcsc"]
        self.finders: list[Finder] = []
        self._any = self.pcsc(_ANY_PCSC)
        if all(config.device.strip() for config in self._pcsc):
            self.finders.append(self._any)
        if typing:
            named = [config.device for config in configs if config.kind == "wedge"]
            self.finders.append(WedgeFinder(open_keyboards, named, memory, time))

    def fault(self) -> Text | None:
        """Why a PC/SC reader would not be noticed even if it were plugged in."""
        return self._any.service_fault

    def pcsc(self, config: ReaderConfig) -> PcscReader:
        return PcscReader(config, self._pcsc)
