# mypyc: compiled
"""What the search and the lab ask of Kouetsu-gunki."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.bits import fold
from issen.core.fast.codes import MOST_VERBS, first_of, verb_of
from issen.core.state import State
from issen.games.kouetsu.rules import betrayal, moves
from issen.games.kouetsu.rules.state import Kouetsu
from issen.games.kouetsu.rules.war import ESCORT, KILLED


@final
class KouetsuAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._in_box = self.tagged("betrayal:warlord-in-box")
        self._on_map = self.tagged("betrayal:warlord-on-map")
        self._wavering = self.tagged("betrayal:wavering-vassal")
        self._escort = self.tagged("order:escort")
        self._by_verb = vec[i64]([UNTAGGED] * MOST_VERBS)
        for verb in (moves.FLEE, moves.RAZE, moves.ONWARD, moves.RETREAT):
            self._by_verb[verb] = self.tagged("order:" + moves.PATTERNS[verb].split()[0])

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        war, verb = cast(Kouetsu, state).war, verb_of(code)
        if verb == moves.APPROACH:
            terms = betrayal.bribe(war, first_of(code))
            if terms is war.setup.wavering_vassal:
                return self._wavering
            return self._in_box if terms is war.setup.warlord_in_box else self._on_map
        escorting = verb == moves.TAKE and war.waits_for == ESCORT
        return self._escort if escorting else self._by_verb[verb]

    def length(self, state: State) -> i64:
        return cast(Kouetsu, state).war.turn

    def fingerprint(self, state: State) -> u64:
        """What a run of dice can change."""
        war = cast(Kouetsu, state).war
        digest = fold(fold(u64(war.waits_for), war.round), 8 * war.roll + war.first)
        digest = fold(fold(digest, war.serving[0]), war.area + 1)
        digest = fold(fold(digest, war.held[0]), war.held[1])
        digest = fold(fold(digest, war.scores[0]), war.scores[1])
        for area in range(len(war.pools)):
            digest = fold(digest, war.pools[area])
        for general in range(len(war.places)):
            digest = fold(digest, 16 * (war.places[general] - KILLED) + war.troops[general])
        return digest
