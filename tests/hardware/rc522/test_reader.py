import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.config import ReaderConfig
from hardware.emulated.clock import SkippingClock
from hardware.emulated.field import Mishap
from hardware.emulated.pins import Header
from hardware.emulated.rc522 import Fault, Rc522
from hardware.gpio import Gpio
from hardware.rc522.cards import MOST_CARDS
from hardware.rc522.presence import LIFTED_AFTER_MISSES
from hardware.rc522.reader import (
    POLL_SECONDS,
    REFRESH_AFTER_EMPTY_POLLS,
    UNREADABLE_AFTER_POLLS,
    Rc522Reader,
)
from hardware.rc522.wiring import ResetLine
from tests.support.hardware import needs_pi_extra

pytestmark = needs_pi_extra

UID = "04A1B2C3D4E580"
TWIN = "04A1B2C3D4E581"
MISHAPS = ["lost", "parity", "flipped", "pulled-away"]
# Few byte values, so that UIDs often share long beginnings.
uids = (
    st.sampled_from([4, 7, 10])
    .flatmap(
        lambda n: st.lists(st.sampled_from(["00", "01", "04", "80", "FF"]), min_size=n, max_size=n)
    )
    .map("".join)
)


class Polled(Rc522Reader):
    """The driver on its emulated chip, polled by the test instead of by its thread."""

    def __init__(self, gain: int = 33, **quirks: float) -> None:
        clock = SkippingClock()
        header = Header(clock)
        self.rc522 = Rc522(clock, **quirks)
        self.field = self.rc522.field
        self.reset_levels: list[bool] = []
        header.pin(25).followers += [self.rc522.set_reset_pin, self.reset_levels.append]
        self.rc522.set_reset_pin(False)
        reset = ResetLine(Gpio(lambda: header), 25, clock)
        super().__init__(ReaderConfig(gain=gain), lambda: self.rc522, reset, clock)
        self.taps: list[str] = []
        self._on_tap = self.taps.append

    def poll(self, times: int = 1) -> list[str]:
        for _ in range(times):
            super().poll()
        return self.taps


@pytest.fixture
def reader() -> Polled:
    polled = Polled()
    polled.poll()
    return polled


@pytest.mark.parametrize("uid", ["DEADBEEF", "08123456", UID, "04A1B2C3D4E580010203"])
def test_the_whole_uid_is_read(reader: Polled, uid: str) -> None:
    reader.field.place(uid)
    assert reader.poll() == [uid]


def test_tags_that_differ_in_the_seventh_byte_are_told_apart(reader: Polled) -> None:
    for uid in (UID, TWIN):
        reader.field.place(uid)
        reader.poll()
        reader.field.lift(uid)
    assert reader.taps == [UID, TWIN]


def test_a_minute_on_the_reader_is_one_tap_and_a_return_is_another(reader: Polled) -> None:
    reader.field.place(UID)
    assert reader.poll(round(60 / POLL_SECONDS)) == [UID]
    reader.field.lift(UID)
    reader.poll(LIFTED_AFTER_MISSES)
    reader.field.place(UID)
    assert reader.poll() == [UID, UID]


def test_missed_polls_are_no_removal(reader: Polled) -> None:
    reader.field.place(UID)
    for _ in range(10):
        reader.poll(16)
        reader.field.mishaps += ["lost", "lost"]
    assert reader.taps == [UID]


def test_an_empty_poll_takes_at_most_30_transfers(reader: Polled) -> None:
    reader.rc522.transfers = 0
    reader.poll()
    assert 0 < reader.rc522.transfers <= 30


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(uids, min_size=2, max_size=5, unique=True))
def test_stacked_cards_are_one_tap_each(cards: list[str]) -> None:
    reader = Polled()
    for uid in cards:
        reader.field.place(uid)
    assert sorted(reader.poll(LIFTED_AFTER_MISSES + 1)) == sorted(cards)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(uids, min_size=1, max_size=4), st.lists(st.sampled_from([None] * 4 + MISHAPS)))
def test_no_crowd_or_noise_gives_a_false_uid(cards: list[str], noise: list[Mishap | None]) -> None:
    reader = Polled()
    for uid in cards:
        reader.field.place(uid)
    reader.field.mishaps += noise
    assert set(reader.poll(6)) <= set(cards)
    assert reader.health().ok


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("reply", range(1, 5))
def test_a_spoilt_reply_gives_no_tap_and_the_card_is_then_read(
    reader: Polled, mishap: Mishap, reply: int
) -> None:
    reader.field.place(UID)
    reader.field.mishaps += [*[None] * reply, mishap]
    assert reader.poll() == []
    assert reader.poll() == ([] if mishap == "pulled-away" else [UID])


