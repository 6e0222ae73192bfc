import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.outside import program

UNIT = Path(__file__).parents[2] / "systemd/cybertable.service"


def analyse(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([program("systemd-analyze"), *arguments], capture_output=True, text=True)


def test_the_unit_verifies(tmp_path: Path) -> None:
    unit = tmp_path / UNIT.name
    unit.write_text(
        UNIT.read_text().replace("/opt/cybertable/current/bin/cybertable", sys.executable)
    )
    console = shutil.copy(UNIT.with_stem("cybertable-console"), tmp_path)
    result = analyse("verify", "--man=no", unit, console)
    assert result.returncode == 0, result.stderr
    assert "cybertable" not in result.stderr


def test_its_exposure_is_at_most_two_and_a_half() -> None:
    result = analyse("security", "--offline=true", "--threshold=25", UNIT)
    assert result.returncode == 0, result.stdout
