"""A side's buttons: what each would do now, or why it cannot be pressed."""

from dataclasses import dataclass

from issen.core.errors import counted
from issen.core.screen.screen import sentence
from issen.games.chiikai.analysis import odds
from issen.games.chiikai.options import ChiiKaiOptions
from issen.games.chiikai.rules import steps, teams
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.screen.refusals import why_not
from issen.games.chiikai.screen.words import card_summary, move_summary


@dataclass
class Entry:
    move: str
    group: str
    kind: str
    title: str
    figure: str
    """The number to show large, if there is one."""
    note: str
    blocked: str = ""
    """What stands in its way, apart from whose turn it is."""


def menu(state: Fight, seat: int) -> list[Entry]:
    side, sending = state.side(seat), state.step == steps.SENDING and state.mover == seat
    if sending:
        rows = _bench(side, "send", "Send in")
    else:
        rows = [*_attacks(state, seat), *_preparations(side, state.game.options)]
        rows += [*_bench(side, "swap", "Spend the action point"), *_cards(side, state.game.options)]
    for row in rows:
        row.blocked = sentence(why_not(side, row.move, sending))
    return rows


def _attacks(state: Fight, seat: int) -> list[Entry]:
    side, foe = state.side(seat), state.side(1 - seat)
    described = state.game.options.figurines[side.figurine.id].moves
    rows = []
    for slot, (move, told) in enumerate(zip(side.figurine.moves, described, strict=True)):
        if move.kind == teams.POWER:
            continue
        winds = move.kind == teams.HEAVY and side.winding != slot
        doubled = state.doubled and state.attacker == seat
        damage = move.damage if winds else side.damage(move, doubled)
        if winds:
            note = (
                "Winds up, and wastes the double" if doubled else "Winds up now, lands next attack"
            )
        elif 0 < foe.health() <= damage:
            note = "Knock-out!"
        elif move.kind == teams.STUN:
            rounds = counted(move.rounds, "round")
            note = f"{odds.chance_to_stun(foe):.0%} to {move.word} for {rounds}"
        else:
            note = {teams.SPECIAL: "Once a fight", teams.HEAVY: "Lands now"}.get(move.kind, "")
        kind = "heavy" if move.kind == teams.HEAVY else move.word
        rows.append(Entry(f"attack {move.id}", "Attack", kind, told.title, str(damage), note))
    return rows


def _preparations(side: Side, options: ChiiKaiOptions) -> list[Entry]:
    group, factor = "Spend the action point", f"×{options.double_factor}"
    heals = side.healing(options.potion_heals) or options.potion_heals
    potions = side.has_own_potion(side.field) + side.spares
    rows = [
        Entry("double", group, "double", "Double", factor, "This round's damage"),
        Entry("potion", group, "heal", "Potion", f"+{heals}", f"Heals, {potions} left"),
    ]
    for move in options.figurines[side.figurine.id].moves:
        if move.effect:
            figure, note = f"+{move.amount}", move_summary(move)
            rows.append(Entry(f"power {move.id}", group, move.effect, move.title, figure, note))
    return rows


def _bench(side: Side, verb: str, group: str) -> list[Entry]:
    return [
        Entry(
            f"{verb} {figurine.id}",
            group,
            verb,
            figurine.name if verb == "send" else f"Swap to {figurine.name}",
            "",
            f"{side.health_of(index)} of {figurine.full_health} health",
        )
        for index, figurine in enumerate(side.team.figurines)
        if side.on_bench(index)
    ]


def _cards(side: Side, options: ChiiKaiOptions) -> list[Entry]:
    group = "Cards: free now" if side.cards_are_free() else "Cards: for the action point"
    held = [card.id for slot, card in enumerate(side.team.cards) if side.holds(slot)]
    return [
        Entry(f"card {id}", group, card.effect, card.name, f"+{card.amount}", card_summary(card))
        for id in held
        for card in [options.cards[id]]
    ]
