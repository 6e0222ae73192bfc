"""The hashes of tokens that grant rights: for programs, for browsers, and one-time links."""

from typing import Literal

from controller.store.database import Database
from controller.store.errors import CannotSave

TokenKind = Literal["program", "browser", "link"]
_KEPT = {"program": 1000, "browser": 200, "link": 10}


class StaffTokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, tuple[str, TokenKind]] = {}
        """Staff must be able to sign in on a full disk. Such a token lasts until a restart."""

    def add(self, key: str, role: str, kind: TokenKind) -> None:
        """The oldest of its kind gives way once there are too many."""
        try:
            self._save(key, role, kind)
        except CannotSave:
            if kind == "program":
                raise
            self._unsaved[key] = (role, kind)

    def _save(self, key: str, role: str, kind: TokenKind) -> None:
        with self._database.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO staff VALUES (?, ?, ?)", (key, role, kind))
            connection.execute(
                "DELETE FROM staff WHERE rowid IN "
                "(SELECT rowid FROM staff WHERE kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (kind, _KEPT[kind]),
            )

    def role(self, key: str) -> str | None:
        if (unsaved := self._unsaved.get(key)) and unsaved[1] != "link":
            return unsaved[0]
        role: str | None = self._database.value(
            "SELECT role FROM staff WHERE key = ? AND kind != 'link'", key
        )
        return role

    def use_link(self, key: str) -> bool:
        """Uses up a one-time link, and returns whether it was still valid."""
        if key in self._unsaved and self._unsaved[key][1] == "link":
            return self._unsaved.pop(key, None) is not None
        return bool(self._database.write("DELETE FROM staff WHERE key = ? AND kind = 'link'", key))

    def remove(self, key: str) -> None:
        if not self._unsaved.pop(key, None):
            self._database.write("DELETE FROM staff WHERE key = ?", key)

    def remove_links(self) -> None:
        self.remove_all("technician", "link")

    def revoke(self, *keys: str) -> None:
        """Notes that these tokens or passwords have ended. Removing a token does so by itself."""
        with self._database.transaction() as connection:
            connection.executemany("INSERT OR IGNORE INTO revoked VALUES (?)", zip(keys))
            connection.execute("DELETE FROM staff WHERE key IN revoked")

    def revoked(self) -> set[str]:
        return {key for (key,) in self._database.rows("SELECT key FROM revoked")}

    def copy_from(self, other: "StaffTokens") -> None:
        rows = other._database.rows("SELECT * FROM staff WHERE kind != 'link' ORDER BY rowid")
        with self._database.transaction() as connection:
            connection.executemany("INSERT OR IGNORE INTO staff VALUES (?, ?, ?)", rows)
            self.revoke(*other.revoked())

    def remove_all(self, role: str, kind: TokenKind, except_key: str = "") -> None:
        for key, unsaved in list(self._unsaved.items()):
            if unsaved == (role, kind) and key != except_key:
                del self._unsaved[key]
        self._database.write(
            "DELETE FROM staff WHERE role = ? AND kind = ? AND key != ?", role, kind, except_key
        )
