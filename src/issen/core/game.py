"""A game with its options chosen: what states share, and what the rest of Issen asks about it."""

import inspect
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from issen.core.advice.advice import Advice
from issen.core.advice.weights import Weights
from issen.core.analysis import Analysis
from issen.core.collectibles import Collectibles
from issen.core.components.observed import observed
from issen.core.components.parts import Components
from issen.core.editing.odds import Odds
from issen.core.editing.outline import Wording
from issen.core.errors import BadOptions, nearest, quoted
from issen.core.fields.position import body_of
from issen.core.files.variant import Variant, parse_setting
from issen.core.merging import at_path, merged, standing_alone
from issen.core.notation import Notation
from issen.core.options import Options, under_rules, validate
from issen.core.screen.screen import Screen
from issen.core.state import State

_TEMPLATE = "rulebook.md.jinja"

Chosen = TypeVar("Chosen", bound=Options)


@dataclass(frozen=True)
class Contender:
    """Something that a side can field alone, and that should be a match for its group."""

    id: str
    name: str
    group: str
    """In the plural, for sentences: `gold figurines`."""
    custom: bool = False
    """Whether the options add it, or change the bundled one."""
    fielded: bool = False
    """Whether a side has it with these options."""


@dataclass(frozen=True)
class Price:
    """What a tagged choice costs, and the option that says so."""

    tag: str
    option: str
    """As `--set` names it."""
    price: int
    lowest: int
    highest: int


