"""Any design on a real table."""

from dataclasses import replace

from issen.core.components import supply
from issen.core.components.parts import (
    Board,
    Card,
    Components,
    Counter,
    Form,
    Marker,
    Mat,
    Section,
    Space,
    Track,
)
from issen.core.screen.screen import sentence
from issen.core.tiling import cell_name
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.values import Number, dice_in, stat_in
from issen.games.skirmish.screen import board, stocktaking
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.prose import abilities, attacks, play, units
from issen.games.skirmish.screen.prose.board import board_rules
from issen.games.skirmish.screen.prose.terms import full, listed, possessive, spaced
from issen.games.skirmish.screen.prose.units import SIDES

_MOST_MARKERS_OF_A_KIND, _MOST_NUMBERS_ON_A_CARD, _USUAL_HIGHEST = 40, 8, 999
_SECRET = (
    "To place in secret, write each unit and its cell on your roster, behind your screen. Then lift"
    " the screens, and set the counters out."
)
_ROSTER = "Write each unit's health (♥) on the roster, by the number on its counter."
_WOUNDS = "Put wound markers on a unit, and take it off when they equal its health (♥)."
_FACING = f"A counter's arrow is where it faces. {SIDES}"
_USED = "Put a Used marker on a unit for each use of something that is limited, or must rest."
_COUNTDOWN = (
    "Put a Turns left marker on a unit that sits out, or on a marker that will go, and count it"
    " down in that unit's turns. Add markers up for a longer wait."
)


def components(design: Design) -> Components:
    return _Set(design).components()


def _looks(design: Design, art: Art, key: str) -> tuple[str, str]:
    """Art, or else a sign. The table's lettering is too pale for paper."""
    chosen = design.units[key].picture
    if art.units[key] in art.inlined and not chosen.startswith("data:"):
        return "", chosen or art.initials[key]
    return art.units[key], ""


def _unit_card(design: Design, art: Art, key: str) -> Card:
    unit = design.units[key]
    frail = all(each.health == 1 for each in design.units.values())
    numbers: list[tuple[str, object]] = [("Health", unit.health)] * (not frail)
    numbers += [("Price", unit.price)] * (unit.price is not None)
    numbers += [(sentence(spaced(name)), value) for name, value in unit.stats.items()]
    rest = ", ".join(f"{name} {value}" for name, value in numbers[_MOST_NUMBERS_ON_A_CARD:])
    lines = [("", words) for words in [rest, full(units.gait(design, unit))] if words]
    lines += [("", words) for words in units.match_ups(design, unit)]
    for attack in (design.attacks[each] for each in unit.attacks):
        lines.append((f"{attack.name}:", " ".join(attacks.attack_rules(design, attack))))
    for ability in (design.abilities[each] for each in unit.abilities):
        lines.append((f"{ability.name}:", " ".join(abilities.ability_rules(design, ability))))
    picture, sign = _looks(design, art, key)
    return Card(
        unit.name,
        "Units",
        art=picture,
        sign=sign,
        subtitle=sentence(listed(map(spaced, unit.classes))),
        numbers=numbers[:_MOST_NUMBERS_ON_A_CARD],
        lines=lines,
    )


