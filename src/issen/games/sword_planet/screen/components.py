"""The campaign on a real table."""

import collections

from issen.core.components.parts import (
    Board,
    Boxes,
    Card,
    Components,
    Counter,
    Marker,
    Mat,
    Section,
    Space,
    Track,
)
from issen.core.errors import counted
from issen.core.screen.scene import Layout
from issen.games.sword_battle.screen.components import (
    battle_mat,
    battle_reference,
    leader_art,
    leader_card,
    unit_counter,
)
from issen.games.sword_battle.screen.words import TERRAIN_NAMES, unit_name
from issen.games.sword_planet.options import CampaignOptions
from issen.games.sword_planet.screen.atlas import Atlas, effect_in_words, goal_in_words

_MOST_HITS = 99
_HANDLING = [
    "A leader's counter stands on the map, and its army stays in its box on a mat. Unit counters"
    " belong to nobody, and show charge (C), fire (F) and melee (M). If they run short, a × marker"
    " makes one stand for several.",
    "Put a faction's marker on each city that it holds, on each technology that it has built, and"
    " on the card of each villain that it has beaten.",
    "Keep a city's recruits on it as markers, and take one off for each unit that it raises.",
    "Shuffle the refresh cards face down, and lay the others out. A villain hides on its card.",
    "Put an action marker on a hero's card for each action, and on a villain's when it is"
    " activated. Clear them when your turn ends.",
    "Work each score out afresh as a round ends: the cities' value, plus the goal's points.",
]


