"""The engine's contract, on every bundled game and variant."""

import json
import os
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import issen
from issen.core.files.record import Ending
from issen.games.registry import bundled_ids, game_of, game_type
from issen.lab.check.checker import check
from tests.helpers import play_out

GAMES = bundled_ids()
VARIANTS = [f"{game}:{name}" for game in GAMES for name in game_type(game).presets()]
PLAYTHROUGHS = Path(__file__).with_name("playthroughs")


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_issen_check(name):
    assert check(issen.load(name), games=4).faults == []


@pytest.mark.parametrize("name", VARIANTS)
def test_each_bundled_variant_has_a_name_and_can_be_played(name):
    game_id, _, variant = name.partition(":")
    assert game_type(game_id).presets()[variant].name
    assert play_out(issen.load(name), "search:1")[0].result() is not None


@pytest.mark.parametrize("name", GAMES)
def test_resolved_options_give_the_same_game(name):
    game = issen.load(name)
    again = issen.load(name, **json.loads(json.dumps(game.resolved())))
    assert json.dumps(again.resolved()) == json.dumps(game.resolved())


@pytest.mark.parametrize("name", GAMES)
def test_its_recorded_playthrough_still_replays(name):
    """A failure means that the rules changed. See docs/formats.md before recording anew."""
    path = PLAYTHROUGHS / f"{name}.json"
    if os.environ.get("ISSEN_RECORD_PLAYTHROUGHS"):
        game = issen.load(name)
        state, moves = play_out(game, "search:8", "greedy", seed=1)
        players = ["search:8", *["greedy"] * (game.seats - 1)]
        record = issen.Record.of(game, players, moves, Ending.of(state.result()))
        path.write_text(record.dumps(), encoding="utf-8")
    record = issen.Record.read(path)
    *_, last = record.replay(game_of(record))
    assert Ending.of(last.result()) == record.ending


@pytest.mark.parametrize("name", GAMES)
def test_a_damaged_position_is_refused_or_can_be_played_on(name):
    game, dice = issen.load(name), random.Random(1)
    _, moves = play_out(game, "search:1")
    state, refused = game.start(), 0
    for step, (seat, move) in enumerate(moves):
        state.play(move, seat)
        for _ in range(12 if step % (len(moves) // 25 + 1) == 0 else 0):
            words = state.position().split()
            spot = dice.choice([dice.randrange(len(words)), dice.randrange(min(16, len(words)))])
            words[spot] = str(dice.choice([-2, -1, 0, 0, 1, 1, 2, 3, 5, 9, 64, 10**30, "x", ""]))
            try:
                damaged = game.start(" ".join(words))
            except issen.BadPosition:
                refused += 1
                continue
            for bot in ("random", "search:2") * 4:
                json.dumps(damaged.view(0))
                if damaged.seat is not None:
                    damaged.play(issen.bot(bot, seed=step).choose(damaged))
    assert refused > 0


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_any_text_is_a_move_or_is_refused_with_a_reason(name, data):
    length = data.draw(st.integers(0, 60))
    state, moves = play_out(issen.load(name), "random", seed=length, most_moves=length)
    known = [
        word for move in [*state.moves(), *(m for _, m in moves), "x"] for word in move.split()
    ]
    text = " ".join(data.draw(st.lists(st.sampled_from(known) | st.text(max_size=4), max_size=5)))
    before = state.position()
    try:
        state.play(text)
    except issen.IllegalMove as error:
        assert str(error) and "\n" not in str(error)
        assert state.position() == before
    else:
        assert state.position() != before
