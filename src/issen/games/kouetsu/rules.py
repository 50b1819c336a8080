# mypyc: compiled
"""Kouetsu-gunki as the engine sees it. The rules themselves are in `phases/`."""

from typing import Any, Final, final

from mypy_extensions import i64, u64

from issen.core.fast.bits import fold
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE, DRAW, OVER, State
from issen.games.kouetsu import evaluation, position, priors, refusals, view
from issen.games.kouetsu import setup as verbs
from issen.games.kouetsu import war as waits
from issen.games.kouetsu.phases import betrayal, sequence
from issen.games.kouetsu.war import War

_REASONS: Final = (
    "an overall general was killed",
    "a home province was taken",
    "a side reached the target",
    "the points were counted after the last turn",
)
_DEFAULTS: Final = (verbs.PASS, verbs.GO, verbs.HALT, verbs.FIGHT, verbs.FLEE)


@final
class Kouetsu(State):
    """`turn` counts finished decisions, such as a whole impulse. The game turn is `war.turn`."""

    def __init__(self, game: Any, war: War) -> None:
        super().__init__(game)
        self.war = war
        self.mover = war.mover()

    def generate(self, seat: i64, out: Moves) -> None:
        sequence.list_moves(self.war, out)

    def apply(self, seat: i64, code: i64) -> None:
        war = self.war
        war.journal = self.journal
        sequence.play(war, war.setup.orders[code])
        self.mover = war.mover()
        if self.mover == OVER:
            self.winner = war.side
        if seat != CHANCE and not _is_midway(war, war.setup.orders[code].verb):
            self.turn += 1

    def text(self, code: i64) -> str:
        return self.war.setup.orders[code].text

    def clone(self) -> "Kouetsu":
        return Kouetsu(self.game, self.war.copy())

    def save(self, out: list[int]) -> None:
        position.save(self.war, out)

    def load(self, reader: Reader) -> None:
        war = self.war = War(self.war.setup)
        position.load(war, reader)
        winner = war.side if war.mover() == OVER else DRAW
        reader.require(self.mover == war.mover() and self.winner == winner, "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        return view.facts(self.war)

    def observe(self, seat: i64, out: list[float]) -> None:
        view.observe(self.war, seat, out)

    def reason(self) -> str:
        return _REASONS[self.war.waits_for - waits.OVERALL_KILLED]

    def why_not(self, seat: i64, words: list[str]) -> str:
        return refusals.why_not(self.war, words)

    def default_move(self, seat: i64) -> i64:
        legal = self.codes(int(seat))
        for code in legal:
            if code in _DEFAULTS:
                return code
        return legal[0]

    def tags(self, seat: i64, code: i64) -> list[str]:
        war = self.war
        order = war.setup.orders[code]
        if order.verb == verbs.APPROACH:
            terms = betrayal.bribe(war, order.subject)
            if terms is war.setup.wavering_vassal:
                return ["betrayal:wavering-vassal"]
            in_box = terms is war.setup.warlord_in_box
            return ["betrayal:warlord-in-box" if in_box else "betrayal:warlord-on-map"]
        if order.verb == verbs.TAKE and war.waits_for == waits.ESCORT:
            return ["order:escort"]
        if order.verb in (verbs.RAZE, verbs.ONWARD, verbs.RETREAT, verbs.FLEE):
            return ["order:" + order.text.split()[0]]
        return []

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return rng.below(6)
        scratch.clear()
        sequence.list_moves(self.war, scratch)
        return scratch.pick(rng)

    def suggest(self, seat: i64, out: Moves) -> None:
        priors.suggest(self.war, out)

    def guided_move(self, rng: Rng, scratch: Moves) -> i64:
        """Keener than the priors, which must leave the search room to disagree."""
        scratch.clear()
        priors.suggest(self.war, scratch)
        for index in range(scratch.count):
            scratch.weights[index] *= scratch.weights[index]
        return scratch.pick_by_weight(rng)

    def settled(self) -> bool:
        """Only a whole march can be judged, never half a column."""
        return self.war.column == 0 and self.war.waits_for != waits.COLUMN

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        evaluation.appraise(self.war, seat, sheet)

    def fingerprint(self) -> u64:
        """What a run of dice can change."""
        war = self.war
        digest = fold(fold(u64(war.waits_for), war.round), 8 * war.roll + war.first)
        digest = fold(fold(digest, war.serving[0]), war.area + 1)
        digest = fold(fold(digest, war.held[0]), war.held[1])
        digest = fold(fold(digest, war.scores[0]), war.scores[1])
        for area in range(len(war.pools)):
            digest = fold(digest, war.pools[area])
        for general in range(len(war.places)):
            digest = fold(digest, 16 * (war.places[general] - waits.KILLED) + war.troops[general])
        return digest


def _is_midway(war: War, verb: i64) -> bool:
    """Whether the decision that a move belongs to goes on after it."""
    return verb == verbs.MARCH or verb == verbs.TAKE or war.waits_for == waits.ONWARD_OR_HALT
