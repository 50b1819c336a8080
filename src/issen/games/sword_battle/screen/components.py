"""A battle on a real table. The campaign fights its battles with these parts too."""

from collections.abc import Mapping, Sequence

from issen.core.components.parts import Boxes, Card, Components, Counter, Mat, Section, Track
from issen.core.components.supply import dice_in_words
from issen.core.screen.prose import faces
from issen.games.sword_battle.options import BattleOptions, CombatOptions, Leader, Unit, Values
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.rules.stances import (
    RAID,
    STANCE_NAMES,
    VALUE_NAMES,
    caller,
    intensified,
    shifted,
    value_used,
)
from issen.games.sword_battle.screen.words import (
    TERRAIN_NAMES,
    army_in_words,
    portrait,
    unit_art,
    unit_name,
)

_WEB = "/games/sword-battle/"
_ROLES = ("Attacker", "Defender")
_HANDFUL = 12
"""More dice than this are rolled in turns."""


def components(options: BattleOptions, opening: Battle) -> Components:
    leaders, units = list(enumerate((options.attacker, options.defender))), options.units
    stances = range(len(STANCE_NAMES))
    dice = [[opening.dice(s, n, side) for n in (1, 2) for side in (0, 1)] for s in stances]
    # Each casualty may widen the gap, up to a whole army's strength.
    strongest = max(opening.force(side).strength(value) for side in (0, 1) for value in range(3))
    most_hits = 2 * (options.base_dice + 9 + strongest)
    table = [
        (STANCE_NAMES[s].title(), "{} v {}".format(*dice[s][:2]), "{} v {}".format(*dice[s][2:]))
        for s in stances
    ]
    armies = [
        Mat(
            _ROLES[seat],
            [Boxes(leader.name, ["Army", "Casualties"], sum(leader.army.values()))],
            seat,
        )
        for seat, leader in leaders
    ]
    return Components(
        cards=[
            leader_card(leader, units, "Leaders", seat, _ROLES[seat]) for seat, leader in leaders
        ],
        counters=[
            unit_counter(key, units, count, seat)
            for seat, leader in leaders
            for key, count in leader.army.items()
        ],
        mats=[*armies, battle_mat(most_hits)],
        needs=[dice_in_words(6, min(_HANDFUL, max(map(max, dice))))],
        reference=[
            *battle_reference(options),
            Section(
                "This battle",
                [f"{TERRAIN_NAMES[options.terrain]}. These are the dice while no unit has fallen."],
                [("Stance", "Round 1", "Round 2"), *table],
            ),
        ],
        handling=[
            "Put each army in its box. A counter shows charge (C), fire (F) and melee (M), before"
            " any vegetation.",
            "Mark the stance and each side's hits on the battle mat. With too few dice, roll some"
            " again.",
        ],
    )


def unit_counter(key: str, units: Mapping[str, Unit], count: int, seat: int | None) -> Counter:
    numbers = list(zip("CFM", units[key].row(), strict=True))
    return Counter(
        unit_name(key, units), count, seat, _WEB + unit_art(key, units[key]), numbers=numbers
    )


def leader_art(leader: Leader) -> str:
    return _WEB + portrait(leader.name)


def leader_card(
    leader: Leader,
    units: Mapping[str, Unit],
    deck: str,
    seat: int | None,
    subtitle: str,
    more: Sequence[tuple[str, str]] = (),
) -> Card:
    return Card(
        leader.name,
        deck,
        seat=seat,
        art=leader_art(leader),
        subtitle=subtitle,
        numbers=[("Leadership", leader.leadership), ("Cunning", leader.cunning)],
        lines=[("Starts with", army_in_words(leader.army, units) + "."), *more],
    )


def battle_mat(most_hits: int) -> Mat:
    stance = Track("Stance", len(STANCE_NAMES), 1, labels=[name.title() for name in STANCE_NAMES])
    hits = [Track(f"{role}'s hits", most_hits, start=0) for role in _ROLES]
    return Mat("The battle", [stance, *hits])


def _loss(values: Values) -> str:
    return " and ".join(f"{amount} {name}" for name, amount in values if amount) or "nothing"


def battle_reference(options: CombatOptions) -> list[Section]:
    stances = [
        (
            name.title(),
            *(
                " v ".join(VALUE_NAMES[value_used(stance, n, side)] for side in (0, 1))
                for n in (1, 2)
            ),
            _ROLES[caller(stance)].lower(),
            *(STANCE_NAMES[way(stance)] if stance < RAID else "" for way in (intensified, shifted)),
        )
        for stance, name in enumerate(STANCE_NAMES)
    ]
    choosing = (
        "The attacker picks one of the first three. The defender stands, or manoeuvres: both roll"
        f" {options.cunning_dice}d6, plus any lead in cunning, and count each"
        f" {faces(options.hit_on)}. If the defender has more, it rolls one die for a new stance."
    )
    bonus = (
        "plus any lead in leadership and any lead in strength"
        if options.bonus_dice == "stronger"
        else "and the attacker adds both differences, in leadership and in strength "
        "(at least 1 die)"
    )
    fighting = [
        f"Each side rolls {options.base_dice}d6, {bonus}. Each {faces(options.hit_on)} is a hit.",
        f"Roll a die for each hit: {faces(options.casualty_on)} is a casualty, or"
        f" {faces(options.barrage_casualty_on)} for the attacker in a barrage. When both have"
        " rolled, each chooses its own losses.",
        f"Each unit loses {_loss(options.vegetation.light)} in light vegetation, and"
        f" {_loss(options.vegetation.heavy)} in heavy.",
    ]
    winning = (
        "After one or two rounds, more hits win, or the only army left. The defender wins a tie."
    )
    headings = ("Stance", "Round 1", "Round 2", "Called by", "On 1–2", "On 5–6")
    return [
        Section("Stance", [choosing], [headings, *stances]),
        Section("A round of battle", fighting),
        Section("Who wins a battle", [winning]),
    ]
