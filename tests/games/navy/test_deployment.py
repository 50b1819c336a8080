import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import issen
from issen.core.fast.rng import Rng
from issen.games.navy.rules.board import GRID, distance
from tests.games.navy.battles import NAVY, OTHER_NAVY, PIRATES, piece, placements


def deploy(navy=(), pirates=(), **options):
    state = issen.load("navy", **options).start()
    for seat, moves in enumerate((navy, pirates)):
        for move in moves:
            state.play(move, seat=seat)
    return state


def kinds_offered(state, seat):
    return {move.split()[1] for move in state.moves(seat)}


def bot_army(seed, forbid=(), **options):
    state, bot = deploy(**options), issen.bot("search:1", seed=seed, forbid=forbid)
    while 0 in state.actors():
        state.play(bot.choose(state, 0), seat=0)
    return state.view(0)["pieces"]


def test_both_sides_deploy_at_once_on_their_own_five_files():
    state = deploy()
    assert (state.seat, state.actors()) == (0, [0, 1])
    assert {move.split()[2][0] for move in state.moves(0)} == set("abcde")
    assert {move.split()[2][0] for move in state.moves(1)} == set("ghijk")
    assert len(state.moves(0)) == len(state.moves(1)) == 10 * 40


def test_a_placement_must_leave_room_for_every_type():
    state = deploy([f"place veteran a{rank}" for rank in range(1, 5)] + ["place white b1"])
    assert kinds_offered(state, 0) == {"admiral", "rifleman", "grenadier", "infantry", "guard"}


def test_without_one_of_each_any_army_will_do():
    state = deploy(["place guard a1"], fighters=2, one_of_each=False)
    state.play("place guard a2")
    assert kinds_offered(state, 0) == {"siege", "cover", "illness", "white"}


def test_the_fog_lifts_with_the_last_piece_and_a_coin_picks_who_starts():
    state = deploy(placements(NAVY), placements(PIRATES)[:-1])
    assert (state.actors(), state.view(None)["pieces"]) == ([1], [])
    state.play(placements(PIRATES)[-1])
    assert len(state.view(None)["pieces"]) == 20
    assert (piece(state, "e4")["facing"], piece(state, "g5")["facing"]) == ("e", "w")
    assert state.odds() == {"first navy": Fraction(1, 2), "first pirates": Fraction(1, 2)}
    state.play("first pirates")
    assert state.actors() == [1]


@pytest.mark.parametrize("side", ["navy", "pirates"])
def test_a_house_rule_may_fix_who_starts(side):
    state = deploy(placements(NAVY), placements(PIRATES), first=side)
    assert state.odds() == {f"first {side}": 1}


def all_that_is_told(state, seat):
    """Every channel through which a seat, or a spectator, hears of a state."""
    screen = state.game.screen
    told = [state.view(seat), screen.scene(state, seat), screen.diagram(state, seat)]
    told.append(state.sample(-1 if seat is None else seat, Rng(5)).position())
    told.append(state.game.advice().guess(state, -1 if seat is None else seat, Rng(5)).position())
    if seat is not None:
        numbers = []
        state.game.analysis.observe(state, seat, numbers)
        told += [numbers, state.moves(seat), state.spell(state.default_move(seat))]
        for square in ("a1", "c3", "e2", "e4"):
            told.append(screen.explain(state, seat, ["guard", square]))
            with pytest.raises(issen.IllegalMove) as refusal:
                state.play(f"place guard {square}", seat=seat)
            told.append(str(refusal.value))
    return json.dumps(told).encode()


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize(("placed", "other_placed"), [(10, 10), (4, 4), (0, 9)])
def test_two_secret_armies_give_others_the_same_bytes(seat, placed, other_placed):
    one = deploy(placements(NAVY)[:placed], placements(PIRATES)[:3])
    other = deploy(placements(OTHER_NAVY)[:other_placed], placements(PIRATES)[:3])
    assert one.view(0) != other.view(0)
    assert all_that_is_told(one, seat) == all_that_is_told(other, seat)


@pytest.mark.parametrize("name", ["random", "greedy", "uct:2", "search:20", "easy"])
def test_two_secret_armies_give_a_bot_the_same_choices(name):
    choices = []
    for army in (NAVY, OTHER_NAVY):
        state, bot, made = deploy(placements(army), turn_limit=4), issen.bot(name, seed=3), []
        while state.seat == 1:
            made.append(bot.choose(state))
            state.play(made[-1])
        choices.append(made)
    assert len(choices[0]) == 10
    assert choices[0] == choices[1]


def test_only_its_placer_witnesses_a_placement():
    state = deploy()
    assert [state.witness(seat, state.codes(seat)[0]) for seat in (0, 1)] == [0, 1]


def test_a_bot_does_without_what_it_is_forbidden():
    for seed in range(10):
        kinds = Counter(p["kind"] for p in bot_army(seed, ["flag:siege", "extra:rifleman"]))
        assert (kinds["siege"], kinds["rifleman"]) == (0, 1)
        free = bot_army(seed, ["fighter:admiral"], one_of_each=False)
        assert "admiral" not in {each["kind"] for each in free}


def test_a_timeout_completes_the_army():
    state = deploy(placements(NAVY)[:3])
    while 0 in state.actors():
        state.play(state.spell(state.default_move(0)), seat=0)
    assert len(state.view(0)["pieces"]) == 10


def test_an_army_that_a_timeout_deploys_is_spread_out_with_its_admiral_and_flag_behind():
    state = deploy()
    while state.seat != issen.CHANCE:
        state.play(state.spell(state.default_move(state.seat)))
    navy = [each for each in state.view(0)["pieces"] if each["seat"] == 0]
    assert {each["kind"] for each in navy if each["square"][0] == "a"} >= {"admiral", "siege"}
    squares = [GRID.find(each["square"]) for each in navy]
    assert min(distance(a, b) for a, b in combinations(squares, 2)) >= 2
