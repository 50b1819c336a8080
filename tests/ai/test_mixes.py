"""Best play in small games with secrets, and the one answer that the lab asks for."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest
from pytest import approx

import issen
from issen import CHANCE, Result, Rules
from issen.ai.solver import Limits, TooLarge, Unsolvable
from issen.ai.solver.mixes import Mixes
from issen.ai.solver.size import surely_exceeds
from issen.ai.solver.verdict import BestPlay, best_play
from issen.core.plain.game import game_from_rules
from tests.helpers import TOYS, complaint, run_issen

KUHN = issen.load(TOYS / "kuhn.py")
LOPSIDED = [[50, 25, 100], [75, 50, 25], [0, 75, 50]]


def game_of(rules):
    return game_from_rules(rules, "tiny").configure({})


def clash(table):
    """Both pick at once. The table has seat 0's chance in per cent, or None to pick again."""

    class Clash(Rules):
        def start(self):
            self.picks, self.winner = [None, None], None

        def actors(self):
            return [seat for seat in (0, 1) if self.picks[seat] is None]

        def moves(self, seat):
            return [f"pick {index}" for index in range(len(table[0] if seat else table))]

        def odds(self):
            first = Fraction(table[self.picks[0]][self.picks[1]], 100)
            return {"win 0": first, "win 1": 1 - first}

        def play(self, seat, move):
            if seat == CHANCE:
                self.winner = int(move[-1])
                return
            self.picks[seat] = int(move[-1])
            if not self.actors() and table[self.picks[0]][self.picks[1]] is None:
                self.start()
            self.seat = 0 if self.actors() else CHANCE

        def result(self):
            return None if self.winner is None else Result(self.winner)

        def view(self, seat):
            return {"yours": None if seat is None else self.picks[seat]}

        def witness(self, seat, move):
            return None if seat == CHANCE else seat

        def guess(self, seat, dice):
            for other in (0, 1):
                if other != seat and self.picks[other] is not None:
                    self.picks[other] = dice.randrange(len(self.moves(other)))

    return game_of(Clash)


def tangle(seed):
    """Five moves by anyone, each secret or open, with a view that sometimes reveals them all."""

    def fate(*about):
        return random.Random(repr((seed, about)))

    class Tangle(Rules):
        def start(self):
            self.made = []
            self.seat = fate("mover", []).choice([CHANCE, 0, 1])

        def moves(self, seat):
            return ["left", "right"]

        def odds(self):
            left = Fraction(fate("odds", self.made).randint(1, 6), 7)
            return {"left": left, "right": 1 - left}

        def play(self, seat, move):
            self.made.append(move)
            self.seat = fate("mover", len(self.made)).choice([CHANCE, 0, 1])

        def result(self):
            if len(self.made) == 5:
                return Result(fate("winner", self.made).choice([None, 0, 0, 1, 1]))
            return None

        def view(self, seat):
            revealed = fate("reveals", self.made).random() < 0.3
            return {"count": len(self.made), "made": self.made if revealed else None}

        def witness(self, seat, move):
            own = fate("dealt to", len(self.made)).randrange(2) if seat == CHANCE else seat
            return own if fate("secret", len(self.made)).random() < 0.7 else None

        def all_moves(self):
            return ["left", "right"]

        def observe(self, seat):
            return [len(self.made) / 5]

    return game_of(Tangle)


def test_kuhn_poker_has_its_known_value():
    assert best_play(KUHN, 1000) == BestPlay(approx([35 / 72, 37 / 72], abs=1e-12), 0)


def test_a_choice_made_at_once_has_its_known_mix():
    game = clash(LOPSIDED)
    mixes = Mixes(game.start())
    assert (mixes.wins, mixes.draw) == (approx([0.5, 0.5]), 0)
    for seat in (0, 1):
        assert list(mixes.mix(game.start(), seat).values()) == approx([0.25, 0.5, 0.25])


def test_a_move_that_is_never_right_has_a_chance_of_exactly_0():
    game = clash([[100, 100, 0], [75, 75, 75]])
    mixes = Mixes(game.start())
    assert mixes.wins == approx([0.75, 0.25])
    assert mixes.mix(game.start(), 0) == {"pick 0": 0, "pick 1": 1}


def test_a_tie_that_is_played_again_is_solved():
    game = clash([[None, 0, 100], [100, None, 0], [0, 100, None]])
    assert best_play(game, 10_000) == BestPlay(approx([0.5, 0.5]), 0)
    with pytest.raises(Unsolvable, match="for ever"):
        Mixes(clash([[None, 100], [0, 50]]).start())


def exploitability_of(game, mixes):
    """By OpenSpiel, of the mixes laid over the adapter's information states."""
    pyspiel = pytest.importorskip("pyspiel")
    from open_spiel.python import policy
    from open_spiel.python.algorithms import expected_game_score, exploitability

    from issen.adapters.openspiel import register

    theirs = pyspiel.load_game(register(game))
    table = policy.TabularPolicy(theirs)
    for state in table.states:
        moves = [state.issen_state.text(action) for action in state.history()]
        if mix := mixes.mix_after(moves):
            row = table.policy_for_key(state.information_state_string())
            for action in state.legal_actions():
                row[action] = mix[state.issen_state.text(action)]
    value = expected_game_score.policy_value(theirs.new_initial_state(), [table, table])[0]
    assert value == approx(mixes.wins[0] - mixes.wins[1], abs=1e-9)
    return exploitability.exploitability(theirs, table)


