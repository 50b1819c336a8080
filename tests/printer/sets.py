"""What the printer's tests print."""

from pathlib import Path

import issen
from issen.games.registry import bundled_ids, game_type
from tests.helpers import ROOT

AWKWARD = Path(__file__).with_name("sekigahara.toml")
DESIGNS = [AWKWARD, *sorted((ROOT / "tests/games/skirmish/designs").glob("*.toml"))]
PRESETS = [f"{game}:{preset}" for game in bundled_ids() for preset in game_type(game).presets()]


def short(name):
    return getattr(name, "stem", name)


def toy(name):
    return issen.load(ROOT / "tests" / "toys" / f"{name}.py")