def components(options: CampaignOptions, layout: Layout) -> Components:
    atlas = Atlas(options)
    seats = [n // 2 if n < 2 * options.seats else None for n in range(len(atlas.leaders))]
    leaders = [
        Counter(it.name, 1, seat, leader_art(it), numbers=[("L", it.leadership), ("C", it.cunning)])
        for it, seat in zip(atlas.leaders, seats, strict=True)
    ]
    spaces = {key: _space(options, key) for key in options.points}
    return Components(
        board=Board(layout, spaces, key="A city's badge is its value ★."),
        counters=[*leaders, *_units(atlas)],
        markers=_markers(atlas),
        cards=_cards(atlas),
        mats=_mats(atlas),
        needs=["about a dozen d6"],
        reference=[*_reference(options), *battle_reference(options)],
        handling=_HANDLING,
    )


def _space(options: CampaignOptions, key: str) -> Space:
    point = options.points[key]
    notes = [f"{TERRAIN_NAMES[point.terrain]} · {options.regions[point.region]}"]
    lairs = [f"Lair of {it.name}" for it in options.villains.values() if it.lair == key]
    if (city := options.cities.get(key)) is None:
        return Space(notes=notes + lairs, art=f"{point.terrain}.svg")
    notes.append(
        f"Strength {city.strength} · {counted(city.recruits, f'{city.people.title()} recruit')}"
    )
    homes = [faction.home for faction in options.factions[: options.seats]]
    seat = homes.index(key) if key in homes else None
    home = [] if seat is None else [f"Home of {options.factions[seat].name}"]
    return Space("", notes + lairs + home, seat, True, str(city.value), "city.svg")


def _units(atlas: Atlas) -> list[Counter]:
    """The starting armies, and one more of each kind for every leader who could gain it."""
    options, counts = atlas.options, collections.Counter[str]()
    for leader in atlas.leaders:
        counts.update(leader.army)
    counts.update(villain.soldier for villain in options.villains.values())
    counts.update({key: 2 * options.seats for key in options.units if atlas.raised_in(key)})
    strongest = max(city.strength for city in options.cities.values())
    counts[options.garrison.unit] += max(options.garrison.watch, strongest)
    return [unit_counter(key, options.units, counts[key], None) for key in options.units]


def _markers(atlas: Atlas) -> list[Marker]:
    options = atlas.options
    claims = len(options.cities) + len(options.technologies) + len(options.villains)
    armies, limit = len(atlas.leaders), options.army_limit
    return [
        *(Marker(faction.name, claims, seat) for seat, faction in enumerate(atlas.factions)),
        Marker("Recruit", sum(city.recruits for city in options.cities.values())),
        Marker("Action", 2 * options.actions + len(options.villains)),
        *(
            Marker("Units", armies * (2 if n == 2 else 1), sign=f"×{n}")
            for n in range(2, limit + 1)
        ),
    ]


def _cards(atlas: Atlas) -> list[Card]:
    options, units = atlas.options, atlas.options.units
    heroes = [
        leader_card(options.heroes[key], units, "Leaders", seat, f"Hero of {faction.name}")
        for seat, faction in enumerate(atlas.factions)
        for key in faction.heroes
    ]
    villains = [
        leader_card(it, units, "Leaders", None, f"Villain of {options.points[it.lair].name}", more)
        for it in options.villains.values()
        for more in [
            [
                ("Gains", f"{unit_name(it.soldier, units)} units."),
                ("To activate:", f"{it.price} gold, plus 1 for each unit."),
            ]
        ]
    ]
    technologies = [
        Card(
            it.name,
            "Technologies",
            sign=effect_in_words(it).partition(" ")[0],
            numbers=[("Gold", it.cost)],
            lines=[(effect_in_words(it), "")],
            flavour="Each faction may build it once, in one of its cities.",
        )
        for it in atlas.technologies
    ]
    return [
        *heroes,
        *villains,
        *technologies,
        *(refresh_card(options, key) for key in options.cards),
    ]


def refresh_card(options: CampaignOptions, key: str) -> Card:
    card = options.cards[key]
    cities = [options.points[at] for at in options.cities]
    names = ", ".join(point.name for point in cities if point.region == card.region)
    lines = [("Restock", f"{names}.")] * bool(names)
    if card.soldiers:
        lines.append(("Villains", "of this region come out of hiding."))
        lines.append(("Each villain", f"in it gains {counted(card.soldiers, 'unit')}."))
    region = options.regions[card.region]
    return Card(card.name, "Refresh", sign=f"+{card.soldiers}", subtitle=region, lines=lines)


def _mats(atlas: Atlas) -> list[Mat]:
    options, setup = atlas.options, atlas.options.setup()
    value = sum(city.value for city in options.cities.values())
    mats = []
    for seat, faction in enumerate(atlas.factions):
        richest = setup.gold[seat] + (options.rounds - 1) * (options.stipend + value)
        armies = [options.heroes[key].name for key in faction.heroes]
        parts: list[Track | Boxes] = [
            Track("Gold", richest, start=setup.gold[seat]),
            Track("Goal", faction.goal.most, start=0, note=goal_in_words(faction.goal) + "."),
            Boxes("Armies", armies, options.army_limit),
        ]
        mats.append(Mat(faction.name, parts, seat))
    if villains := [villain.name for villain in options.villains.values()]:
        mats.append(Mat("Villains", [Boxes("Armies", villains, options.army_limit)]))
    target = f"A round that leaves someone on {setup.target} or more is the last."
    best = value + max(faction.goal.points * faction.goal.most for faction in atlas.factions)
    score = Track("Score", best, seats=range(options.seats), note=target)
    campaign = Mat("The campaign", [Track("Round", options.rounds, 1, 1), score])
    return [*mats, campaign, battle_mat(_MOST_HITS)]


def _reference(options: CampaignOptions) -> list[Section]:
    garrison, atlas = options.garrison, Atlas(options)
    course = (
        f"Draw a refresh card. Each faction gives each hero {counted(options.actions, 'action')}."
        f" Then each gains {options.stipend} gold, plus its cities' value. The best score wins"
        f" after round {options.rounds}, or once someone has {options.setup().target}."
    )
    siege = (
        " A hero who has marched or attacked cannot attack a city in that turn." * options.sieges
    )
    actions = [
        "March one road. Attack a neighbouring point. Recruit any number of units in your city, to"
        f" an army of {options.army_limit}. Build a technology there. Activate a villain.",
        f"A faction's last city cannot be attacked.{siege}",
        f"A city with no army has {unit_name(garrison.unit, options.units)}: as many as its"
        f" strength, or {garrison.watch} if held, with leadership {garrison.leadership} and cunning"
        f" {garrison.cunning}. Any defender adds the city's strength.",
    ]
    prices: dict[str, list[str]] = {}
    for key, unit in options.units.items():
        if places := atlas.raised_in(key):
            prices.setdefault(places, []).append(f"{unit_name(key, options.units)} {unit.cost}")
    recruits = [("Raised in", "Units, and their gold")] + [
        (k, ", ".join(v)) for k, v in prices.items()
    ]
    return [
        Section("A round", [course]),
        Section("Actions", actions),
        Section("Recruits", table=recruits),
    ]
