import re

import pytest

import issen
from tests.games.navy.battles import NAVY, PIRATES, battle, health, placements, play, random_states


def scene(state, seat=0):
    return state.game.screen.scene(state, seat)


def action(state, move):
    return next(each for each in scene(state)["actions"] if each["moves"] == [move])


def marks(state, move):
    return {(m["at"], m["kind"], m["text"]) for m in action(state, move)["marks"] if "text" in m}


def test_a_shot_shows_its_interceptor_the_damage_the_block_and_the_wait():
    state = battle("rifleman a4, infantry c4 w", "admiral e4")
    assert action(state, "attack a4 e4")["preview"] == (
        "Strikes your own Infantry on c4, who is in the way, for 80 (70% to block). "
        "The Rifleman then waits 1 turn, or waits 2 if it also moves."
    )
    assert marks(state, "attack a4 e4") == {("c4", "mishap", "−80"), ("c4", "parry", "70%")}


def test_aiming_at_a_friend_or_at_nothing_takes_a_click_more():
    state = battle("grenadier c4, guard c6", "admiral g4")
    assert action(state, "attack c4 f4")["clicks"] == ["c4", "f4"]
    assert action(state, "attack c4 c6")["clicks"] == ["c4", "aim", "c6"]
    assert action(state, "attack c4 b4")["clicks"] == ["c4", "aim", "b4"]


def test_every_previewed_damage_is_what_happens():
    checked = 0
    for state in random_states(4, turn_limit=30):
        for offered in scene(state)["actions"] if state.turn and state.seat == 0 else []:
            blows = [m for m in offered.get("marks", []) if m.get("text", "").startswith("−")]
            sure = {m["at"] for m in offered.get("marks", []) if m.get("text") == "100%"}
            after = play(state.copy(), offered["moves"][0]) if blows else None
            while after and after.seat == issen.CHANCE:
                after.play("hit")
            for blow in blows if after and after.turn == state.turn else []:
                damage = 0 if blow["at"] in sure else int(blow["text"][1:])
                assert health(after, blow["at"]) == max(0, health(state, blow["at"]) - damage)
                checked += 1
    assert checked > 100


def test_the_board_shows_waits_locks_and_what_the_flags_do():
    state = battle(
        "guard c4, grenadier a8, siege a1, veteran b8", "veteran e4, admiral k8, illness k1"
    )
    shown = scene(play(state, "use c4, face c4 n"))["pieces"]
    badges = {each["at"]: [badge["kind"] for badge in each["badges"]] for each in shown}
    assert {at: kinds for at, kinds in badges.items() if kinds} == {
        "c4": ["wait", "jailer"],
        "e4": ["locked"],
        "a8": ["besieging"],
        "b8": ["sick"],
    }


def test_a_guess_at_the_hidden_flag_makes_no_veteran_look_ill():
    state = play(issen.load("navy").start(), "place veteran e4")
    for move in placements(PIRATES):
        state.play(move, seat=1)
    assert [each["badges"] for each in state.game.screen.draw(state, 0)["pieces"]] == [[]]


@pytest.mark.parametrize("placed", [0, 4])
def test_every_suggestion_completes_the_army(placed):
    state = issen.load("navy").start()
    for move in placements(NAVY)[1 : 1 + placed]:
        state.play(move)
    armies = [each["moves"] for each in scene(state)["actions"] if each["kind"] == "army"]
    assert {moves[0].split()[1] for moves in armies} == {"siege", "cover", "illness", "white"}
    for moves in armies:
        assert play(state.copy(), ", ".join(moves)).actors() == [1]


@pytest.mark.parametrize(
    ("navy", "move", "told"),
    [
        ("rifleman c4", "attack c4 d4", "The Rifleman on c4 thrusts a bayonet at the Sea"),
        ("rifleman a4, guard b4", "attack a4 d4", "but the Prison Guard on b4 is in the way"),
        ("grenadier a4", "attack a4 d4", "grenade at d4. The Sea Siren on d4 takes 75 and falls."),
        ("admiral a4 100", "use a4", "It heals a4 by 20."),
    ],
)
def test_the_log_tells_what_happened(navy, move, told):
    state = battle(navy, "guard d4 50, admiral k8")
    assert told in " ".join(state.game.screen.perform(state, move, 0)["lines"])


def test_every_picture_exists():
    game = issen.load("navy")
    web = game.folder() / "web"
    named = set(
        re.findall(r"[\w-]+\.svg", game.rulebook() + (web / "style.css").read_text("utf-8"))
    )
    for seat in (0, 1):
        trays = scene(game.start(), seat)["trays"]
        named |= {item["art"] for tray in trays for item in tray["items"]}
    assert len(named) > 24
    assert [name for name in named if not (web / name).is_file()] == []
