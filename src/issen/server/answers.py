"""JSON answers, and the one shape that every error takes."""

import logging
from html import escape
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic_core import to_json
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from issen.core.editing.outline import capitalised
from issen.core.errors import IssenError
from issen.core.options import describe
from issen.server.refusal import Refusal

log = logging.getLogger("issen.server")

NO_DATABASE = Refusal(503, "the database cannot be reached just now", retry_after=2)

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Issen</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/css/base.css">
<link rel="stylesheet" href="/static/css/components.css">
<main class="page narrow">
<h1>That link did not work</h1>
<p>{}.</p>
<p><a class="button primary" href="/">See the games</a></p>
</main>
"""


def json_answer(content: object, status: int = 200) -> Response:
    """Much quicker than letting FastAPI encode it. Bytes are JSON already."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, media_type="application/json")


def refused(error: IssenError) -> Response:
    refusal = error if isinstance(error, Refusal) else Refusal(422, str(error))
    answer = json_answer({"detail": str(error).encode(errors="replace").decode()}, refusal.status)
    if refusal.retry_after is not None:
        answer.headers["retry-after"] = str(refusal.retry_after)
    if refusal.status == 401:
        answer.headers["www-authenticate"] = "Bearer"
    return answer


def refused_to(request: Request, error: IssenError) -> Response:
    """Someone who followed a link gets a page, where a program gets JSON."""
    answer = refused(error)
    if request.method != "GET" or not request.headers.get("accept", "").startswith("text/html"):
        return answer
    return HTMLResponse(_PAGE.format(escape(capitalised(str(error)))), answer.status_code)


def unreachable(error: DBAPIError) -> Response:
    log.error("the database failed: %s", error.orig)
    return refused(NO_DATABASE)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(IssenError)
    async def bad_input(request: Request, error: IssenError) -> Response:
        return refused_to(request, error)

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> Response:
        fault: Any = dict(error.errors()[0])
        place, *fault["loc"] = fault["loc"]
        if place == "body" and not fault["loc"] and fault["type"] != "value_error":
            return refused(IssenError("the body must be a JSON object, sent as application/json"))
        return refused_to(request, IssenError(describe(fault)))

    @app.exception_handler(OperationalError)
    @app.exception_handler(InterfaceError)
    @app.exception_handler(InternalError)  # a PostgreSQL that has become read-only
    async def no_database(request: Request, error: DBAPIError) -> Response:
        return unreachable(error)

    @app.exception_handler(Exception)
    async def fault(request: Request, error: Exception) -> Response:
        return refused(Refusal(500, "something went wrong on the server, and its log says what"))
