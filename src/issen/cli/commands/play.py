"""`issen play`."""

import random
import re
from pathlib import Path
from typing import Annotated

import typer

from issen.ai.bots.names import Bot, bot
from issen.cli.arguments import GameName, Settings, chosen_game
from issen.cli.terminal import Commentary, say, verdict
from issen.core.dice import roll
from issen.core.errors import IllegalMove, IssenError
from issen.core.fast.rng import derive_seed
from issen.core.files.record import Ending, Record
from issen.core.files.source import blamed_on_game
from issen.core.state import CHANCE, EVERYONE, State

_PICTURES = re.compile(r"!\[.*?\]\(\S*?\)[ \n]*")
_HELP = "Type a move, or: moves [WORDS], hint, rules, resign, quit."
_FEW_MOVES = 12


def register(app: typer.Typer) -> None:
    app.command()(play)


def play(
    name: GameName,
    settings: Settings = None,
    opponent: Annotated[str, typer.Option("--bot", help="Who plays the other seats.")] = "normal",
    seats: Annotated[
        list[int] | None,
        typer.Option("--seat", help="Your seat, from 0. Repeat it to share the keyboard."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the dice and the bots.")] = None,
    record: Annotated[Path | None, typer.Option(help="Save the game here.")] = None,
) -> None:
    """Play in the terminal."""
    game, people = chosen_game(name, settings), set(seats or [0])
    if not people <= set(range(game.seats)):
        raise IssenError(f"--seat: {game.id} has the seats 0 to {game.seats - 1}")
    bots = {
        seat: bot(opponent, None if seed is None else derive_seed(seed, seat))
        for seat in range(game.seats)
        if seat not in people
    }
    players = [opponent if seat in bots else "a player" for seat in range(game.seats)]
    moves: list[tuple[int, str]] = []
    ending = None

    def save() -> None:
        if record is not None:
            try:
                record.write_text(Record.of(game, players, moves, ending).dumps(), encoding="utf-8")
            except OSError as error:
                raise IssenError(f"{record}: cannot be written: {error.strerror}") from None

    save()  # now, so that a bad path does not cost a whole game
    say(f"{game.title}. {_HELP}")
    try:
        dice = random.SystemRandom() if seed is None else random.Random(seed)
        with blamed_on_game(game):
            ending = _run(game.start(), bots, dice, moves)
    finally:
        save()
    say(verdict(game, ending))


def _run(
    state: State, bots: dict[int, Bot], dice: random.Random, moves: list[tuple[int, str]]
) -> Ending | None:
    game, commentary = state.game, Commentary()
    while (seat := state.seat) is not None:
        if seat == CHANCE:
            move = roll(state, dice)
        elif seat in bots:
            move = bots[seat].choose(state)
        else:
            commentary.flush()
            move = _ask(state, seat)
            if move == "quit" and move not in state.moves():
                return None
            if move == "resign" and move not in state.moves():
                winner = 1 - seat if game.seats == 2 else None
                reason = f"{game.seat_names[seat]} resigned"
                return Ending(by="resignation", winner=winner, reason=reason)
        witness = state.witness(seat, state.code_of(move, seat))
        narration = game.screen.perform(state, move, seat)
        moves.append((seat, move))
        if witness == EVERYONE or "reveals" in narration or (witness >= 0 and witness not in bots):
            commentary.tell(narration)
    commentary.flush()
    say(game.screen.diagram(state, None))
    result = state.result()
    return Ending.of(result) if result else None


def _ask(state: State, seat: int) -> str:
    """A legal move, `resign` or `quit`."""
    game, legal = state.game, state.moves(seat)
    say("\n" + game.screen.diagram(state, seat))
    if len(legal) <= _FEW_MOVES:
        say("Moves: " + ", ".join(legal))
    while True:
        try:
            typed = " ".join(input(f"{game.seat_names[seat]}> ").lower().split())
        except EOFError:
            return "quit"
        command, _, words = typed.partition(" ")
        if typed in (*legal, "resign", "quit"):
            return typed
        if command == "moves":
            say(", ".join(move for move in legal if words in move) or "No move has those words.")
        elif typed == "hint":
            say(f"Try: {bot('normal').choose(state, seat)}")
        elif typed == "rules":
            say(_PICTURES.sub("", game.rulebook()))
        elif typed in ("", "help", "?"):
            say(_HELP)
        else:
            try:
                state.code_of(typed, seat)
            except IllegalMove as error:
                say(f"Not allowed: {error}")
