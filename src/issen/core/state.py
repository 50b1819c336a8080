# mypyc: compiled
"""A game in progress: the public text interface, and the rules that a game fills in."""

from fractions import Fraction
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from issen.core.errors import IllegalMove, IssenError, nearest, quoted
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.fields import Fields
from issen.core.fields.position import Loader, Saver, heading, require
from issen.core.notation import Notation
from issen.core.result import Result

CHANCE: Final = -1
OVER: Final = -2
"""The `mover` of a finished game."""
DRAW: Final = -1
"""The `winner` while there is none."""
SPECTATOR: Final = -1
"""The seat of one who knows no secret."""
EVERYONE: Final = -2
"""The `witness` of an open move."""

LONGEST_MOVE: Final = 200

Event = tuple[str, int, int, int, int]
"""Something that a move set off, for the log: a kind, and four numbers that the game defines."""


def tidy_move(move: object) -> str:
    """A move as it is stored, however it was typed."""
    if not isinstance(move, str):
        raise IllegalMove(f"a move is text, not {type(move).__name__}")
    if len(move) > LONGEST_MOVE:
        raise IllegalMove(f"a move has at most {LONGEST_MOVE} characters")
    return " ".join(move.lower().split())


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A state holds no randomness: dice are moves of the seat `CHANCE`."""

    def __init__(self, game: Any) -> None:
        # An `issen.Game`. It holds pydantic models, which compiled code must not import.
        self.game = game
        self.mover: i64 = 0
        self.turn: i64 = 0
        self.winner: i64 = DRAW
        self.journal: list[Event] | None = None

    # The public interface.

    @property
    def seat(self) -> int | None:
        """Who moves now: a seat, `CHANCE`, or None when the game is over."""
        return None if self.mover == OVER else int(self.mover)

    def actors(self) -> list[int]:
        """Every seat that may move now, lowest first. It is `[CHANCE]` during a roll."""
        if self.mover < 0:
            return [] if self.mover == OVER else [CHANCE]
        return [seat for seat in range(self.game.seats) if self.acts(seat)]

    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves of `seat`, or of whoever moves now. Empty for one who may not move."""
        return [self.spell(code) for code in self.codes(seat)]

    def odds(self) -> dict[str, Fraction]:
        """The exact chance of each move during a roll. Empty at any other time."""
        if self.mover != CHANCE:
            return {}
        weights = {self.spell(code): self.ways(code) for code in self.codes(None)}
        total = sum(weights.values())
        return {move: Fraction(weight, total) for move, weight in weights.items()}

    def play(self, move: object, seat: int | None = None) -> None:
        """Plays in place. `IllegalMove` says why not, and changes nothing."""
        code = self.code_of(move, seat)
        self.apply(self.mover if seat is None else i64(seat), code)

    def copy(self) -> "State":
        twin = self.clone()
        twin.mover = self.mover
        twin.turn = self.turn
        twin.winner = self.winner
        return twin

    def view(self, seat: int | None) -> dict[str, Any]:
        """What that seat knows, ready for JSON. None is a spectator."""
        if seat is None:
            return self.facts(SPECTATOR)
        if not 0 <= seat < self.game.seats:
            raise IssenError(f"there is no seat {seat}")
        return self.facts(seat)

    def position(self) -> str:
        """One line of text, secrets included, from which `game.start` resumes."""
        return heading(self.game.id) + " " + " ".join([str(number) for number in self.saved()])

    def result(self) -> Result | None:
        if self.mover != OVER:
            return None
        winner = None if self.winner == DRAW else int(self.winner)
        return Result(winner, self.reason(), self.cut_off())

    def text(self, action: int) -> str:
        """The move that an adapter's action stands for."""
        notation: Notation = self.game.notation
        return notation.spell(notation.actions()[action])

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.start, (self.position(),)

    def __repr__(self) -> str:
        return f"<{self.game.id} state, turn {self.turn}, seat {self.seat}>"

    # Between text and codes.

    def codes(self, seat: int | None) -> list[int]:
        actor = self.seat if seat is None else seat
        if actor is None or actor not in self.actors():
            return []
        legal = Moves()
        self.generate(actor, legal)
        return legal.listed()

    def spell(self, code: int) -> str:
        notation: Notation = self.game.notation
        return notation.spell(code)

    def code_of(self, move: object, seat: int | None) -> i64:
        """The code of a legal move. Otherwise `IllegalMove` says why it is not one."""
        text = tidy_move(move)
        if self.mover == OVER:
            raise IllegalMove("the game is over")
        actor = int(self.mover) if seat is None else seat
        if actor not in self.actors():
            raise IllegalMove(f"it is not seat {actor}'s turn")
        notation: Notation = self.game.notation
        legal = self.codes(actor)
        code = notation.parse(text)
        if int(code) in legal:
            return code
        explicable = code != NO_MOVE and actor != CHANCE
        reason: str = self.game.screen.why_not(self, actor, code) if explicable else ""
        raise IllegalMove(
            reason or f"{quoted(text)} is not a legal move: {nearest(text, self.moves(actor))}"
        )

    # Between a state and its fields.

    def list_fields(self, fields: Fields) -> None:
        last_seat: i64 = self.game.seats - 1
        self.mover = fields.choice("seat", self.mover, OVER, last_seat)
        self.turn = fields.number("turn", self.turn, 0, self.game.most_turns)
        self.winner = fields.choice("winner", self.winner, DRAW, last_seat)
        self.own_fields(fields)

    def saved(self) -> list[int]:
        saver = Saver()
        self.list_fields(saver)
        return saver.saved

    def restore(self, body: str) -> None:
        """Turns a starting state into the one that `position` described."""
        loader = Loader(body)
        self.list_fields(loader)
        loader.finish()
        require(self.mover == OVER or self.winner == DRAW, "a winner before the end")
        self.resume()
        require(self.mover == OVER or len(self.codes(None)) > 0, "nobody can move")

    # For the rules to call.

    def finish(self, winner: i64) -> None:
        self.mover = OVER
        self.winner = winner

    def emit(self, kind: str, a: i64, b: i64, c: i64, d: i64) -> None:
        """Notes an event for the screen to narrate. It costs nothing in a search."""
        journal = self.journal
        if journal is not None:
            journal.append((kind, int(a), int(b), int(c), int(d)))

    # Hooks that every game fills in.

    def generate(self, seat: i64, out: Moves) -> None:
        """Adds every legal move of an actor. Chance `offer`s each with its `ways` as weight."""
        raise NotImplementedError

    def apply(self, seat: i64, code: i64) -> None:
        """Plays a move that is known to be legal, and every automatic step after it."""
        raise NotImplementedError

    def clone(self) -> "State":
        """A new state with the game's own fields copied. `copy` adds the common ones."""
        raise NotImplementedError

    def own_fields(self, fields: Fields) -> None:
        """Lists what the game adds to a state. That saves it, loads it and observes it."""
        raise NotImplementedError

    def resume(self) -> None:
        """After loading: works out what follows from the fields, and `require`s that play can."""
        raise NotImplementedError

    def facts(self, seat: i64) -> dict[str, Any]:
        """Builds a view from nothing. `seat` may be `SPECTATOR`."""
        raise NotImplementedError

    def reason(self) -> str:
        """Why the game ended, from a small set of phrases that name no seat."""
        raise NotImplementedError

    # Optional hooks.

    def cut_off(self) -> bool:
        """Whether a limit on its length ended the game."""
        return False

    def ranking(self) -> list[list[int]]:
        """A finished game's seats in tiers, best first. It says who wins if the winner has left."""
        others = [seat for seat in range(self.game.seats) if seat != self.winner]
        return [others] if self.winner == DRAW else [[int(self.winner)], others]

    def acts(self, seat: i64) -> bool:
        """Whether a seat may move now. Several may, and `mover` is then the lowest."""
        return seat == self.mover

    def ways(self, code: i64) -> int:
        """A chance move's odds, as a whole number in proportion to the others'."""
        return 1

    def default_move(self, seat: i64) -> i64:
        """What a timeout plays, again and again, until that seat's turn is over."""
        return self.codes(int(seat))[0]

    def clock_factor(self) -> int:
        """How many times the usual shot clock this turn deserves."""
        return 1

    # Optional hooks: secrets.

    def has_secrets(self) -> bool:
        """Whether any seat knows less than the whole state just now."""
        return False

    def witness(self, seat: i64, code: i64) -> i64:
        """Who may know of a move that is about to be played: `EVERYONE`, or one seat."""
        return EVERYONE

    def sample(self, seat: i64, rng: Rng) -> "State":
        """A copy in which all that `seat` cannot know is drawn afresh, from its view alone."""
        return self.copy()

    # Random play, which a game may do faster than by listing its moves.

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        """A move of `mover`: evenly, or by its odds for chance."""
        scratch.clear()
        self.generate(self.mover, scratch)
        return scratch.pick_by_weight(rng) if self.mover == CHANCE else scratch.pick(rng)

    def playout(self, rng: Rng, scratch: Moves) -> i64:
        """Plays uniformly to the end, and returns how many moves that took."""
        played: i64 = 0
        while self.mover != OVER:
            self.apply(self.mover, self.uniform_move(rng, scratch))
            played += 1
        return played
