from contextlib import ExitStack, closing

import pytest

from hardware.emulated.clock import SkippingClock
from hardware.memory import Memory
from hardware.wedge.finder import WedgeFinder
from tests.support.hardware import needs_pi_extra

pytestmark = needs_pi_extra

UID = "04A1B2C3D4E580"
ARROW = [""]


class Enrolled(Memory):
    def __init__(self, *tags):
        super().__init__()
        self._tags = tags

    def tags(self):
        return self._tags


class Table:
    def __init__(self, memory, named):
        from hardware.emulated.keyboard import Wedge

        self.clock, self.taps = SkippingClock(), []
        self.wedge = Wedge("ACME Reader", "hex", self.clock)
        self.finder = WedgeFinder(self.wedge.keyboards, named, memory, self.clock)
        self.finder.start(self.taps.append)
        self.finder.poll()

    def type(self, keys, gap=0.01, then_seconds=2):
        with self.finder.lock:
            self.wedge.type(keys, gap)
            self.finder.poll()
            self.clock.sleep(then_seconds)
            self.finder.poll()
        return self.taps

    @property
    def taken(self):
        return self.wedge.node.grabbed


@pytest.fixture
def table_with():
    with ExitStack() as stack:

        def make(memory, named=()):
            table = Table(memory, named)
            stack.enter_context(closing(table.finder))
            return table

        yield make


@pytest.mark.parametrize(
    "typed",
    [
        UID,
        "04 A1 B2 C3 D4 E5 80",
        "80E5D4C3B2A104",
        str(0x04A1B2C3D4E580),
        str(0x80E5D4C3B2A104),
        "0077705923",
        "3283263748",
        "C3D4E580",
        "8804A1B2",
        "161,45763",
    ],
)
def test_the_first_tap_of_an_enrolled_tag_sets_it_up_and_counts(table_with, typed):
    table = table_with(Enrolled("04FFEEDDCCBBAA", UID))
    assert (table.taken, table.finder.expected) == (False, False)
    assert table.type(f"{typed}\n") == [UID]
    assert (table.taken, table.finder.expected) == (True, True)


@pytest.mark.parametrize("typed", [UID, "80E5D4C3B2A104", str(0x80E5D4C3B2A104)])
def test_a_new_sticker_is_read_the_right_way_round(table_with, typed):
    assert table_with(Enrolled()).type(typed) == [UID]


def test_after_a_restart_it_is_taken_at_once_and_its_form_is_known(table_with):
    memory = Enrolled("11223344")
    table_with(memory).type("44332211\n")
    table = table_with(memory)
    assert table.taken
    assert table.type("DDCCBBAA\n") == ["AABBCCDD"]


def test_a_resting_card_is_one_tap(table_with):
    table = table_with(Enrolled())
    for _ in range(20):
        table.type(f"{UID}\n", then_seconds=0.5)
    assert table.taps == [UID]


def test_a_person_keeps_the_keyboard(table_with):
    table = table_with(Enrolled(UID))
    for keys, gap in [(ARROW, 0), ("\n", 0), ("12345678\n", 0.15), ("QWERTYUIOP\n", 0.01)]:
        assert (table.type(keys, gap), table.taken) == ([], False)


@pytest.mark.parametrize("key", [ARROW, "\n"])
def test_a_keyboard_that_was_mistaken_for_a_reader_is_given_back(table_with, key):
    table = table_with(Enrolled())
    table.type([*"12345678\n", *ARROW])
    assert table.taken
    table.type(key)
    assert (table.taken, table.finder.expected) == (False, False)


def test_part_of_a_uid_that_fits_two_tags_is_neither(table_with):
    table = table_with(Enrolled(UID, "04A1B2C3000001"))
    assert table.type("0077705923\n") == []
    assert "fits several tags" in table.finder.health().detail


def test_unplugging_is_named_until_it_is_back(table_with):
    table = table_with(Enrolled())
    table.type(f"{UID}\n")
    table.wedge.plugged = False
    table.type("")
    assert "“ACME Reader (ffff:0035)” is unplugged" in table.finder.health().detail
    table.wedge.plugged = True
    table.type("")
    assert (table.finder.health().ok, table.taken) == (True, True)


def test_a_reader_in_the_settings_is_left_to_its_own_driver(table_with):
    assert table_with(Enrolled(UID), ["ffff:0035"]).type(f"{UID}\n") == []
