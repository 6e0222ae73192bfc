import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from controller.contract import Piece
from controller.problems import Conflict
from controller.store import schema
from controller.store.errors import CannotSave, DamagedData, NewerData
from controller.store.folder import DATABASE_NAME, Store
from controller.store.lock import sole_use


def test_only_its_owner_can_read_the_folder(tmp_path):
    with Store(tmp_path / "data") as store:
        store.values.put({"a": 1})
        modes = {stat.S_IMODE(path.stat().st_mode) for path in store.folder.iterdir()}
    assert (stat.S_IMODE(store.folder.stat().st_mode), modes) == (0o700, {0o600})


def test_store_calls_in_one_transaction_see_each_other_and_fail_together(tmp_path):
    with Store(tmp_path) as store, ThreadPoolExecutor(1) as other_thread:

        def interrupted():
            with store.database.transaction():
                store.values.put({"a": 1})
                store.values.update("a", lambda a: a + 1)
                assert store.values.get("a") == 2
                assert other_thread.submit(store.values.get, "a").result() is None
                raise KeyError

        with pytest.raises(KeyError):
            interrupted()
        assert store.values.get("a") is None


def test_commits_are_durable(tmp_path):
    with Store(tmp_path) as store, store.database.transaction() as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_migration_runs_after_a_copy_and_keeps_the_data(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        store.tags.bind({"04A1B2C3": Piece("no-entry", "worm")})
    version = len(schema.MIGRATIONS)
    step = ("ALTER TABLE tags ADD COLUMN note TEXT DEFAULT 'new'",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with Store(tmp_path) as store:
        assert store.database.rows("SELECT piece, note FROM tags") == [("worm", "new")]
    with closing(sqlite3.connect(tmp_path / f"cybertable.version-{version}.db")) as copy:
        assert copy.execute("SELECT * FROM tags").fetchall() == [("04A1B2C3", "no-entry", "worm")]


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    Store(tmp_path).close()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE tags", "NONSENSE")))
        with pytest.raises(CannotSave):
            Store(tmp_path)
    with Store(tmp_path) as store:
        assert store.tags.all() == {}


def test_newer_data_is_refused_untouched(tmp_path):
    with Store(tmp_path) as store:
        store.database.write("PRAGMA user_version = 99")
    before = (tmp_path / DATABASE_NAME).read_bytes()
    with pytest.raises(NewerData):
        Store(tmp_path)
    assert (tmp_path / DATABASE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_never_overwritten(tmp_path):
    (tmp_path / DATABASE_NAME).write_bytes(b"scrambled" * 999)
    with pytest.raises(DamagedData):
        Store(tmp_path)
    assert (tmp_path / DATABASE_NAME).read_bytes() == b"scrambled" * 999


def test_a_full_disk_is_named_and_leaves_no_half_write(tmp_path):
    with Store(tmp_path) as store:
        store.database._writer.execute("PRAGMA max_page_count = 1")
        with pytest.raises(CannotSave, match="disk is full"):
            store.values.put({"small": 1, "large": "x" * 100_000})
        assert store.values.get("small") is None


def test_one_daemon_holds_a_folder_at_a_time(tmp_path):
    with sole_use(tmp_path), pytest.raises(Conflict, match="already running"), sole_use(tmp_path):
        pass
