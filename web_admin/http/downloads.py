"""Files that staff save or print."""

from io import BytesIO

from flask import request, send_file
from werkzeug import Response

from controller.contract import text
from controller.paper.geometry import PAPERS, Paper
from controller.problems import Malformed

# Listed here because Windows takes its types from a registry that other programs rewrite.
_TYPES = {
    "csv": "text/csv",
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def download(data: bytes, name: str) -> Response:
    kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    response = send_file(BytesIO(data), kind, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def chosen_paper() -> Paper:
    for paper in PAPERS:
        if paper == request.args.get("paper", "a4"):
            return paper
    raise Malformed(text("The paper must be a4 or letter."))
