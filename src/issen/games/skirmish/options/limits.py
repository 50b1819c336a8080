"""How large a kit game may be. Each is well above what posted games use."""

KINDS = 60
"""Of unit."""
RULES = 60
"""Attacks, abilities and modifiers, each."""
PARTS = 30
"""Terrains, zones, statuses, stats, incomes and victories, each."""
UNITS = 200
"""On the board, for each side."""
PATTERNS = 8
"""In one move or range."""
RULES_OF_A_UNIT = 12
"""Attacks and abilities, each."""
NUMBER = 9999
POINTS = 99_999
STEPS = 50
WAIT = 30
ORDERS_OF_A_UNIT = 7
DICE = 40
"""In one roll."""
PIPS = 400
"""The most that the dice of one roll can show together."""
SIZES_OF_DIE = 12
TURNS = 1000
ORDERS = 1000
"""In one turn, which then ends."""
CHAIN = 8
"""How many abilities may set each other off in a row."""
EFFECTS = 1000
"""How many effects one order, or the start or end of a turn, may set off in all."""
WORK = 50_000_000
"""Roughly how many cells one move may make the rules look at, at the very worst."""
