"""Kouetsu-gunki on a real table."""

from dataclasses import replace

from issen.core.components.parts import (
    Board,
    Boxes,
    Components,
    Counter,
    Marker,
    Mat,
    Road,
    Section,
    Space,
    Track,
)
from issen.core.components.supply import dice_in_words
from issen.core.errors import counted
from issen.core.screen.prose import faces
from issen.core.screen.scene import Layout
from issen.games.kouetsu.options import KouetsuOptions
from issen.games.kouetsu.rules.setup import SIDES, Setup
from issen.games.kouetsu.screen.words import SIDE_NAMES, label

_TAGS = {"overall": "★", "vassal": "", "wavering": "?", "warlord": "W"}
_PHASES = (
    "Initiative", "Betrayal", "March", "Combat", "Control",
    "Overall generals", "Recruit", "Other generals", "New generals", "Victory points",
)  # fmt: skip
_HANDLING = [
    "A flag marks control. The side that wins the initiative takes the First side marker, and each"
    " sets its impulses and betrayal points on the mat.",
    "A general who can be turned has a side for each army. Flip it when it turns.",
    "Troops are named for their area. Stack them under their general, with the newest at the"
    " bottom. If an area is crowded, lay its stacks out beside it.",
    "Put a general who escapes on the turn track, on the next turn. An overall general waits in"
    " its side's half of the box, for phase 6.",
    "Put an Approached marker on each general that you try to bribe, and clear them after phase 2.",
]


def components(options: KouetsuOptions, setup: Setup, layout: Layout) -> Components:
    crossing, areas = options.crossing, options.areas.values()
    roads = {
        "plain": Road("solid", str(crossing.plain)),
        "river": Road("dashed", str(crossing.river)),
        "mountain": Road("barred", str(crossing.mountain)),
    }
    key = "Solid: plain. Dashed: river. Barred: mountain. Each shows how many generals may cross."
    spaces = {area.key: _space(options, area.key, area.points) for area in setup.areas}
    led = sum(general.most_troops for general in setup.generals)
    purse = max(options.betrayal.takeda_points) + max(options.betrayal.uesugi_points)
    return Components(
        board=Board(layout, spaces, roads, key, stacks=3),
        counters=[general_counter(options, setup, n) for n in range(len(options.generals))],
        markers=[
            *(Marker(area.name, min(area.pool, led), sign="兵") for area in areas),
            *(Marker(name, len(areas), seat, sign="⚑") for seat, name in enumerate(SIDE_NAMES)),
            Marker("Approached", purse),
            Marker("First side"),
        ],
        mats=_mats(options, setup),
        needs=[dice_in_words(6, max(general.saihai for general in options.generals.values()))],
        reference=_reference(options),
        handling=_HANDLING,
        colours=("#b3261e", "#2c5aa8"),
    )


def _space(options: KouetsuOptions, key: str, points: int) -> Space:
    area = options.areas[key]
    notes = [f"Levy {area.levy} · Pool {area.pool}"]
    notes += [f"{area.seat_of.title()}'s home"] if area.seat_of else []
    notes += [f"{area.control.title()} holds it at the start"] if area.control else []
    seat = SIDES.index(area.seat_of) if area.seat_of else None
    return Space(area.kanji, notes, seat, seat is not None, str(points))


def general_counter(options: KouetsuOptions, setup: Setup, number: int) -> Counter:
    general, name = list(options.generals.values())[number], label(setup, number)
    words = general.name.split()
    # The kanji of the word that it is known by, where the two names have as many words.
    kanji = dict(zip(words, general.kanji.split(), strict=False)).get(name, general.kanji)
    seat = SIDES.index(general.side)
    front = Counter(
        general.name,
        seat=seat,
        sign=kanji or name[:2],
        numbers=[("B", general.buyuu), ("S", general.saihai), ("M", general.mibun)],
        note=f"{options.areas[general.home].name} · turn {general.enters}",
        tag=_TAGS[general.kind],
    )
    can_turn = general.kind in ("wavering", "warlord")
    return replace(front, back=replace(front, seat=1 - seat)) if can_turn else front


def _mats(options: KouetsuOptions, setup: Setup) -> list[Mat]:
    years = [str(options.first_year + 3 * turn) for turn in range(options.turns)]
    purses = options.betrayal.takeda_points, options.betrayal.uesugi_points
    shared = [
        Track("Turn", options.turns, 1, 1, labels=years),
        Track("Phase", len(_PHASES), 1, 1, labels=_PHASES),
        Track("Impulses", 6 + options.initiative_bonus, start=0, seats=(0, 1)),
        Track("Betrayal points", max(map(max, purses)), start=0, seats=(0, 1)),
        Track("Battle round", options.rounds, 1),
        Track("Victory points", setup.most_score, start=0, seats=(0, 1)),
    ]
    pools = Boxes("Troops not in the field", [area.name for area in options.areas.values()])
    box = Boxes("Generals who have not entered", SIDE_NAMES, 12)
    return [Mat("The war", shared), Mat("The pools", [pools]), Mat("The box (zaichibako)", [box])]


def _reference(options: KouetsuOptions) -> list[Section]:
    betrayal, bonus, crossing = options.betrayal, options.initiative_bonus, options.crossing
    bribes = "; ".join(
        f"{whom} costs {bribe.cost} and turns on {faces(bribe.turns_on)}"
        for whom, bribe in (
            ("a warlord in the box", betrayal.warlord_in_box),
            ("one on the map", betrayal.warlord_on_map),
            ("a wavering vassal on the map", betrayal.wavering_vassal),
        )
    )
    points = [
        ("Initiative number", *range(1 + bonus, 7 + bonus)),
        ("Takeda's points", *betrayal.takeda_points),
        ("Uesugi's points", *betrayal.uesugi_points),
    ]
    bounties = ", ".join(map(str, options.bounties))
    target = "a lead of" if options.scoring == "lead" else "the higher score and"
    phases = [
        f"The higher die is first. A tie goes to the last turn's second side, or to"
        f" Takeda. The initiative number is the lower roll plus {bonus}.",
        f"The second side starts. To approach, {bribes}.",
        "The first side has as many impulses as the initiative number, and the second one"
        f" fewer. March, raze or pass. {crossing.plain} generals cross a plain, {crossing.river} a"
        f" river and {crossing.mountain} a mountain. Leave one behind for each enemy general, and"
        " one for enemy control.",
        "Roll a die for each general and troop, up to the commander's saihai. Add any"
        f" lead in buyuu, and hit on {options.hits_on}. Troops fall first. A general of mibun 1, 2"
        f" or 3 scores {bounties}, and is killed on {faces(1, options.killed_on)}. The second side"
        f" chooses first whether to retreat. At most {counted(options.rounds, 'round')}.",
        "Where you stand alone, roll at most your generals' mibun together. It needs no"
        " roll in the home area of one. Success ends enemy control, or else gives you control.",
        "Each goes home, with any generals who stand with it.",
        "Your areas with only your generals raise their levy. A general leads"
        f" {counted(options.troops_per_mibun, 'troop')} for each point of mibun.",
        "Each must be in its home area, or in one that raised a troop of its.",
        "Those of the next turn enter with their troops, and the escaped return.",
        f"Score each area that you control. Win with {target} {options.target},"
        f" or with more after turn {options.turns}. Killing the enemy's overall general wins, and"
        " so does controlling its home.",
    ]
    return [
        Section(f"{number}. {name}", [words], points if name == "Betrayal" else ())
        for number, (name, words) in enumerate(zip(_PHASES, phases, strict=True), 1)
    ]
