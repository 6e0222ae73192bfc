import pytest

from controller.problems import Malformed
from hardware.problems import problems
from tests.support.table import Table


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"volume": 7}, "volume"),
        ({"colume": 1}, "colume"),
        ({"language": "tlh"}, "language"),
        ({"led_map": ["goose-1"]}, "goose-1"),
        ({"hardware": {"lights": {"dma": 5}}}, "lights.dma"),
        ({"hardware": {"lights": {"count": -1}}}, "lights.count"),
    ],
)
def test_a_wrong_setting_is_refused_by_name_and_changes_nothing(table, changes, named):
    before = table.app.settings.current
    with pytest.raises(Malformed, match=named):
        table.app.settings.change({"calm": True, **changes})
    table.restart()
    assert table.app.settings.current == before


def test_new_hardware_settings_apply_without_a_restart(table):
    table.app.settings.change({"hardware": {"lights": {"count": 90}}})
    assert len(table.app.api_inputs.lights()) == 90
    table.app.api_inputs.press("ok")
    assert table.display.code


def test_the_file_gives_starting_values_and_staff_have_the_last_word(tmp_path):
    (tmp_path / "settings.toml").write_text("volume = 0.1\ncalm = true\nretention_days = -4\n")
    with Table(tmp_path) as table:
        table.app.settings.change({"volume": 0.5})
        table.restart()
        now, (fault,) = table.app.settings.current, table.app.settings.faults
    assert (now.volume, now.calm, now.retention_days) == (0.5, True, 30)
    assert "settings.toml" in str(fault)
    assert "retention_days" in str(fault)


def test_a_broken_file_is_named_and_the_table_still_starts(tmp_path):
    (tmp_path / "settings.toml").write_text("volume = = 3")
    with Table(tmp_path) as table:
        assert "settings.toml cannot be read" in str(table.app.settings.faults[0])
        assert table.rooms.answers()


def test_two_hardware_faults_from_the_file_can_be_mended_one_at_a_time(tmp_path):
    (tmp_path / "settings.toml").write_text("[hardware]\nlights.dma = 5\nbuttons.ok = 99\n")
    with Table(tmp_path) as table:
        table.app.settings.change({"hardware": {"lights": {"dma": 10}}})
        assert [p.setting for p in problems(table.app.settings.current.hardware)] == ["buttons.ok"]


def test_saving_a_whole_form_stores_only_what_changed(tmp_path):
    (tmp_path / "settings.toml").write_text("volume = 0.1")
    with Table(tmp_path) as table:
        lights = {"count": table.app.settings.current.hardware.lights.count}
        table.app.settings.change({"volume": 0.1, "calm": True, "hardware": {"lights": lights}})
        (tmp_path / "settings.toml").write_text("volume = 0.2\nhardware.lights.count = 90")
        table.restart()
        now = table.app.settings.current
    assert (now.volume, now.calm, now.hardware.lights.count) == (0.2, True, 90)


@pytest.mark.parametrize("bad", [b"a = " + b"[" * 5000, b"\xff\xfe", b"[" + b"a." * 2000 + b"a]"])
def test_the_table_starts_on_any_file_and_can_set_it_aside(tmp_path, bad):
    (tmp_path / "settings.toml").write_bytes(bad)
    with Table(tmp_path) as table:
        assert "settings.toml" in str(table.app.settings.faults[0])
        table.app.settings.set_file_aside()
        table.restart()
        assert table.app.settings.faults == []
    assert (tmp_path / "settings.toml.faulty").read_bytes() == bad
