"""Who may run games and change the set-up. There is no default password."""

import hashlib
import hmac
import secrets
import threading
from typing import Literal, cast

from controller.contract import text
from controller.problems import Malformed
from controller.store.folder import Store
from controller.tokens import new_token, token_key

Role = Literal["board", "teacher", "technician"]
"""A paired board makes the table's moves; a teacher runs games; a technician may do everything."""
PasswordRole = Literal["teacher", "technician"]

SHORTEST_PASSWORD = 8
_PASSWORD_ROLES: tuple[PasswordRole, ...] = ("technician", "teacher")


class Staff:
    def __init__(self, store: Store) -> None:
        self._tokens = store.staff
        self._values = store.values
        self._transaction = store.database.transaction
        self._setting_password = threading.Lock()
        # Each hash takes 16 MiB and a core, and a whole class may be guessing.
        self._checking = threading.Semaphore(2)

    def program_token(self) -> str:
        """A technician's token that outlives a change of password."""
        token = new_token()
        self._tokens.add(token_key(token), "technician", "program")
        return token

    def browser_token(self, role: Role) -> str:
        token = new_token()
        self._tokens.add(token_key(token), role, "browser")
        return token

    def role_of(self, token: str) -> Role | None:
        return cast("Role | None", self._tokens.role(token_key(token)))

    def sign_out(self, token: str) -> None:
        self._tokens.remove(token_key(token))

    def unpair_boards(self) -> None:
        self._tokens.remove_all("board", "browser")

    def revoke_program_tokens(self) -> None:
        self._tokens.remove_all("technician", "program")

    def new_link(self) -> str:
        """The path of a link that signs its first opener in as a technician."""
        secret = new_token()
        self._tokens.add(token_key(secret), "technician", "link")
        return f"/sign-in/{secret}"

    def use_link(self, secret: str) -> str | None:
        """A browser's token, or None if the link is wrong or used."""
        is_valid = self._tokens.use_link(token_key(secret))
        return self.browser_token("technician") if is_valid else None

    def has_password(self, role: PasswordRole) -> bool:
        return self._values.get(f"password:{role}") is not None

    def set_password(self, role: PasswordRole, password: str, keep_token: str = "") -> None:
        """Signs out every browser of that role but the one holding `keep_token`."""
        if len(password) < SHORTEST_PASSWORD:
            reason = text("A password needs at least {n} characters.", n=SHORTEST_PASSWORD)
            raise Malformed(reason, "bad_password")
        # Hashing is slow, so it stays outside the transaction, which would hold up moves.
        with self._setting_password:
            if any(self._matches(other, password) for other in _PASSWORD_ROLES if other != role):
                reason = text("The teacher and the technician need different passwords.")
                raise Malformed(reason, "bad_password")
            salt = secrets.token_hex(16)
            stored = {"salt": salt, "scrypt": _hashed(password, salt)}
            with self._transaction():
                self._revoke_password(role)
                self._values.put({f"password:{role}": stored})
                self._tokens.remove_all(role, "browser", except_key=token_key(keep_token))
                if role == "technician":
                    self._tokens.remove_links()

    def forget_passwords(self) -> None:
        with self._transaction():
            self._tokens.remove_links()
            for role in _PASSWORD_ROLES:
                self._revoke_password(role)
                self._tokens.remove_all(role, "browser")

    def role_for_password(self, password: str) -> PasswordRole | None:
        with self._checking:
            return next((role for role in _PASSWORD_ROLES if self._matches(role, password)), None)

    def _revoke_password(self, role: PasswordRole) -> None:
        if stored := self._values.get(f"password:{role}"):
            self._tokens.revoke(stored["salt"])
            self._values.delete(f"password:{role}")

    def _matches(self, role: PasswordRole, password: str) -> bool:
        stored = self._values.get(f"password:{role}")
        return bool(stored) and hmac.compare_digest(
            stored["scrypt"], _hashed(password, stored["salt"])
        )


def carry_revocations_over(present: Store, restored: Store) -> None:
    """Ends in `restored` each token that has ended since. A changed password stays changed."""
    revoked = present.staff.revoked()
    restored.staff.revoke(*revoked)
    for name in (f"password:{role}" for role in _PASSWORD_ROLES):
        if (old := restored.values.get(name)) and old["salt"] in revoked:
            restored.values.delete(name)
            if new := present.values.get(name):
                restored.values.put({name: new})


def _hashed(password: str, salt: str) -> str:
    secret = password.encode(errors="replace")
    return hashlib.scrypt(secret, salt=salt.encode(), n=2**14, r=8, p=5).hex()
