# mypyc: compiled
"""Phase 1, initiative: who goes first, and how long the campaign season is."""

from mypy_extensions import i64

from issen.games.kouetsu.rules.setup import TAKEDA, UESUGI
from issen.games.kouetsu.rules.war import INITIATIVE_ROLL, War


def begin(war: War) -> None:
    war.roll = 0
    war.ask(TAKEDA, INITIATIVE_ROLL)


def roll(war: War, face: i64) -> None:
    if war.side == TAKEDA:
        war.roll = face
        war.ask(UESUGI, INITIATIVE_ROLL)
        return
    takeda_face = war.roll
    if takeda_face == face:
        war.first = 1 - war.first
    else:
        war.first = TAKEDA if takeda_face > face else UESUGI
    war.roll = face if face < takeda_face else takeda_face
    war.note("initiative", war.first, number(war), takeda_face, face)
    war.end_phase()


def number(war: War) -> i64:
    return war.roll + war.setup.initiative_bonus
