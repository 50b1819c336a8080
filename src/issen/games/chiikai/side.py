# mypyc: compiled
"""One side of a fight. Whatever lasts is counted in rounds left, this round included."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from issen.games.chiikai.setup import HEAL, MIGHT, NONE, POWER, SPECIAL, Move, Team

_HEALTH_BITS: Final[i64] = 10
_HEALTH_MASK: Final[i64] = 1023


@final
@mypyc_attr(acyclic=True)
class Side:
    def __init__(self, team: Team) -> None:
        self.team = team
        self.field: i64 = 0
        self.figurine = team.figurines[0]
        self.healths: i64 = 0
        # A bit for each figurine that has its own potion, and for each card that was played.
        self.potions: i64 = 0
        self.played: i64 = 0
        self.spares: i64 = 0
        self.point: i64 = 0
        self.stunned: i64 = 0
        # Slots among the moves of the figurine on the field, and among the cards.
        self.winding: i64 = NONE
        self.power: i64 = NONE
        self.card: i64 = NONE
        self.power_left: i64 = 0
        self.card_left: i64 = 0
        # A bit for each move: the specials that are spent, and what rests now and 1-3 rounds on.
        self.spent: i64 = 0
        self.resting: i64 = 0
        self.resting_1: i64 = 0
        self.resting_2: i64 = 0
        self.resting_3: i64 = 0

    def muster(self) -> None:
        for index in range(self.size()):
            self.set_health(index, self.team.figurines[index].full_health)
            self.potions |= 1 << index
        self.spares = self.team.spares

    def copy(self) -> "Side":
        twin = Side(self.team)
        twin.field = self.field
        twin.figurine = self.figurine
        twin.healths = self.healths
        twin.potions = self.potions
        twin.played = self.played
        twin.spares = self.spares
        twin.point = self.point
        twin.stunned = self.stunned
        twin.winding = self.winding
        twin.power = self.power
        twin.card = self.card
        twin.power_left = self.power_left
        twin.card_left = self.card_left
        twin.spent = self.spent
        twin.resting = self.resting
        twin.resting_1 = self.resting_1
        twin.resting_2 = self.resting_2
        twin.resting_3 = self.resting_3
        return twin

    # Health.

    def size(self) -> i64:
        return len(self.team.figurines)

    def health_of(self, index: i64) -> i64:
        return (self.healths >> (index * _HEALTH_BITS)) & _HEALTH_MASK

    def health(self) -> i64:
        return self.health_of(self.field)

    def set_health(self, index: i64, health: i64) -> None:
        self.healths += (health - self.health_of(index)) << (index * _HEALTH_BITS)

    def wounds(self) -> i64:
        return self.figurine.full_health - self.health()

    def hurt(self, damage: i64) -> None:
        health = self.health() - damage
        self.set_health(self.field, health if health > 0 else 0)

    def healing(self, amount: i64) -> i64:
        """How much of that amount would do any good."""
        return amount if amount < self.wounds() else self.wounds()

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
        return (self.potions >> index) & 1 != 0

    def has_potion(self) -> bool:
        return self.has_own_potion(self.field) or self.spares > 0

    def drink(self) -> None:
        if self.has_own_potion(self.field):
            self.potions ^= 1 << self.field
        else:
            self.spares -= 1
        self.heal(self.team.rules.potion_heals)

    def holds(self, slot: i64) -> bool:
        return (self.played >> slot) & 1 == 0

    def cards_are_free(self) -> bool:
        return self.health() < self.team.rules.free_card_below

    def may_play_cards(self) -> bool:
        return self.card_left == 0 and (self.point > 0 or self.cards_are_free())

    def play_card(self, slot: i64) -> None:
        """A heal lasts its one round, like any card, and so keeps out a second."""
        card = self.team.cards[slot]
        if not self.cards_are_free():
            self.point = 0
        self.played |= 1 << slot
        self.card = slot
        self.card_left = card.rounds
        if card.effect == HEAL:
            self.heal(card.amount)

    # Moves and effects.

    def is_ready(self, move: Move) -> bool:
        return (self.resting | self.spent) & move.bit == 0

    def may_attack_with(self, slot: i64) -> bool:
        if self.winding != NONE:
            return slot == self.winding
        move = self.figurine.moves[slot]
        return move.kind != POWER and self.is_ready(move)

    def use(self, move: Move) -> None:
        if move.kind == SPECIAL:
            self.spent |= move.bit
        else:
            self.set_wait(move, move.rest + 1)

    def wait(self, move: Move) -> i64:
        """In how many rounds the move will have rested."""
        if self.resting & move.bit == 0:
            return 0
        if self.resting_1 & move.bit == 0:
            return 1
        if self.resting_2 & move.bit == 0:
            return 2
        return 3 if self.resting_3 & move.bit == 0 else 4

    def set_wait(self, move: Move, rounds: i64) -> None:
        self.resting |= move.bit if rounds > 0 else 0
        self.resting_1 |= move.bit if rounds > 1 else 0
        self.resting_2 |= move.bit if rounds > 2 else 0
        self.resting_3 |= move.bit if rounds > 3 else 0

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
