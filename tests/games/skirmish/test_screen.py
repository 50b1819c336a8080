import json
import random
from fractions import Fraction

import pytest

import issen
from issen.games.skirmish.options.pictures import GALLERIES
from issen.games.skirmish.screen.chances import percent
from tests.games.skirmish.kits import DESIGNS, TEMPLATES, kit, played, start

EVERY_GAME = pytest.mark.parametrize(
    "name", [*TEMPLATES, *DESIGNS], ids=lambda n: getattr(n, "stem", n)
)
DUEL = """
terrain.wood = { letter = "w", enter = 2 }
terrain.lake = { letter = "l", enter = "closed" }
units.archer = { health = 2, stats = { skill = 2 }, move = 2, attacks = "shot" }
attacks.shot = { range = 2, attack = "d6", dice = "skill", defence = 4, compare = "each die" }
modifiers.long-shot = { distance = 2, change = "defence", add = 1 }
victory.rout = { wipe_out = true }
"""
FIELD = "A . a \n l w . \n . . ."


def action(state, move):
    scene = state.game.screen.scene(state, state.seat)
    return next(each for each in scene["actions"] if each["moves"] == [move])


def told(state, *moves):
    return [state.game.screen.perform(state, move, state.seat) for move in moves]


@EVERY_GAME
def test_every_game_is_drawn_told_and_explained(name):
    game, dice = issen.load(name), random.Random(1)
    state, screen = game.start(), game.screen
    layout = screen.layout()
    places = [cell["id"] for cell in layout["cells"]]
    for step in range(70):
        if state.seat is None:
            break
        seat = dice.choice(state.actors())
        if seat >= 0 and step % 23 == 0:
            scene = json.loads(json.dumps(screen.scene(state, seat)))
            offered = [each["moves"][0] for each in scene["actions"] if "blocked" not in each]
            assert offered == state.moves(seat)
            items = [item["id"] for tray in scene["trays"] for item in tray["items"]]
            assert {c for each in scene["actions"] for c in each["clicks"]} <= {*places, *items}
            for art in {piece["art"] for piece in scene["pieces"]}:
                assert art in layout["pictures"] or (game.folder() / "web" / art).is_file()
            for first in [piece["at"] for piece in scene["pieces"]][:4] + items[:2]:
                assert "legal move" not in screen.explain(state, seat, [first, dice.choice(places)])
        story = screen.perform(state, dice.choice(state.moves(seat)), seat)
        assert story["lines"] or story["cues"][0]["handful"]


def test_a_preview_gives_the_odds_and_the_reason_for_each_number():
    shot = action(start(FIELD, DUEL), "attack a3 c3")
    assert shot["preview"] == (
        "56% to hit. Red's Archer loses 1 (44%), or falls (11%)."
        " Dice 2 (its skill). Attack d6. Defence 5 (Long shot: +1)."
    )
    assert shot["marks"] == [{"at": "c3", "kind": "damage", "text": "✕ 11%"}]


def test_only_what_is_certain_reads_as_certain():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(999, 1000), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "under 1%", "over 99%", "100%"]


def test_a_move_shows_whom_it_would_capture():
    state = played(
        issen.load("skirmish:brandubh").start(),
        "move d2 c2",
        "move d3 g3",
        "move d6 c6",
        "move g3 g2",
    )
    state = played(state, "move c2 c3", "move g2 g3")
    assert action(state, "move c6 c5")["preview"] == "Defenders' Guard on c4 falls."


def test_the_log_and_the_result_tell_of_a_fight():
    state = start(FIELD, DUEL)
    order, first, last = told(state, "attack a3 c3", "d6 5", "d6 6")
    assert order["lines"] == ["Blue's Archer on a3 attacks Red's Archer on c3."]
    assert first["cues"] == [
        {"kind": "die", "sides": 6, "face": 5, "good": True, "handful": "Shot", "seat": 0}
    ]
    assert last["lines"] == ["2 hits. Red's Archer on c3 falls."]
    assert [cue["kind"] for cue in last["cues"]] == ["die", "shoot", "say", "remove"]
    assert state.game.screen.ending(state, 0)["why_for_me"] == (
        "An army was wiped out: your goal was to remove every enemy unit"
    )


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        (["a3", "a2"], "The Archer cannot stand on Lake"),
        (["a3", "b2"], "The Archer cannot reach b2: it moves up to 2 steps, if the way is open"),
        (["c3"], "You have no unit on c3"),
        (["unit:archer", "b1"], "Your side cannot have the Archer that way"),
    ],
)
def test_a_refusal_says_why(clicks, reason):
    state = start(
        FIELD, DUEL + "economy = { raise_in = 'wood', raises = 'giant' }\nunits.giant.price = 1"
    )
    assert state.game.screen.explain(state, 0, clicks) == reason


def test_the_first_tip_says_how_to_win():
    state = issen.load("skirmish").start()
    assert state.game.screen.scene(state, 0)["tip"].startswith("To win, reach a score of ")


def test_a_secret_army_is_not_shown():
    state = issen.load("skirmish:warband").start()
    before = [state.game.screen.scene(state, seat) for seat in (1, None)]
    state.play(state.moves(0)[0], 0)
    assert [state.game.screen.scene(state, seat) for seat in (1, None)] == before
    assert len(state.game.screen.scene(state, 0)["pieces"]) == 1


def test_odds_that_would_take_too_long_are_left_out():
    rules = 'units.a = { health = 99, attacks = "b" }\nattacks.b = { attack = "40d10", defence = "40d10", compare = "pairs" }'
    assert "too many dice" in action(start("A a", rules), "attack a1 b1")["preview"]


def test_a_picture_is_sent_once_and_a_word_must_name_one():
    game = kit("A a A", 'units.ape = { picture = "🦍" }')
    assert list(game.screen.layout()["pictures"]) == ["units:ape"]
    assert {piece["art"] for piece in game.screen.scene(game.start(), 0)["pieces"]} == {"units:ape"}
    with pytest.raises(issen.BadOptions, match=r"no picture 'hors'.*horse"):
        kit("A a", 'units.ape = { picture = "hors" }')
    assert len(GALLERIES["units"].names) >= 30 and len(GALLERIES["terrain"].names) >= 10


def test_the_lab_uses_the_designers_names():
    assert issen.load("skirmish:navy").screen.tag_name("unit:guard") == "Prison Guard"
