"""The log and the animation of a campaign's moves."""

from issen.core.fast.codes import verb_of
from issen.core.screen.scene import Cue, Narration
from issen.core.state import Event
from issen.games.sword_battle.rules.moves import DIE
from issen.games.sword_battle.screen.board import CombatBoard
from issen.games.sword_battle.screen.narration import die, tell
from issen.games.sword_battle.screen.words import plural
from issen.games.sword_planet.rules.moves import END
from issen.games.sword_planet.rules.realm import FIGHTING, Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE
from issen.games.sword_planet.screen.atlas import Atlas


class Narrator:
    """Tells of one move."""

    def __init__(self, atlas: Atlas, before: Realm, after: Realm) -> None:
        self.atlas, self.before, self.after = atlas, before, after
        self.lines: list[str] = []
        self.cues: list[Cue] = []
        self.board: CombatBoard | None = None
        if before.phase == FIGHTING:
            self.board = atlas.combat_board(before, before.battle, before.assailant, before.field)

    def tell(self, code: int, events: list[Event]) -> Narration:
        if self.board and verb_of(code) == DIE:
            self.cues.append(die(self.board, code))
        if code == END:
            self.lines.append(f"{self._faction(self.before.active)}: the turn ends.")
        for event in events:
            if self.board and (line := tell(self.board, event)):
                self.lines.append(line)
                if event[0] == "decided":
                    self.cues.append({"kind": "verdict", "text": line})
            else:
                self._tell_order(event)
                self._tell_outcome(event)
                self._tell_round(event)
        for seat in range(len(self.atlas.factions)):
            if self.after.deeds(seat) > self.before.deeds(seat):
                self.lines.append(f"{self._faction(seat)}: a step towards their goal.")
        return {"lines": self.lines, "cues": self.cues}

    def _faction(self, seat: int) -> str:
        return self.atlas.factions[seat].name

    def _leader(self, leader: int) -> str:
        return self.atlas.leaders[leader].name

    def _point(self, point: int) -> str:
        return self.atlas.points[point].name

    def _travel(self, kind: str, leader: int, origin: int, goal: int) -> None:
        ids = self.atlas.point_ids
        who = {"leader": self.atlas.leader_ids[leader]}
        self.cues.append({"kind": kind, "at": ids[origin], "to": ids[goal], "extra": who})

    def _say(self, point: int, text: str) -> None:
        self.cues.append({"kind": "say", "at": self.atlas.point_ids[point], "text": text})

    def _tell_order(self, event: Event) -> None:
        match event:
            case ("marches", hero, origin, goal, _):
                self.lines.append(f"{self._leader(hero)} marches to {self._point(goal)}.")
                self._travel("march", hero, origin, goal)
            case ("recruits", hero, kind, *_):
                self.lines.append(
                    f"{self._leader(hero)} recruits one {self.atlas.unit_name(kind)}."
                )
            case ("builds", hero, technology, city, _):
                name = self.atlas.technologies[technology].name
                self.lines.append(f"{self._leader(hero)} builds {name}.")
                self._say(city, name)
            case ("activates", hero, villain, *_):
                self.lines.append(f"{self._leader(hero)} pays {self._leader(villain)} to march.")
            case ("battle", assailant, field, *_):
                board = self.atlas.combat_board(self.before, self.after.battle, assailant, field)
                self.board = board
                where = "" if self.before.champion(field) == NOBODY else f" at {board.place}"
                self.lines.append(f"{board.names[0]} attacks {board.names[1]}{where}.")
                self._travel("strike", assailant, self.before.at[assailant], field)

    def _tell_outcome(self, event: Event) -> None:
        match event:
            case ("withdraws", leader, origin, goal, _):
                self.lines.append(f"{self._leader(leader)} falls back to {self._point(goal)}.")
                self._travel("march", leader, origin, goal)
            case ("flees", leader, _, goal, _) if goal == NOWHERE:
                self.lines.append(f"{self._leader(leader)} goes into hiding, with no army.")
            case ("flees", leader, origin, goal, _):
                self.lines.append(
                    f"{self._leader(leader)} reaches {self._point(goal)}, with no army."
                )
                self._travel("march", leader, origin, goal)
            case ("advances", leader, origin, field, former):
                city = self.atlas.point_ids[field] in self.atlas.options.cities
                deed = f"{'takes' if city else 'moves into'} {self._point(field)}"
                loser = "" if former == NOBODY else f" from the {self._faction(former)}"
                self.lines.append(f"{self._leader(leader)} {deed}{loser}.")
                self._travel("march", leader, origin, field)

    def _tell_round(self, event: Event) -> None:
        match event:
            case ("card", drawn, number, *_):
                card = self.atlas.cards[drawn]
                region = self.atlas.options.regions[card.region]
                self.lines.append(f"Round {number}: {card.name}. Cities restock in the {region}.")
            case ("returns", villain, point, *_):
                self.lines.append(f"{self._leader(villain)} reappears at {self._point(point)}.")
            case ("grows", villain, count, kind, point):
                gained = f"{count} × {self.atlas.unit_name(kind)}"
                self.lines.append(f"{self._leader(villain)} gains {gained}.")
                self._say(point, "+" + plural(count, "unit"))
            case ("income", seat, gold, *_):
                self.lines.append(f"{self._faction(seat)}: {gold} gold comes in.")
