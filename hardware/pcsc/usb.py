"""Finds smart card readers in Linux's sysfs, for when pcscd cannot list them."""

from contextlib import suppress
from pathlib import Path

USB_DEVICES = Path("/sys/bus/usb/devices")
NFC_DRIVER = "pn533_usb"
_SMART_CARD_CLASS = "0b"


def reader_drivers(devices: Path) -> list[str]:
    """The kernel driver of each reader that is plugged in. A laptop's own slot is left out."""
    drivers = []
    for file in devices.glob("*/bInterfaceClass"):
        with suppress(OSError):
            interface = file.parent.resolve()
            is_reader = file.read_text().strip() == _SMART_CARD_CLASS
            if is_reader and (interface.parent / "removable").read_text().strip() != "fixed":
                drivers.append((interface / "driver").resolve().name)
    return drivers
