"""Makes a `Game` of an author's `Rules`, from a class or from a Python file."""

import inspect
import json
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar

from issen.core.errors import BadOptions
from issen.core.files.source import module_from_source, read_source
from issen.core.files.variant import Variant
from issen.core.game import Game
from issen.core.options import Options
from issen.core.plain.advice import HORIZON, PlainAdvice, blank_weights, has_score
from issen.core.plain.analysis import PlainAnalysis
from issen.core.plain.cost import simulation_cost
from issen.core.plain.notation import PlainNotation
from issen.core.plain.rules import Rules
from issen.core.plain.screen.table import PlainScreen
from issen.core.plain.state import Author, PlainState
from issen.core.plain.values.catalogue import Catalogue
from issen.core.plain.values.saving import Reader, Writer
from issen.core.state import State

_OF_RULES = ("moves", "play", "result", "actors", "default_move", "view", "witness")
_ALWAYS_CALLED = (*_OF_RULES, "pieces", "score", "tags")


class PlainGame(Game[Options]):
    rules_type: ClassVar[type[Rules]]
    keeps_secrets: ClassVar[bool]
    recipe: ClassVar[tuple[Any, ...]]
    """A function and its arguments, which make this class again in another process."""
    screen_type = PlainScreen
    advice_type = PlainAdvice
    analysis_type = PlainAnalysis
    notation: PlainNotation

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.seat_names = tuple(self.rules_type.seat_names)
        rules = self.rules_type()
        rules.options = options
        self.notation = PlainNotation(rules.all_moves())
        self.catalogue = Catalogue(self.rules_type, options)
        self._author = Author(self, self._hooks(), self.catalogue.names)

    def _hooks(self) -> set[str]:
        hooks = {*_ALWAYS_CALLED, *(["guess"] if self.keeps_secrets else [])}
        return hooks | ({"observe"} if self.rules_type.observe is not Rules.observe else set())

    def initial(self) -> State:
        rules = self._author.new_rules()
        rules.seat = self.rules_type.seat
        rules.start()
        state = PlainState(self, self._author, rules, [])
        state.follow_rules()
        return state

    def writer(self, rules: Rules) -> Writer:
        return Writer(self.catalogue, rules)

    def reader(self, rules: Rules) -> Reader:
        return Reader(self.catalogue, rules)

    @cached_property
    def simulation_cost(self) -> float:  # type: ignore[override]
        return simulation_cost(self.start(), HORIZON if has_score(self) else None)

    def warnings(self) -> list[tuple[str, str]]:
        """From a method of the author's options, if they have one."""
        method = getattr(type(self.options), "warnings", None)
        return list(method(self.options)) if callable(method) else []

    def blank_weights(self) -> dict[str, float]:
        return blank_weights(self)

    @classmethod
    def folder(cls) -> Path:
        """A folder named like the game's file, so that its neighbours are never served."""
        return Path(inspect.getfile(cls.rules_type)).with_suffix("")

    def rulebook(self) -> str:
        return inspect.cleandoc(self.rules_type.__doc__ or "")

    @classmethod
    def presets(cls) -> dict[str, Variant]:
        return {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _revived, (self.recipe, self.options_json)


def _revived(recipe: tuple[Any, ...], options_text: str) -> Game[Any]:
    make, *arguments = recipe
    game: Game[Any] = make(*arguments).from_resolved(json.loads(options_text))
    return game


@cache
def game_from_rules(rules: type[Rules], game_id: str) -> type[PlainGame]:
    for name in ("start", "all_moves", *_ALWAYS_CALLED):
        if not callable(getattr(rules, name)):
            raise BadOptions(
                f"{game_id}: the class attribute `{name}` hides Issen's own. Give it another name"
            )
    summary = inspect.cleandoc(rules.__doc__ or "").partition("\n\n")[0]
    fields = {
        "id": game_id,
        "title": rules.title or game_id.replace("-", " ").title(),
        "blurb": " ".join(summary.split()),
        "credit": rules.credit,
        "minutes": rules.minutes,
        "rules_version": rules.rules_version,
        "options_model": rules.Options,
        "rules_type": rules,
        "keeps_secrets": rules.witness is not Rules.witness or rules.guess is not Rules.guess,
        "recipe": (game_from_rules, rules, game_id),
    }
    return type(rules.__name__, (PlainGame,), fields)


def game_from_file(path: Path) -> type[PlainGame]:
    """Runs the file. Its name, less `.py`, is the game's id."""
    return _game_from_source(read_source(path), path.absolute())


def _game_from_source(source: str, path: Path) -> type[PlainGame]:
    module = module_from_source(source, path)
    found: list[Any] = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Rules)
        if value.__module__ == module.__name__
    ]
    if not found:
        raise BadOptions(f"{path}: it defines no subclass of issen.Rules")
    for method in ("start", "moves", "play", "result"):
        if getattr(found[-1], method) is getattr(Rules, method):
            raise BadOptions(f"{path}: the class {found[-1].__name__} needs a method `{method}`")
    game_id = re.sub(r"[^a-z0-9]+", "-", path.stem.lower()).strip("-")[:40] or "game"
    game_type = game_from_rules(found[-1], game_id)
    # The text travels with the game, so a cluster's workers need no copy of the file.
    game_type.recipe = (_game_from_source, source, path)
    game_type.own_file = path
    return game_type