class _Set:
    def __init__(self, design: Design) -> None:
        self._design, self._art = design, Art(design)
        self._armies = [stocktaking.army(design, seat) for seat in (0, 1)]
        self._standing = [stocktaking.most_on_the_board(design, seat) for seat in (0, 1)]
        self._kinds = [key for key in design.units if any(key in army for army, _ in self._armies)]
        self._powers = [*design.attacks.values(), *design.abilities.values()]
        healthiest = max(design.units[key].health for key in design.units)
        self._rostered = healthiest > supply.MOST_HEALTH_IN_MARKERS
        self._secret = design.setup.placing == "in secret" and any(map(design.placeable, (0, 1)))
        self._converts = any(ability.convert for ability in design.abilities.values())

    def components(self) -> Components:
        design = self._design
        handfuls = any(attack.dice or attack.defence_dice for attack in design.attacks.values())
        dice = [
            f"a handful of d{sides}" if handfuls else supply.dice_in_words(sides, count)
            for sides, count in stocktaking.dice(design).items()
        ]
        return Components(
            board=self._board(),
            counters=[counter for seat in (0, 1) for counter in self._counters(seat)],
            markers=[*self._wounds(), *self._reminders()],
            cards=[_unit_card(design, self._art, key) for key in self._kinds],
            mats=[mat for mat in (*map(self._side_mat, (0, 1)), self._battle_mat()) if mat.parts],
            screens=self._secret,
            needs=dice + ["a pencil each"] * (self._rostered or self._secret),
            reference=self._reference(),
            handling=self._handling(),
            pictures=self._art.inlined,
        )

    def _board(self) -> Board:
        design, prizes = self._design, board.prizes(self._design)
        starting = {
            cell: self._counter(key, seat)
            for seat in (0, 1)
            for key, cell in design.starting_units(seat)
        }
        spaces = {}
        for cell in design.board.letters:
            zones = {
                zone.name: seats
                for key, zone in design.zones.items()
                if (seats := [seat for seat in (0, 1) if cell in design.places[key][seat]])
            }
            owners = {seats[0] for seats in zones.values() if len(seats) == 1}
            start, terrain = starting.get(cell), design.terrain_at(cell)
            names = [*([design.terrain[terrain].name] if terrain else []), *zones]
            spaces[cell_name(*cell)] = Space(
                " · ".join(dict.fromkeys(names)),
                seat=min(owners) if len(owners) == 1 else start.seat if start else None,
                shaded=not design.board.tiling.hexes and sum(cell) % 2 == 0,
                prize="★" * (cell in prizes),
                start=start,
            )
        return Board(board.layout(design, self._art), spaces)

    def _counter(self, key: str, seat: int, count: int = 1) -> Counter:
        unit, (art, sign) = self._design.units[key], _looks(self._design, self._art, key)
        numbers = [("♥", unit.health)] * (unit.health > 1)
        front = Counter(unit.name, count, seat, art, sign, numbers, faces=unit.facing != "none")
        return replace(front, back=replace(front, seat=1 - seat)) if self._converts else front

    def _counters(self, seat: int) -> list[Counter]:
        letter = "AB"[seat] * self._converts  # a turncoat stays on its first side's roster
        kinds = [self._counter(key, seat, count) for key, count in self._armies[seat][0].items()]
        return (
            [copy for kind in kinds for copy in supply.numbered(kind, letter)]
            if self._rostered
            else kinds
        )

    def _wounds(self) -> list[Marker]:
        healths = []
        for (army, _), standing in zip(self._armies, self._standing, strict=True):
            each = sorted(self._design.units[key].health for key in army.elements())
            healths += each[::-1][:standing]
        return [] if self._rostered else supply.wound_markers((1, health) for health in healths)

    def _highest(self, terms: Number) -> int:
        """The most that a sum of constants and stats can be."""
        stats = self._design.stats
        values = [
            [dice_in(term)] if dice_in(term) else stats.get(stat_in(term)[1], []) for term in terms
        ]
        return sum(max((each.highest() for each in some if each), default=0) for some in values)

    def _longest_wait(self) -> int:
        design, turn = self._design, self._design.turn
        arrives = design.economy.raise_in or any(each.summon for each in design.abilities.values())
        return max(
            self._highest(turn.wait_after_move) + self._highest(turn.wait_after_act),
            design.economy.raised_wait if arrives else 0,
            *(power.wait for power in self._powers),
            *(ability.lasts or 0 for ability in design.abilities.values()),
        )

    def _reminders(self) -> list[Marker]:
        design = self._design
        each = min(sum(self._standing), _MOST_MARKERS_OF_A_KIND)
        markers = [
            Marker(it.name, each, art=self._art.statuses[k]) for k, it in design.statuses.items()
        ]
        for key, power in [*design.attacks.items(), *design.abilities.items()]:
            kinds = [
                k for k, unit in design.units.items() if key in (*unit.attacks, *unit.abilities)
            ]
            bearers = min(each, sum(army[k] for army, _ in self._armies for k in kinds) or each)
            spent = min(bearers * (power.uses or 0), _MOST_MARKERS_OF_A_KIND)
            markers.append(Marker(power.name, max(spent, bearers * (power.wait > 0)), sign="Used"))
        for turns in range(1, min(self._longest_wait(), supply.LONGEST_COUNTDOWN) + 1):
            markers.append(Marker("Turns left", max(2, each // turns), sign=str(turns)))
        done = min(each, self._most_done())
        return [*markers, Marker("Done", done * (done > 1), sign="✓")]

    def _most_done(self) -> int:
        """How many units can have had their turn at once."""
        turn = self._design.turn
        return (
            sum(self._standing) if turn.alternate else min(max(self._standing), turn.most_units())
        )

    def _side_mat(self, seat: int) -> Mat:
        design, side, economy = self._design, self._design.side(seat), self._design.economy
        victories, abilities = design.victories().values(), design.abilities.values()
        pays = {income.pays for income in design.income.values()}
        parts: list[Track | Form] = []
        start = max(0, economy.start + side.extra_points)
        if start or "points" in pays or any(ability.points for ability in abilities):
            highest = max(_USUAL_HIGHEST, start, *(each.points or 0 for each in victories))
            highest = highest if economy.cap is None else economy.cap
            parts.append(Track(sentence(economy.name), highest, start=min(start, highest)))
        if side.extra_score or "score" in pays or any(ability.score for ability in abilities):
            highest = max((each.score or 0 for each in victories), default=0) or _USUAL_HIGHEST
            parts.append(Track("Score", max(highest, side.extra_score), start=side.extra_score))
        parts += [
            Track(each.name, each.turns, start=0, note="Your turns running.")
            for each in victories
            if each.turns > 1 and each.side in (None, ("first", "second")[seat])
        ]
        columns = ["Unit and number" if self._rostered else "Unit", *["Starts on"] * self._secret]
        if self._rostered and not design.placeable(seat):
            named = [
                (f"{it.name} {it.tag}", dict(it.numbers).get("♥", 1)) for it in self._counters(seat)
            ]
            parts.append(Form("Roster", [columns[0], "When full", "Health"], named))
        elif self._rostered or self._secret:
            columns += ["Health"] * self._rostered
            parts.append(Form("Roster", columns, [()] * self._standing[seat]))
        return Mat(side.name, parts, seat)

    def _battle_mat(self) -> Mat:
        turn, ending = self._design.turn, self._design.ending
        tracks = [
            Track("Turn", ending.turns, 1, 1, note="Move on when both sides have had theirs.")
        ]
        if ending.quiet_turns:
            note = "Go back to 0 at any hit or death."
            tracks.append(Track("Quiet turns", ending.quiet_turns, start=0, note=note))
        if turn.actions and turn.actions > 1:
            tracks.append(Track("Actions left", turn.actions, start=turn.actions))
        return Mat("The battle", tracks)

    def _handling(self) -> list[str]:
        design, kinds = self._design, [self._design.units[key] for key in self._kinds]
        starts = (
            "A unit's name in the middle of a cell shows where it starts. A dot marks"
            f" {possessive(design.side(0).name)} cells, and a diamond"
            f" {possessive(design.side(1).name)}."
        )
        notes = [
            ("Each kind of unit has a card, for both players to read.", True),
            (starts, any(map(design.starting_units, (0, 1)))),
            ("A star marks a cell that scores or wins.", board.prizes(design)),
            (_SECRET, self._secret),
            (_ROSTER, self._rostered),
            (_WOUNDS, not self._rostered and any(unit.health > 1 for unit in kinds)),
            (_FACING, any(u.facing != "none" for u in kinds)),
            ("Flip a unit that changes sides.", self._converts),
            ("Put a status on the unit that bears it.", design.statuses),
            (_USED, any(power.uses or power.wait for power in self._powers)),
            (_COUNTDOWN, self._longest_wait()),
            ("Put a Done marker on a unit that is finished for this turn.", self._most_done() > 1),
            (supply.NO_LIMIT, any(open_ended for _, open_ended in self._armies)),
        ]
        return [note for note, applies in notes if applies]

    def _reference(self) -> list[Section]:
        design = self._design
        goals = [play.how_to_win(design, seat) for seat in (0, 1)]
        named = [f"{design.side(seat).name}: {goal}" for seat, goal in enumerate(goals)]
        ending = play.ending_rules(design)[:2]
        winning = [*(goals[:1] if goals[0] == goals[1] else named), " ".join(ending)]
        income = [play.income_rule(design, each) for each in design.income.values()]
        income += [" ".join(rules)] if (rules := play.economy_rules(design)) else []

        def entries(name_and_rules: list[tuple[str, list[str]]]) -> list[tuple[str, str]]:
            return [
                ("Name", "Rule"),
                *((name, " ".join(rules)) for name, rules in name_and_rules if rules),
            ]

        return [
            Section("To win", list(dict.fromkeys(winning))),
            Section(
                "Your turn", [" ".join(play.turn_rules(design)), " ".join(board_rules(design)[:2])]
            ),
            Section("Income", income),
            Section(
                "Terrain",
                table=entries(
                    [(it.name, units.terrain_rules(design, k)) for k, it in design.terrain.items()]
                ),
            ),
            Section(
                "Special rules",
                table=entries(
                    [
                        (it.name, [attacks.modifier_rule(design, it)])
                        for it in design.modifiers.values()
                    ]
                ),
            ),
            Section(
                "Statuses",
                table=entries(
                    [
                        (it.name, abilities.status_rules(design, k))
                        for k, it in design.statuses.items()
                    ]
                ),
            ),
            Section(
                "Attacks",
                table=entries(
                    [(it.name, attacks.attack_rules(design, it)) for it in design.attacks.values()]
                ),
            ),
            Section(
                "Abilities",
                table=entries(
                    [
                        (it.name, abilities.ability_rules(design, it))
                        for it in design.abilities.values()
                    ]
                ),
            ),
        ]
