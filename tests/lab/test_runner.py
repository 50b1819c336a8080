"""Totals depend on the seed alone, whatever happens to the workers."""

import json
import multiprocessing
import os
import pickle
import signal
import sqlite3
import subprocess
from dataclasses import replace

import psutil
import pytest

import issen
from issen.lab.measures.survey import Survey
from issen.lab.running.batch import ENDLESS, Batch, Player, play
from issen.lab.running.cluster import DaskCluster
from issen.lab.running.journal import Journal
from issen.lab.running.runner import Runner
from issen.lab.running.workers import Pool, ThisProcess
from tests.lab.helpers import ISSEN, RACE, command, in_process, race, runner, until

RANDOM = (Player("random"),)
BREAKTHROUGH = Batch(issen.load("breakthrough"), RANDOM, 7, keep_moves=True)


def games_of(played):
    return [replace(outcome, seconds=[]) for _, outcome in played]


def expected(batch, games):
    return games_of(runner().play("", [(batch, range(games))]))


def test_games_differ_from_each_other_and_with_the_seed():
    games = expected(BREAKTHROUGH, 20) + expected(replace(BREAKTHROUGH, seed=8), 20)
    assert len({tuple(game.moves) for game in games}) == 40


def test_a_bots_thinking_does_not_use_up_the_dice():
    def endings(bot):
        return [game.moves[-1] for game in expected(Batch(race(), (Player(bot),), 3, True), 20)]

    assert endings("random") == endings("search:10")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_player_takes_every_seat_in_turn(seats):
    game = type("Seats", (), {"seats": seats})()
    batch = Batch(game, RANDOM * seats, 0)
    for seat in range(seats):
        assert {batch.seating(index)[seat] for index in range(seats)} == set(range(seats))


def test_a_game_that_would_not_end_is_cut_off(monkeypatch):
    monkeypatch.setattr(BREAKTHROUGH.game, "most_moves", 6, raising=False)
    outcome = play(BREAKTHROUGH, 0)
    assert (outcome.reason, outcome.cut_off, outcome.winner) == (ENDLESS, True, None)
    assert len(list(BREAKTHROUGH.record(outcome).replay(BREAKTHROUGH.game))) == 7


def test_a_killed_worker_loses_no_game():
    others, games = set(multiprocessing.active_children()), []
    with Runner(Pool(2)) as pool:
        for played in pool.play("", [(BREAKTHROUGH, range(600))]):
            if not games:
                [victim, *_] = workers = set(multiprocessing.active_children()) - others
                victim.kill()
            games.append(played)
        replacements = set(multiprocessing.active_children()) - others - workers
    assert replacements
    assert games_of(games) == expected(BREAKTHROUGH, 600)
    assert set(multiprocessing.active_children()) <= others


def test_dask_gives_the_same_games_though_a_worker_is_killed(capsys):
    distributed = pytest.importorskip("distributed")
    orders = [(BREAKTHROUGH, range(600)), (Batch(race(), RANDOM, 1), range(20))]
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        games = []
        with Runner(DaskCluster(cluster.scheduler_address)) as dask:
            for played in dask.play("", orders):
                if not games:
                    psutil.Process(cluster.workers[0].pid).kill()
                games.append(played)
        match = ("match", "breakthrough", "--bots", "greedy", "search:5", "--games", 20)
        there = in_process(capsys, *match, "--cluster", cluster.scheduler_address)
    assert games_of(games) == games_of(runner().play("", orders))
    assert there["turns"] == in_process(capsys, *match, "--jobs", 1)["turns"]


def test_a_lost_scheduler_is_one_clear_error():
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Runner(DaskCluster(cluster.scheduler_address)) as dask,
        pytest.raises(issen.IssenError, match="lost the Dask scheduler"),
    ):
        for _, outcome in dask.play("", [(BREAKTHROUGH, range(100_000))]):
            if outcome.index == 0:
                cluster.close()


def test_an_interrupted_run_resumes(tmp_path):
    path, batch = tmp_path / "progress", replace(BREAKTHROUGH, tell_stories=True)
    with pytest.raises(KeyboardInterrupt), Journal(path) as journal:
        for _, outcome in Runner(ThisProcess(), journal=journal).play("", [(batch, range(5))]):
            if outcome.index == 4:
                raise KeyboardInterrupt
    with Journal(path) as journal:
        again = Runner(ThisProcess(), journal=journal)
        list(again.play("", [(replace(batch, seed=8), range(3))]))
        games = games_of(again.play("", [(batch, range(12))]))
    assert (again.resumed, path.exists()) == (5, False)
    assert games == expected(batch, 12)


def test_another_file_is_never_taken_for_progress(tmp_path):
    (tmp_path / "notes").write_text("my notes, which are no database")
    with sqlite3.connect(tmp_path / "other") as store:
        store.execute("CREATE TABLE mine (a)")
    store.close()
    for name in ("notes", "other"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(issen.IssenError, match="cannot keep progress"):
            Journal(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT to a process group")
def test_ctrl_c_stops_every_worker_and_the_same_command_finishes_the_run(tmp_path):
    words = ["lab", RACE, "--bot", "random", "--out", tmp_path, "--json"]
    started = subprocess.Popen(
        [*ISSEN, *map(str, words), "--games", "10000000", "--jobs", "2"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    try:
        sheet = tmp_path / "games.part"
        until(lambda: sheet.exists() and sheet.stat().st_size)
        family = psutil.Process(started.pid).children()
        os.killpg(started.pid, signal.SIGINT)
        complaint = started.communicate(timeout=120)[1]
    finally:
        started.kill()
    assert (started.returncode, "Traceback" in complaint) == (130, False)
    until(lambda: not any(_alive(child) for child in family))

    done = command(*words, "--games", 400, "--jobs", 1)
    winners = [game.winner for game in expected(Batch(race(), RANDOM, 0), 400)]
    assert "Resumed" in done.stderr
    assert json.loads(done.stdout)["wins"] == [winners.count(0), winners.count(1)]


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_totals_are_no_bigger_at_ten_times_the_games():
    def size(games):
        survey = Survey(batch := Batch(race(), RANDOM, 0, True, True))
        for _, outcome in runner().play("", [(batch, range(games))]):
            survey.add(outcome)
        return len(pickle.dumps(survey))

    assert size(2000) < 1.05 * size(200)
