"""The log: a sentence for each move, and for everything that the rules then do by themselves."""

from collections import Counter, defaultdict
from itertools import groupby

from issen.core.errors import counted
from issen.core.fast.sets import members
from issen.core.screen.prose import faces
from issen.core.screen.scene import Cue, Narration
from issen.core.state import Event
from issen.games.kouetsu.rules import betrayal, combat
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.war import War
from issen.games.kouetsu.screen.words import SIDE_NAMES, label, listed, names, verb

Run = list[tuple[int, ...]]
"""The numbers of several events of one kind in a row."""

_TOLD_TOGETHER = ("troop_lost", "recruited", "returned", "entered")


class Chronicle:
    """Tells of one move. Each kind of event has a method of its name."""

    def __init__(self, before: War, after: War, years: list[str]) -> None:
        self.before, self.after, self.setup, self.years = before, after, before.setup, years
        self.lines: list[str] = []
        self.cues: list[Cue] = []

    def tell(self, move: str, events: list[Event]) -> Narration:
        word, _, rest = move.partition(" ")
        if word == "d6":
            self._die(int(rest))
        else:
            self._choice(word, rest)
        for kind, run in groupby(events, key=lambda event: event[0]):
            numbers: Run = [event[1:] for event in run]
            teller = getattr(self, kind)
            if kind in _TOLD_TOGETHER:
                teller(numbers)
            else:
                for arguments in numbers:
                    teller(*arguments[: teller.__code__.co_argcount - 1])
        return {"lines": self.lines, "cues": self.cues}

    def _choice(self, word: str, rest: str) -> None:
        war, side = self.before, SIDE_NAMES[self.before.side]
        if word == "pass":
            betraying = war.waits_for == waits.TARGET
            done = "is done with betrayal for this turn" if betraying else "passes an impulse"
            self.lines.append(f"{side} {done}.")
        elif word == "approach":
            self.lines.append(f"{side} approaches {self._full(self.setup.general_numbers[rest])}.")
        elif word == "stay":
            self.lines.append(f"{self._full(war.general)} stays.")
        elif word == "fight":
            self.lines.append(f"{side} fights on.")
        elif word == "retreat":
            self.lines.append(f"{side} retreats towards {self._area(self.after.target)}.")

    def _die(self, face: int) -> None:
        war, seat = self.before, self.before.side
        side, good = SIDE_NAMES[seat], None
        if war.waits_for == waits.COMBAT_ROLL:
            needs = combat.hits_on(war, war.force(seat, war.area), war.force(1 - seat, war.area))
            words, good = f"{side} hits on {faces(needs)}", face >= needs
        elif war.waits_for == waits.CONTROL_ROLL:
            needs = self.setup.mibun(war.present[war.area])
            words, good = f"{side} needs {faces(1, needs)} in {self._area(war.area)}", face <= needs
        elif war.waits_for == waits.FATE_ROLL:
            seat, needs = war.side_of(war.general), self.setup.killed_on + 1
            words = f"{label(self.setup, war.general)} escapes on {faces(needs)}"
            good = face >= needs
        elif war.waits_for == waits.BETRAYAL_ROLL and (terms := betrayal.bribe(war, war.general)):
            words = f"{label(self.setup, war.general)} turns on {faces(terms.turns_on)}"
            good = face >= terms.turns_on
        else:
            words = "Initiative"
        cue: Cue = {"kind": "die", "sides": 6, "face": face, "seat": seat, "handful": words}
        if good is not None:
            cue["good"] = good
        self.cues.append(cue)

    # Initiative and betrayal.

    def new_turn(self, turn: int) -> None:
        self.lines.append(f"Turn {turn} begins: {self.years[turn - 1]}.")

    def initiative(self, first: int, number: int, takeda: int, uesugi: int) -> None:
        how = (
            "on the tie"
            if takeda == uesugi
            else f"by {max(takeda, uesugi)} to {min(takeda, uesugi)}"
        )
        self.lines.append(f"{SIDE_NAMES[first]} has the initiative {how}. Its number is {number}.")

    def purses(self, takeda: int, uesugi: int) -> None:
        self.lines.append(f"Betrayal points: Takeda {takeda}, Uesugi {uesugi}.")

    def skipped(self, side: int, points: int) -> None:
        left = counted(points, "point")
        self.lines.append(f"{SIDE_NAMES[side]} can approach nobody with its {left}.")

    def loyal(self, general: int) -> None:
        self.lines.append(f"{self._full(general)} refuses.")

    def turned(self, general: int, side: int, place: int) -> None:
        self.lines.append(f"{self._full(general)} goes over to {SIDE_NAMES[side]}!")
        if place >= 0:
            self._say(place, f"{label(self.setup, general)} turns!")

    def fled(self, general: int, origin: int, target: int) -> None:
        self.lines.append(f"{self._full(general)} flees to {self._area(target)}.")
        self._travel([(1 << general, origin, target)])

    # The march.

    def marches(self, first: int, number: int) -> None:
        self.lines.append(
            f"The march begins: {SIDE_NAMES[first]} has {counted(number, 'impulse')}, "
            f"and {SIDE_NAMES[1 - first]} has {number - 1}."
        )

    def marched(self, side: int, column: int, origin: int, target: int) -> None:
        self.lines.append(
            f"{names(self.setup, column)} {verb(column, 'marches', 'march')} "
            f"from {self._area(origin)} to {self._area(target)}."
        )
        self._travel([(column, origin, target)])

    def halted(self, area: int) -> None:
        self.lines.append(f"No road onward is open, so the column halts in {self._area(area)}.")

    def razed(self, side: int, area: int) -> None:
        self.lines.append(f"{SIDE_NAMES[side]} razes {self._area(area)}. Nobody controls it now.")
        self._say(area, "Razed")

    # Combat.

    def battle(self, area: int, takeda: int, uesugi: int) -> None:
        sides = f"{names(self.setup, takeda)} against {names(self.setup, uesugi)}"
        self.lines.append(f"Battle in {self._area(area)}: {sides}.")
        self._say(area, "Battle!")

    def volleys(self, number: int, takeda: int, uesugi: int) -> None:
        self.lines.append(
            f"Round {number}: Takeda scores {counted(takeda, 'hit')}, Uesugi {uesugi}."
        )

    def parting_shot(self, side: int, hits: int) -> None:
        self.lines.append(f"{SIDE_NAMES[side]}'s parting shot scores {counted(hits, 'hit')}.")

    def troop_lost(self, run: Run) -> None:
        losses = Counter(general for _, general, *_ in run)
        each = [f"{label(self.setup, g)} loses {counted(n, 'troop')}" for g, n in losses.items()]
        self.lines.append(listed(each) + ".")
        sides = Counter(side for side, *_ in run)
        self._say(run[0][2], ", ".join(f"{SIDE_NAMES[side]} −{n}" for side, n in sides.items()))

    def removed(self, general: int, area: int, enemy: int, points: int) -> None:
        scores = f", which scores {SIDE_NAMES[enemy]} {counted(points, 'point')}" if points else ""
        self.lines.append(f"{self._full(general)} is struck from the field{scores}.")
        self._travel([(1 << general, area, waits.ESCAPED)])

    def escaped(self, general: int, due: int) -> None:
        until = f"the end of turn {due}" if due else "the overall generals return"
        if due > self.setup.turns:
            until = "the war is over"
        self.lines.append(f"{self._full(general)} escapes, and is away until {until}.")

    def killed(self, general: int, area: int) -> None:
        self.lines.append(f"{self._full(general)} is killed.")
        self._say(area, f"{label(self.setup, general)} is killed")

    def retreated(self, leaving: int, staying: int, origin: int, target: int) -> None:
        line = f"{names(self.setup, leaving)} {verb(leaving, 'gets', 'get')} away to "
        behind = f", leaving {names(self.setup, staying)} to fight on" if staying else ""
        self.lines.append(f"{line}{self._area(target)}{behind}.")
        self._travel([(leaving, origin, target)])

    def battle_over(self, area: int, takeda: int, uesugi: int) -> None:
        if takeda and uesugi:
            self.lines.append(f"The battle in {self._area(area)} ends undecided.")
        else:
            holder = SIDE_NAMES[bool(uesugi)] if takeda or uesugi else "Nobody"
            self.lines.append(f"{holder} holds the field in {self._area(area)}.")

    # Control, and the end of the turn.

    def control_gained(self, side: int, area: int, by_birth: int) -> None:
        why = ", home to one of its generals" if by_birth else ""
        self.lines.append(f"{SIDE_NAMES[side]} takes control of {self._area(area)}{why}.")

    def control_ended(self, side: int, area: int, by_birth: int) -> None:
        why = ", home to one of its own generals" if by_birth else ""
        whose = f"{SIDE_NAMES[1 - side]}'s control of {self._area(area)}"
        self.lines.append(f"{SIDE_NAMES[side]} ends {whose}{why}.")

    def claim_failed(self, side: int, area: int) -> None:
        self.lines.append(f"{SIDE_NAMES[side]} fails to win over {self._area(area)}.")

    def returned(self, run: Run) -> None:
        parties: dict[tuple[int, int], int] = defaultdict(int)
        for party, origin, target, _ in run:
            parties[origin, target] |= party
        for (origin, target), party in parties.items():
            whence = f" from {self._area(origin)}" if origin >= 0 else ""
            who = f"{names(self.setup, party)} {verb(party, 'returns', 'return')}"
            self.lines.append(f"{who}{whence} to {self._area(target)}.")
        self._travel([(party, *trip) for trip, party in parties.items()])

    def recruited(self, run: Run) -> None:
        for seat, side in enumerate(SIDE_NAMES):
            if levies := Counter(area for by, _, area, _ in run if by == seat):
                each = [f"{count} in {self._area(area)}" for area, count in levies.items()]
                self.lines.append(f"{side} raises troops: {listed(each)}.")

    def entered(self, run: Run) -> None:
        for general, former, area, troops in run:
            side = SIDE_NAMES[self.after.side_of(general)]
            does = "comes back" if former == waits.ESCAPED else f"joins {side}"
            leading = f" with {counted(troops, 'troop')}" if troops else ""
            self.lines.append(f"{self._full(general)} {does} in {self._area(area)}{leading}.")

    def scored(self, takeda: int, uesugi: int) -> None:
        totals = "{} to {}".format(*self.after.scores)
        self.lines.append(f"Takeda scores {takeda} and Uesugi {uesugi}. It is {totals}.")

    def _full(self, general: int) -> str:
        return self.setup.generals[general].name

    def _area(self, area: int) -> str:
        return self.setup.areas[area].name

    def _say(self, area: int, text: str) -> None:
        self.cues.append({"kind": "say", "at": self.setup.areas[area].key, "text": text})

    def _travel(self, trips: list[tuple[int, int, int]]) -> None:
        """One cue for counters that move together. One with no destination leaves the map."""
        areas, generals = self.setup.areas, self.setup.generals
        destinations = {
            generals[general].key: areas[target].key if target >= 0 else None
            for party, origin, target in trips
            for general in members(party)
            if origin >= 0
        }
        if destinations:
            origin, target = next(trip[1:] for trip in trips if trip[1] >= 0)
            cue: Cue = {"kind": "travel", "at": areas[origin].key, "extra": destinations}
            if target >= 0:
                cue["to"] = areas[target].key
            self.cues.append(cue)
