from tests.server.harness import ok


def test_odds_are_those_of_the_options_sent(server):
    def ask(game, options, rules):
        return server.client().post(
            f"/api/games/{game}/odds", json={"options": options, "rules": rules}
        )

    rules = {"attacks.melee": {"unit": "archer"}, "attacks.gone": {}}
    found = ok(ask("skirmish", {"attacks": {"melee": {"defence": 6}}}, rules))["rules"]
    assert [(rule, odds["summary"]) for rule, odds in found.items()] == [
        ("attacks.melee", "17% to hit, and 0.17 damage on average.")
    ]
    assert ok(ask("kantan", {}, rules)) == {"rules": {}}
    assert ask("skirmish", {"units": {"archer": {"health": ""}}}, rules).status_code == 422
    assert ask("skirmish", {}, {str(number): {} for number in range(13)}).status_code == 422
