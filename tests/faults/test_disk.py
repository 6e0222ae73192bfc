"""A disk that is full or read-only. The limits are put on the daemon's own process alone."""

import os
import resource
from contextlib import contextmanager
from random import Random

from tests.support.daemon import COMMAND, Daemon, cybertable
from tests.support.players import next_move, play, seated

RUN = ("run", "--host", "127.0.0.1", "--port", "0", "--hardware", "virtual", "--screen", "off")
# Root may write anywhere, unless it gives that up.
OBEYING_MODES = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


def with_files_up_to(size):
    return ("prlimit", f"--fsize={size}:unlimited", *COMMAND)


def limit_files(daemon, size):
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def sentence(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def test_on_a_full_disk_moves_are_refused_until_there_is_space_even_across_a_restart(tmp_path):
    with Daemon(tmp_path) as daemon:
        code, tokens = seated(daemon, "cybersafety", "main")
        play(daemon, code, tokens, Random(1), moves=4)
        token, move = next_move(daemon, code, tokens, Random(2))
        before = daemon.view(code, token)["game"]

        # The next commit gets part of a page written.
        size = (tmp_path / "cybertable.db-wal").stat().st_size + 1000
        limit_files(daemon, size)
        refused = daemon.try_move(code, move, token, id="retried")
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "cannot_save")
        assert "nothing was saved" in daemon.get("/host").text
        assert daemon.get("/healthz").status_code == 200
        assert daemon.view(code, token)["game"] == before

        daemon.kill()
        daemon.command = with_files_up_to(size)
        daemon.start()
        assert daemon.try_move(code, "resume").status_code == 503
        assert daemon.view(code, token)["game"] == before

        limit_files(daemon, resource.RLIM_INFINITY)
        daemon.move(code, "resume")
        assert daemon.move(code, move, token, id="retried")["game"] != before
        assert "nothing was saved" not in daemon.get("/host").text


def test_a_folder_that_turns_read_only_loses_nothing_and_is_named_at_the_next_start(tmp_path):
    command = (*OBEYING_MODES, *COMMAND)
    with Daemon(tmp_path, command=command) as daemon:
        code, tokens = seated(daemon, "cybersafety")
        with read_only(tmp_path):
            play(daemon, code, tokens, Random(1), moves=4)
            before = daemon.view(code)["game"]
            download = daemon.http.post(
                "/admin/backups/download",
                data={"during_match": "1"},
                headers=daemon.headers("host"),
            )
            assert download.status_code == 503
            assert "read-only" in download.json()["error"]["message"]
            assert daemon.stop() == 0
            assert "read-only" in sentence(cybertable(*RUN, "--data", tmp_path, command=command))
        assert daemon.start().view(code)["game"] == before


def test_a_first_start_on_a_full_disk_says_so_and_spoils_nothing(tmp_path):
    with Daemon(tmp_path, command=with_files_up_to(2000)) as daemon:
        link = daemon.process.stdout.readline().split()[-1]
        daemon.http.get(link)
        assert "The disk is full" in daemon.http.get("/admin").text
    assert cybertable("token", "--data", tmp_path).returncode == 0
    assert not (tmp_path / "set-aside").exists()
