"""Reads spreadsheets for the form's tables."""

from dataclasses import dataclass

from fastapi import APIRouter, FastAPI, Request, Response

from issen.core.files.sheets import MOST_BYTES, Sheet, read_sheets
from issen.server import errands, limits
from issen.server.answers import json_answer
from issen.server.auth import Who
from issen.server.services import Services

router = APIRouter(prefix="/api/sheets", tags=["workshop"])

READING = errands.Kind("reading this sheet", 5)
SHEETS = limits.Rate("sheets from this address", 200, 60, by_address=True)

_A_FILE = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


@dataclass(frozen=True)
class Workbook:
    sheets: list[Sheet]


@router.post("", response_model=Workbook, openapi_extra=_A_FILE)
async def read(request: Request, who: Who) -> Response:
    """The cells of an XLSX or CSV file, or of a pasted table, as text."""
    who.spend(SHEETS)
    data = await request.body()
    return json_answer(
        Workbook(await who.server.errands.run(READING, who.address, read_sheets, data))
    )


def install(app: FastAPI, services: Services) -> None:
    app.include_router(router)
    services.body_limits[router.prefix] = MOST_BYTES