@pytest.mark.parametrize("order", [(UID, TWIN), (TWIN, UID)])
def test_a_near_card_does_not_drown_a_far_one(reader: Polled, order: tuple[str, str]) -> None:
    for uid in order:
        reader.field.place(uid, fainter_by=12 if uid == UID else 0)
        reader.poll(2 * LIFTED_AFTER_MISSES)
    assert reader.resting == {UID, TWIN}
    reader.field.lift(TWIN)
    assert reader.poll(2 * LIFTED_AFTER_MISSES) == list(order)


@pytest.mark.parametrize(("gain", "taps"), [(33, []), (38, []), (43, [UID]), (48, [UID])])
def test_more_gain_hears_a_faint_sticker_even_after_a_brown_out(gain: int, taps: list[str]) -> None:
    reader = Polled(gain)
    reader.poll()
    reader.rc522.brown_out()
    reader.field.place(UID, fainter_by=24)
    assert reader.poll() == taps


def test_a_resting_phone_is_one_tap_though_its_uid_keeps_changing(reader: Polled) -> None:
    for n in range(3 * LIFTED_AFTER_MISSES):
        reader.field.place(f"08{n:06X}")
        reader.poll()
        reader.field.lift(f"08{n:06X}")
    assert reader.poll(LIFTED_AFTER_MISSES) == ["08000000"]
    reader.field.place("08A1B2C3")
    assert reader.poll() == ["08000000", "08A1B2C3"]


def test_too_high_a_pile_is_reported_and_removes_nothing(reader: Polled) -> None:
    pile = [f"04A1B2C3D4E58{n + 1}" for n in range(MOST_CARDS)]
    reader.field.place(UID)
    reader.poll()
    for uid in pile:
        reader.field.place(uid)
    reader.poll(UNREADABLE_AFTER_POLLS)
    assert "Take every card off" in reader.health().detail
    for uid in pile:
        reader.field.lift(uid)
    assert reader.poll(3).count(UID) == 1
    assert reader.health().ok


@pytest.mark.parametrize("fault", ["bus-low", "bus-high", "io-error"])
def test_a_dead_reader_is_down_and_comes_back_with_no_second_tap(
    reader: Polled, fault: Fault
) -> None:
    reader.field.place(UID)
    reader.poll()
    reader.rc522.fault = fault
    reader.poll(20)
    assert not reader.health().ok
    reader.rc522.fault = None
    reader.field.place(TWIN)
    assert reader.poll(3) == [UID, TWIN]
    assert reader.health().ok


@pytest.mark.parametrize("fault", ["brown-out", "stalled", "latched"])
def test_a_wedged_chip_is_reset_within_the_poll(reader: Polled, fault: str) -> None:
    if fault == "brown-out":
        reader.rc522.brown_out()
    else:
        reader.rc522.fault = fault
    reader.field.place(UID)
    assert reader.poll() == [UID]


def test_a_chip_that_goes_deaf_with_no_sign_is_reset_too(reader: Polled) -> None:
    reader.rc522.fault = "deaf"
    reader.field.place(UID)
    assert reader.poll(5) == []
    assert reader.poll(REFRESH_AFTER_EMPTY_POLLS) == [UID]


def test_a_missing_reader_does_not_keep_resetting_the_others(reader: Polled) -> None:
    reader.rc522.fault = "bus-low"
    reader.poll(20)
    assert reader.reset_levels.count(False) == 1


def test_a_slow_copy_of_the_chip_works() -> None:
    reader = Polled(version=0xB2, start_up_seconds=0.04)
    reader.field.place(UID)
    assert reader.poll() == [UID]
    assert "0xB2" in reader.health().detail


def test_its_thread_reads_cards_and_outlives_a_failing_listener(reader: Polled) -> None:
    heard = threading.Semaphore(0)

    def listener(_: str) -> None:
        heard.release()
        raise RuntimeError

    reader.start(listener)
    for uid in (UID, TWIN):
        reader.field.place(uid)
        assert heard.acquire(timeout=10)
    reader.close()
    assert reader.health().ok
