"""What every request passes through: checks on where it came from and on its size and form."""

import asyncio
from collections.abc import Mapping
from urllib.parse import urlsplit

from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from issen.server.answers import refused
from issen.server.limits import LARGE_BODIES, Limiter, address_of
from issen.server.refusal import Refusal

USUAL_BODY = 64_000
MOST_HELD = 64_000_000
"""Bytes of unusually large bodies that are being read or served, all together."""
MOST_VALUES = 30_000
"""In a JSON body. It is parsed on the event loop, at a cost that goes by this and not by bytes."""
_SLOWEST_BODY = 60.0
_FILE_ROUTES = ("/api/records",)
"""Their bodies are files as people saved them, which the route itself reads."""

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = {
    b"content-security-policy": _POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, body_limits: Mapping[str, int], limiter: Limiter) -> None:
        self._app = app
        self._body_limits = body_limits
        self._limiter = limiter
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, _with_headers(send))
        elif scope["type"] == "websocket" and (
            _is_foreign(Headers(scope=scope)) or _has_nul(scope)
        ):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        held = 0
        try:
            if _has_nul(scope):
                raise Refusal(404, "no address has a NUL character")
            if scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                headers = Headers(scope=scope)
                if _is_foreign(headers):
                    raise Refusal(403, "another site may not act for you here")
                most = _most_bytes(headers, self._limit(scope["path"]))
                held = self._hold(most)
                body = await _read(receive, most)
                if len(body) > USUAL_BODY:
                    self._limiter.spend(LARGE_BODIES, address_of(HTTPConnection(scope)))
                if body and not scope["path"].startswith(_FILE_ROUTES) and _is_json(headers):
                    _check_json(body)
                receive = _replaying(body, receive)
        except Refusal as refusal:
            await refused(refusal)(scope, receive, send)
        else:
            await self._app(scope, receive, send)
        finally:
            self._held -= held

    def _hold(self, size: int) -> int:
        if size <= USUAL_BODY:
            return 0
        if self._held + size > MOST_HELD:
            raise Refusal(429, "too many large requests at once: try again in 5 s", 5)
        self._held += size
        return size

    def _limit(self, path: str) -> int:
        limits = (most for start, most in self._body_limits.items() if path.startswith(start))
        return max(limits, default=USUAL_BODY)


def _has_nul(scope: Scope) -> bool:
    """PostgreSQL cannot even compare text that has one."""
    return "\0" in scope["path"] or b"%00" in scope["query_string"]


def _is_foreign(headers: Headers) -> bool:
    """Whether a browser sent this for a page of another site. A program sends neither header."""
    site, origin = headers.get("sec-fetch-site"), headers.get("origin")
    if site in ("same-origin", "none"):
        return False
    if origin is None:
        return site is not None
    try:
        return urlsplit(origin).netloc.lower() != headers.get("host", "").lower()
    except ValueError:
        return True


def _is_json(headers: Headers) -> bool:
    return "json" in headers.get("content-type", "json").lower()


def _too_large(most: int) -> Refusal:
    return Refusal(413, f"this request may have at most {most // 1000:,} kB")


def _most_bytes(headers: Headers, limit: int) -> int:
    """How large the body may turn out to be."""
    if "transfer-encoding" in headers:
        return limit
    declared = headers.get("content-length", "0")
    if not declared.isdecimal() or len(declared) > 12 or int(declared) > limit:
        raise _too_large(limit)
    return int(declared)


async def _read(receive: Receive, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_SLOWEST_BODY):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > most:
                    raise _too_large(most)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise Refusal(408, "the request did not arrive whole")


def _check_json(body: bytes) -> None:
    """This parser bounds nesting and refuses half a surrogate pair, which no database stores."""
    if sum(map(body.count, b",[{")) > MOST_VALUES:
        raise Refusal(413, f"a request may hold at most {MOST_VALUES:,} values")
    try:
        from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(422, f"the body is not valid JSON: {error}") from None
    if b"\\u0000" in body and b"\\u0000" in body.replace(b"\\\\", b""):
        raise Refusal(422, "text may not have a NUL character")


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = message.get("headers", [])
            named = {name for name, _ in own}
            message["headers"] = [*own, *(each for each in _ALWAYS.items() if each[0] not in named)]
        await send(message)

    return sending
