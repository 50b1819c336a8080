"""What bots make of a game in ordinary Python: its author's `score`, or else a learned one."""

from typing import Any, cast

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.plain.features import features, telling_features
from issen.core.plain.rules import Rules
from issen.core.plain.state import PlainState
from issen.core.state import State

HORIZON = 4
_LEARNED = "seen "


def has_score(game: Any) -> bool:
    return game.rules_type.score is not Rules.score


def blank_weights(game: Any) -> dict[str, float]:
    if has_score(game):
        return {}
    names = [f"feature.{_LEARNED}{name}" for name in telling_features(game.start())]
    return dict.fromkeys(names, 0.0)


class PlainAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        learned = weights.named(f"feature.{_LEARNED}")
        judges = has_score(game) or learned
        super().__init__(game, weights, horizon=HORIZON if judges else game.most_moves)
        self._score = weights.feature("score", 1.0) if has_score(game) else None
        self._lines = {name: weights.feature(_LEARNED + name, 0.0) for name in learned}

    def appraise(self, state: State, seat: int, sheet: Sheet) -> None:
        plain, lines = cast(PlainState, state), self._lines
        if self._score is not None:
            sheet.add(self._score, float(plain.rules.score(seat)))
        if lines:
            for name, amount in features(plain, seat):
                if name in lines:
                    sheet.add(lines[name], float(amount))
