from copy import deepcopy

from issen.server.club.hooks import ClubHooks
from issen.server.players import player_with_id
from issen.server.tables.model.facts import Decor, Plan, Sitter
from issen.server.tables.storage import rows


def test_the_hooks_answer_and_leave_their_arguments_alone(club):
    hooks, host = ClubHooks(club.services.games), club.account()
    sitter = Sitter("player", club.write(player_with_id, club.account().id))
    plan = Plan(club.services.games.types["chiikai"], [sitter, Sitter("open")])
    facts, decor = club.write(rows.facts, host.open("chiikai")["id"]), Decor([{}, {}])
    before = deepcopy((plan, facts, decor))

    assert club.write(hooks.vet, plan).seats[0].loadout
    assert club.write(hooks.joining, facts, 1, sitter).loadout
    assert club.write(hooks.decorate, facts, decor).table["bracket"]
    assert (plan, facts, decor) == before
