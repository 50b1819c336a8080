import signal
import subprocess
import sys

import pytest

import issen
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban
from issen.ai.search.guided import Search
from issen.ai.search.tree import MOST_NODES
from issen.core.advice.advice import Advice
from issen.core.advice.weights import Weights
from issen.core.fast.rng import Rng
from tests.games.breakthrough.test_rules import position
from tests.helpers import TOYS, play_out

EVERY_KIND = [
    "random",
    "greedy",
    "uct:20",
    "search:20",
    "uct:2ms",
    "search:2ms",
    "easy",
    "expert/999",
]
SEARCHES = ["uct:1500", "search:900"]
compiled_only = pytest.mark.skipif(not issen.COMPILED, reason="too slow uncompiled")


@pytest.mark.parametrize("name", EVERY_KIND)
@pytest.mark.parametrize("game", ["breakthrough", TOYS / "auction.py"], ids=["compiled", "plain"])
def test_every_bot_plays_legally_and_leaves_the_state_alone(name, game):
    state, bot = issen.load(game).start(), issen.bot(name, seed=1)
    while state.seat is not None:
        before = state.position()
        move = bot.choose(state)
        assert state.position() == before
        state.play(move)
    with pytest.raises(issen.IllegalMove, match="over"):
        bot.choose(state)


@pytest.mark.parametrize("name", ["random", "greedy", "uct:30", "search:30"])
def test_the_seed_alone_decides_the_moves(name):
    game = issen.load("breakthrough")
    games = [play_out(game, name, seed=seed, most_moves=20)[1] for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize(
    "name", ["", "uct", "uct:0", "search:-5", "uct:5s", "hrad", "search:" + "9" * 30]
)
def test_an_unknown_bot_is_refused(name):
    with pytest.raises(issen.BadOptions, match="unknown bot"):
        issen.bot(name)


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("seed", range(3))
def test_search_weighs_lopsided_odds(name, seed):
    assert issen.bot(name, seed).choose(issen.load(TOYS / "gamble.py").start()) == "short"


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("seed", range(3))
def test_search_finds_several_moves_in_a_row_by_one_seat(name, seed):
    _, moves = play_out(issen.load(TOYS / "gamble.py", safe=True), name, seed=seed)
    assert [move for _, move in moves] == ["code", "right", "left"]


@pytest.mark.parametrize("name", ["greedy", "uct:40", "search:40"])
def test_a_bot_plays_the_same_whatever_the_other_seat_bid(name):
    for seed in range(5):
        choices = set()
        for secret in ("bid 1", "bid 2", "bid 3"):
            state = issen.load(TOYS / "auction.py").start()
            state.play("d6 6")
            state.play(secret, seat=1)
            choices.add(issen.bot(name, seed).choose(state))
        assert len(choices) == 1


def test_guesses_at_a_secret_differ_from_each_other():
    state, rng = issen.load(TOYS / "auction.py").start(), Rng(1)
    state.play("d6 6")
    state.play("bid 1", seat=1)
    assert len({state.sample(0, rng).position() for _ in range(30)}) == 3


@pytest.mark.parametrize("name", ["random", "greedy", *SEARCHES])
def test_a_forbidden_choice_is_avoided_unless_it_is_the_only_one(name):
    start = issen.load(TOYS / "gamble.py").start()
    assert {issen.bot(name, seed, ["bet:short"]).choose(start) for seed in range(4)} == {"long"}
    assert issen.bot(name, 1, ["bet:short", "bet:long"]).choose(start) in start.moves()


def test_a_game_with_no_hooks_still_gets_a_decent_bot():
    game = issen.load(TOYS / "noughts.py")
    winners = [play_out(game, "random", "search:300", seed=s)[0].result().winner for s in range(8)]
    assert 0 not in winners
    assert winners.count(1) >= 5


RACE = "........ ........ W....... ........ .......B ........ ........ ...W...."


def test_a_proved_win_ends_the_search_and_is_played():
    state, budget = position(RACE), Budget(1_000_000, 0.0)
    options = Search(state.game, state.game.advice(), Rng(), Ban(frozenset())).think(
        state, 0, budget
    )
    assert budget.used < 2000
    assert max(option.value for option in options) == 1
    assert issen.bot("search:5000", 1).choose(state) in ("move a6 a7", "move a6 b7")


@compiled_only
def test_a_full_tree_stops_growing_and_the_search_goes_on():
    game = issen.load("breakthrough")
    search, budget = Search(game, game.advice(), Rng(), Ban(frozenset())), Budget(400_000, 0.0)
    search.think(game.start(), 0, budget)
    assert budget.used == 400_000
    assert MOST_NODES - 100 < search.tree.size <= MOST_NODES


@compiled_only
@pytest.mark.parametrize("game", ["breakthrough", "kantan"])
@pytest.mark.parametrize("rival", ["random", "greedy"])
def test_search_beats_the_simple_bots(game, rival):
    assert play_out(issen.load(game), rival, "search:100")[0].result().winner == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["uct:999999999", "search:999999999"])
def test_ctrl_c_stops_a_search(name):
    code = f"""
import issen, signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
state, bot = issen.load("breakthrough").start(), issen.bot("{name}")
signal.setitimer(signal.ITIMER_REAL, 0.3)
bot.choose(state)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.returncode == -signal.SIGINT
    assert "allow_interrupt" in done.stderr or not issen.COMPILED


def test_a_user_s_own_bot_is_given_its_seat_and_held_to_the_rules(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(
        "class Last:\n    def choose(self, state):\n        return state.moves()[-1]\n"
        "class Cheat:\n    def choose(self, state):\n        return 'bid 9'\n"
    )
    state = issen.load(TOYS / "auction.py").start()
    state.play("d6 1")
    assert issen.bot(f"{path}:Last").choose(state, 1) == "bid 3"
    with pytest.raises(issen.IllegalMove, match="Cheat"):
        issen.bot(f"{path}:Cheat").choose(state)
    with pytest.raises(issen.BadOptions, match="no class 'Other'"):
        issen.bot(f"{path}:Other")


@compiled_only
def test_with_time_the_search_reaches_every_legal_move():
    game = issen.load("navy")
    state, _ = play_out(game, "search:1", most_moves=30)
    while state.seat == issen.CHANCE or not 30 <= len(state.moves()) <= 60:
        state.play(issen.bot("search:1", 1).choose(state))
    found = [
        Search(game, game.advice(), Rng(), Ban(frozenset())).think(
            state, state.seat, Budget(n, 0.0)
        )
        for n in (20, 20_000)
    ]
    assert len(found[0]) < len(state.moves())
    assert {each.code for each in found[1] if each.effort > 0} == set(state.codes(None))


def test_a_loss_is_proved_only_over_every_legal_move():
    class Blinkered(Advice):
        def suggest(self, state, seat, out):
            out.add(state.codes(seat)[0])

    game = issen.load(TOYS / "noughts.py")
    state = game.start()
    for square in ("c1", "b2", "c2"):
        state.play(f"mark {square}")
    search = Search(game, Blinkered(game, Weights({})), Rng(), Ban(frozenset()))
    best = max(search.think(state, 1, Budget(3000, 0.0)), key=lambda option: option.effort)
    assert (state.spell(best.code), best.value > 0) == ("mark c3", True)
