# mypyc: compiled
"""Moves as codes. Each verb has a run of them: its start, plus `subject * 88 + square`."""

from typing import Final

from mypy_extensions import i64

from issen.games.navy.board import FACINGS, GRID, SQUARES
from issen.games.navy.kinds import KIND_IDS

PASS: Final[i64] = 0
FIRST_NAVY: Final[i64] = 1  # and then the Pirates
BLOCK: Final[i64] = 3
HIT: Final[i64] = 4

USE: Final[i64] = 88
FACE: Final[i64] = USE + 88  # the subject is a facing
PLACE: Final[i64] = FACE + 4 * 88  # a kind
MOVE: Final[i64] = PLACE + 10 * 88  # from here on, the square of the piece
ATTACK: Final[i64] = MOVE + 88 * 88
USE_ON: Final[i64] = ATTACK + 88 * 88
MOVE_CODES: Final[i64] = USE_ON + 88 * 88

_SINGLES: Final = ("pass", "first navy", "first pirates", "block", "hit")


def order(verb: i64, subject: i64, square: i64) -> i64:
    return verb + subject * SQUARES + square


def verb_of(code: i64) -> i64:
    """A move that names no square is its own verb."""
    if code >= MOVE:
        if code >= ATTACK:
            return USE_ON if code >= USE_ON else ATTACK
        return MOVE
    if code >= FACE:
        return PLACE if code >= PLACE else FACE
    return USE if code >= USE else code


def subject_of(code: i64) -> i64:
    return (code - verb_of(code)) // SQUARES


def square_of(code: i64) -> i64:
    return code % SQUARES


def text_of(code: i64) -> str:
    verb, subject, square = verb_of(code), subject_of(code), GRID.name(square_of(code))
    if verb < USE:
        return _SINGLES[code] if code <= HIT else f"unused {code}"
    if verb == USE:
        return f"use {square}"
    if verb == FACE:
        return f"face {square} {FACINGS[subject]}"
    if verb == PLACE:
        return f"place {KIND_IDS[subject]} {square}"
    word = "move" if verb == MOVE else "attack" if verb == ATTACK else "use"
    return f"{word} {GRID.name(subject)} {square}"
