"""A game whose rules change goes on playing its old tables and records by the old rule."""

import pytest

import issen
from issen.games.registry import game_of
from tests.server.harness import ok, refusal

GAME = """
from typing import Annotated
import issen
from issen.core.options import Since

class Steps(issen.Rules):
    rules_version = {version}

    class Options(issen.Options):
        {option}

    def start(self):
        self.taken = 0

    def moves(self, seat):
        return ["step"]

    def play(self, seat, move):
        self.taken += 1

    def result(self):
        return issen.Result(0, "home") if self.taken == {goal} else None
"""
FIRST = GAME.format(version=1, option="pass", goal=2)
KEPT = GAME.format(
    version=2, option="goal: Annotated[int, Since(2, before=2)] = 3", goal="self.options.goal"
)
DROPPED = GAME.format(version=2, option="pass", goal=3)


def test_the_old_rule_is_kept_by_its_option_or_else_refused(tmp_path, sqlite_url, serve):
    def release(source):
        path.write_text(source)
        return serve(sqlite_url, games=(str(path),))

    path = tmp_path / "steps.py"
    server = release(FIRST)
    player = server.guest()
    table = player.move(player.open("steps", ["me", "me"]))
    server.stop()

    server = release(DROPPED)
    assert "version 1" in refusal(server.client(player).get(f"/api/tables/{table['id']}"), 410)
    server.stop()

    player = release(KEPT).client(player)
    assert player.move(table)["status"] == "finished"
    assert player.move(player.move(player.open("steps", ["me", "me"])))["status"] == "playing"

    old = ok(player.get(f"/api/tables/{table['id']}/record")) | {"rules_version": 1, "options": {}}
    record = issen.Record.model_validate(old)
    *_, last = record.replay(game_of(record, type(issen.load(path))))
    assert last.result().winner == 0
    path.write_text(DROPPED)
    with pytest.raises(issen.BadRecord, match="version 1"):
        game_of(record, type(issen.load(path)))
