"""Users' figurines and cards, their pictures, and saved positions."""

import base64
import io
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import issen
from issen.games.chiikai.options import GALLERY
from tests.games.chiikai.fights import JAB, POKE, attacks, game_of, random_states

MINE = {"name": "Mine", "rarity": "iron", "moves": [JAB, POKE]}


def with_mine(**changes):
    sides = [{"team": ["mine"]}, {"team": ["goro-goro"]}]
    return issen.load("chiikai", sides=sides, figurines={"mine": MINE | changes})


def image(kind="png", size=(8, 8), **saving):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, kind, **saving)
    return file.getvalue()


def claiming(side):
    """A small PNG whose heading states a vast size."""
    data = image()
    heading = b"IHDR" + 2 * side.to_bytes(4) + data[24:29]
    return data[:12] + heading + zlib.crc32(heading).to_bytes(4) + data[33:]


def address(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def test_a_users_file_adds_a_figurine_with_its_own_emotes(tmp_path):
    (tmp_path / "mine.toml").write_text(
        """
        game = "chiikai"
        sides = [{ team = ["Puku"] }, { team = ["goro-goro"] }]
        [figurines.puku]
        name = "{foe} <b>"
        rarity = "Iron"
        picture = "🐡"
        moves = [
          { id = "puff", kind = "attack", damage = "3", emote = "{name} puffs at {foe} {0.x}." },
          { id = "spine", kind = "attack", damage = 2 },
        ]
        """,
        encoding="utf-8",
    )
    game = issen.load(str(tmp_path / "mine.toml"))
    state = game.start()
    attacks(state, 0)
    told = game.screen.perform(state, "attack puff", 0)
    assert told["lines"] == ["{foe} <b> puffs at Goro-Goro {0.x}. (Puff: 3 damage.)"]
    assert [contender.id for contender in game.contenders() if contender.custom] == ["puku"]


def test_resolved_options_hold_the_bundled_data_and_load_again():
    game = with_mine(picture=address(image()))
    assert {"mine", "goro-goro"} <= set(game.resolved()["figurines"])
    assert issen.load("chiikai", **game.resolved()).resolved() == game.resolved()


def move(**fields):
    return {"moves": [JAB, POKE, {"id": "third", **fields}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": [JAB, POKE | {"emotes": 2}]}, "at least two attacks with one emote"),
        ({"moves": [JAB, JAB]}, "'jab' is there twice"),
        ({"rarity": "emrald"}, "did you mean 'emerald'"),
        ({"health": 0}, "health"),
        (move(kind="stun"), "needs a damage"),
        (move(kind="stun", damage=0), "damage"),
        (move(kind="special", damage=5, emotes=2), "only an attack may have 2 emotes"),
        (move(kind="attack", damage=5, rounds=2), "lasts for rounds"),
        (move(kind="attack", damage=5, effect="might"), "only a power has an effect"),
        (move(kind="power", effect="might"), "needs an effect and an amount"),
        (move(kind="power", effect="heal", amount=1), "'heal' is not allowed"),
        ({"picture": "https://example.com/a"}, "should be an emoji"),
        ({"picture": "a.png"}, "should be an emoji"),
        ({"picture": "../goro-goro.svg"}, "not one of the game's pictures"),
        ({"picture": address(b"<svg onload='x'/>", "svg+xml")}, "a PNG or a JPEG"),
        ({"picture": address(b"<svg onload='x'/>")}, "not a PNG or a JPEG"),
        ({"picture": "data:image/png;base64,é!"}, "not valid base64"),
        ({"picture": address(image(size=(513, 1)))}, "at most 512 pixels"),
        ({"picture": address(image("jpeg", (1, 513)), "jpeg")}, "not 1×513"),
        ({"picture": address(image("gif"))}, "not a PNG or a JPEG"),
        ({"picture": address(claiming(60_000))}, "at most 512 pixels"),
        ({"picture": address(image() + bytes(100_000))}, "at most 100 kB"),
        ({"picture": address(image() + bytes(200_000))}, "at most 140000 characters"),
    ],
)
def test_a_bad_figurine_is_refused_by_its_cause(changes, message):
    with pytest.raises(issen.BadOptions, match=f"figurines.mine.*{message}"):
        with_mine(**changes)


@pytest.mark.parametrize(
    ("side", "message"),
    [
        ({"team": []}, "at least 1"),
        ({"team": ["kon-kon", "kon-kon"]}, "there twice"),
        ({"team": ["goro"]}, "sides.0.team: there is no figurine 'goro'"),
        ({"team": ["kon-kon"], "mat": "konkon"}, "did you mean 'kon-kon'"),
        ({"team": ["kon-kon"], "cards": ["tail-wind"]}, "did you mean 'tailwind'"),
    ],
)
def test_a_bad_side_is_refused_by_its_cause(side, message):
    with pytest.raises(issen.BadOptions, match=message):
        issen.load("chiikai", sides=[side, {"team": ["goro-goro"]}])


def test_pictures_are_limited_together_too():
    large = MINE | {"picture": address(image() + bytes(99_000))}
    with pytest.raises(issen.BadOptions, match="600 kB"):
        issen.load("chiikai", figurines={f"f{number}": large for number in range(7)})


@pytest.mark.parametrize(
    ("kind", "saving"), [("png", {}), ("jpeg", {}), ("jpeg", {"progressive": True})]
)
def test_a_picture_is_stored_under_its_true_type_and_sent_only_with_the_layout(kind, saving):
    data = image(kind, (512, 300), **saving)
    game = with_mine(picture=f"data:image/png;base64,{base64.encodebytes(data).decode()}")
    assert game.screen.layout()["extra"]["figurines"]["mine"]["picture"] == address(data, kind)
    assert "base64" not in str(game.screen.scene(game.start(), 0))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["png", "jpeg"]), st.integers(0, 200), st.binary(max_size=6), st.booleans())
def test_a_damaged_picture_is_refused_or_kept_whole(kind, at, noise, cut):
    data = image(kind)
    data = data[:at] + noise + (b"" if cut else data[at + len(noise) :])
    try:
        assert GALLERY.checked(address(data, kind)) == address(data, kind)
    except ValueError as error:
        assert "picture" in str(error)


def test_the_largest_teams_fit_the_rules_words():
    moves = [JAB | {"id": f"m{number}", "damage": 99} for number in range(10)]
    figurines = {f"f{number}": MINE | {"health": 500, "moves": moves} for number in range(6)}
    sides = [{"team": list(figurines), "mat": "f5"}] * 2
    game = issen.load("chiikai", sides=sides, figurines=figurines, mat_health=500)
    assert game.start().view(0)["sides"][1]["team"][5]["health"] == 1000
    for state, _ in random_states(game, 1):
        assert game.analysis.key(game.start(state.position())) == game.analysis.key(state)


def test_a_tampered_position_is_refused_or_plays_to_an_end():
    game = game_of("ant small", "small", cards=["edge", "snack"], point_roll=5)
    dice, accepted = random.Random(0), 0
    for state, _ in random_states(game, 12):
        words = state.position().split()
        words[dice.randrange(1, len(words))] = str(dice.randint(-2, 4))
        try:
            tampered = game.start(" ".join(words))
        except issen.BadPosition:
            continue
        accepted += 1
        while tampered.seat is not None:
            tampered.play(dice.choice(tampered.moves()))
        assert game.start(tampered.position()).result() == tampered.result()
    assert accepted > 50
