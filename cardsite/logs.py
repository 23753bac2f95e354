"""One line a request, and no secret in any line."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path

logger = logging.getLogger("cardsite.requests")

_LINK = re.compile(r"(/devices/link/)[^\s'\"]+", re.IGNORECASE)


class Redacting(logging.Formatter):
    """An export link is the only secret that appears in a path."""

    def format(self, record: logging.LogRecord) -> str:
        return _LINK.sub(r"\1[hidden]", super().format(record))


def log_requests(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def logged(request: HttpRequest) -> HttpResponseBase:
        began = time.perf_counter()
        response = get_response(request)
        path = _LINK.sub(r"\1[hidden]", escape_uri_path(request.path))[:200]
        milliseconds = 1000 * (time.perf_counter() - began)
        logger.info("%s %s %d %.0fms", request.method, path, response.status_code, milliseconds)
        return response

    return logged
