"""A new table that goes on from a position of a finished one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from issen.core.errors import IllegalMove
from issen.core.game import Game
from issen.server.players import new_id
from issen.server.refusal import Refusal
from issen.server.tables import actions
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import Event, numbers_that_stand
from issen.server.tables.model.facts import Sitter
from issen.server.tables.model.play import Play
from issen.server.tables.storage.records import Played

MOST_MOVES = 10_000
"""They are stored in one transaction, so that no bot ever sees half of them."""


class Branch(NamedTuple):
    version: int
    """How many entries of the asker's log lead to the position."""
    sitters: list[Sitter]
    seat: int
    moves: list[str]
    """What `seat` plays first."""


def first_events(game: Game[Any], before: Sequence[Event], branch: Branch, uptime: float) -> Played:
    """The moves among the events `before`, and then fresh dice. A worker does this."""
    standing = [before[number] for number in numbers_that_stand(before)]
    if len(standing) > MOST_MOVES:
        raise Refusal(422, f"play can go on only from a game's first {MOST_MOVES:,} moves")
    draft = Draft(new_id(), Play(game, branch.sitters, None), uptime)
    draft.add("start")
    for event in standing:
        draft.add("move", event.seat, event.text)
    if draft.play.state.seat is None:
        raise IllegalMove("the game is over at that point: step back to an earlier one")
    actions.move(draft, branch.seat, branch.moves)
    return Played.of(draft, branch.sitters)
