"""Things that a person can put right. Each carries a sentence that names the cause."""

from controller.contract import Text


class Problem(Exception):
    """`code` is for programs, and is sent with the sentence in API errors."""

    code = "problem"
    secret = False
    """Whether the sentence would tell a neighbour one of the caller's secrets."""

    def __init__(self, reason: Text, code: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code or type(self).code


class Malformed(Problem):
    code = "malformed"


class NotSignedIn(Problem):
    code = "unauthorized"


class Forbidden(Problem):
    code = "forbidden"


class NotFound(Problem):
    code = "not_found"


class Conflict(Problem):
    """The request is well formed, but cannot be met as things stand."""

    code = "refused"


class Unavailable(Problem):
    """The fault is ours or the machine's: a full disk, a bug in a game."""

    code = "unavailable"
