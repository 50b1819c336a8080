"""Chii-Kai on a real table."""

from issen.core.components.parts import Boxes, Card, Components, Marker, Mat, Section, Track
from issen.core.errors import counted
from issen.core.screen.prose import faces
from issen.games.chiikai.options import (
    GALLERY,
    ChiiKaiOptions,
    Loadout,
    bundled_cards,
    bundled_figurines,
)
from issen.games.chiikai.screen.words import card_summary, mat_id, move_summary

_SIDES = ("Blue", "Red")
_HANDLING = [
    "Lay your figurines' cards in a row, with a potion on each, and push the one on the field"
    " forward. Put each health marker on its start.",
    "Each move has a marker. Keep it on its card while the move is ready. When you use it, put it"
    " in the box for its rest. A special goes to Spent.",
    "The tracks and rests count this round too. As each round ends, move all their markers down by"
    " one, on both sides. A move that leaves Rest 1 is ready again.",
    "The set holds the two teams, and any figurine or card that this variant adds or changes. To"
    " print others, put them on a team.",
]


def components(options: ChiiKaiOptions) -> Components:
    sides = list(enumerate(options.sides))
    fielded = {key for _, side in sides for key in side.team}
    held = {key for _, side in sides for key in side.cards}
    figurines = [(key, seat) for seat, side in sides for key in side.team]
    boosters = [(key, seat) for seat, side in sides for key in side.cards]
    own_figurines = [k for k, it in options.figurines.items() if it != bundled_figurines().get(k)]
    own_boosters = [k for k, it in options.cards.items() if it != bundled_cards().get(k)]
    return Components(
        cards=[
            *(figurine_card(options, key, seat) for key, seat in figurines),
            *(figurine_card(options, key) for key in own_figurines if key not in fielded),
            *(booster_card(options, key, seat) for key, seat in boosters),
            *(booster_card(options, key) for key in own_boosters if key not in held),
            *(_mat_card(options, side.mat, seat) for seat, side in sides if side.mat),
        ],
        markers=[marker for seat, side in sides for marker in _markers(options, side, seat)],
        mats=[mat for seat, side in sides for mat in _mats(options, side, seat)],
        needs=["a d20", "a d10"],
        reference=_reference(options),
        handling=_HANDLING,
    )


def _looks(options: ChiiKaiOptions, key: str) -> tuple[str, str]:
    """Art, or else a sign. With no picture of its own it has its namesake's, or its initial."""
    figurine = options.figurines[key]
    picture = figurine.picture or bundled_figurines().get(key, figurine).picture
    drawn = picture.startswith("data:") or picture.endswith(".svg")
    return (picture, "") if drawn else ("", picture or figurine.name[0])


def figurine_card(options: ChiiKaiOptions, key: str, seat: int | None = None) -> Card:
    figurine, (art, sign) = options.figurines[key], _looks(options, key)
    return Card(
        figurine.name,
        "Figurines",
        seat=seat,
        art=art,
        sign=sign,
        subtitle=f"{figurine.rarity.title()} · {figurine.health} health",
        lines=[(f"{move.title}:", move_summary(move)) for move in figurine.moves],
        flavour=figurine.character,
    )


def booster_card(options: ChiiKaiOptions, key: str, seat: int | None = None) -> Card:
    card = options.cards[key]
    art = f"pack-{card.pack}.svg"
    return Card(
        card.name,
        "Boosters",
        seat=seat,
        art=art if art in GALLERY.names else "",
        sign=f"+{card.amount}",
        subtitle=card.effect.title(),
        lines=[(card_summary(card) + ".", "")],
        flavour=f"Play it once a fight. It costs the action point, unless your figurine has less"
        f" than {options.free_card_below} health.",
    )


def _mat_card(options: ChiiKaiOptions, key: str, seat: int) -> Card:
    name, art = options.figurines[key].name, f"{mat_id(key)}.svg"
    lines = [
        (f"+{options.mat_health} health", f"for {name}."),
        (
            "Both sides",
            f"keep an action point for {counted(options.mat_point_rounds, 'more round')}.",
        ),
    ]
    art = art if art in GALLERY.names else "mat.svg"
    return Card(f"{name}'s mat", "Mats", seat=seat, art=art, lines=lines)