class Game(Generic[Chosen]):
    """A bundled game subclasses this in its folder's `game.py`. Instances never change."""

    id: ClassVar[str]
    title: str
    """Options that make a game of their own may give the instance another, and its own credit."""
    blurb: str = ""
    credit: str = ""
    minutes: ClassVar[int] = 10
    """How long people typically take with the default options."""
    shot_clock: ClassVar[int | None] = None
    """Seconds a turn that the new-table form offers between people online, if its rules ask."""
    rules_version: ClassVar[int] = 1
    options_model: ClassVar[type[Options]] = Options
    screen_type: ClassVar[type[Screen[Any]]] = Screen
    advice_type: ClassVar[type[Advice]] = Advice
    analysis_type: ClassVar[type[Analysis]] = Analysis
    collectibles: ClassVar[Collectibles | None] = None
    variants_are_alike: ClassVar[bool] = True
    """Whether practice with some options is a good start for others. If not, each title that the
    presets have is offered as a game of its own."""
    turn_name: ClassVar[str] = "turn"
    """What `Analysis.length` counts."""
    own_file: ClassVar[Path | None] = None
    """The Python file of a user's game, if it was loaded from one."""

    seat_names: tuple[str, ...] = ("First", "Second")
    notation: Notation
    most_moves: int = 10_000
    """Where the adapters cut a game off, chance moves included."""
    most_turns: int = 1_000_000_000
    """The highest that `state.turn` can be."""
    simulation_cost: float = 5.0
    """Roughly how many microseconds one simulation takes. The lab sizes its runs by it."""
    solvable: bool = False
    """Whether the exact solver finishes quickly enough for the bots to use it."""

    def __init__(self, options: Chosen) -> None:
        self.options = options

    def initial(self) -> State:
        raise NotImplementedError

    def start(self, position: str | None = None) -> State:
        """A new game, or the one that `state.position()` described."""
        state = self.initial()
        if position is not None:
            state.restore(body_of(self.id, position))
        return state

    @property
    def seats(self) -> int:
        return len(self.seat_names)

    @property
    def move_codes(self) -> int:
        """How many actions the adapters have."""
        return len(self.notation.actions())

    @classmethod
    def configure(cls, *changes: Mapping[str, Any]) -> "Game[Any]":
        """The standard game with these changes, in turn. What they leave out is kept.

        Equal options give the same object, while it is cached.
        """
        game_type: Any = cls
        return _configured(game_type, merged(cls.options_model, changes).model_dump_json())

    @classmethod
    def from_resolved(
        cls, options: Mapping[str, Any], rules_version: int | None = None
    ) -> "Game[Any]":
        """The game that gave these `resolved()` options, as records hold them. None is merged."""
        game_type: Any = cls
        if rules_version is not None:
            options = under_rules(cls.options_model, options, rules_version, cls.rules_version)
        return _configured(game_type, validate(cls.options_model, options).model_dump_json())

    def adjusted(self, *settings: str) -> "Game[Any]":
        """The game with some options changed, each written `key=value` or `table.key=value`."""
        options = self.resolved()
        changes = [at_path(options, *parse_setting(setting)) for setting in settings]
        return self.configure(standing_alone(options), *changes)

    def resolved(self) -> dict[str, Any]:
        """Every option in its order, bundled data included, ready for JSON."""
        return self.options.model_dump(mode="json")

    @cached_property
    def screen(self) -> Screen[Any]:
        return self.screen_type(self)

    @cached_property
    def analysis(self) -> Analysis:
        return self.analysis_type(self)

    def advice(self, weights: Mapping[str, float] | None = None) -> Advice:
        """New advice for one bot. A weight that is not given has its starting value."""
        return self.advice_type(self, Weights(weights or {}))

    @classmethod
    def folder(cls) -> Path:
        """Where `rulebook.md`, `variants/` and `web/` are, if it has them."""
        return Path(inspect.getfile(cls)).parent

    def rulebook(self) -> str:
        """The rules for players, in Markdown. A template fills in these options' numbers."""
        if (self.folder() / _TEMPLATE).exists():
            return self._filled_in(paper=False)
        path = self.folder() / "rulebook.md"
        return path.read_text(encoding="utf-8") if path.exists() else self.blurb

    def printed_rulebook(self) -> str:
        """The same, without what a template says only of the screen."""
        return (
            self._filled_in(paper=True) if (self.folder() / _TEMPLATE).exists() else self.rulebook()
        )

    def _filled_in(self, paper: bool) -> str:
        from issen.core.rulebook import filled_in  # most runs never read the rules

        values = {"game": self, "paper": paper, "standard": self.configure({}).options}
        return filled_in(self.folder() / _TEMPLATE, dict(self.options) | values)

    def components(self) -> Components:
        """What is printed and cut out. By default, what the screen shows in a few random games."""
        return observed(self)

    @classmethod
    def presets(cls) -> dict[str, Variant]:
        """The bundled variants. `ten-minutes` is the one for a short game."""
        paths = sorted((cls.folder() / "variants").glob("*.toml"))
        return {path.stem: Variant.read(path) for path in paths}

    @classmethod
    def preset(cls, name: str) -> Variant:
        presets = cls.presets()
        if (found := presets.get(name.strip().lower())) is None:
            raise BadOptions(f"unknown variant {quoted(name)}: {nearest(name, presets)}")
        return found

    def warnings(self) -> list[tuple[str, str]]:
        """What the options allow but probably do not mean, such as a piece that no game will use.

        Each is the dotted key of an option, and a sentence for its designer.
        """
        return []

    def odds(self, rule: str, wishes: Mapping[str, str]) -> Odds | None:
        """The odds of the rule at a dotted key, for the workshop. `wishes` answer its menus."""
        return None

    def wording(self) -> Wording:
        """Its own words for a list of changes, where the options' labels would say too little."""
        return Wording()

    def blank_weights(self) -> dict[str, float]:
        """Weights that switch on features which have no starting value, for practice to fit."""
        return {}

    def prices(self) -> list[Price]:
        """What the lab is to find a fair price for."""
        return []

    def contenders(self) -> list[Contender]:
        """What the lab can set against its peers."""
        return []

    def showcase(self) -> "Game[Any]":
        """The game that a shared page opens: with what the options add brought into play."""
        return self

    def duel(self, ids: Sequence[str]) -> "Game[Any]":
        """These rules with one contender a seat, and nothing else to tell the sides apart."""
        raise NotImplementedError

    @cached_property
    def options_json(self) -> str:
        """Kept, since it goes along with every state that is sent to another process."""
        return self.options.model_dump_json()

    def __reduce__(self) -> tuple[Any, ...]:
        return _configured, (type(self), self.options_json)

    def __repr__(self) -> str:
        return f"<game {self.id}>"


@lru_cache(maxsize=128)
def _configured(game_type: Any, options_text: str) -> Game[Any]:
    game: Game[Any] = game_type(validate(game_type.options_model, json.loads(options_text)))
    return game
