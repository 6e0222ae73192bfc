"""A connection to the computer's smart card service: pcscd, or what Windows and macOS have."""

import re
import sys
from shutil import which
from typing import NamedTuple

from hardware.driver import DeviceFault
from sentences import Text, text

INSTALL = "sudo apt install pcscd libpcsclite-dev build-essential python3-dev"

_GET_UID = [0xFF, 0xCA, 0x00, 0x00, 0x00]
_DONE = [0x90, 0x00]
# Part 3 of the PC/SC specification has a reader start every contactless card's ATR like this.
_CONTACTLESS = re.compile(rb"\x3B[\x80-\x8F]\x80\x01")


class PcscRefused(DeviceFault):
    """polkit does not let this user reach the readers."""


class Slot(NamedTuple):
    """`atr` is how the card in it announced itself. `changes` counts cards that came and went."""

    name: str
    atr: bytes | None
    changes: int

    @property
    def holds_contact_card(self) -> bool:
        return bool(self.atr and not _CONTACTLESS.match(self.atr))


class Service:
    """Every method raises `DeviceFault` once the service cannot be used."""

    def __init__(self) -> None:
        try:
            from smartcard import scard
        except ImportError:
            raise DeviceFault(_not_installed()) from None
        self._scard = scard
        result, self._context = scard.SCardEstablishContext(scard.SCARD_SCOPE_USER)
        self._check(result)

    def slots(self) -> list[Slot]:
        scard = self._scard
        result, names = scard.SCardListReaders(self._context, [])
        if result == scard.SCARD_E_NO_READERS_AVAILABLE:
            return []
        self._check(result)
        slots = []
        for name in names:
            asked = [(name, scard.SCARD_STATE_UNAWARE)]
            result, states = scard.SCardGetStatusChange(self._context, 0, asked)
            # It may be pulled out between the listing and the asking.
            if result not in (scard.SCARD_E_UNKNOWN_READER, scard.SCARD_E_TIMEOUT):
                self._check(result)
                _, state, atr = states[0]
                present = state & scard.SCARD_STATE_PRESENT
                slots.append(Slot(name, bytes(atr) if present else None, state >> 16))
        return slots

    def uid(self, slot: str) -> bytes | None:
        """Empty if the card says that it has none, and None if it did not answer."""
        scard = self._scard
        protocols = scard.SCARD_PROTOCOL_T0 | scard.SCARD_PROTOCOL_T1
        result, card, protocol = scard.SCardConnect(
            self._context, slot, scard.SCARD_SHARE_SHARED, protocols
        )
        if result == scard.SCARD_W_SECURITY_VIOLATION:
            self._check(result)
        if result != scard.SCARD_S_SUCCESS:
            return None
        try:
            result, reply = scard.SCardTransmit(card, protocol, _GET_UID)
        finally:
            scard.SCardDisconnect(card, scard.SCARD_LEAVE_CARD)
        if result != scard.SCARD_S_SUCCESS or len(reply) < len(_DONE):
            return None
        return bytes(reply[:-2]) if reply[-2:] == _DONE else b""

    def close(self) -> None:
        self._scard.SCardReleaseContext(self._context)

    def _check(self, result: int) -> None:
        scard = self._scard
        if result == scard.SCARD_S_SUCCESS:
            return
        if result == scard.SCARD_W_SECURITY_VIOLATION:
            raise PcscRefused(
                text(
                    "polkit does not let this user reach USB readers. On a Pi, run the installer "
                    "again. On a laptop, start cybertable from its own desktop."
                )
            )
        gone = (
            scard.SCARD_E_NO_SERVICE,
            scard.SCARD_E_SERVICE_STOPPED,
            scard.SCARD_E_INVALID_HANDLE,
            scard.SCARD_F_COMM_ERROR,
        )
        if result in gone:
            raise DeviceFault(_no_service())
        cause = scard.SCardGetErrorMessage(result).strip()
        raise DeviceFault(text("The smart card service failed with “{error}”.", error=cause))


def _not_installed() -> Text:
    return text(
        "A USB reader needs pcscd and pyscard. Run “{command}”, then start cybertable again.",
        command=INSTALL,
    )


def _no_service() -> Text:
    if sys.platform != "linux":
        # Windows runs the service only while a reader is plugged in.
        return text("No USB reader is plugged in. Plug one in, and it starts by itself.")
    if not (which("pcscd") or which("pcscd", path="/usr/sbin")):
        return _not_installed()
    return text(
        "pcscd, the service for USB readers, is not running. Run “{command}”.",
        command="sudo systemctl restart pcscd",
    )
