"""The server keeps to OpenAPI, and tsc holds the browser to declarations written from it."""

from issen.server.routes import shapes
from scripts.browser_types import FOLDER, declarations
from tests.server.harness import ok


def test_the_declarations_are_current(server):
    for file, text in declarations(ok(server.client().get("/openapi.json"))).items():
        assert (FOLDER / file).read_text(encoding="utf-8") == text, "run scripts/browser_types.py"


def test_the_games_are_as_openapi_describes_them(server):
    client = server.client()
    for game in shapes.Catalogue.model_validate(ok(client.get("/api/games"))).games:
        assert shapes.GameInfo.model_validate(ok(client.get(f"/api/games/{game.id}"))).id == game.id
