import json
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from controller.setup.settings import SettingsStore
from controller.store.folder import Store
from controller.store.lock import sole_use
from cybertable.commands.selftest import selftest
from tests.support.hardware import put


def run(data: Path, hardware: str, *more: str) -> Result:
    return CliRunner().invoke(selftest, ["--data", str(data), "--hardware", hardware, *more])


@pytest.mark.parametrize("hardware", ["virtual", "emulated"])
def test_it_passes_with_no_real_hardware_and_makes_no_folder(tmp_path, hardware, request):
    if hardware == "emulated":
        request.getfixturevalue("pi_extra")
    result = run(tmp_path / "data", hardware, "--json")
    findings = json.loads(result.stdout)
    assert (result.exit_code, findings["ok"]) == (0, True)
    assert {tuple(check) for check in findings["checks"]} == {("name", "ok", "detail")}
    assert {"reader:reader", "lights", "buttons"} < {check["name"] for check in findings["checks"]}
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("settings", "named"),
    [("[hardware.buttons]\nok = 40", "buttons.ok"), ("[hardware", "settings.toml")],
)
def test_a_wrong_settings_file_fails_by_name(tmp_path: Path, settings: str, named: str) -> None:
    put(tmp_path, "settings.toml", settings)
    result = run(tmp_path, "virtual")
    assert result.exit_code == 1
    assert "FAILED" in result.stdout
    assert named in result.stdout


def test_it_uses_what_was_set_on_the_admin_page(tmp_path: Path) -> None:
    with Store(tmp_path) as store:
        SettingsStore(store.values, tmp_path).change({"hardware": {"readers": [{"name": "wand"}]}})
    assert "reader:wand" in run(tmp_path, "virtual", "--json").stdout


def test_it_leaves_a_running_daemons_devices_alone(tmp_path: Path) -> None:
    with sole_use(tmp_path):
        checks = json.loads(run(tmp_path, "pi", "--json").stdout)["checks"]
    names = {check["name"] for check in checks}
    assert "devices" in names
    assert "lights" not in names