def _markers(options: ChiiKaiOptions, side: Loadout, seat: int) -> list[Marker]:
    return [
        *(
            Marker(move.title, 1, seat)
            for key in side.team
            for move in options.figurines[key].moves
        ),
        Marker("Potion", len(side.team), seat, sign=f"+{options.potion_heals}"),
        Marker("Spare potion", options.spare_potions * (len(side.team) > 1), seat),
    ]


def _point_rounds(options: ChiiKaiOptions) -> int:
    """With the one in which it is gained."""
    matted = any(side.mat for side in options.sides)
    return 1 + (options.mat_point_rounds if matted else options.point_rounds)


def _mats(options: ChiiKaiOptions, side: Loadout, seat: int) -> list[Mat]:
    team = {key: options.figurines[key] for key in side.team}
    healths = [
        Track(figurine.name, full, start=full)
        for key, figurine in team.items()
        for full in [figurine.health + options.mat_health * (key == side.mat)]
    ]
    foes = [options.figurines[key] for key in options.sides[1 - seat].team]
    stuns = [m.rounds + 1 for foe in foes for m in foe.moves if m.kind in ("stun", "blind")]
    powers = [m.rounds for each in team.values() for m in each.moves if m.kind == "power"]
    clocks = [
        ("Action point", [_point_rounds(options)], "A new one goes in the last box."),
        ("Stunned", stuns, "Start at the move's rounds, plus 1 for this one."),
        ("Power", powers, "Start at the power's rounds."),
        ("Card", [options.cards[key].rounds for key in side.cards], "Start at the card's rounds."),
    ]
    tracks = [Track(name, max(most), start=0, note=note) for name, most, note in clocks if most]
    longest = 1 + max(options.move_rest, options.stun_rest)
    rests = Boxes(
        "Moves",
        [*(f"Rest {rounds}" for rounds in range(longest, 0, -1)), "Winding up", "Spent"],
        note=f"A used move goes to Rest {options.move_rest + 1}, and a stun or a blind to Rest"
        f" {options.stun_rest + 1}.",
    )
    name = _SIDES[seat]
    return [
        Mat(f"{name}: health", healths, seat),
        Mat(f"{name}: rounds left", [*tracks, rests], seat),
    ]


def _reference(options: ChiiKaiOptions) -> list[Section]:
    initiative = (
        "Both roll a d20, and add any haste. The higher attacks. A tie goes to the rarer figurine,"
        " and then to a d10."
        " While one figurine is stunned, the other attacks without a roll."
    )
    point = (
        f"The attacker rolls a d10, and gains the point on {faces(options.point_roll, 10)}."
        f" It lasts {counted(_point_rounds(options), 'round')}, with this one."
    )
    choices = [
        ("The point buys", "What happens"),
        ("Double", f"This attack's damage is multiplied by {options.double_factor}."),
        ("Potion", f"Heal {options.potion_heals}, up to full health."),
        ("Swap", "A figurine from the bench takes the field, and attacks."),
        ("Power", "Start one of the figurine's powers."),
        ("Card", f"Play a booster. It is free below {options.free_card_below} health."),
    ]
    attack = [
        "Use one ready move. It always hits. Add any might before a double.",
        "A move with a wind-up does nothing at first, and must be the figurine's next attack.",
        "After a stun or a blind, both roll a d10. The target resists if its roll, with any ward,"
        f" less the attacker's is {options.resist_margin} or more.",
    ]
    ending = [
        "A figurine with no health is out, and its side sends in another. With none, it has lost.",
        "Move every marker of rounds or rest down by one, on both sides.",
    ]
    return [
        Section("1. Who attacks", [initiative]),
        Section("2. Action point", [point]),
        Section("3. Prepare", table=choices),
        Section("4. Attack", attack),
        Section("5. End of the round", ending),
        Section("Rarity", ["Bronze, iron, gold, diamond, emerald, and rarest, amethyst."]),
    ]
