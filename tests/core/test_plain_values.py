"""What an author keeps in attributes stays what it is, or is refused with the cause."""

import copy
import enum
import json
import pickle
import random
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

import issen
from issen.ai.solver import Solver
from issen.core.plain.game import game_from_rules

Point = namedtuple("Point", "x y")


class Cell(NamedTuple):
    name: str
    units: list


class Colour(enum.Enum):
    RED = enum.auto()
    BLUE = enum.auto()


class Rank(enum.IntEnum):
    LOW = 1


class Trait(enum.Flag):
    FAST = 1
    TOUGH = 2


@dataclass
class Unit:
    health: int = 3
    marks: list = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Card:
    suit: Colour
    pips: int


class Hand(list):
    pass


class Player:
    def __init__(self, name):
        self.name = name


ARCHER, EMPTY = Player("archer"), object()


class Holder(issen.Rules):
    class Options(issen.Options):
        size: int = 1

    def start(self):
        self.held = None

    def moves(self, seat):
        return ["pass"]

    def play(self, seat, move):
        self.seat = 1 - seat

    def result(self):
        return None


def game_of(rules):
    return game_from_rules(rules, "mine").configure({})


GAME = game_of(Holder)
key = GAME.analysis.key


def holding(value):
    state = GAME.start()
    state.rules.held = value
    return state


def twins(state):
    resumed = state.game.start(state.position())
    return [state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), resumed]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Counter("aab"), {"a": 2, "b": 1}),
        (defaultdict(list, a=[1]), {"a": [1]}),
        (OrderedDict(b=1, a=2), {"b": 1, "a": 2}),
        (deque([1, [2]], maxlen=3), [1, [2]]),
        (Point(1, 2), [1, 2]),
        (Cell("a1", [Unit()]), ["a1", [{"health": 3, "marks": []}]]),
        (frozenset({2, 1}), [1, 2]),
        ({Colour.RED, Colour.BLUE}, ["BLUE", "RED"]),
        ({(1, 2): Rank.LOW, Colour.RED: None}, {"(1, 2)": "LOW", "RED": None}),
        (Trait.FAST | Trait.TOUGH, "FAST|TOUGH"),
        ([Fraction(1, 3), Decimal("0.1"), range(2), b"a"], ["1/3", "0.1", [0, 1], [97]]),
        (Card(Colour.RED, 7), {"suit": "RED", "pips": 7}),
        (Hand([1]), [1]),
        (SimpleNamespace(a=[1]), {"a": [1]}),
        (issen.Result(0, "won"), {"winner": 0, "reason": "won", "cut_off": False}),
        (Unit, "Unit"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_ordinary_value_keeps_its_type(value, shown):
    state = holding(value)
    for twin in twins(state):
        assert type(twin.rules.held) is type(value)
        assert twin.rules.held == value and key(twin) == key(state)
        assert twin.position() == state.position()
        assert json.loads(json.dumps(twin.view(0)))["held"] == shown


def test_containers_keep_their_habits_and_are_not_shared():
    state = holding([defaultdict(lambda: [0]), deque([1], maxlen=1), Counter(), Cell("a1", [])])
    before = state.position()
    for twin in twins(state):
        lists, recent, counts, cell = twin.rules.held
        lists["a"].append(1)
        recent.append(2)
        counts["a"] += 1
        cell.units.append(Unit())
        assert (lists["a"], lists["b"], list(recent)) == ([0, 1], [0], [2])
    assert state.position() == before


def test_objects_that_refer_to_each_other_still_do():
    player, state = Player("ann"), holding(None)
    player.units, player.game = [Unit(marks=[player])], state.rules
    state.rules.held = [player, player.units[0]]
    for twin in twins(state):
        owner, active = twin.rules.held
        assert owner is not player and owner.game is twin.rules
        assert active is owner.units[0] and active.marks[0] is owner
        assert key(twin) == key(state)
        assert twin.view(0)["held"][0]["game"] is None


def test_constants_stay_the_very_same():
    for twin in twins(holding({ARCHER: EMPTY, "options": GAME.options})):
        assert twin.rules.held[ARCHER] is EMPTY
        assert twin.rules.held["options"] is twin.game.options == GAME.options


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def made_inside():
    class Stray:
        pass

    return Stray()


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (random.Random(1), "Random.*roll dice as chance moves"),
        (iter([1]), "list_iterator"),
        (made_inside(), "Stray, which must be defined at the top"),
        (lambda: 1, "<lambda>, which must be defined at the top"),
        (nested(200), "nested more than 150 deep"),
    ],
    ids=range(5),
)
def test_anything_else_is_refused_by_name(value, cause):
    with pytest.raises(issen.IssenError, match=rf"self\.held holds .*{cause}"):
        holding([value]).copy().position()


