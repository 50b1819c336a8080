"""The club's say at every table: who may be rated, what they may bring, and what they earn."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, select

from issen.core.errors import BadOptions
from issen.games.registry import GameType
from issen.server.catalogue import Catalogue
from issen.server.club import loadouts, settlement, views
from issen.server.club.schema import wagers
from issen.server.refusal import Refusal
from issen.server.tables.known_games import are_default
from issen.server.tables.model.facts import Decor, Facts, Hooks, Plan, Progress, Sitter
from issen.server.tables.storage import rows


class ClubHooks(Hooks):
    def __init__(self, games: Catalogue) -> None:
        self._games = games

    def vet(self, connection: Connection, plan: Plan) -> Plan:
        if plan.game.collectibles:
            plan = _equipped(connection, plan)
        if plan.rated:
            _vet_rated(plan)
        return plan

    def joining(self, connection: Connection, facts: Facts, seat: int, sitter: Sitter) -> Sitter:
        assert sitter.player
        game = self._games.type_of(facts.game)
        if game.collectibles and not facts.practice:
            brought = any(each.loadout for each in (sitter, *facts.seats))
            if brought or are_default(rows.bare_rules(connection, game, facts.id)):
                own = loadouts.bring(connection, sitter.player.id, game, sitter.loadout)
                sitter = replace(sitter, loadout=own)
        if facts.rated:
            _vet_rivals(game, [*facts.seats[:seat], sitter, *facts.seats[seat + 1 :]])
        return sitter

    def decorate(self, connection: Connection, facts: Facts, decor: Decor) -> Decor:
        own = zip(decor.seats, views.seat_extras(connection, facts), strict=True)
        table = dict(decor.table)
        if bracket := views.bracket(facts, self._games):
            table["bracket"] = bracket
        wager = connection.execute(select(wagers).where(wagers.c.table_id == facts.id)).first()
        if wager is not None:
            table["wager"] = views.wager(connection, wager, self._games)
        return Decor([given | more for given, more in own], table, decor.aids and wager is None)

    def settle(self, connection: Connection, facts: Facts, progress: Progress) -> None:
        settlement.settle(connection, facts, progress, self._games)


def _equipped(connection: Connection, plan: Plan) -> Plan:
    """Holds each player to their own collection, unless the table lends."""
    people = [sitter.player.id for sitter in plan.seats if sitter.player]
    chose_for_others = any(sitter.loadout and not sitter.player for sitter in plan.seats)
    if (
        plan.practice
        or len(set(people)) < len(people)
        or (chose_for_others and not plan.rematch_of)
    ):
        return replace(plan, practice=True)
    # Changed options may say what each side brings, and then nobody's usual loadout replaces it.
    unspoken = are_default(plan.rules)
    seats = [
        replace(sitter, loadout=_own(connection, plan, sitter.player.id, sitter.loadout))
        if sitter.player and (sitter.loadout or unspoken)
        else sitter
        for sitter in plan.seats
    ]
    return replace(plan, seats=seats)


def _own(
    connection: Connection, plan: Plan, player_id: str, loadout: dict[str, Any] | None
) -> dict[str, Any]:
    # A rematch goes ahead even if part of a team was lost as the stake.
    if plan.rematch_of and loadout and loadouts.missing(connection, player_id, plan.game, loadout):
        loadout = None
    return loadouts.bring(connection, player_id, plan.game, loadout)


def _vet_rated(plan: Plan) -> None:
    if plan.practice or not are_default(plan.rules):
        raise BadOptions("A rated game has the standard options, and lends nothing.")
    if plan.clock is None:
        raise BadOptions("A rated game needs a shot clock.")
    if any(sitter.bot for sitter in plan.seats):
        raise BadOptions("A rated game has no bots.")
    _vet_rivals(plan.game, plan.seats)


def _vet_rivals(game: GameType, sitters: list[Sitter]) -> None:
    people = [sitter.player for sitter in sitters if sitter.player]
    if any(person.guest for person in people):
        raise Refusal(403, "Rated games are for accounts. Create one, and you keep all you have.")
    if len({person.id for person in people}) < len(people):
        raise BadOptions("Nobody has two seats in a rated game.")
    if game.collectibles:
        brackets = {game.collectibles.bracket(one.loadout) for one in sitters if one.loadout}
        if len(brackets) > 1:
            raise BadOptions(
                f"A rated game needs equal sides, not {' and '.join(sorted(brackets))}."
            )
