# mypyc: compiled
"""Which unit to buy, or whether to save for a dearer one."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.tastes import Tastes
from issen.core.advice.weights import Weights
from issen.core.fast.grid import common, first, occupied, rest, size
from issen.core.fast.moves import Moves
from issen.games.kantan.advice.worths import TYPES, archery, pace
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import Field
from issen.games.kantan.rules.moves import spawn_code
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import KINDS, YUMI, type_of


@final
class Purchases:
    def __init__(self, field: Field, weights: Weights, tastes: Tastes) -> None:
        self._tastes = tastes
        self._dearer = Moves()
        # Powers of a kind's health and pace, which practice leaves to the tastes, and a bow's gain.
        health, speed = weights.search("buy_health", 0.7), weights.search("buy_speed", 0.4)
        bow = weights.prior("buy_bow", 0.7)
        # By kind: value for money.
        self._bargains = vec[float]([0.0] * KINDS)
        for kind in range(KINDS):
            if 0 < field.prices[kind] <= field.point_cap:
                worth = float(field.healths[kind]) ** health * pace(field, type_of(kind)) ** speed
                worth *= 1.0 + bow * archery(field, type_of(kind))
                self._bargains[kind] = worth / float(field.prices[kind])
        self._cheapest: i64 = min([int(price) for price in field.prices if price > 0])
        # Bows prey on what is no faster than they are, and faster units prey on bows.
        self._prey = weights.prior("buy_for_prey", 1.2)
        self._hunters = weights.prior("buy_despite_hunters", 0.83)
        # How much a type is wanted less as it fills the army.
        self._variety = weights.prior("buy_variety", 0.45)
        self._saving = weights.prior("saving", 0.084)
        self._own = vec[float]([0.0] * TYPES)
        self._enemy = self._own[:]

    def offer(self, state: Kantan, out: Moves) -> float:
        """Offers each kind that can be paid for, on no square yet, with weights that sum to 1.

        Returns the weight of buying none, which is above 0 so that a bot may refuse them all.
        """
        board, seat, field = state.board, state.mover, state.board.field
        start, total, dearer = out.count, 0.0, self._dearer
        if not self._may_spawn(board, seat):
            return 1.0
        _count_shares(board, seat, self._own)
        _count_shares(board, 1 - seat, self._enemy)
        dearer.clear()
        for kind in range(KINDS):
            if board.can_buy(seat, kind):
                out.offer(spawn_code(kind, 0), self._appeal(field, kind))
                total += out.weights[out.count - 1]
            elif self._bargains[kind] > 0.0:
                dearer.offer(spawn_code(kind, 0), self._appeal(field, kind))
        if total == 0.0:
            return 1.0
        for index in range(start, out.count):
            out.weights[index] /= total
        self._tastes.apply(state, seat, dearer)
        wanted = 0.0
        for index in range(dearer.count):
            wanted += dearer.weights[index]
        return 0.001 + self._saving * wanted / total

    def _may_spawn(self, board: Board, seat: i64) -> bool:
        room = occupied(common(board.field.spawns.at(seat), board.empty()))
        return room and board.points(seat) >= self._cheapest

    def _appeal(self, field: Field, kind: i64) -> float:
        """Value for money, sharply: a variant's bargain must be bought."""
        own, prey, hunters = type_of(kind), 0.0, 0.0
        for other in range(TYPES):
            if _preys_on(field, own, other):
                prey += self._enemy[other]
            elif _preys_on(field, other, own):
                hunters += self._enemy[other]
        bargain = self._bargains[kind] * (1.0 + self._prey * prey)
        bargain /= (1.0 + self._hunters * hunters) * (1.0 + self._variety * self._own[own])
        return bargain * bargain * bargain * bargain


def _preys_on(field: Field, hunter: i64, prey: i64) -> bool:
    if hunter == YUMI:
        return prey != YUMI and field.steps[prey] <= field.steps[YUMI]
    return prey == YUMI and field.steps[hunter] > field.steps[YUMI]


def _count_shares(board: Board, seat: i64, shares: vec[float]) -> None:
    """Each type's share of an army, which counts for little while the army is small."""
    army = board.army(seat)
    one = 1.0 / float(size(army) + 1)
    for each in range(TYPES):
        shares[each] = 0.0
    while occupied(army):
        shares[type_of(board.unit(first(army)))] += one
        army = rest(army)