@pytest.mark.parametrize(
    "written",
    [
        '["os.system","true"]',
        '["=","random.seed"]',
        '["holding",1]',
        '["Fraction","1e999999999"]',
        '["=",7]',
        '["Colour",9]',
        "[]",
        "[" * 5000,
        "__import__('os')",
    ],
    ids=range(9),
)
def test_a_position_makes_only_what_the_game_defines(written):
    with pytest.raises(issen.BadPosition):
        GAME.start(holding("here").position().replace('"here"', written))


ATOMS = st.none() | st.integers(-2, 2) | st.sampled_from(["a", "b", Colour.RED, Fraction(1, 2)])
FIXED = st.recursive(
    ATOMS, lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3), max_leaves=4
)
VALUES = st.recursive(
    FIXED,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.sets(FIXED, max_size=3)
        | st.dictionaries(FIXED, inner, max_size=3)
        | st.dictionaries(FIXED, st.integers(0, 2), max_size=3).map(Counter)
        | st.builds(Unit, inner)
    ),
    max_leaves=8,
)


def backwards(value):
    """An equal value, built in the opposite order."""
    if isinstance(value, dict):
        return type(value)({k: backwards(v) for k, v in reversed(value.items())})
    if isinstance(value, set):
        return {*reversed(list(value))}
    if isinstance(value, list):
        return [backwards(item) for item in value]
    return Unit(backwards(value.health)) if isinstance(value, Unit) else value


@given(VALUES, VALUES)
def test_equal_positions_and_no_others_have_equal_keys(one, other):
    assert key(holding(backwards(one))) == key(holding(one))
    assert key(holding(one)) != key(holding(other)) or one == other
    assert all(twin.rules.held == one for twin in twins(holding(one)))


def test_a_count_of_0_is_no_count():
    assert key(holding(Counter(a=0, b=1))) == key(holding(Counter(b=1)))


def test_a_dict_that_serves_as_a_queue_keeps_its_order_in_the_key():
    class Queue(issen.Rules):
        """The first seat queues both numbers, and wins if 1 comes out first."""

        def start(self):
            self.queue, self.out = {}, None

        def moves(self, seat):
            return [f"add {n}" for n in (0, 1) if n not in self.queue] or ["take"]

        def play(self, seat, move):
            if move == "take":
                self.out = next(iter(self.queue))
            else:
                self.queue[int(move[-1])] = True

        def result(self):
            return None if self.out is None else issen.Result(1 - self.out)

    game = game_of(Queue)
    assert Solver(game).move_values(game.start()) == {"add 0": [0, 1], "add 1": [1, 0]}


@pytest.mark.parametrize("name", ["score", "moves", "result", "pieces", "view", "options"])
def test_an_attribute_that_hides_a_hook_is_named(name):
    class Hiding(Holder):
        def play(self, seat, move):
            setattr(self, name, [0, 0])

    with pytest.raises(issen.IssenError, match=rf"self\.{name} hides"):
        game_of(Hiding).start().play("pass")


def test_a_class_attribute_that_hides_a_hook_is_named():
    with pytest.raises(issen.BadOptions, match="`score` hides"):
        game_of(type("Hiding", (Holder,), {"score": 0}))


def test_a_hook_that_the_game_never_uses_may_be_an_attribute():
    state = holding(None)
    state.rules.guess = state.rules.start = state.rules.odds = 7
    state.play("pass")
    assert issen.bot("greedy", 1).choose(state) == "pass"


def rolling(odds):
    return game_of(
        type("Rolling", (Holder,), {"seat": issen.CHANCE, "odds": lambda _: odds})
    ).start()


@pytest.mark.parametrize(
    ("odds", "cause"),
    [
        ({"hit": Fraction(1, 2), "miss": Fraction(1, 3)}, "add up to 5/6"),
        ({"hit": 1, "miss": 2}, "add up to 3"),
        ({"hit": Fraction(3, 2), "miss": Fraction(-1, 2)}, "'miss' are below 0"),
        ({"hit": float("nan")}, "add up to nan"),
        ({}, "add up to 0"),
    ],
    ids=range(5),
)
def test_odds_that_do_not_add_up_to_1_are_refused_everywhere(odds, cause):
    state = rolling(odds)
    for ask in (
        state.odds,
        lambda: state.play("hit"),
        lambda: issen.bot("random").choose(state),
        lambda: Solver(state.game).wins(state),
    ):
        with pytest.raises(issen.IssenError, match=cause):
            ask()


def test_an_outcome_that_cannot_happen_is_no_move():
    assert rolling({"hit": 0.1, "miss": 0.9, "fumble": 0}).odds() == {
        "hit": Fraction(1, 10),
        "miss": Fraction(9, 10),
    }
