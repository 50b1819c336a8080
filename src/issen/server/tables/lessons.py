"""A lesson as a table. Nothing is stored: the learner's moves come with every request."""

from pydantic_core import to_json

from issen.core.lessons import Attempt
from issen.server.errands import Errands
from issen.server.players import Player
from issen.server.tables import views
from issen.server.tables.model.events import Event
from issen.server.tables.model.facts import Decor, Facts, Outcome, Sitter
from issen.server.tables.model.log import Log
from issen.server.tables.model.play import Play
from issen.server.tables.model.scenes import Scenes
from issen.server.tables.model.table import Surroundings, Table

_LEARNER = Sitter("player", Player("learner", "Learner", guest=True))
_TEACHER = Sitter("bot", bot="lesson")


def lesson_json(attempt: Attempt, since: int, errands: Errands) -> bytes:
    lesson, step = attempt.lesson, attempt.step
    table = _table(attempt, errands)
    table.scenes.pending(table.play, lesson.seat)  # a new table's first scene is drawn at once
    viewer = views.Viewer("learner", lesson.seat, screen=True)
    words = {
        **lesson.model_dump(include={"title", "intro", "why"}),
        "steps": len(lesson.steps),
        "steps_done": attempt.steps_done,
        "goal": step and step.goal,
    }
    shown = views.table_json(table, viewer, 0.0, since, layout=not attempt.played)
    return b'{%b,"table":%b}' % (to_json(words)[1:-1], shown)


def _table(attempt: Attempt, errands: Errands) -> Table:
    game = attempt.state.game
    sitters = [_LEARNER if n == attempt.lesson.seat else _TEACHER for n in range(game.seats)]
    play, log = Play(game, sitters, None), Log(game.seats)
    play.state = attempt.start.copy()
    play.apply(Event("start", None, "", 0.0, 0.0))
    for seat, move in attempt.played:
        if entry := play.apply(Event("default", seat, move, 0.0, 0.0)):  # which cannot be undone
            log.add(entry)
    if (result := play.state.result()) is not None:
        play.outcome = Outcome(result.winner, result.reason, cut_off=result.cut_off)
    elif attempt.step is None:
        play.outcome = Outcome(None, "the lesson is over", "abandonment", aborted=True)
    facts = Facts(
        id="",
        game=game.id,
        variant="",
        status=play.status,
        seats=sitters,
        host_id=None,
        clock=None,
        rated=False,
        practice=True,
        standard=True,
        loaded=True,
        turn=play.state.turn,
        actors=play.actors(),
        active_at=0.0,
        outcome=play.outcome,
    )
    around = Surroundings(facts, Decor([{} for _ in sitters]), [], [None] * game.seats)
    return Table(around, play, log, Scenes(errands, "", standard=True))
