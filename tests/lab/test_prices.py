"""Fair prices, in a kit game that two turns decide."""

import pytest

import issen
from tests.lab.helpers import report_on, verdicts

pytestmark = pytest.mark.skipif(not issen.COMPILED, reason="too slow uncompiled")

MARKET = """
game = "skirmish"
board.size = [6, 4]
zones.home.rows = 1
setup = {{ zone = "home", points = {points} }}
ending = {{ turns = 1, winner = "health" }}

[units]
goblin = {{ price = 2, health = 4, move = 1 }}
ogre = {{ price = 2, health = {ogre}, move = 1 }}
"""


def judged(tmp_path, **numbers):
    (tmp_path / "market.toml").write_text(MARKET.format(**numbers))
    game = issen.load(tmp_path / "market.toml")
    report = report_on(game, "search:2", 100)
    return game, report, {each.subject: each for each in verdicts(report, "choices")}


def test_a_fair_price_mends_a_bargain(tmp_path):
    game, _, said = judged(tmp_path, points=12, ogre=8)
    assert (said["unit:ogre"].finding, said["unit:ogre"].setting) == (
        "strong",
        "units.ogre.price=4",
    )
    assert said["unit:goblin"].advice.startswith("Mend Ogre first")
    mended = report_on(game.adjusted(said["unit:ogre"].setting), "search:2", 100)
    assert not any(each.finding for each in mended.verdicts)


def test_no_price_is_advised_that_nobody_can_pay(tmp_path):
    _, report, said = judged(tmp_path, points=6, ogre=90)
    assert report.totals["prices"]["unit:ogre"]["fair"] <= 6
    assert not said["unit:ogre"].setting
    assert said["unit:ogre"].advice.startswith("Weaken it")
