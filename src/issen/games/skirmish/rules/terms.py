# mypyc: compiled
"""A number for each word that the options can choose. `building.words` pairs them up."""

from typing import Final

from mypy_extensions import i64

UNLIMITED: Final[i64] = 1_000_000

# The ways of a pattern.
WALK: Final[i64] = 0
SLIDE: Final[i64] = 1
JUMP: Final[i64] = 2

# Sides, as a unit sees them. Both together are anyone.
FRIENDS: Final[i64] = 1
ENEMIES: Final[i64] = 2
ANYONE: Final[i64] = 3

# How a cell can be entered: a cost in steps, with these flags.
CLOSED: Final[i64] = 0
COST: Final[i64] = 31
ENDS_MOVE: Final[i64] = 32
NO_STOPPING: Final[i64] = 64

# What a number can be read from. A game's own stats follow.
HEALTH: Final[i64] = 0
WOUNDS: Final[i64] = 1
PRICE: Final[i64] = 2
ROW: Final[i64] = 3
DISTANCE: Final[i64] = 4
MARGIN: Final[i64] = 5
KILL: Final[i64] = 6
FIRST_STAT: Final[i64] = 7

# The numbers of the rules. Modifiers can change those up to `ORDERS`.
ATTACK: Final[i64] = 0
DEFENCE: Final[i64] = 1
DICE: Final[i64] = 2
DEFENCE_DICE: Final[i64] = 3
SAVE: Final[i64] = 4
SAVE_DICE: Final[i64] = 5
DAMAGE: Final[i64] = 6
ARMOUR: Final[i64] = 7
RESISTANCE: Final[i64] = 8
GRAZE: Final[i64] = 9
BACKFIRE: Final[i64] = 10
RECOIL: Final[i64] = 11
PUSH: Final[i64] = 12
HEAL: Final[i64] = 13
RANGE: Final[i64] = 14
STEPS: Final[i64] = 15
MOVES: Final[i64] = 16
ACTS: Final[i64] = 17
ORDERS: Final[i64] = 18
SAVE_NEEDS: Final[i64] = 19
CRUSH: Final[i64] = 20
ROLL: Final[i64] = 21
NEEDS: Final[i64] = 22
POINTS: Final[i64] = 23
SCORE: Final[i64] = 24
NUMBERS: Final[i64] = 25

# What can be forbidden.
TO_MOVE: Final[i64] = 0
TO_MOVE_ON: Final[i64] = 1
TO_ENTER: Final[i64] = 2
TO_ATTACK: Final[i64] = 3
TO_STRIKE_BACK: Final[i64] = 4
TO_USE: Final[i64] = 5
TO_FACE: Final[i64] = 6
TO_END: Final[i64] = 7

# When an ability happens, or a status ends.
ACTION: Final[i64] = 0
FREE_ACTION: Final[i64] = 1
FOLLOWING: Final[i64] = 2
MOVING: Final[i64] = 3
TURNING: Final[i64] = 4
ACTING: Final[i64] = 5
ATTACKING: Final[i64] = 6
HITTING: Final[i64] = 7
BEING_HIT: Final[i64] = 8
KILLING: Final[i64] = 9
DYING: Final[i64] = 10
ARRIVING: Final[i64] = 11
ENEMY_MOVING: Final[i64] = 12
TURN_START: Final[i64] = 13
TURN_END: Final[i64] = 14
ENEMY_TURN_START: Final[i64] = 15
ENEMY_TURN_END: Final[i64] = 16

# What an attack or an ability is aimed at.
SELF: Final[i64] = 0
CHOSEN: Final[i64] = 1
ALL: Final[i64] = 2
OTHER: Final[i64] = 3
EMPTY_CELL: Final[i64] = 4
ANY_CELL: Final[i64] = 5

# How dice are compared, fractions rounded, and a blow answered.
TOTALS: Final[i64] = 0
EACH_DIE: Final[i64] = 1
PAIRS: Final[i64] = 2
DOWN: Final[i64] = 0
UP: Final[i64] = 1
NEAREST: Final[i64] = 2
NEVER: Final[i64] = 0
AFTER: Final[i64] = 1
AT_ONCE: Final[i64] = 2

# How a unit turns.
NO_FACING: Final[i64] = 0
FREELY: Final[i64] = 1
LAST: Final[i64] = 2
AS_A_MOVE: Final[i64] = 3
AUTOMATIC: Final[i64] = 4

# What a unit may do in a turn.
MOVE_OR_ACT: Final[i64] = 0
MOVE_THEN_ACT: Final[i64] = 1
ACT_THEN_MOVE: Final[i64] = 2
ANY_ORDER: Final[i64] = 3
ALL_MOVE_FIRST: Final[i64] = 4

# When a turn may be ended early.
ANY_TIME: Final[i64] = 0
AFTER_AN_ORDER: Final[i64] = 1
WHEN_SPENT: Final[i64] = 2

# Who goes first. The first two are the seats.
ROLL_ONCE: Final[i64] = 2
ROLL_EACH_ROUND: Final[i64] = 3

# How armies are placed.
IN_TURNS: Final[i64] = 0
SIDE_BY_SIDE: Final[i64] = 1
IN_SECRET: Final[i64] = 2

# What it takes to hold a place.
BY_ANY_CELL: Final[i64] = 0
BY_EVERY_CELL: Final[i64] = 1
ALONE: Final[i64] = 2
BY_MAJORITY: Final[i64] = 3
CLEAR: Final[i64] = 4
CLEAR_OR_CONTESTED: Final[i64] = 5

# What an income pays for.
PER_TURN: Final[i64] = 0
PER_UNIT: Final[i64] = 1
PER_KILL: Final[i64] = 2

# What decides a game at its limit, or one that both sides win. The first two are the seats.
MORE_SCORE: Final[i64] = 2
MORE_POINTS: Final[i64] = 3
MORE_UNITS: Final[i64] = 4
MORE_HEALTH: Final[i64] = 5
MORE_PRICE: Final[i64] = 6
THE_MOVER: Final[i64] = 7
THE_OTHER: Final[i64] = 8
NOBODY: Final[i64] = 9
