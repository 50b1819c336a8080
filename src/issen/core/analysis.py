# mypyc: compiled
"""What the solver, the search, the lab and the adapters ask of a game. All of it is optional."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr, u64

from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.observer import Observer
from issen.core.state import State

UNTAGGED: Final[i64] = 0


def kind_of(tag: str) -> str:
    """Tags of one kind are rivals."""
    return tag.partition(":")[0] if ":" in tag else "choice"


@mypyc_attr(allow_interpreted_subclasses=True)
class Analysis:
    """It holds facts, and no opinion, so all bots share their game's one."""

    def __init__(self, game: Any) -> None:
        # The tags of each choice, by its number.
        self.choices: list[tuple[str, ...]] = [()]

    # For the solver and the search.

    def key(self, state: State) -> object:
        """Equal for states with the same future. Leave out whatever no longer matters."""
        return tuple(state.saved())

    def leap(self, state: State) -> list[tuple[float, State]] | None:
        """During a roll: the chance of each state after a whole handful of dice, or None."""
        return None

    def fingerprint(self, state: State) -> u64:
        """A hash that lets the search merge rolls with the same outcome, or 0 for none."""
        return 0

    # For the lab.

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        """The number that `tagged` gave to what a move chooses. The hot loop asks this."""
        return UNTAGGED

    def tagged(self, *tags: str) -> i64:
        """Numbers a choice, by tags such as `unit:yumi` that the lab can count, ban or force."""
        if tags not in self.choices:
            self.choices.append(tags)
        return self.choices.index(tags)

    def tags(self, state: State, seat: i64, code: i64) -> tuple[str, ...]:
        return self.choices[self.choice(state, seat, code)]

    def length(self, state: State) -> i64:
        """How many turns the game has lasted, by its rulebook. 0 to count each seat's."""
        return 0

    def quick_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        """Any random legal move, as cheaply as possible. Chance must keep its true odds."""
        return state.uniform_move(rng, scratch)

    # For the adapters.

    def observe(self, state: State, seat: i64, out: list[float]) -> None:
        """Appends every field. A game with secrets passes on a state that has them taken out."""
        observer = Observer(out)
        observer.choice("observer", seat, 0, state.game.seats - 1)
        state.list_fields(observer)
