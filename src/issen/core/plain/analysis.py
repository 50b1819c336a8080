"""What the solver, the lab and the adapters ask of a game in ordinary Python."""

from typing import cast

from issen.core.analysis import Analysis
from issen.core.plain.state import PlainState, literal
from issen.core.state import State


class PlainAnalysis(Analysis):
    def key(self, state: State) -> object:
        return literal(cast(PlainState, state).attributes())

    def choice(self, state: State, seat: int, code: int) -> int:
        return self.tagged(*cast(PlainState, state).rules.tags(seat, state.spell(code)))

    def observe(self, state: State, seat: int, out: list[float]) -> None:
        out.extend(map(float, cast(PlainState, state).rules.observe(seat)))