def test_openspiel_cannot_exploit_the_mix_for_kuhn_poker():
    assert exploitability_of(KUHN, Mixes(KUHN.start())) == approx(0, abs=1e-9)


def test_openspiel_cannot_exploit_the_mixes_for_random_games():
    solved = ((game, Mixes(game.start())) for game in map(tangle, range(500)))
    mixed = (
        (game, mixes)
        for game, mixes in solved
        if any(0 < each.mix["left"] < 1 for each in mixes.first_situations())
    )
    for game, mixes in [*islice(solved, 3), *(next(mixed) for _ in range(3))]:
        assert exploitability_of(game, mixes) == approx(0, abs=1e-9)


def test_rounds_that_end_in_the_open_are_solved_one_by_one():
    """The whole tree has 6 × 9 × 6 × 4 × 6 endings, and over 20,000 nodes."""
    mixes = Mixes(issen.load(TOYS / "auction.py").start(), Limits(positions=12_000))
    assert mixes.wins[0] == approx(mixes.wins[1], abs=0.05)
    assert mixes.wins[0] + mixes.draw / 2 == approx(0.5)


def test_limits_hold_for_games_with_secrets():
    with pytest.raises(TooLarge, match="30 positions"):
        Mixes(KUHN.start(), Limits(positions=30))
    with pytest.raises(TooLarge, match="0 seconds"):
        Mixes(KUHN.start(), Limits(seconds=0))
    assert best_play(KUHN, 30) is None


@pytest.mark.parametrize("name", ["search:1000", "expert"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_strongest_bots_play_the_mix(name, seat):
    state, bot = clash(LOPSIDED).start(), issen.bot(name, seed=1)
    picks = Counter(bot.choose(state, seat) for _ in range(600))
    assert [picks[f"pick {i}"] / 600 for i in range(3)] == approx([0.25, 0.5, 0.25], abs=0.07)


def test_no_mix_is_given_where_the_view_lacks_what_a_seat_must_remember():
    class Forgetful(KUHN.rules_type):
        def view(self, seat):
            return {"bets": self.bets}

    game = game_of(Forgetful)
    mixes, state = Mixes(game.start()), game.start()
    assert mixes.wins[0] == approx(35 / 72)
    for move in ("deal jack", "deal king", "bet"):
        state.play(move)
    assert mixes.mix(state, 1) is None


class Nim(Rules):
    def start(self):
        self.heaps = [3, 5, 7, 9]

    def moves(self, seat):
        return [f"take {i} {n + 1}" for i, heap in enumerate(self.heaps) for n in range(heap)]

    def play(self, seat, move):
        self.heaps[int(move.split()[1])] -= int(move.split()[2])
        self.seat = 1 - seat

    def result(self):
        return None if any(self.heaps) else Result(1 - self.seat)


def test_best_play_keeps_to_its_budget_in_an_open_game():
    assert best_play(game_of(Nim), 4000) == BestPlay([1, 0], 0)
    assert best_play(game_of(Nim), 3000) is None


@pytest.mark.parametrize("name", ["kantan", "navy", "breakthrough"])
def test_a_hopeless_game_is_told_by_random_play(name):
    assert surely_exceeds(issen.load(name).start(), 100_000)
    assert best_play(issen.load(name), 100_000) is None


def test_a_long_game_with_few_positions_is_not_taken_for_a_hopeless_one():
    class Race(Nim):
        def start(self):
            self.heaps = [40, 40]

        def moves(self, seat):
            return [move for move in super().moves(seat) if move[-2:] in (" 1", " 2")]

    assert not surely_exceeds(game_of(Race).start(), 2 * 41 * 41)


def test_the_command_prints_the_mix():
    report = json.loads(run_issen("odds", TOYS / "kuhn.py", "--json").stdout)
    assert (report["wins"], report["draws"]) == (approx([35 / 72, 37 / 72]), 0)
    calls = {
        tuple(each["seen"]): each["mix"].get("call") for each in report["mixes"] if each["seat"]
    }
    assert calls["deal queen", "bet"] == approx(1 / 3)
    words = run_issen("odds", TOYS / "kuhn.py").stdout
    assert "Second's mix, having seen deal queen, bet:\n  fold   66.67%\n  call   33.33%" in words


def test_the_command_refuses_to_start_from_a_secret():
    done = run_issen("odds", TOYS / "kuhn.py", "--after", "deal king")
    assert "holds a secret" in complaint(done)


FENCE = [
    [50, 20, 55, 55, 55],
    [80, 50, 0, 100, 100],
    [45, 100, 50, 0, 0],
    [45, 0, 100, 50, 50],
    [45, 0, 100, 50, 50],
]


@pytest.mark.parametrize("solving", [True, False], ids=["solved", "searched"])
@pytest.mark.parametrize("rival_has_moved", [False, True])
def test_no_fixed_move_exploits_the_search_in_either_order(monkeypatch, solving, rival_has_moved):
    if not solving:
        monkeypatch.setattr("issen.ai.bots.players.solved_mix", lambda *given: [])
    state, bot, tries = clash(FENCE).start(), issen.bot("search:200", seed=1), 150
    if rival_has_moved:
        state.play("pick 0", 1)
    picks = Counter(int(bot.choose(state, 0)[-1]) for _ in range(tries))
    worst = min(sum(FENCE[mine][theirs] * picks[mine] for mine in picks) for theirs in range(5))
    assert worst / tries > (45 if solving else 40)
