"""A practice file: the weights that self-play found for one game with one set of options."""

import hashlib
import json
import math
from codecs import BOM_UTF8
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from issen.core.errors import BadOptions, quoted
from issen.core.files.text import read_limited
from issen.core.game import Game

_LARGEST_FILE = 4_000_000
Weight = Annotated[float, Field(ge=-1e9, le=1e9, allow_inf_nan=False)]


class Practice(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    issen_practice: Literal[1] = 1
    game: str
    options: dict[str, str]
    """A short digest of each option that it was practised with."""
    games: int = 0
    weights: dict[str, Weight]

    @staticmethod
    def of(game: Game[Any], weights: dict[str, float], games: int) -> "Practice":
        # A starting value may follow from the options, so a variant must be left to find its own.
        starting = game.advice().weights.values
        # Practice that began from another variant's may hold weights for what this one lacks.
        asked = game.advice(weights).weights.values
        unused = {name for name in weights if name.startswith("feature.")} - asked.keys()
        learned = {
            name: weight
            for name, weight in weights.items()
            if name not in unused
            if name not in starting or not math.isclose(weight, starting[name], rel_tol=1e-3)
        }
        return Practice(game=game.id, options=_digests(game), games=games, weights=learned)

    @staticmethod
    def read(path: Path) -> "Practice":
        try:
            return _parsed(read_limited(path, _LARGEST_FILE, BadOptions).removeprefix(BOM_UTF8))
        except ValidationError as error:
            where = error.errors()[0]["loc"]
            cause = (
                f"its {quoted(str(where[-1]))} is wrong or missing" if where else "it is not JSON"
            )
            raise BadOptions(f"{path}: this is not a practice file: {cause}") from None

    def dumps(self) -> str:
        return json.dumps(self.model_dump(), indent=1, ensure_ascii=False) + "\n"

    def differences(self, game: Game[Any]) -> int:
        """How many of that game's options are not the ones that it was practised with."""
        return sum(self.options.get(name) != digest for name, digest in _digests(game).items())

    def weights_for(self, game: Game[Any]) -> dict[str, float]:
        if game.id != self.game:
            raise BadOptions(f"the practice file is for {quoted(self.game)}, and not for {game.id}")
        return self.weights


@lru_cache(maxsize=8)
def _parsed(text: bytes) -> Practice:
    return Practice.model_validate_json(text)


@lru_cache(maxsize=128)
def _digests(game: Game[Any]) -> dict[str, str]:
    return {
        name: hashlib.sha256(json.dumps(value).encode()).hexdigest()[:8]
        for name, value in game.resolved().items()
    }


@cache
def _shipped(folder: Path) -> list[Practice]:
    # The standard game's comes first, to win a tie.
    paths = sorted(folder.glob("*.json"), key=lambda path: (path.stem != "standard", path.stem))
    return [Practice.read(path) for path in paths]


def nearest_shipped(game: Game[Any]) -> Practice | None:
    files = [] if game.own_file else _shipped(game.folder() / "practice")
    nearest = min(files, key=lambda practice: practice.differences(game), default=None)
    if nearest is None or (nearest.differences(game) and not game.variants_are_alike):
        return None
    return nearest


@lru_cache(maxsize=128)
def usual_weights(game: Game[Any]) -> dict[str, float]:
    """What a bot goes by unless it is told otherwise."""
    practice = nearest_shipped(game)
    if practice is None:
        return {}
    if not practice.differences(game):
        return practice.weights
    # A variant may have changed just what a taste was about, so tastes count for half.
    return {
        name: weight / 2 if name.startswith("taste.") else weight
        for name, weight in practice.weights.items()
    }
