"""The components suffice for play, and the printed rules are those of the options."""

import random
from collections import Counter

import pytest

import issen
from issen.core.components.parts import Form, Track
from issen.printer.stock import stock_of
from tests.printer.sets import AWKWARD, DESIGNS, PRESETS, short

KIT_GAMES = ["skirmish", *(name for name in PRESETS if name.startswith("skirmish")), *DESIGNS]


def positions(game, moves=120):
    dice, state = random.Random(1), game.start()
    for number in range(moves):
        if state.seat is None:
            return
        state.play(dice.choice(state.moves()))
        if number % 20 == 19:
            yield state


@pytest.mark.parametrize("name", ["kantan", "navy", "breakthrough", *KIT_GAMES], ids=short)
def test_there_is_a_counter_for_every_piece_in_play(name):
    game = issen.load(name)
    stock = stock_of(game)
    supply = Counter()
    for counter in stock.counters:
        for side in filter(None, (counter, counter.back)):
            supply[side.seat, side.name.lower()] += counter.count
    rosters = {
        mat.seat: len(p.rows) for mat in stock.mats for p in mat.parts if isinstance(p, Form)
    }
    for state in positions(game):
        for seat in (0, 1):
            pieces = [p for p in game.screen.scene(state, seat)["pieces"] if p["seat"] == seat]
            for piece, count in Counter(piece["name"].lower() for piece in pieces).items():
                assert any(
                    n >= count for (s, kind), n in supply.items() if s == seat and kind in piece
                )
            assert len(pieces) <= rosters.get(seat, len(pieces)) or name == AWKWARD


@pytest.mark.parametrize(
    ("name", "veterans", "roster"),
    [("navy", 4, 10), ("navy:ten-minutes", 1, 7), ("skirmish:navy", 4, 10)],
)
def test_a_set_has_as_many_of_a_kind_as_an_army_may_choose(name, veterans, roster):
    stock = stock_of(issen.load(name))
    assert (
        sum(each.count for each in stock.counters if (each.name, each.seat) == ("Veteran", 0))
        == veterans
    )
    assert len(stock.mats[0].parts[-1].rows) == roster
    assert stock.screens


def test_a_kit_game_gets_what_its_rules_track():
    stock = stock_of(issen.load(AWKWARD))
    assert {marker.name for marker in stock.markers} >= {
        "Dazzled",
        "Bribe",
        "Dazzle",
        "Turns left",
        "Turn",
    }
    assert all(each.back.seat == 1 - each.seat for each in stock.counters)
    assert stock.needs[0] == "2 d8"
    kantan = stock_of(issen.load("skirmish:kantan"))
    assert kantan.mats[0].parts == [Track("Points", 9, start=4)]
    assert [each.count for each in kantan.counters[:2]] == [17, 9], "the cheap are raised most"
    assert "print its page again" in kantan.handling[-1]


def numbers_in(value, path=()):
    """Of a table with many like rows, the first row stands for all."""
    if isinstance(value, dict):
        alike = len(value) > 3 and all(isinstance(each, dict) for each in value.values())
        for key, each in list(value.items())[: 1 if path and alike else None]:
            yield from numbers_in(each, (*path, key))
    elif isinstance(value, int) and path[-1] not in ("x", "y"):
        yield ".".join(path), value


def test_kantans_rulebook_has_the_variants_numbers():
    rules = issen.load("kantan:ten-minutes", point_cap=8, diagonal=True).printed_rulebook()
    assert "| Yari, the spear | 4 | 4, 2 | 8, 3 |" in rules and "hold 8 at most" in rules
    assert "eight squares around" in rules and "ends turn 40" in rules
    assert "Designed by Snowyfox" in rules and "Ways to vary" not in rules


@pytest.mark.parametrize(
    ("name", "unused"),
    [
        ("kantan", ("slow_steps", "fast_steps")),
        ("navy", ()),
        ("chiikai", ("figurines", "cards")),
        ("sword-battle", ()),
        ("sword-planet", ("setups.three", "setups.four", "soldiers")),
        ("kouetsu", ("buyuu", "saihai", "mibun", "pool", "levy")),
    ],
)
def test_every_number_of_the_options_reaches_the_paper(name, unused):
    """Those that are not in the rulebook are on the components, or are not in play."""
    game = issen.load(name)
    rules, missed = game.printed_rulebook(), []
    for key, value in numbers_in(game.resolved()):
        for other in (
            [str(not value).lower()] if isinstance(value, bool) else [value + 1, value - 1]
        ):
            try:
                changed = game.adjusted(f"{key}={other}")
            except issen.BadOptions:
                continue
            missed += [key] * (changed.printed_rulebook() == rules)
            break
    assert [key for key in missed if not any(part in key for part in unused)] == []
