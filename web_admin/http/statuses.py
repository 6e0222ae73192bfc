"""The web side's own problems, and the HTTP status and JSON form of every problem."""

from collections.abc import Iterable

import msgspec

from controller import problems
from controller.contract import text
from controller.contract.translator import Translator
from controller.problems import Problem


class WrongMethod(Problem):
    code = "wrong_method"

    def __init__(self, allowed: Iterable[str]) -> None:
        super().__init__(text("This address does not take that kind of request."))
        self.allowed = sorted(allowed)


class TooSlow(Problem):
    code = "too_slow"


class TooLarge(Problem):
    code = "too_large"


class TooMany(Problem):
    code = "too_many_requests"

    retry_seconds = 1


_STATUSES = {
    problems.Malformed: 400,
    problems.NotSignedIn: 401,
    problems.Forbidden: 403,
    problems.NotFound: 404,
    WrongMethod: 405,
    TooSlow: 408,
    problems.Conflict: 409,
    TooLarge: 413,
    TooMany: 429,
    problems.Unavailable: 503,
}


def status_of(problem: Problem) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 500)


def headers_for(problem: Problem) -> dict[str, str]:
    if isinstance(problem, WrongMethod):
        return {"Allow": ", ".join(problem.allowed)}
    if isinstance(problem, TooMany):
        return {"Retry-After": str(problem.retry_seconds)}
    return {"WWW-Authenticate": "Bearer"} if isinstance(problem, problems.NotSignedIn) else {}


def error_json(problem: Problem, translator: Translator) -> bytes:
    error = {"code": problem.code, "message": translator.say(problem.reason)}
    return msgspec.json.encode({"error": {**error, "secret": True} if problem.secret else error})
