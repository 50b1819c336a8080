# mypyc: compiled
"""Phase 2, betrayal: the sides take turns at tempting each other's generals."""

from mypy_extensions import i64

from issen.core.fast.sets import first, has, only, rest
from issen.games.kouetsu.rules.setup import NONE, TAKEDA, UESUGI, Bribe
from issen.games.kouetsu.rules.war import BETRAYAL_ROLL, IN_BOX, STAY_OR_FLEE, TARGET, War


def begin(war: War) -> None:
    for side in range(2):
        war.purses[side] = war.setup.purses[6 * side + war.roll - 1]
    war.note("purses", war.purses[TAKEDA], war.purses[UESUGI])
    _hand_to(war, 1 - war.first)


def bribe(war: War, general: i64) -> Bribe | None:
    """What an approach costs and needs, if the general can be turned where it is."""
    setup, place = war.setup, war.places[general]
    if has(setup.warlords, general):
        if place == IN_BOX:
            return setup.warlord_in_box
        return setup.warlord_on_map if place >= 0 else None
    return setup.wavering_vassal if place >= 0 and has(setup.waverers, general) else None


def targets(war: War, side: i64) -> i64:
    """The generals that a side can afford to approach."""
    found: i64 = 0
    purse = war.purses[side]
    if purse == 0:
        return found
    group = war.serving[1 - side] & (war.setup.warlords | war.setup.waverers) & ~war.approached
    while group != 0:
        terms = bribe(war, first(group))
        if terms is not None and terms.cost <= purse:
            found |= only(first(group))
        group = rest(group)
    return found


def approach(war: War, general: i64) -> None:
    terms = bribe(war, general)
    assert terms is not None
    war.purses[war.side] -= terms.cost
    war.approached |= only(general)
    war.general = general
    war.ask(war.side, BETRAYAL_ROLL)


def give_up(war: War) -> None:
    war.purses[war.side] = 0
    _hand_to(war, 1 - war.side)


def roll(war: War, face: i64) -> None:
    side, general = war.side, war.general
    terms = bribe(war, general)
    if terms is None or face < terms.turns_on:
        war.note("loyal", general)
    else:
        war.serving[side] |= only(general)
        war.serving[1 - side] ^= only(general)
        war.note("turned", general, side, war.places[general])
        if war.places[general] == war.setup.homes[1 - side]:
            war.ask(side, STAY_OR_FLEE)
            return
    _hand_to(war, 1 - side)


def refuge(war: War) -> i64:
    """Where the general who has just turned would flee to."""
    home = war.setup.generals[war.general].home
    return war.setup.homes[war.side] if war.places[war.general] == home else home


def stay_or_flee(war: War, flees: bool) -> None:
    if flees:
        war.note("fled", war.general, war.places[war.general], refuge(war))
        war.put(war.general, refuge(war))
    _hand_to(war, 1 - war.side)


def _hand_to(war: War, side: i64) -> None:
    war.general = NONE
    for _ in range(2):
        if targets(war, side) != 0:
            war.ask(side, TARGET)
            return
        # A general who changes sides has been approached, so no new target can turn up.
        if war.purses[side] > 0:
            war.note("skipped", side, war.purses[side])
            war.purses[side] = 0
        side = 1 - side
    war.approached = 0
    war.end_phase()
