"""The name and password of the table's own Wi-Fi. They belong to one Pi, so no backup has them."""

import logging
import secrets
from pathlib import Path

import msgspec

from controller.station.display import Hotspot

_log = logging.getLogger(__name__)
HOTSPOT_ADDRESS = "10.42.0.1"
_FILE = "hotspot.json"
# These are on a phone's first keyboard, look like no digit, and spell no word.
_LETTERS = "bcdfhkmnprstvwxz"


def kept_hotspot(data: Path) -> Hotspot | None:
    try:
        return msgspec.json.decode((data / _FILE).read_bytes(), type=Hotspot)
    except (OSError, msgspec.DecodeError):
        return None


def new_hotspot(data: Path) -> Hotspot:
    password = "".join(secrets.choice(_LETTERS) for _ in range(10))
    hotspot = Hotspot(f"cybertable-{1000 + secrets.randbelow(9000)}", password)
    try:
        (data / _FILE).touch(mode=0o600)
        (data / _FILE).write_bytes(msgspec.json.encode(hotspot))
    except OSError as error:
        _log.warning("The hotspot's password could not be kept: %s", error.strerror)
    return hotspot
