import sys
from contextlib import ExitStack, closing

import pytest

from hardware.config import HardwareConfig, ReaderConfig
from hardware.memory import Memory
from hardware.pcsc.reader import PcscReader
from hardware.pi import find_model
from hardware.rig import open_rig
from tests.support.hardware import needs_pi_extra, put
from tests.support.pcscd import SAM
from tests.support.waiting import eventually

UID = "04A1B2C3D4E580"
ANY = ReaderConfig("usb", "pcsc")

pytestmark = pytest.mark.skipif(find_model() is not None, reason="it would drive this Pi's pins")


@pytest.fixture
def taps():
    return []


@pytest.fixture
def opened(taps):
    with ExitStack() as stack:

        def open_it(hardware="auto", memory=None, **settings):
            rig = open_rig(hardware, HardwareConfig(**settings), memory)
            stack.enter_context(closing(rig)).start(lambda *tap: taps.append(tap), print)
            return rig

        yield open_it


def readers(rig):
    return {device.name: device.health for device in rig.probe() if device.kind == "reader"}


def warnings(rig):
    return " ".join(health.detail for health in readers(rig).values() if not health.ok)


def plug_in(root, driver="usbfs", removable="unknown"):
    put(root, "bus/1-1/removable", removable)
    interface = put(root, "bus/1-1/1-1:1.0/bInterfaceClass", "0b\n").parent
    (interface / "driver").symlink_to(put(root, f"drivers/{driver}"))
    (root / interface.name).symlink_to(interface)
    return root


def test_a_resting_card_is_one_tap_even_over_a_restart_and_a_sam_is_none(pcscd, opened, taps):
    rig = opened()
    assert warnings(rig) == ""
    assert "pcscd" in str(rig.reader_hint())
    pcscd.start()
    with pcscd.card(None, slot=1, atr=SAM), pcscd.card(UID):
        eventually(lambda: taps)
        assert [warnings(rig) for _ in range(30)] == [""] * 30
        assert list(readers(rig)) == ["USB reader"]
        pcscd.stop()
        assert "pcscd, the service for USB readers, is not running" in warnings(rig)
    with ExitStack() as resting:
        with rig._finders[0].lock:
            pcscd.start()
            assert warnings(rig) == ""
            resting.enter_context(pcscd.card(UID))
        assert warnings(rig) == ""
        assert taps == [(UID, None)]
    with pcscd.card(UID):
        eventually(lambda: taps == [(UID, None)] * 2)


def test_an_unplugged_reader_is_named_until_any_reader_is_back(pcscd, opened):
    pcscd.start(None)
    rig = opened()
    assert (warnings(rig), rig.has_real_reader) == ("", False)
    for name, said in [("ACME", ""), (None, "“ACME 00 00” is unplugged"), ("Other", "")]:
        pcscd.stop()
        readers(rig)
        pcscd.start(name)
        assert said in warnings(rig) if said else warnings(rig) == ""
        assert rig.has_real_reader


def test_a_setting_gives_one_reader_a_place_and_leaves_the_rest_alone(pcscd, opened, taps):
    pcscd.start()
    rig = opened(readers=(ReaderConfig("middle", "pcsc", "core", device="pcd 00 01"),))
    with pcscd.card(UID, slot=1), pcscd.card("04AABBCC"):
        readers(rig)
    assert sorted(taps) == [(UID, "core"), ("04AABBCC", None)]


def test_a_card_with_no_usable_uid_is_explained_while_it_is_there(pcscd, opened, taps):
    pcscd.start()
    rig = opened()
    with pcscd.card("E004010203040506"):
        assert "no UID that the table can use" in warnings(rig)
    assert (warnings(rig), taps) == ("", [])


@needs_pi_extra
def test_a_pi_misses_its_rc522_only_if_it_has_no_reader_or_has_had_one(pcscd, opened):
    rig = opened("pi")
    assert warnings(rig).startswith("No reader was found. pcscd")
    pcscd.start(None)
    assert warnings(rig).startswith("No reader was found. Plug in a USB one")
    pcscd.stop()
    readers(rig)
    pcscd.start()
    assert (list(readers(rig)), warnings(rig)) == (["USB reader"], "")
    assert "SPI1" in warnings(opened("pi", Memory({"RC522": "answered"})))


def test_the_virtual_table_alone_hears_no_real_reader(pcscd, opened):
    pcscd.start()
    assert list(readers(opened("virtual"))) == ["reader"]


def test_a_refusal_by_polkit_is_named(pcscd, monkeypatch):
    from smartcard import scard

    refusal = (scard.SCARD_W_SECURITY_VIOLATION, 0)
    monkeypatch.setattr(scard, "SCardEstablishContext", lambda _: refusal)
    reader = PcscReader(ANY)
    reader.poll()
    assert "polkit" in reader.health().detail


@pytest.mark.parametrize(("removable", "expected"), [("unknown", True), ("fixed", False)])
def test_a_reader_that_lacks_its_library_gets_the_command(
    tmp_path, monkeypatch, removable, expected
):
    monkeypatch.setitem(sys.modules, "smartcard", None)
    reader = PcscReader(ANY, usb=plug_in(tmp_path, removable=removable))
    reader.poll()
    assert reader.expected is expected
    assert "sudo apt install pcscd libpcsclite-dev" in reader.health().detail


def test_a_reader_that_the_kernel_holds_is_explained(pcscd, tmp_path):
    pcscd.start(None)
    with closing(PcscReader(ANY, usb=plug_in(tmp_path, "pn533_usb"))) as reader:
        reader.poll()
        assert reader.expected
        assert "modprobe -r pn533_usb" in reader.health().detail
