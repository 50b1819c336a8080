"""A move and all that it set off, as lines for the log and cues for the arena."""

from issen.core.errors import counted
from issen.core.screen.scene import Cue, Narration
from issen.core.state import CHANCE, Event
from issen.games.chiikai.options import ChiiKaiOptions, Figurine
from issen.games.chiikai.rules import steps, teams
from issen.games.chiikai.rules.state import BY_RARITY, BY_STUN, Fight
from issen.games.chiikai.screen import words

_HANDFULS = {
    "initiative": "Who attacks",
    "tie": "Breaking the tie",
    "point": "For an action point",
    "stun": "Stun roll",
}


def place(seat: int, index: int) -> str:
    return f"figurine-{seat}-{index}"


def called(state: Fight, seat: int) -> str:
    """The figurine on the field, with its side's name if the other side has one like it."""
    name = state.side(seat).figurine.name
    twinned = any(rival.name == name for rival in state.side(1 - seat).team.figurines)
    return f"{state.game.seat_names[seat]}'s {name}" if twinned else name


class Narrator:
    """Tells of one move."""

    def __init__(self, before: Fight, after: Fight) -> None:
        self.before, self.after = before, after
        self.options: ChiiKaiOptions = before.game.options
        self.lines: list[str] = []
        self.cues: list[Cue] = []

    def tell(self, seat: int, move: str, events: list[Event]) -> Narration:
        verb, _, word = move.partition(" ")
        if seat == CHANCE:
            self._roll(int(verb[1:]), int(word))
        elif verb in ("swap", "send"):
            self._arrive(seat, verb)
        elif verb != "attack":
            self._prepare(seat, verb, word)
        for kind, actor, detail, damage, _ in events:
            self._follow(kind, actor, detail, damage)
        return {"lines": self.lines, "cues": self.cues}

    def _name(self, seat: int) -> str:
        return called(self.before, seat)

    def _place(self, seat: int) -> str:
        return place(seat, self.before.side(seat).field)

    def _figurine(self, seat: int) -> Figurine:
        return self.options.figurines[self.before.side(seat).figurine.id]

    def _emote(self, seat: int, line: str, occasion: str) -> str:
        text = words.emote(line, occasion, self._name(seat), self._name(1 - seat))
        self.cues.append({"kind": "say", "at": self._place(seat), "seat": seat, "text": text})
        return text

    def _flash(self, kind: str, seat: int, text: str, good: bool = True) -> None:
        cue: Cue = {"kind": kind, "at": self._place(seat), "seat": seat, "text": text, "good": good}
        self.cues.append(cue)

    def _roll(self, sides: int, face: int) -> None:
        state, step = self.before, self.before.step
        if step <= steps.SECOND_D20:
            role, seat = "initiative", step - steps.FIRST_D20
        elif step <= steps.SECOND_TIE_DIE:
            role, seat = "tie", step - steps.FIRST_TIE_DIE
        elif step == steps.POINT_DIE:
            role, seat = "point", state.attacker
        else:
            role, seat = "stun", state.attacker if step == steps.STUN_DIE else 1 - state.attacker
        bonus = state.side(seat).bonus(teams.HASTE) if role == "initiative" else 0
        if step == steps.RESIST_DIE:
            bonus = state.side(seat).bonus(teams.WARD)
        cue: Cue = {"kind": "die", "sides": sides, "face": face, "seat": seat}
        cue["handful"] = _HANDFULS[role]
        cue["extra"] = {"role": role, "bonus": bonus, "round": state.round}
        if role == "point":
            cue["good"] = face >= self.options.point_roll
            if cue["good"]:
                self.lines.append(f"{self._name(seat)} rolls {face}, and gains an action point.")
        elif state.face:
            earlier = state.side(0).bonus(teams.HASTE) if role == "initiative" else 0
            heading = f"Round {state.round}" if role == "initiative" else _HANDFULS[role]
            self.lines.append(
                f"{heading}: {self._name(1 - seat)} {_sum(state.face, earlier)},"
                f" {self._name(seat)} {_sum(face, bonus)}."
            )
        self.cues.append(cue)

    def _arrive(self, seat: int, verb: str) -> None:
        side, owner = self.after.side(seat), self.before.game.seat_names[seat]
        self.cues.append({"kind": "enter", "at": place(seat, side.field), "seat": seat})
        if verb == "send":
            self.lines.append(f"{owner} sends in {side.figurine.name}.")
        else:
            leaving = self._figurine(seat).name
            self.lines.append(f"{owner} swaps {leaving} for {side.figurine.name}.")

    def _prepare(self, seat: int, verb: str, id: str) -> None:
        name, owner = self._name(seat), self.before.game.seat_names[seat]
        healed = self.after.side(seat).health() - self.before.side(seat).health()
        if verb == "double":
            self.lines.append(f"{owner} spends the action point to double this round's damage.")
            self._flash("boost", seat, f"×{self.options.double_factor}")
        elif verb == "power":
            move = next(move for move in self._figurine(seat).moves if move.id == id)
            line = self._emote(seat, move.emote, "power")
            self.lines.append(f"{line} ({move.title}: {words.move_summary(move)}.)")
            self._flash("boost", seat, move.title)
        elif verb == "potion":
            self.lines.append(f"{name} drinks a potion, and heals {healed}.")
            self._flash("boost", seat, f"+{healed}")
        else:
            card = self.options.cards[id]
            heals = card.effect == "heal"
            effect = f"{name} heals {healed}" if heals else words.card_summary(card)
            self.lines.append(f"{owner} plays {card.name}: {effect}.")
            self._flash("boost", seat, f"{card.name} +{healed}" if heals else card.name)

    def _follow(self, kind: str, seat: int, detail: int, damage: int) -> None:
        name = self._name(seat)
        if kind == "attacker":
            self._announce_attacker(seat, detail)
        elif kind == "point":
            self._flash("boost", seat, "Action point!")
        elif kind == "point-lost":
            self.lines.append(f"{self.before.game.seat_names[seat]}'s action point runs out.")
        elif kind == "wind-up":
            move = self._figurine(seat).moves[detail]
            line = self._emote(seat, move.wind_up_emote, kind)
            self.lines.append(f"{line} ({move.title} is wound up.)")
        elif kind == "hit":
            move = self._figurine(seat).moves[detail]
            line = self._emote(seat, move.emote, move.kind)
            self.lines.append(f"{line} ({move.title}: {damage} damage.)")
            self._strike(seat, damage)
        elif kind == "out":
            self.lines.append(f"{name} is knocked out.")
            self.cues.append({"kind": "remove", "at": self._place(seat), "seat": seat})
        else:
            self._settle_stun(seat, kind)

    def _strike(self, seat: int, damage: int) -> None:
        cue: Cue = {"kind": "strike", "at": self._place(seat), "to": self._place(1 - seat)}
        cue["seat"], cue["text"] = seat, f"−{damage}"
        cue["extra"] = {"health": self.after.side(1 - seat).health()}
        self.cues.append(cue)

    def _announce_attacker(self, seat: int, why: int) -> None:
        name = self._name(seat)
        if why == BY_STUN:
            stunned = self._name(1 - seat)
            self.lines.append(f"Round {self.after.round}: {stunned} is stunned, so {name} attacks.")
        elif why == BY_RARITY:
            self.lines[-1] += f" {name} is rarer, so it attacks."
        else:
            self.lines[-1] += f" {name} attacks."

    def _settle_stun(self, seat: int, kind: str) -> None:
        figurine = self._figurine(seat)
        if kind == "resisted":
            self._flash("boost", seat, "Resisted")
            self.lines.append(f"{self._emote(seat, figurine.resist_emote, kind)} (Resisted.)")
            return
        self._flash("boost", seat, "Stunned", good=False)
        outcome = f"Stunned for {counted(self.after.side(seat).stunned, 'round')}"
        if self.before.side(seat).winding != teams.NONE:
            outcome += ", and the wind-up is lost"
        self.lines.append(f"{self._emote(seat, figurine.stunned_emote, kind)} ({outcome}.)")


def _sum(face: int, bonus: int) -> str:
    return f"{face}+{bonus}" if bonus else str(face)
