from queue import SimpleQueue

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from controller.station import wire
from controller.station.display import Idle, Playing, Task
from tests.support.broker import Broker, extra_table
from tests.support.rounds import started
from tests.support.table import Table
from tests.support.waiting import eventually


@pytest.fixture
def linked(tmp_path):
    with (
        Broker(tmp_path, tmp_path / "data") as broker,
        Table(tmp_path / "data") as table,
        extra_table(broker.address) as station,
    ):
        ((name, code),) = eventually(table.app.remote_stations.asking)
        eventually(lambda: station.display.scene.subject == code)
        table.app.remote_stations.pair(name, code)
        eventually(lambda: station.display.scene == Idle())
        yield broker, table, station


def test_a_match_spans_two_tables_through_a_broker_restart(linked):
    broker, table, station = linked
    code, people = started(table, "surf-vival", 3)
    table.rooms.attach("window", code)
    pawn = table.app.library.uids("surf-vival")["pawn-1"]
    eventually(lambda: isinstance(station.display.scene, Playing))

    broker.stop()
    eventually(lambda: isinstance(station.display.scene, Task))
    station.rig.simulated.tap(pawn)
    assert "did not count" in station.display.notice.words
    table.move(code, "rename", seat=2, name="Benedict")
    before, sounds = table.view(code).game, len(station.sounds)

    broker.start()
    eventually(lambda: b"Benedict" in bytes(getattr(station.display.scene, "view", b"")))
    assert (table.view(code).game, len(station.sounds)) == (before, sounds)
    station.rig.simulated.tap(pawn)
    eventually(lambda: "roll" in [cue for cue, _ in station.sounds.copy()])
    assert "roll" in [cue for cue, _ in table.app.api_inputs.sounds()]
    assert any(
        offer.move.__struct_config__.tag == "go" for offer in table.view(code, people[0]).choices
    )
    views = [bytes(d.scene.view) for d in station.screen.displays if isinstance(d.scene, Playing)]
    assert [view for view in views if b'"coins"' in view or b'"private":true' in view] == []


def test_a_double_click_at_an_extra_table_does_one_thing(linked):
    _, table, station = linked
    station.rig.simulated.press("ok")
    eventually(lambda: isinstance(station.display.scene, Playing))
    lobby = station.display.menu
    station.rig.simulated.press("ok")
    station.rig.simulated.press("next")
    eventually(lambda: station.display.menu.cursor == 1)
    assert (station.display.menu.key, table.view(station.display.code).phase) == (
        lobby.key,
        "lobby",
    )


def granted(address, login, topics):
    """Which of these subscriptions the broker allows."""
    answers, client = SimpleQueue(), Client(CallbackAPIVersion.VERSION2)
    client.on_connect = lambda *_: client.subscribe([(topic, 0) for topic in topics])
    client.on_subscribe = lambda _, __, ___, codes, ____: answers.put(codes)
    client.username_pw_set(*login)
    client.connect(*address)
    client.loop_start()
    codes = answers.get(timeout=20)
    client.disconnect()
    client.loop_stop()
    return [topic for topic, code in zip(topics, codes, strict=True) if not code.is_failure]


def test_a_station_reads_its_own_topic_only_and_nothing_once_unpaired(linked):
    broker, table, station = linked
    own = wire.down_topic("window")
    topics = [own, wire.down_topic("door"), wire.up_topic("window"), wire.PAIRING_TOPIC, "#"]
    login = (wire.username("window"), (b"window".hex() * 32)[:40])
    assert granted(broker.address, login, topics) == [own]
    assert granted(broker.address, (None,), topics) == []
    table.app.remote_stations.unpair("window")
    eventually(lambda: getattr(station.display.scene, "icon", "") == "link")
    assert list(table.app.controllers.by_name) == ["main"]


def test_bad_messages_are_dropped_and_logged_once(table, caplog):
    table.app.store.values.put({"stations": ["window"]})
    table.restart()
    for _ in range(3):
        table.app.remote_stations.receive(wire.up_topic("window"), b'{"type": "input"')
        table.app.remote_stations.receive(wire.up_topic("window"), b" " * 9000)
        table.app.remote_stations.receive(wire.up_topic("door"), b"{}")
    assert caplog.messages == [
        "A message from window was dropped: malformed.",
        "A message from window was dropped: too large.",
        "A message from a stranger was dropped: not paired.",
    ]
    assert "not connected" in table.app.remote_stations.paired["window"].devices()[0].detail
