"""A game's lessons. These are plain functions, so they run off the event loop."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from issen.core.lessons import Attempt, lessons_of
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Server, Who
from issen.server.refusal import Refusal
from issen.server.routes import bodies, shapes
from issen.server.routes.games import game_named
from issen.server.tables.lessons import lesson_json

router = APIRouter(prefix="/api/games/{game_id}/lessons/{number}", tags=["lessons"])

_Moves = Annotated[
    list[bodies.Word] | None, Query(max_length=200, description="Your moves so far, in order.")
]


def _attempt(game_id: str, number: int, who: Who, move: _Moves = None) -> Attempt:
    game = game_named(who.server.games, game_id)
    lessons = lessons_of(game)
    if not 1 <= number <= len(lessons):
        raise Refusal(404, f"{game.title} has no such lesson")
    who.spend(limits.LESSONS)
    attempt = Attempt(game, lessons[number - 1])
    for each in move or []:
        attempt.play(each)
    return attempt


Attempted = Annotated[Attempt, Depends(_attempt)]


@router.get("", response_model=shapes.Lesson)
def lesson(attempt: Attempted, server: Server, since: bodies.Version = 0) -> Response:
    """The lesson after these moves. A 422 says why the last is not the answer."""
    return json_answer(lesson_json(attempt, since, server.open_tables.errands))


@router.post("/hint", response_model=shapes.Hint)
def lesson_hint(attempt: Attempted, since: bodies.Version = 0) -> Response:
    """The answer. Its `version` is the `since` that was given."""
    if not (answers := attempt.answers()):
        raise Refusal(403, "the lesson is over")
    return json_answer({"move": answers[0], "version": since})


@router.post("/explain", response_model=shapes.Explanation)
def lesson_explain(attempt: Attempted, body: bodies.Clicks) -> Response:
    if attempt.step is None:
        raise Refusal(403, "the lesson is over")
    state, seat = attempt.state, attempt.lesson.seat
    return json_answer({"reason": state.game.screen.explain(state, seat, body.clicks)})
