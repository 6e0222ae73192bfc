"""Pairs smart boards. A board shows a number, and is let in once the teacher types it."""

import secrets
import threading
from dataclasses import dataclass

from controller.contract import text
from controller.problems import NotFound
from controller.tokens import new_token

_MOST_WAITING = 50


@dataclass
class _Request:
    number: str
    approved: bool = False


class Pairings:
    """The number grants nothing, so a class may see it. The secret stays in the board's cookie."""

    def __init__(self) -> None:
        self._waiting: dict[str, _Request] = {}
        self._lock = threading.Lock()

    def ask(self, secret: str) -> tuple[str, str]:
        """The board's secret and number: the same as before if it is still waiting."""
        with self._lock:
            if secret not in self._waiting:
                if len(self._waiting) >= _MOST_WAITING:
                    del self._waiting[next(iter(self._waiting))]
                secret = new_token()
                self._waiting[secret] = _Request(self._free_number())
            return secret, self._waiting[secret].number

    def is_waiting(self, secret: str) -> bool:
        return secret in self._waiting

    def approve(self, number: str) -> None:
        with self._lock:
            for request in self._waiting.values():
                if request.number == "".join(number.split()):
                    request.approved = True
                    return
        raise NotFound(text("No board is showing that number. Look at the board again."))

    def collect(self, secret: str) -> bool:
        """True once, after the teacher has approved."""
        with self._lock:
            approved = secret in self._waiting and self._waiting[secret].approved
            if approved:
                del self._waiting[secret]
            return approved

    def _free_number(self) -> str:
        taken = {request.number for request in self._waiting.values()}
        while (number := str(100_000 + secrets.randbelow(900_000))) in taken:
            pass
        return number
