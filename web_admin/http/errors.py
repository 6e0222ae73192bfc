"""Turns any exception into a reply: JSON for programs and scripts, a page for people."""

import logging
from urllib.parse import urlencode

from flask import redirect, request
from werkzeug import Response, exceptions

from controller.contract import Refused, text
from controller.problems import Forbidden, Malformed, NotFound, NotSignedIn, Problem
from web_admin.http.access import visitor
from web_admin.http.replies import json_reply, page, pages
from web_admin.http.statuses import TooLarge, WrongMethod, error_json, headers_for, status_of

_log = logging.getLogger(__name__)


def answer(error: Exception) -> Response:
    problem = _as_problem(error)
    if request.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        response = json_reply(error_json(problem, pages().translator), status_of(problem))
    elif isinstance(problem, NotSignedIn | Forbidden) and _signing_in_would_help():
        return redirect("/sign-in?" + urlencode({"next": request.path}))
    else:
        response = page("pages/problem.html", status_of(problem), reason=problem.reason)
    response.headers.update(headers_for(problem))
    return response


def _signing_in_would_help() -> bool:
    by_browser = request.method == "GET" and "Authorization" not in request.headers
    return by_browser and not visitor().is_staff


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Refused():
            return Malformed(error.reason)
        case exceptions.NotFound():
            return NotFound(text("There is nothing at this address."))
        case exceptions.MethodNotAllowed():
            return WrongMethod(error.valid_methods or ())
        case exceptions.RequestEntityTooLarge():
            return TooLarge(text("That request is too large."))
        case exceptions.HTTPException():
            return Malformed(text("That request could not be read."))
    # The rule, not the path, which may hold a one-time secret.
    _log.error("%s %s failed.", request.method, request.url_rule, exc_info=error)
    return Problem(text("Something went wrong at the table. The log has the cause."), "fault")
