import pytest

import issen
from tests.games.navy.battles import battle, health, piece, play


def destinations(state, origin):
    return {move.split()[2] for move in state.moves() if move.startswith(f"move {origin} ")}


def test_a_fighter_passes_through_friends_but_never_through_enemies():
    #  3  . . . .
    #  2  x . . .      x is an enemy, and f a friendly flag
    #  1  V f . .
    state = battle("veteran a1, siege b1", "veteran a2")
    assert destinations(state, "a1") == {"c1", "d1", "b2", "c2", "b3"}


def test_the_first_order_gives_the_turn_to_its_piece():
    state = play(battle("veteran c4, admiral a1", "guard e5"), "move c4 e4")
    assert set(state.moves()) == {"attack e4 e5", *(f"face e4 {way}" for way in "nesw")}
    state.play("attack e4 e5")
    assert (state.seat, len(state.moves()), state.turn) == (0, 4, 1)
    state.play("face e4 n")
    assert (state.seat, state.turn, piece(state, "e4")["facing"]) == (1, 2, "n")


@pytest.mark.parametrize(
    ("orders", "wait"),
    [
        ("move a1 a2, use a2, face a2 e", 5),
        ("use a1, move a1 a2, face a2 e", 5),
        ("use a1, face a1 e", 3),
        ("move a1 a2, face a2 e", 2),
        ("face a1 n", 0),
    ],
)
def test_the_wait_depends_on_what_the_piece_did(orders, wait):
    state = play(battle("admiral a1", "guard k8"), orders)
    assert piece(state, orders.split()[-2])["wait"] == wait


def test_waits_count_their_owners_turns():
    state = play(battle("admiral a1", "guard k8"), "move a1 a2, face a2 e, pass")
    assert (piece(state, "a2")["wait"], state.moves()) == (2, ["pass"])
    play(state, "pass, pass, pass, pass")
    assert "use a2" in state.moves()


def test_the_turn_ends_when_the_piece_in_use_dies():
    state = play(battle("grenadier c4 75, admiral a1", "guard k8"), "attack c4 c4")
    assert (health(state, "c4"), state.seat, state.turn) == (0, 1, 2)


def test_a_timeout_passes_or_keeps_the_facing():
    state = battle("veteran c4 s", "guard k8")
    assert state.spell(state.default_move(0)) == "pass"
    state.play("move c4 c5")
    assert state.spell(state.default_move(0)) == "face c5 s"


def test_a_side_loses_with_its_last_fighter_though_its_flag_stands():
    result = play(battle("veteran c4", "guard d4 5, cover k1"), "attack c4 d4").result()
    assert (result.winner, result.reason, result.cut_off) == (
        0,
        "the last enemy fighter fell",
        False,
    )


def test_a_side_loses_when_all_its_fighters_are_locked():
    assert play(battle("guard c4", "veteran d4, admiral e4"), "use c4").result().winner == 0


def test_one_act_that_fells_both_sides_is_a_real_draw():
    result = play(battle("grenadier c4 10", "veteran d4 10"), "attack c4 d4").result()
    assert (result.winner, result.cut_off) == (None, False)


def test_only_a_hit_restarts_the_count_of_quiet_turns():
    state = battle("veteran c4, illness a1", "veteran d4", quiet_limit=3)
    play(state, "pass, pass, attack c4 d4, hit, face c4 e, pass, pass")
    assert state.result() is None
    result = play(state, "attack d4 c4, block, face d4 w").result()
    assert (result.winner, result.cut_off) == (None, True)


def test_the_turn_limit_counts_both_sides():
    state = play(battle("veteran c4", "veteran k4", turn_limit=3), "pass, pass")
    assert state.result() is None
    assert play(state, "pass").result().reason == "the turn limit was reached"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "place guard a2", "deployment is over"),
        ("", "charge c4", "not a legal move"),
        ("", "move c4 z9", "no square 'z9'"),
        ("", "block", "only chance"),
        ("", "move d4 d5", "no piece on d4"),
        ("", "move c4 d4", "not empty"),
        ("", "move c4 g4", "4 steps away, and this fighter has 3"),
        ("", "move c4 e4", "enemies are in the way"),
        ("", "attack c4 c5", "nobody stands on c5"),
        ("", "attack c4 c4", "itself"),
        ("", "attack c4 k8", "distance 12"),
        ("", "use c4", "aims at a square"),
        ("", "attack a8 a7", "does not aim"),
        ("", "face c4 up", "faces n, e, s or w"),
        ("", "move a1 a2", "never moves"),
        ("", "use a1 d4", "your own fighters"),
        ("move c4 c5", "move c5 c6", "only once"),
        ("move c4 c5", "use a8", "belongs to the piece on c5"),
        ("move c4 c5", "pass", "where it faces"),
        ("attack c4 d4", "attack c4 d4", "acts only once"),
        ("use a8, face a8 e, pass", "use a8", "waits 3 more turns"),
        ("pass, use d4, face d4 w", "move c4 c5", "locked"),
    ],
)
def test_a_refusal_gives_its_reason(before, move, reason):
    state = battle("veteran c4, admiral a8, white a1", "guard d4, admiral k8")
    position = (play(state, before) if before else state).position()
    with pytest.raises(issen.IllegalMove, match=reason):
        state.play(move)
    assert state.position() == position
