# mypyc: compiled
"""What the solver, the search and the lab ask of Chii-Kai."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.bits import fold
from issen.core.fast.codes import first_of, verb_of
from issen.core.state import State
from issen.games.chiikai.analysis import odds
from issen.games.chiikai.analysis.keys import Key, Packer, digest
from issen.games.chiikai.rules.moves import ATTACK, CARD, DOUBLE, POTION, SEND, SWAP, USE_POWER
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.steps import ACTING, FIRST_D20, POINT_DIE, RESIST_DIE, STUN_DIE
from issen.games.chiikai.rules.teams import HEAVY, NONE, PLAIN, POWER, Move, Team


@final
class ChiiKaiAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        first: Team = game.teams[0]
        second: Team = game.teams[1]
        self._first, self._second = Packer(first), Packer(second)
        # In a duel a designer asks about each move, and with teams about each figurine.
        duel = len(first.figurines) + len(second.figurines) == 2
        self._first_moves = vec[i64]([self.tagged(*_tags(move, duel)) for move in first.moves])
        self._second_moves = vec[i64]([self.tagged(*_tags(move, duel)) for move in second.moves])
        benched = [] if duel else [f"figurine:{id}" for id in game.words.figurines.words]
        self._swaps = vec[i64]([self.tagged("preparation:swap", tag) for tag in benched])
        self._sends = vec[i64]([self.tagged(tag) for tag in benched])
        self._cards = vec[i64](
            [self.tagged("preparation:card", f"card:{id}") for id in game.words.cards.words]
        )
        self._double = self.tagged("preparation:double")
        self._potion = self.tagged("preparation:potion")

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        side, verb = cast(Fight, state).side(seat), verb_of(code)
        if verb == USE_POWER or (verb == ATTACK and side.winding == NONE):
            move = side.figurine.moves[side.figurine.slot_of(code)]
            return (self._first_moves if seat == 0 else self._second_moves)[move.number]
        if verb == CARD:
            return self._cards[first_of(code)]
        if verb == SWAP or verb == SEND:
            return (self._swaps if verb == SWAP else self._sends)[first_of(code)]
        return self._double if verb == DOUBLE else self._potion if verb == POTION else UNTAGGED

    def length(self, state: State) -> i64:
        return cast(Fight, state).round

    def fingerprint(self, state: State) -> u64:
        fight = cast(Fight, state)
        rolling = fight.step | fight.face << 4 | fight.stun_rounds << 9
        start = fold(0, rolling << 3 | (fight.attacker + 1) << 1 | i64(fight.doubled))
        return digest(fight.second, digest(fight.first, start))

    def key(self, state: State) -> object:
        fight, key = cast(Fight, state), Key()
        step = fight.step
        key.put(step, 4)
        if POINT_DIE <= step <= RESIST_DIE:
            key.put(fight.attacker << 1 | i64(fight.doubled), 2)
        if step != ACTING and step != FIRST_D20:
            key.put_rare(fight.face, 5)
            key.put_rare(fight.stun_rounds, 5)
        attacked = step == STUN_DIE or step == RESIST_DIE
        self._first.pack(fight.first, attacked or fight.attacker == 1, key)
        self._second.pack(fight.second, attacked or fight.attacker == 0, key)
        return key.packed()

    def leap(self, state: State) -> list[tuple[float, State]] | None:
        """To the attacker's choice, or over the rolls for a stun."""
        fight = cast(Fight, state)
        leaps: list[tuple[float, State]] = []
        if fight.step == FIRST_D20:
            _leap_to_acting(fight, 0, odds.chance_to_attack(fight.first, fight.second), leaps)
            _leap_to_acting(fight, 1, odds.chance_to_attack(fight.second, fight.first), leaps)
        elif fight.step == POINT_DIE:
            _leap_to_acting(fight, fight.attacker, 1.0, leaps)
        elif fight.step == STUN_DIE:
            stuns = odds.chance_to_stun(fight.side(1 - fight.attacker))
            for stunned in (True, False):
                chance = stuns if stunned else 1.0 - stuns
                if chance > 0.0:
                    after = fight.clone()
                    after.settle_stun(stunned)
                    leaps.append((chance, after))
        else:
            return None
        return leaps


def _leap_to_acting(fight: Fight, seat: i64, chance: float, out: list[tuple[float, State]]) -> None:
    if chance > 0.0:
        lucky = odds.chance_of_point(fight.rules)
        for gained in (True, False):
            after = fight.clone()
            after.attacker = seat
            after.settle_point(gained)
            out.append((chance * (lucky if gained else 1.0 - lucky), after))


def _tags(move: Move, by_name: bool) -> list[str]:
    attack = {PLAIN: "plain", HEAVY: "two-emote"}.get(move.kind, move.word)
    kind = "preparation:power" if move.kind == POWER else f"attack:{attack}"
    return [kind, f"move:{move.id}"] if by_name else [kind]
