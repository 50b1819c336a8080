"""Fits a game's evaluation weights to the results of self-play.

    python scripts/fit_weights.py kantan --bot search:50 --games 200 --write

Every turn of every game is one example: each seat's features, and who won. The fit is a
multinomial logistic regression, pulled towards the present weights so that a rare feature keeps its
value. Better prediction is not always better play, so the new weights then meet the old in a match,
and `--write` keeps them only if they score more than their share.
"""

import argparse
import random
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

import issen
from issen.core.dice import roll
from issen.core.fast.rng import derive_seed

Floats = NDArray[np.float64]
EXAMPLES_PER_GAME = 30


def features(state: issen.State) -> list[list[float]]:
    sheet, rows = state.game.sheet(), []
    for seat in range(state.game.seats):
        sheet.clear()
        state.appraise(seat, sheet)
        rows.append(list(sheet.amounts))
    return rows


def play(games: list[issen.Game[Any]], bot: str, seed: int, noise: float) -> tuple[Any, Any]:
    """One game in which each seat judges by its own copy's weights. Gives examples and scores."""
    dice, seats = random.Random(seed), range(len(games))
    bots = [issen.bot(bot, derive_seed(seed, seat)) for seat in seats]
    careless = issen.bot("random", seed)
    states = [game.start() for game in games]
    examples, turn = [], 0
    while (seat := states[0].seat) is not None:
        if seat == issen.CHANCE:
            move = roll(states[0], dice)
        else:
            if states[0].turn != turn and not states[0].has_secrets():
                examples.append(features(states[0]))
                turn = states[0].turn
            slips = dice.random() < noise and not states[0].has_secrets()
            move = (careless if slips else bots[seat]).choose(states[seat])
        for state in states:
            state.play(move)
    result = states[0].result()
    assert result is not None
    kept = dice.sample(examples, min(len(examples), EXAMPLES_PER_GAME))
    return kept, [result.score(seat, len(games)) for seat in seats]


def fit(examples: Floats, scores: Floats, start: Floats, pull: float) -> Floats:
    """Damped Newton steps, on examples shaped (example, seat, feature)."""
    centred = examples - examples.mean(axis=1, keepdims=True)
    stiffness = np.diag(pull * len(examples) * (centred.var(axis=(0, 1)) + 1e-3))
    weights = start.copy()
    for _ in range(60):
        shares = predicted(centred, weights)
        slope = np.einsum("es,esf->f", shares - scores, centred) + stiffness @ (weights - start)
        spread = centred - np.einsum("es,esf->ef", shares, centred)[:, None, :]
        curve = np.einsum("es,esf,esg->fg", shares, spread, spread, optimize=True) + stiffness
        weights -= 0.3 * np.linalg.solve(curve, slope)
    return weights


def predicted(examples: Floats, weights: Floats) -> Floats:
    standings = examples @ weights
    odds: Floats = np.exp(standings - standings.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def log_loss(examples: Floats, scores: Floats, weights: Floats) -> float:
    return float(-(scores * np.log(predicted(examples, weights) + 1e-9)).sum(axis=1).mean())


def score_against(new: issen.Game[Any], old: issen.Game[Any], bot: str, games: int) -> float:
    total = 0.0
    for index in range(games):
        seat = index % old.seats
        seating = [new if other == seat else old for other in range(old.seats)]
        total += play(seating, bot, derive_seed("trial", index // old.seats), 0)[1][seat]
    return total / games


def write(game: issen.Game[Any], weights: dict[str, float]) -> None:
    path = game.folder() / "weights.toml"
    text = path.read_text(encoding="utf-8")
    for name, weight in weights.items():
        text = re.sub(rf"(?m)^({re.escape(name)}\s*=\s*)\S+", rf"\g<1>{weight}", text)
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game")
    parser.add_argument("--bot", default="search:30")
    parser.add_argument("--games", type=int, default=200, help="games to learn from")
    parser.add_argument("--trial", type=int, default=60, help="games of new against old")
    parser.add_argument("--noise", type=float, default=0.02, help="share of random moves")
    parser.add_argument("--pull", type=float, default=0.02, help="pull of the present weights")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true", help="keep the weights if they win")
    args = parser.parse_args()

    game = issen.load(args.game)
    rows, results = [], []
    for index in range(args.games):
        seed = derive_seed(args.seed, index)
        kept, shares = play([game] * game.seats, args.bot, seed, args.noise)
        rows += kept
        results += [shares] * len(kept)
    examples, scores = np.array(rows), np.array(results)
    start = np.array(list(game.weights.values()), dtype=float)
    fitted = fit(examples, scores, start, args.pull)
    before, after = (log_loss(examples, scores, weights) for weights in (start, fitted))
    print(f"{len(rows)} examples; log loss on them {before:.3f} -> {after:.3f}")

    challenger = type(game)(game.options)
    challenger.weights = dict(zip(game.weights, fitted.round(4).tolist(), strict=True))
    for name, weight in challenger.weights.items():
        print(f"{name:24} {game.weights[name]:8.4f} -> {weight:8.4f}")
    score = score_against(challenger, game, args.bot, args.trial)
    print(f"The new weights score {score:.0%} in {args.trial} games against the old.")
    if args.write and score > 1 / game.seats:
        write(game, challenger.weights)
        print("Written.")


if __name__ == "__main__":
    main()
