import re

import msgspec
import pytest

from controller.setup.settings import Settings
from tests.support.admin import refusal


def paths_in(table, prefix=""):
    for name, value in table.items():
        yield from (
            paths_in(value, f"{prefix}{name}.") if isinstance(value, dict) else [prefix + name]
        )


def test_every_setting_has_a_field(client):
    pages = client.get("/admin/settings").text + client.get("/admin/backups").text
    settings = msgspec.to_builtins(Settings())
    wanted = {*paths_in(settings), *settings["hardware"]["readers"][0]}
    assert wanted - set(re.findall(r'name="(.*?)"', pages)) == {"led_map", "hardware.readers"}


def test_a_change_reaches_the_devices_at_once(table, client):
    client.post("/admin/settings", json={"hardware": {"lights": {"count": 100}}})
    assert len(table.app.api_inputs.lights()) == 100


@pytest.mark.parametrize("output", ["Device", "An unplugged one, USB Audio"])
def test_a_chosen_speaker_is_used_at_once_and_stays_in_the_list(table, client, output):
    client.post("/admin/settings", json={"hardware": {"audio_device": output}})
    assert table.app.station.screen.output == output
    page = client.get("/admin/settings").text
    assert f'<option value="{output}" selected>' in page
    assert "USB Speaker (Device)" in page


def test_the_test_sound_plays_or_says_why_not(table, client):
    assert client.post("/admin/settings/test-sound", json={}).status_code == 200
    assert table.app.station.sounds[-1] == ("start", 0.8)
    client.post("/admin/settings", json={"muted": True})
    assert "muted" in refusal(client.post("/admin/settings/test-sound", json={}))


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("", {"hardware": {"buttons": {"ok": 23}}}, "GPIO 23 is already taken"),
        ("", {"retention_days": 0}, "retention_days"),
        ("/readers/1", {"name": "second"}, "own chip select"),
        ("/readers/0", {"place": "moon"}, "no point called"),
        ("/readers/5", {}, "no longer there"),
        ("/readers/1/remove", {}, "no longer there"),
    ],
)
def test_a_wrong_value_is_named_and_changes_nothing(table, client, path, body, cause):
    assert cause in refusal(client.post(f"/admin/settings{path}", json=body))
    assert table.app.settings.current == Settings()


def test_readers_are_added_and_removed(table, client):
    client.post("/admin/settings/readers/1", json={"name": "b", "chip_select": 1, "place": "core"})
    client.post("/admin/settings/readers/0/remove")
    assert [(reader.name, reader.place) for reader in table.app.station.rig.readers] == [
        ("b", "core")
    ]


def test_a_value_that_was_passed_over_is_shown(table, client):
    table.app.settings.file_faults.append("In settings.toml: volume")
    assert "In settings.toml: volume" in client.get("/admin/settings").text


def test_a_readers_gain_is_checked_saved_and_shown(table, client):
    path = "/admin/settings/readers/0"
    assert "38, 43 or 48, not 40" in refusal(client.post(path, json={"gain": 40}))
    client.post(path, json={"gain": 43})
    assert table.app.settings.current.hardware.readers[0].gain == 43
    assert re.search(r'name="gain"[^>]* value="43"', client.get("/admin/settings").text)
