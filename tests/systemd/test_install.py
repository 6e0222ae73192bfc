"""The installer, always against a scratch root, with stand-ins for pip and the running system."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from controller.setup.selftest import Computer
from controller.setup.selftest.pi import pi_checks
from cybertable.commands.station import station
from hardware.config import HardwareConfig
from tests.support.hardware import STOCK_CONFIG_TXT, fresh_pi, put
from tests.support.outside import program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")

SYSTEMD = Path(__file__).parents[2] / "systemd"

# It makes a release whose pip does nothing, and whose Python is otherwise the real one.
PYTHON = f"""#!/bin/sh
[ "$1" = --version ] && exit
for release; do :; done
mkdir -p "$release/bin"
printf '#!/bin/sh\\n[ "$2" = pip ] && exit ${{PIP_STATUS:-0}}\\nexec {sys.executable} "$@"\\n' \\
    >"$release/bin/python"
cat >"$release/bin/cybertable" <<'PROGRAM'
#!/bin/sh
[ "$1" = broker-config ] && exec {sys.executable} -m cybertable "$@"
echo "link for $*"
PROGRAM
chmod +x "$release"/bin/*
"""
# A broken version migrates the data, and then fails to start.
SYSTEMCTL = """#!/bin/sh
root=$(dirname "$0")/..
echo "$*" >>"$root/systemctl.log"
if [ "$*" = "restart cybertable" ] && grep -q broken "$root/etc/systemd/system/cybertable.service"
then
    echo migrated >"$root/var/lib/cybertable/matches"
    exit 1
fi
"""


class Card:
    def __init__(self, folder: Path, generation: int = 4) -> None:
        self.root = fresh_pi(folder / "sd card", generation)
        self.source = folder / "source"
        self.config_txt = self.root / "boot/firmware/config.txt"
        self.matches = put(self.root, "var/lib/cybertable/matches", "kept")
        self._tools = put(folder, "tools/python3", PYTHON).parent
        (self._tools / "python3").chmod(0o755)
        put(self._tools, "sync", "#!/bin/sh\n").chmod(0o755)
        put(self.root, "stand-ins/systemctl", SYSTEMCTL).chmod(0o755)
        shutil.copytree(SYSTEMD, self.source / "systemd")
        packages = ("cybertable", "web_admin", "controller", "hardware", "sounds", "sentences")
        for part in (*packages, "docs/lessons"):
            put(self.source, f"{part}/file")
        for file in (
            "pyproject.toml",
            "README.md",
            "requirements/build.txt",
            "requirements/pi.txt",
        ):
            put(self.source, file)

    def install(self, *options: str, **environment: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.source / "systemd/install", "--root", self.root, *options],
            env={**os.environ, "PATH": f"{self._tools}:{os.environ['PATH']}", **environment},
            capture_output=True,
            text=True,
        )

    def new_version(self, note: str) -> None:
        with (self.source / "systemd/cybertable.service").open("a") as unit:
            unit.write(f"# {note}\n")

    def log(self) -> str:
        return (self.root / "systemctl.log").read_text()

    def files(self) -> dict[str, object]:
        return {
            str(path.relative_to(self.root)): path.readlink() if link else path.read_bytes()
            for path in self.root.rglob("*")
            if ((link := path.is_symlink()) or path.is_file()) and path.name != "systemctl.log"
        }


@pytest.fixture
def card(tmp_path: Path) -> Card:
    return Card(tmp_path)


@pytest.fixture
def installed(card: Card) -> Card:
    assert card.install().returncode == 0
    return card


@pytest.mark.parametrize("generation", [3, 4, 5])
def test_a_fresh_card_then_passes_the_self_test(tmp_path: Path, generation: int) -> None:
    card = Card(tmp_path, generation)
    result = card.install()
    assert result.returncode == 0, result.stderr
    assert all(check.ok for check in pi_checks(HardwareConfig(), Computer(card.root)))
    assert card.config_txt.read_text().startswith(STOCK_CONFIG_TXT)
    assert card.files()["boot/firmware/config.txt.before-cybertable"] == STOCK_CONFIG_TXT.encode()
    assert "enable cybertable\nrestart cybertable" in card.log()
    assert b"\nno-resolv" in card.files()["etc/NetworkManager/dnsmasq-shared.d/60-cybertable.conf"]
    assert "127.0.1.1 cybertable" in (card.root / "etc/hosts").read_text()
    for said in ("http://cybertable.local", "link for sign-in-link", "sudo reboot"):
        assert said in result.stdout


def test_running_it_again_changes_nothing(installed: Card) -> None:
    before = installed.files()
    result = installed.install()
    assert (result.returncode, installed.files()) == (0, before)
    assert "reboot" not in result.stdout


@pytest.mark.parametrize(
    "options", [(), ("--uninstall",), ("--extra-tables",), ("--station-of", "main.test")]
)
def test_a_dry_run_changes_nothing(installed: Card, options: tuple[str, ...]) -> None:
    installed.new_version("better")
    before, log = installed.files(), installed.log()
    result = installed.install("--dry-run", "--name", "other", *options)
    assert (result.returncode, installed.files()) == (0, before)
    assert "would run: systemctl" in result.stdout
    assert installed.log() == log


def test_an_upgrade_keeps_the_data_and_leaves_one_release(installed: Card) -> None:
    installed.new_version("better")
    assert installed.install().returncode == 0
    assert b"# better" in installed.files()["etc/systemd/system/cybertable.service"]
    assert installed.matches.read_text() == "kept"
    assert len(list(installed.root.glob("opt/cybertable/releases/*"))) == 1
    assert len(list(installed.root.glob("var/lib/cybertable*"))) == 1


def test_a_version_that_does_not_start_is_taken_back_with_its_migration(installed: Card) -> None:
    before = installed.files()
    installed.new_version("broken")
    result = installed.install()
    assert (result.returncode, installed.files()) == (1, before)
    assert "the old one is back" in result.stderr
    assert installed.log().endswith("restart cybertable\n")


def test_going_back_removes_the_files_that_the_old_version_lacked(card: Card) -> None:
    newer = card.source / "systemd/modprobe.conf"
    newer.unlink()
    assert card.install().returncode == 0
    before = card.files()
    shutil.copy(SYSTEMD / newer.name, newer)
    card.new_version("broken")
    assert (card.install().returncode, card.files()) == (1, before)


def test_wifi_is_switched_on_only_where_a_missing_country_blocks_it(card: Card) -> None:
    assert "nmcli radio wifi on" in card.install().stdout
    put(card.root, "boot/firmware/cmdline.txt", "rootwait cfg80211.ieee80211_regdom=GB")
    assert "nmcli" not in card.install().stdout


def test_a_failed_build_never_stops_the_table(installed: Card) -> None:
    before = installed.files()
    installed.new_version("better")
    assert installed.install(PIP_STATUS="1").returncode == 1
    assert installed.files() == before
    assert "stop" not in installed.log()


def test_uninstalling_keeps_the_data_and_other_peoples_boot_lines(installed: Card) -> None:
    installed.config_txt.write_text(installed.config_txt.read_text() + "gpu_mem=64\n")
    assert installed.install("--uninstall").returncode == 0
    assert installed.config_txt.read_text() == STOCK_CONFIG_TXT + "gpu_mem=64\n"
    left = [name for name in installed.files() if "cybertable" in name and "config.txt" not in name]
    assert left == ["var/lib/cybertable/matches"]


def test_boot_lines_follow_the_tables_settings(tmp_path: Path) -> None:
    card = Card(tmp_path, generation=5)
    put(card.root, "var/lib/cybertable/settings.toml", "[hardware.lights]\ncount = 100")
    assert card.install("--name", "table-2").returncode == 0
    assert "num_leds=100" in card.config_txt.read_text()
    assert (card.root / "etc/hostname").read_text() == "table-2\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--name", "Table 2"], "small letters"),
        (["--forse"], "no option"),
        (["--station-of", "a b", "--name", "door"], "name or address"),
        (["--station-of", "main.test:70000", "--name", "door"], "name or address"),
        (["--station-of", "main.test"], "a name of its own"),
        (["--extra-tables", "--station-of", "main.test"], "Choose one"),
    ],
)
def test_a_wrong_option_changes_nothing(card: Card, options: list[str], cause: str) -> None:
    before = card.files()
    assert cause in card.install(*options).stderr
    assert card.files() == before


@pytest.mark.parametrize("undoing", ["--alone", "--uninstall"])
def test_the_broker_keeps_its_passwords_over_an_upgrade_until_undone(
    card: Card, undoing: str
) -> None:
    program("mosquitto")
    (card.root / "var/lib/mosquitto").mkdir()
    first = card.install("--extra-tables")
    assert first.returncode == 0, first.stderr
    assert re.search("apt-get install .* mosquitto", first.stdout)
    names = ("etc/mosquitto/conf.d/cybertable.conf", "var/lib/mosquitto/cybertable.json")
    kept = {name: card.files()[name] for name in (*names, "var/lib/cybertable/broker.json")}
    assert f"plugin_opt_config_file {card.root / names[1]}" in (card.root / names[0]).read_text()

    card.new_version("better")
    assert card.install().returncode == 0
    assert kept.items() <= card.files().items()
    assert card.log().endswith("restart mosquitto\nrestart cybertable\n")

    assert card.install(undoing).returncode == 0
    assert not kept.keys() & card.files().keys()
    assert "try-restart mosquitto" in card.log()


def test_an_extra_table_stays_one_over_an_upgrade_until_undone(card: Card) -> None:
    unit = card.root / "etc/systemd/system/cybertable.service.d/station.conf"
    assert card.install("--station-of", "main.test", "--name", "door").returncode == 0
    card.new_version("better")
    result = card.install()
    assert result.returncode == 0, result.stderr
    _, command, *arguments = unit.read_text().splitlines()[-1].split()
    given = station.make_context(command, arguments).params
    assert (command, given["broker"], given["name"]) == ("station", ("main.test", 1883), "door")
    assert "http://main.test/admin/extra-tables" in result.stdout
    assert "healthz" not in result.stdout
    assert "healthz" in card.install("--alone").stdout
    assert not unit.exists()


def test_another_computer_is_refused(card: Card) -> None:
    (card.root / "proc/device-tree/model").unlink()
    assert "no Raspberry Pi" in card.install().stderr


def test_shellcheck_finds_nothing() -> None:
    program("shellcheck")
    subprocess.run(["shellcheck", "-x", "-a", SYSTEMD / "install", SYSTEMD / "command"], check=True)
