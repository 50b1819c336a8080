"""What happened in one game, read off its moves: choices, the lead, and where the action was."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from issen.ai.search.judge import Judge
from issen.core.advice.advice import Advice
from issen.core.analysis import kind_of
from issen.core.game import Game
from issen.core.state import CHANCE, State

STAGES = 9
"""A game is looked at after each tenth of its turns but the last."""
STANDING = ""
"""The layer of a heat map that counts pieces. The others are named for a move's first word."""

# A seat leads once its chance is this far above an even one, so that noise is no change of lead.
_CLEAR_LEAD = 0.1
# Listing the tags of every legal move is slow, and a few games show what is on offer.
_GAMES_SURVEYED = 12


@dataclass
class Use:
    """How one tag fared."""

    picks: list[int]
    """By seat."""
    seats: list[int] = field(default_factory=list)
    """Those that were offered it."""
    contests: int = 0
    """How often something of its kind was chosen, while it and a rival were on offer."""
    preferred: int = 0
    """How many of those it won."""
    even: float = 0.0
    """How many it would win if nobody cared."""


@dataclass
class Story:
    uses: dict[str, Use] = field(default_factory=dict)
    heat: dict[str, list[dict[str, int]]] = field(default_factory=dict)
    """By layer, seat and cell."""
    alternatives: int = 0
    """Legal moves, added up over all decisions."""
    real_decisions: int = 0
    """Those with more than one legal move."""
    judged: bool = False
    """Whether the evaluation ever told the seats apart."""
    lead_changes: int = 0
    lowest: list[float] = field(default_factory=list)
    """Each seat's worst chance at the start of a turn."""
    leaders: list[int | None] = field(default_factory=list)
    """Who was ahead at each stage."""


def tell(
    game: Game[Any], advice: Advice, moves: list[tuple[int, str]], turns: int, index: int
) -> Story:
    story, state, judge = Story(), game.start(), Judge(game, advice)
    cells = {cell["id"] for cell in game.screen.layout()["cells"]}
    heat: Counter[tuple[str, int, str]] = Counter()
    chances: list[list[float]] = []
    stages = [turns * stage // (STAGES + 1) for stage in range(1, STAGES + 1)]
    turn = None
    for seat, move in moves:
        if state.turn != turn:
            turn = state.turn
            if cells and len(chances) in stages:
                heat.update(_standing(state, cells))
            judge.weigh(state)
            chances.append(list(judge.shares))
        code = state.code_of(move, seat)
        if seat != CHANCE:
            _note_choice(story, state, seat, code, index < _GAMES_SURVEYED)
            words = move.split()
            if places := [word for word in words if word in cells]:
                heat["play" if words[0] in cells else words[0], seat, places[-1]] += 1
        state.apply(seat, code)
    for (layer, seat, cell), count in heat.items():
        story.heat.setdefault(layer, [{} for _ in range(game.seats)])[seat][cell] = count
    if chances:
        _note_lead(story, chances, stages)
    return story


def _standing(state: State, cells: set[str]) -> list[tuple[str, int, str]]:
    pieces = state.game.screen.scene(state, None)["pieces"]
    return [
        (STANDING, piece["seat"], piece["at"])
        for piece in pieces
        if piece["seat"] in range(state.game.seats) and piece["at"] in cells
    ]


def _note_choice(story: Story, state: State, seat: int, code: int, survey: bool) -> None:
    legal = state.codes(seat)
    story.alternatives += len(legal)
    story.real_decisions += len(legal) > 1
    tags = state.game.analysis.tags
    chosen = tags(state, seat, code)
    if len(legal) == 1 or not (chosen or survey):
        return
    offered = dict.fromkeys(tag for other in legal for tag in tags(state, seat, other))
    kinds, chosen_kinds = Counter(map(kind_of, offered)), Counter(map(kind_of, set(chosen)))
    for tag in offered:
        use = story.uses.setdefault(tag, Use([0] * state.game.seats))
        if seat not in use.seats:
            use.seats.append(seat)
        use.picks[seat] += tag in chosen
        kind = kind_of(tag)
        if 0 < chosen_kinds[kind] < kinds[kind]:
            use.contests += 1
            use.preferred += tag in chosen
            use.even += chosen_kinds[kind] / kinds[kind]


def _note_lead(story: Story, chances: list[list[float]], stages: list[int]) -> None:
    clear = 1 / len(chances[0]) + _CLEAR_LEAD
    leaders = [now.index(max(now)) for now in chances if max(now) >= clear]
    story.judged = any(max(now) > min(now) for now in chances)
    story.lead_changes = max(len(list(groupby(leaders))) - 1, 0)
    story.lowest = [min(series) for series in zip(*chances, strict=True)]
    for stage in stages:
        now = chances[min(stage, len(chances) - 1)]
        story.leaders.append(now.index(max(now)) if now.count(max(now)) == 1 else None)
