"""What the self-test reports."""

from typing import NamedTuple

from controller.contract import Text


class Check(NamedTuple):
    """`name` is for programs. `detail` says what was found or, if not `ok`, what to do."""

    name: str
    title: Text
    ok: bool
    detail: Text


class CheckResults(NamedTuple):
    checks: tuple[Check, ...]

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)
