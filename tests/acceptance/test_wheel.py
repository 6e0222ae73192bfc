import subprocess
import sys
from zipfile import ZipFile

from tests.support.daemon import ROOT, Daemon

PACKAGES = ("cybertable", "web_admin", "controller", "hardware", "sounds", "sentences")


def test_the_wheel_runs_a_game_outside_the_checkout(tmp_path):
    build = (sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
        packed = set(wheel.namelist())
    sources = (path for name in PACKAGES for path in (ROOT / name).rglob("*") if path.is_file())
    wanted = {
        path.relative_to(ROOT).as_posix() for path in sources if "__pycache__" not in path.parts
    }
    assert wanted - packed == set()

    launch = f"import sys; sys.path[:0] = [{str(site)!r}]; from cybertable.cli import main; main()"
    command = (sys.executable, "-c", launch)
    with Daemon(tmp_path / "data", "--clock-rate", 200, command=command) as daemon:
        code = daemon.open_room("protection-and-deception")
        for move in ("add_bot", "add_bot", "start"):
            daemon.move(code, move)
        assert daemon.wait_for(code, lambda view: view["over"])["result"]
        for path in (f"/board/{code}", "/table", "/lessons/no-entry", "/api/screen.png"):
            assert daemon.get(path).status_code == 200, path
