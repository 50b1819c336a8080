"""What every route of a table is told, and how it answers."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Query, Response
from starlette.requests import HTTPConnection

from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Asker, asker
from issen.server.routes.bodies import AtSeat, SeatNumber, Version
from issen.server.tables import views
from issen.server.tables.model.table import Table


@dataclass(slots=True)
class Asking(Asker):
    since: int | None
    seat: int | None
    screen: bool

    def seat_in(self, body: AtSeat | None) -> int | None:
        """The seat that the body names, which the answer then shows, or else the query's."""
        if body is not None and body.seat is not None:
            self.seat = body.seat
        return self.seat

    def viewer(self, table: Table) -> views.Viewer:
        return views.Viewer(self.player_id, table.seat_for(self.player_id, self.seat), self.screen)

    async def pace(self, entries: int) -> None:
        """Sending a long game takes milliseconds, so one address may not have it without pause."""
        if entries > limits.LONG_READ:
            await self.server.limiter.pace(limits.LONG_READS, self.address)

    async def answer(self, table: Table) -> Response:
        await self.pace(table.log.version(self.viewer(table).seat) - (self.since or 0))
        await views.drawn(table, partial(self.viewer, table))
        viewer = self.viewer(table)
        now, layout = self.server.uptime.now(), self.since is None
        return json_answer(views.table_json(table, viewer, now, self.since or 0, layout=layout))


async def asking(
    request: HTTPConnection,
    since: Annotated[Version | None, Query(description="Only later entries of the log.")] = None,
    seat: Annotated[SeatNumber | None, Query(description="Which of your seats.")] = None,
    screen: Annotated[bool, Query(description="Add the scene and the layout.")] = False,
) -> Asking:
    who = await asker(request)
    if who.visitor and (table_id := request.path_params.get("table_id")):
        await who.server.background.note_request(table_id, who.visitor.id)
    return Asking(who.server, who.visitor, who.address, since, seat, screen)


Asked = Annotated[Asking, Depends(asking)]
