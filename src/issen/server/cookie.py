"""The cookie in which a browser keeps its token."""

from sqlalchemy import select
from starlette.requests import HTTPConnection
from starlette.responses import Response

from issen.server.database import Database
from issen.server.schema import site
from issen.server.settings import DAY

_LASTS = 400 * DAY
"""The longest that browsers allow."""
_UNNAMED = "issen"
"""The name that 1.0.0 gave it. A guest may have no other key to their games."""


class Cookie:
    """Browsers share cookies between the ports of a host, so each database names its own."""

    def __init__(self, database: Database) -> None:
        with database.snapshot() as connection:
            self.name = f"issen-{connection.scalar(select(site.c.id))}"

    def read(self, request: HTTPConnection) -> str | None:
        return request.cookies.get(self.name) or request.cookies.get(_UNNAMED)

    def write(self, request: HTTPConnection, response: Response, token: str | None) -> None:
        """None signs the browser out. A room's server has no TLS, so `Secure` goes by scheme."""
        response.set_cookie(
            self.name,
            token or "",
            max_age=_LASTS if token else 0,
            httponly=True,
            samesite="lax",
            secure=request.url.scheme == "https",
        )

    def renew(self, request: HTTPConnection, response: Response) -> None:
        """For a request whose cookie has proved to be this server's."""
        self.write(request, response, self.read(request))
        if self.name not in request.cookies:
            response.delete_cookie(_UNNAMED)
