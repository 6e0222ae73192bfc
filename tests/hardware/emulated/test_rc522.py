"""The unchanged mfrc522 library must run on the emulator, and show its known faults there."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import pytest

from hardware.emulated.card import crc_a
from hardware.emulated.clock import SkippingClock
from hardware.emulated.rc522 import Rc522
from tests.support.outside import require

require(find_spec("spidev"), "The pi extra")
spidev = import_module("spidev")


@pytest.fixture
def chip() -> Rc522:
    return Rc522(SkippingClock())


@pytest.fixture
def stock(chip: Rc522, monkeypatch: pytest.MonkeyPatch) -> Iterator[Any]:
    from hardware.rc522.library import MFRC522

    monkeypatch.setattr(spidev, "SpiDev", lambda: chip)
    reader = MFRC522()
    yield reader
    reader.logger.handlers.clear()


def answers(stock: Any) -> bool:
    return stock.MFRC522_Request(stock.PICC_REQALL)[0] == stock.MI_OK


def test_the_crc_matches_the_standards_halt_frame(stock: Any) -> None:
    assert crc_a(b"\x50\x00") == bytes(stock.CalulateCRC([0x50, 0x00])) == b"\x57\xcd"


def test_it_reads_and_selects_a_four_byte_card(stock: Any, chip: Rc522) -> None:
    chip.field.place("DEADBEEF")
    assert answers(stock)
    _, part = stock.MFRC522_Anticoll()
    assert bytes(part).hex() == "deadbeef22"
    assert stock.MFRC522_SelectTag(part) == 0x08


def test_it_reads_a_seven_byte_card_as_88_and_three_bytes(stock: Any, chip: Rc522) -> None:
    chip.field.place("04A1B2C3D4E580")
    assert answers(stock)
    assert bytes(stock.MFRC522_Anticoll()[1][:4]).hex() == "8804a1b2"


def test_it_spends_2013_transfers_on_an_empty_poll(stock: Any, chip: Rc522) -> None:
    chip.transfers = 0
    assert not answers(stock)
    assert chip.transfers == 2013


def test_it_sees_a_resting_card_on_every_other_poll(stock: Any, chip: Rc522) -> None:
    chip.field.place("DEADBEEF")
    assert [answers(stock) for _ in range(4)] == [True, False, True, False]


def test_it_gives_two_cards_the_same_error_as_none(stock: Any, chip: Rc522) -> None:
    for_none = stock.MFRC522_Anticoll()
    chip.field.place("DEADBEEF")
    chip.field.place("DEADBEE0")
    assert answers(stock)
    assert stock.MFRC522_Anticoll() == for_none == (stock.MI_ERR, [])


def test_silence_is_reported_only_when_the_timer_ends(stock: Any, chip: Rc522) -> None:
    stock.Write_MFRC522(stock.CommIrqReg, 0x7F)
    stock.Write_MFRC522(stock.CommandReg, stock.PCD_TRANSCEIVE)
    stock.Write_MFRC522(stock.BitFramingReg, 0x80)
    reads = next(n for n in range(2000) if stock.Read_MFRC522(stock.CommIrqReg) & 0x01)
    assert reads * 16 / chip.max_speed_hz == pytest.approx(0.0155, abs=0.0001)
