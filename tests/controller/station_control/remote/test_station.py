import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.station import wire
from controller.station.display import Tapped
from controller.station_control.remote.station import RemoteStation
from tests.support.table import WoundClock

TAP = Tapped("04A1B2C3")


@pytest.fixture
def link():
    sent, clock = [], WoundClock()
    far = RemoteStation("window", sent.append, clock.now)
    far.hear(wire.Status("first", "", ()))
    return far, sent[-1].ticket, clock


def test_a_tap_delivered_twice_counts_once(link):
    far, ticket, _ = link
    assert far.admit(wire.Sent("first", 1, ticket, TAP)) == TAP
    with pytest.raises(wire.BadMessage, match="repeat"):
        far.admit(wire.Sent("first", 1, ticket, TAP))


def test_a_tap_that_was_held_up_is_not_played_late(link):
    far, ticket, clock = link
    clock.seconds += 4
    with pytest.raises(wire.BadMessage, match="too late"):
        far.admit(wire.Sent("first", 1, ticket, TAP))


@pytest.mark.parametrize("session", ["first", "second"])
def test_a_tap_from_before_an_outage_is_not_played_however_short_it_was(link, session):
    far, ticket, _ = link
    far.cut_off()
    far.hear(wire.Status(session, "", ()))
    with pytest.raises(wire.BadMessage, match="too late"):
        far.admit(wire.Sent("first", 1, ticket, TAP))


def test_a_station_may_send_fifty_inputs_a_second(link):
    far, ticket, _ = link
    for number in range(1, 51):
        far.admit(wire.Sent("first", number, ticket, TAP))
    with pytest.raises(wire.BadMessage, match="too many"):
        far.admit(wire.Sent("first", 51, ticket, TAP))


@settings(derandomize=True, max_examples=150, database=None, deadline=None)
@given(st.integers(0, 110), st.integers(0, 6), st.binary(max_size=6))
def test_a_mangled_message_is_refused_or_is_a_sound_tap(start, length, rubbish):
    sent = []
    far = RemoteStation("window", sent.append)
    far.hear(wire.Status("s", "", ()))
    good = msgspec.json.encode(wire.Sent("s", 1, sent[-1].ticket, TAP))
    try:
        tap = far.admit(wire.read_up(good[:start] + rubbish + good[start + length :]))
    except wire.BadMessage:
        return
    assert len(bytes.fromhex(tap.uid)) in (4, 7, 10)
