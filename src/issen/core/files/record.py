"""A record: one game as a text file that stands alone."""

import json
import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from issen.core.errors import BadOptions, BadRecord, IllegalMove, quoted
from issen.core.files.text import decode, read_limited
from issen.core.game import Game
from issen.core.options import describe, under_rules
from issen.core.result import Result
from issen.core.state import State

FORMAT = 1
MOST_BYTES = 8_000_000
MOST_MOVES = 200_000


class Ending(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    by: Literal["rules", "resignation", "timeout", "agreement", "abandonment"] = "rules"
    winner: int | None = None
    reason: str = Field("", max_length=300)
    cut_off: bool = False
    out: list[int] = Field(default=[], max_length=16)
    """The seats that had resigned or run out of time when the rules ended the game."""

    @staticmethod
    def of(result: Result) -> "Ending":
        return Ending(winner=result.winner, reason=result.reason, cut_off=result.cut_off)

    def fields(self) -> dict[str, Any]:
        """As a record's file has it."""
        return self.model_dump(exclude=None if self.out else {"out"})


def result_among(state: State, out: Collection[int]) -> Result | None:
    """The state's result, with the best seat still playing as its winner."""
    result = state.result()
    if result is None or not out or (result.winner is not None and result.winner not in out):
        return result
    tiers = ([seat for seat in tier if seat not in out] for tier in state.ranking())
    best = next(filter(None, tiers), [])
    winner = best[0] if len(best) == 1 else None
    if winner == result.winner:
        return result
    names = state.game.seat_names
    if result.winner is None:
        return Result(winner, "the best of those still playing", result.cut_off)
    return Result(winner, f"{names[result.winner]} led, but had left the game", result.cut_off)


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    issen_record: int = FORMAT
    game: str = Field(max_length=100)
    rules_version: int = 1
    options: dict[str, Any]
    players: list[str] = Field(max_length=16)
    ending: Ending | None = None
    """None while the game goes on."""
    moves: list[tuple[int, str]] = Field(max_length=MOST_MOVES)
    """Each with its seat, which is -1 for chance."""

    @staticmethod
    def of(
        game: Game[Any], players: list[str], moves: list[tuple[int, str]], ending: Ending | None
    ) -> "Record":
        return Record(
            game=game.id,
            rules_version=game.rules_version,
            options=game.resolved(),
            players=players,
            ending=ending,
            moves=moves,
        )

    def dumps(self) -> str:
        """JSON with a move on each line, so that people and diffs can read it."""
        fields = self.model_dump(mode="json", exclude={"moves"})
        fields["ending"] = self.ending and self.ending.fields()
        heading = "".join(f' "{key}": {_compact(value)},\n' for key, value in fields.items())
        moves = ",\n".join(f"  {_compact(move)}" for move in self.moves)
        return f'{{\n{heading} "moves": [\n{moves}\n ]\n}}\n'

    @staticmethod
    def loads(data: bytes | str) -> "Record":
        if len(data) > MOST_BYTES:
            raise BadRecord(f"a record has at most {MOST_BYTES // 1_000_000} MB")
        try:
            text = data.lstrip("\ufeff") if isinstance(data, str) else decode(data, BadRecord)
            fields = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise BadRecord(f"not an Issen record, which is JSON: {str(error)[:200]}") from None
        if not isinstance(fields, dict) or "issen_record" not in fields:
            raise BadRecord('not an Issen record: it has no "issen_record" key')
        if fields["issen_record"] not in (FORMAT, str(FORMAT)):
            found = quoted(fields["issen_record"])
            raise BadRecord(f"the record has format {found}, and this Issen reads {FORMAT}")
        try:
            return Record.model_validate(fields)
        except ValidationError as error:
            raise BadRecord(describe(error.errors()[0])) from None

    @staticmethod
    def read(path: str | os.PathLike[str]) -> "Record":
        data = read_limited(Path(path), MOST_BYTES, BadRecord)
        try:
            return Record.loads(data)
        except BadRecord as error:
            raise BadRecord(f"{path}: {error}") from None

    def replay(self, game: Game[Any]) -> Iterator[State]:
        """The start, then the same state after each move. `BadRecord` names what is wrong."""
        try:
            under_rules(game.options_model, {}, self.rules_version, game.rules_version)
        except BadOptions as error:
            raise BadRecord(f"the record of {game.id}: {error}") from None
        if len(self.players) != game.seats:
            raise BadRecord(f"the record has {len(self.players)} players for {game.seats} seats")
        state = game.start()
        yield state
        for number, (seat, move) in enumerate(self.moves, 1):
            try:
                state.play(move, seat)
            except IllegalMove as error:
                raise BadRecord(f"move {number}, {quoted(move)}: {error}") from None
            yield state
        self._check_ending(game, state)

    def _check_ending(self, game: Game[Any], state: State) -> None:
        ending = self.ending
        if ending is None:
            return
        for seat in [*ending.out, ending.winner]:
            if seat is not None and not 0 <= seat < game.seats:
                raise BadRecord(f"ending: there is no seat {quoted(seat)}")
        if (ending.by == "rules") != (state.result() is not None) or not _follows(ending, state):
            raise BadRecord("the record's ending is not the one that its moves lead to")


def _follows(ending: Ending, state: State) -> bool:
    plain, result = state.result(), result_among(state, ending.out)
    if plain is None or result is None:
        return True
    # 1.0.0 settled a table as a draw if its leader had left, and a settled result stands.
    return ending.winner == result.winner or (ending.winner is None and result != plain)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
