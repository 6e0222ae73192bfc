from collections.abc import Iterator
from typing import get_args

import pytest

from hardware.config import ReaderConfig, UidForm
from hardware.emulated.clock import SkippingClock
from hardware.wedge.keyboards import describe
from hardware.wedge.lines import END_OF_LINE_SECONDS, REPEAT_SECONDS
from hardware.wedge.reader import WedgeReader
from tests.support.hardware import needs_pi_extra
from tests.support.waiting import eventually

pytestmark = needs_pi_extra

UID = "04A1B2C3D4E580"


class Table:
    def __init__(self, device: str = "ffff:0035", form: UidForm = "hex") -> None:
        from hardware.emulated.keyboard import Wedge

        self.clock = SkippingClock()
        self.wedge = Wedge("ACME Reader", form, self.clock)
        config = ReaderConfig(kind="wedge", device=device, uid_form=form)
        self.reader = WedgeReader(config, self.wedge.keyboards, self.clock)
        self.taps: list[str] = []
        self.reader.start(self.taps.append)
        self.reader.poll()

    def type(self, line: str, then_seconds: float = 0) -> list[str]:
        with self.reader.lock:
            self.wedge.type(line)
            self.reader.poll()
            self.clock.sleep(then_seconds)
            self.reader.poll()
        return self.taps


@pytest.fixture
def table() -> Iterator[Table]:
    made = Table()
    yield made
    made.reader.close()


@pytest.mark.parametrize("form", get_args(UidForm))
def test_its_thread_hears_a_tag_in_every_form(form: UidForm) -> None:
    table = Table(form=form)
    with table.reader.lock:
        table.wedge.read_tag(UID)
    eventually(lambda: table.taps)
    table.reader.close()
    assert table.taps == ["00A1B2C3" if form == "wiegand" else UID]


@pytest.mark.parametrize(
    ("device", "taken"),
    [("FFFF:0035", True), ("acme reader", True), ("usb-emulated/input0", True), ("1:2", False)],
)
def test_only_the_named_device_is_taken_over(device: str, taken: bool) -> None:
    table = Table(device)
    with table.reader.lock:
        assert bool(table.wedge.node and table.wedge.node.grabbed) is taken
    assert table.reader.health().ok is taken
    table.reader.close()


def test_a_resting_card_that_is_typed_again_and_again_is_one_tap(table: Table) -> None:
    for _ in range(60):
        table.type(f"{UID}\n", then_seconds=1)
    assert table.type("", then_seconds=REPEAT_SECONDS) == [UID]
    assert table.type(f"{UID}\n") == [UID, UID]


def test_a_wedge_that_sends_no_enter_is_read_after_a_pause(table: Table) -> None:
    assert table.type(UID[:8], then_seconds=0.01) == []
    assert table.type(UID[8:], then_seconds=END_OF_LINE_SECONDS + 0.01) == [UID]


def test_the_wrong_form_is_explained_until_a_good_read(table: Table) -> None:
    assert table.type("0077705923\n") == []
    assert "“0077705923”" in table.reader.health().detail
    assert table.type(f"{UID}\n") == [UID]
    assert table.reader.health().ok


def test_a_line_cut_short_by_unplugging_gives_no_uid(table: Table) -> None:
    table.type(UID[:8])
    table.wedge.plugged = False
    table.type("", then_seconds=1)
    assert "is plugged in" in table.reader.health().detail
    table.wedge.plugged = True
    table.type("", then_seconds=1)
    assert table.type(f"{UID}\n") == [UID]


def test_devices_are_listed_by_all_their_names(table: Table) -> None:
    table.reader.close()
    assert describe(table.wedge.keyboards()) == ["ACME Reader (ffff:0035, usb-emulated/input0)"]
