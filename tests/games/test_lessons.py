"""Every lesson of every game, along every answer that it accepts."""

import copy

import pytest

from issen.core.errors import BadOptions, IllegalMove
from issen.core.lessons import Attempt, lessons_of, read_lesson
from issen.games.registry import bundled_ids, game_type

LESSONS = [
    pytest.param(game, lesson, id=f"{game.id}-{number}")
    for game in map(game_type, bundled_ids())
    for number, lesson in enumerate(lessons_of(game), 1)
]
WORDS_A_MINUTE, SECONDS_A_STEP = 200, 8


def after(attempt, move):
    twin = copy.copy(attempt)
    twin.state, twin.played = attempt.state.copy(), list(attempt.played)
    twin.play(move)
    return twin


def moments(attempt):
    """Each position that the lesson allows, once."""
    waiting, seen = [attempt], set()
    while waiting:
        yield (attempt := waiting.pop())
        for following in (after(attempt, move) for move in attempt.answers()):
            if following.state.position() not in seen:
                seen.add(following.state.position())
                waiting.append(following)


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_every_answer_leads_to_the_end_and_can_be_played_at_the_table(game, lesson):
    for attempt in moments(Attempt(game, lesson)):
        state, answers = attempt.state, attempt.answers()
        actions = state.game.screen.scene(state, lesson.seat)["actions"]
        if attempt.step is None:
            continue
        offered = {move for each in actions if "blocked" not in each for move in each["moves"]}
        assert answers and set(answers) <= offered
        for other in set(state.moves(lesson.seat)) - set(answers):
            with pytest.raises(IllegalMove) as refusal:
                attempt.play(other)
            assert str(refusal.value) == attempt.step.otherwise
            tried = state.copy()
            tried.play(other, lesson.seat)
            assert tried.winner != lesson.seat, f"{other} wins, and is refused"


@pytest.mark.parametrize("game_id", bundled_ids())
def test_a_game_first_teaches_how_to_win_and_takes_about_five_minutes(game_id):
    game = game_type(game_id)
    lessons = lessons_of(game)
    assert len(lessons) >= 3 and lessons[0].title == "How to win"
    for attempt in moments(Attempt(game, lessons[0])):
        if attempt.step is None:
            ending = attempt.state.game.screen.ending(attempt.state, lessons[0].seat)
            assert attempt.state.winner == lessons[0].seat
            assert "enemy" not in ending["why"] and len(ending["score"]["by_seat"]) == 2
    steps = [step for lesson in lessons for step in lesson.steps]
    text = [f"{lesson.intro} {lesson.why}" for lesson in lessons] + [step.goal for step in steps]
    words = len(" ".join(text).split())
    assert words / WORDS_A_MINUTE + len(steps) * SECONDS_A_STEP / 60 <= 5


def test_a_lesson_of_a_later_format_is_refused_by_name(tmp_path):
    text = (game_type("breakthrough").folder() / "lessons/1-win.toml").read_text(encoding="utf-8")
    (path := tmp_path / "1-win.toml").write_text(text.replace("format = 1", "format = 2"))
    with pytest.raises(BadOptions, match=r"1-win\.toml: format"):
        read_lesson(path)


@pytest.mark.parametrize(
    ("game_id", "to_the_loser", "score"),
    [
        ("navy", "Your last fighter fell", [1, 0]),
        ("kouetsu", "Takeda led after the last turn, by 5 points to 2", [5, 2]),
        ("kantan", "Your army was gone, and all five of your spawn squares were taken", [6, 0]),
        ("sword-planet", "The Free Blades had the best score after the last round", [5, 2]),
    ],
)
def test_the_loser_is_told_why_from_their_own_side(game_id, to_the_loser, score):
    game = game_type(game_id)
    won = next(each for each in moments(Attempt(game, lessons_of(game)[0])) if each.step is None)
    ending = won.state.game.screen.ending(won.state, 1)
    assert (ending["why_for_me"], ending["score"]["by_seat"]) == (to_the_loser, score)


@pytest.mark.parametrize("bonus_dice", ["stronger", "attacker"])
def test_every_die_on_a_combat_board_has_its_reason(bonus_dice):
    state = game_type("sword-planet").configure({"bonus_dice": bonus_dice}).start()
    for move in ["card rains", "build kael heliographs", "attack thea skullgate"]:
        state.play(move)
    board = state.game.screen.scene(state, 0)["extra"]["battle"]
    assert board["sides"][0]["aids"][0].startswith("Heliographs: +2")
    for each in (each for stance in board["stances"] for each in stance["rounds"]):
        assert [sum(dice for dice, _ in parts) for parts in each["reasons"]] == each["dice"]
        assert (2, "Heliographs") in each["reasons"][0]
