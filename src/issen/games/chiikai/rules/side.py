# mypyc: compiled
"""One side of a fight. Whatever lasts is counted in rounds left, this round included."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import all_below, has, only
from issen.games.chiikai.rules.moves import DOUBLE, POTION, SWAP
from issen.games.chiikai.rules.teams import HEAL, MIGHT, NONE, POWER, SPECIAL, Move, Team

_HEALTH_BITS: Final[i64] = 10
_HEALTH_MASK: Final[i64] = 1023


def _full_healths(team: Team) -> i64:
    healths: i64 = 0
    for index in range(i64(len(team.figurines))):
        healths |= team.figurines[index].full_health << (index * _HEALTH_BITS)
    return healths


@final
@mypyc_attr(acyclic=True)
class Side:
    def __init__(self, team: Team, like: "Side | None" = None) -> None:
        """A copy of `like`, or else a side that has not fought yet."""
        self.team = team
        self.field: i64 = like.field if like is not None else i64(0)
        self.figurine = team.figurines[self.field]
        self.healths: i64 = like.healths if like is not None else _full_healths(team)
        # Sets: the figurines that have their own potion, and the cards that were played.
        self.potions: i64 = like.potions if like is not None else all_below(len(team.figurines))
        self.played: i64 = like.played if like is not None else i64(0)
        self.spares: i64 = like.spares if like is not None else team.spares
        self.point: i64 = like.point if like is not None else i64(0)
        self.stunned: i64 = like.stunned if like is not None else i64(0)
        # Slots among the moves of the figurine on the field, and among the cards.
        self.winding: i64 = like.winding if like is not None else NONE
        self.power: i64 = like.power if like is not None else NONE
        self.card: i64 = like.card if like is not None else NONE
        self.power_left: i64 = like.power_left if like is not None else i64(0)
        self.card_left: i64 = like.card_left if like is not None else i64(0)
        # Sets of moves: the specials that are spent, and what rests now and 1-3 rounds on.
        self.spent: i64 = like.spent if like is not None else i64(0)
        self.resting: i64 = like.resting if like is not None else i64(0)
        self.resting_1: i64 = like.resting_1 if like is not None else i64(0)
        self.resting_2: i64 = like.resting_2 if like is not None else i64(0)
        self.resting_3: i64 = like.resting_3 if like is not None else i64(0)

    def copy(self) -> "Side":
        return Side(self.team, self)

    # Health.

    def size(self) -> i64:
        return len(self.team.figurines)

    def health_of(self, index: i64) -> i64:
        return (self.healths >> (index * _HEALTH_BITS)) & _HEALTH_MASK

    def health(self) -> i64:
        return self.health_of(self.field)

    def total_health(self) -> i64:
        total: i64 = 0
        for index in range(self.size()):
            total += self.health_of(index)
        return total

    def set_health(self, index: i64, health: i64) -> None:
        self.healths += (health - self.health_of(index)) << (index * _HEALTH_BITS)

    def wounds(self) -> i64:
        return self.figurine.full_health - self.health()

    def hurt(self, damage: i64) -> None:
        self.set_health(self.field, max(self.health() - damage, 0))

    def healing(self, amount: i64) -> i64:
        """How much of that amount would do any good."""
        return min(amount, self.wounds())

    def heal(self, amount: i64) -> None:
        self.set_health(self.field, self.health() + self.healing(amount))

    def on_bench(self, index: i64) -> bool:
        return index != self.field and self.health_of(index) > 0

    def is_alone(self) -> bool:
        return self.healths == self.health() << (self.field * _HEALTH_BITS)

    def take_field(self, index: i64) -> None:
        self.field = index
        self.figurine = self.team.figurines[index]
        self.leave_field()

    def leave_field(self) -> None:
        self.winding = self.power = NONE
        self.power_left = self.stunned = 0

    # Potions and cards.

    def has_own_potion(self, index: i64) -> bool:
        return has(self.potions, index)

    def has_potion(self) -> bool:
        return self.has_own_potion(self.field) or self.spares > 0

    def drink(self) -> None:
        if self.has_own_potion(self.field):
            self.potions ^= only(self.field)
        else:
            self.spares -= 1
        self.heal(self.team.rules.potion_heals)

    def holds(self, slot: i64) -> bool:
        return not has(self.played, slot)

    def cards_are_free(self) -> bool:
        return self.health() < self.team.rules.free_card_below

    def may_play_cards(self) -> bool:
        return self.card_left == 0 and (self.point > 0 or self.cards_are_free())

    def play_card(self, slot: i64) -> None:
        """A heal lasts its one round, like any card, and so keeps out a second."""
        card = self.team.cards[slot]
        if not self.cards_are_free():
            self.point = 0
        self.played |= only(slot)
        self.card = slot
        self.card_left = card.rounds
        if card.effect == HEAL:
            self.heal(card.amount)

    # Moves and effects.

    def add_actions(self, out: Moves) -> None:
        moves, cards = self.figurine.moves, self.team.cards
        for slot in range(i64(len(moves))):
            if self.may_attack_with(slot):
                out.add(moves[slot].code)
        if self.point > 0:
            out.add(DOUBLE)
            if self.has_potion() and self.wounds() > 0:
                out.add(POTION)
            self.add_bench(SWAP, out)
            for move in moves:
                if move.kind == POWER and self.is_ready(move):
                    out.add(move.code)
        if self.may_play_cards():
            for slot in range(i64(len(cards))):
                if self.holds(slot):
                    out.add(cards[slot].code)

    def add_bench(self, verb: i64, out: Moves) -> None:
        for index in range(self.size()):
            if self.on_bench(index):
                out.add(move_code(verb, self.team.figurines[index].number))

    def is_ready(self, move: Move) -> bool:
        return not has(self.resting | self.spent, move.number)

    def may_attack_with(self, slot: i64) -> bool:
        if self.winding != NONE:
            return slot == self.winding
        move = self.figurine.moves[slot]
        return move.kind != POWER and self.is_ready(move)

    def use(self, move: Move) -> None:
        if move.kind == SPECIAL:
            self.spent |= only(move.number)
        else:
            self.set_wait(move, move.rest + 1)

    def wait(self, move: Move) -> i64:
        """In how many rounds the move will have rested."""
        now = i64(has(self.resting, move.number)) + i64(has(self.resting_1, move.number))
        return now + i64(has(self.resting_2, move.number)) + i64(has(self.resting_3, move.number))

    def set_wait(self, move: Move, rounds: i64) -> None:
        self.resting |= only(move.number) if rounds > 0 else i64(0)
        self.resting_1 |= only(move.number) if rounds > 1 else i64(0)
        self.resting_2 |= only(move.number) if rounds > 2 else i64(0)
        self.resting_3 |= only(move.number) if rounds > 3 else i64(0)

    def start_power(self, slot: i64) -> None:
        move = self.figurine.moves[slot]
        self.use(move)
        self.power = slot
        self.power_left = move.rounds

    def bonus(self, effect: i64) -> i64:
        total: i64 = 0
        if self.power_left > 0 and self.figurine.moves[self.power].effect == effect:
            total += self.figurine.moves[self.power].amount
        if self.card_left > 0 and self.team.cards[self.card].effect == effect:
            total += self.team.cards[self.card].amount
        return total

    def damage(self, move: Move, doubled: bool) -> i64:
        damage = move.damage + self.bonus(MIGHT)
        return damage * self.team.rules.double_factor if doubled else damage

    def pass_round(self) -> None:
        self.resting = self.resting_1
        self.resting_1 = self.resting_2
        self.resting_2 = self.resting_3
        self.resting_3 = 0
        if self.point > 0:
            self.point -= 1
        if self.stunned > 0:
            self.stunned -= 1
        if self.power_left > 0:
            self.power_left -= 1
            if self.power_left == 0:
                self.power = NONE
        if self.card_left > 0:
            self.card_left -= 1
            if self.card_left == 0:
                self.card = NONE
