"""Fits an evaluation to games: each position should foretell the next, and the last the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from issen.ai.search.judge import head_start
from issen.ai.search.network import UNITS, weight_name
from issen.lab.running.batch import Outcome

Array = NDArray[np.float64]

_TRACE = 0.7
"""How much of a position's target comes from beyond the next one that was noted: TD's lambda."""
_LOYALTY = 5.0
"""How many games' worth of evidence the starting weights count for."""


@dataclass(frozen=True)
class Positions:
    features: Array
    """By position, seat and feature. A game's positions are in a row."""
    results: Array
    """By position and seat: how its game ended."""
    to_go: NDArray[np.int64]
    """How many positions of its game follow it."""
    games: int

    @staticmethod
    def of(outcomes: Sequence[Outcome], seats: int, width: int) -> "Positions":
        games = [np.reshape(outcome.features, (-1, seats, width)) for outcome in outcomes]
        scores = [[outcome.score(seat) for seat in range(seats)] for outcome in outcomes]
        return Positions(
            np.concatenate(games),
            np.repeat(scores, [len(game) for game in games], axis=0),
            np.concatenate([np.arange(len(game))[::-1] for game in games]),
            len(games),
        )

    def targets(self, foretold: Array) -> Array:
        targets = self.results.copy()
        for distance in range(1, int(self.to_go.max()) + 1):
            rows = np.flatnonzero(self.to_go == distance)
            targets[rows] = _TRACE * targets[rows + 1] + (1 - _TRACE) * foretold[rows + 1]
        return targets


def _chances(standings: Array) -> Array:
    odds = np.exp(standings - standings.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


def _surprise(standings: Array, targets: Array) -> float:
    return float(-(targets * np.log(_chances(standings) + 1e-12)).sum(axis=1).mean())


def _with_seats(features: Array) -> Array:
    """Adds a feature for being in each seat but the first."""
    count, seats, _ = features.shape
    return np.concatenate(
        [features, np.broadcast_to(np.eye(seats)[:, 1:], (count, seats, seats - 1))], 2
    )


def linear_names(features: Sequence[str], seats: int) -> list[str]:
    return [*features, *map(head_start, range(1, seats))]


def fit_linear(positions: Positions, start: Sequence[float]) -> list[float]:
    """Newton's method on a softmax over the seats, pulled towards the starting weights."""
    table, origin = _with_seats(positions.features), np.array(start)
    table = table - table.mean(axis=1, keepdims=True)
    pull = (table.var(axis=(0, 1)) + 1e-9) * _LOYALTY / positions.games
    weights, flat = np.zeros_like(origin), table.reshape(-1, len(origin))

    def loss(trial: Array, targets: Array) -> float:
        return _surprise(table @ trial, targets) + float(pull @ (trial - origin) ** 2) / 2

    for step in range(9):
        chances = _chances(table @ weights)
        # At first it foretells nothing, so it goes by the results alone.
        targets = positions.targets(chances) if step > 3 else positions.results
        slope = (chances - targets).ravel() @ flat / len(table) + pull * (weights - origin)
        centred = (table - np.einsum("ps,psf->pf", chances, table)[:, None]).reshape(flat.shape)
        curve = (centred.T * chances.ravel()) @ centred / len(table) + np.diag(pull)
        stride, before = np.linalg.solve(curve, slope), loss(weights, targets)
        for _ in range(8):
            if loss(weights - stride, targets) <= before:
                weights = weights - stride
                break
            stride /= 2
    return [float(weight) for weight in weights]


def fit_network(
    positions: Positions, linear: Sequence[float], features: Sequence[str], steps: int, seed: int
) -> dict[str, float]:
    """Adam, on what the linear evaluation leaves unexplained."""
    rng, table = np.random.default_rng(seed), positions.features
    seats, width = table.shape[1:]
    base = _with_seats(table) @ np.array(linear)
    mean, scale = table.mean(axis=(0, 1)), 1 / (table.std(axis=(0, 1)) + 1e-3)
    own = (table - mean) * scale
    inputs = np.concatenate([own, (own.sum(axis=1, keepdims=True) - own) / (seats - 1)], axis=2)
    first, bias = rng.normal(0, (2 * width) ** -0.5, (2 * width, UNITS)), np.zeros(UNITS)
    out = rng.normal(0, 0.05, UNITS)
    descend = _adam([first, bias, out])
    targets = positions.results
    for step in range(steps):
        if step % (steps // 4 + 1) == 0:
            targets = positions.targets(_chances(base + np.maximum(inputs @ first + bias, 0) @ out))
        rows = rng.integers(len(inputs), size=256)
        batch = inputs[rows].reshape(-1, 2 * width)
        active = np.maximum(batch @ first + bias, 0)
        error = (_chances(base[rows] + (active @ out).reshape(-1, seats)) - targets[rows]).ravel()
        inner = np.outer(error, out) * (active > 0)
        decay = 256 * 2.0 / positions.games
        slopes = [batch.T @ inner + decay * first, inner.sum(axis=0), error @ active + decay * out]
        descend(slopes, 0.01 * (1 - step / steps))
    # The search hands it the features as they are.
    first *= np.tile(scale, 2)[:, None]
    bias -= np.tile(mean, 2) @ first
    sources = [(whose, feature) for whose in ("own", "others") for feature in features]
    found = {}
    for unit in range(UNITS):
        found[weight_name(unit, "out")] = float(out[unit])
        found[weight_name(unit, "bias")] = float(bias[unit])
        for source, weight in zip(sources, first[:, unit], strict=True):
            found[weight_name(unit, *source)] = float(weight)
    return found


def _adam(parameters: list[Array]) -> Callable[[list[Array], float], None]:
    momenta = [np.zeros_like(each) for each in parameters]
    sizes = [np.ones_like(each) for each in parameters]

    def descend(slopes: list[Array], rate: float) -> None:
        for parameter, slope, momentum, size in zip(
            parameters, slopes, momenta, sizes, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            size += 0.01 * (slope * slope - size)
            parameter -= rate * momentum / (np.sqrt(size) + 1e-8)

    return descend
