"""Compresses the pages that Flask serves, and the parts of them that a page asks for again."""

import gzip

from flask import Response, request

_LEAST_BYTES = 1024


def compressed(response: Response) -> Response:
    is_page = response.mimetype == "text/html" or (
        response.is_json and not request.path.startswith("/api/")
    )
    if not is_page or response.direct_passthrough or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings.quality("gzip") and len(response.get_data()) >= _LEAST_BYTES:
        response.set_data(gzip.compress(response.get_data(), compresslevel=4, mtime=0))
        response.content_encoding = "gzip"
    return response
