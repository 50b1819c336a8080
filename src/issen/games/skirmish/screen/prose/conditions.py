"""What a rule asks, in words."""

from issen.games.skirmish.options.conditions import Beyond, Filter, Near, Rule, Sort
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.values import Span
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.patterns import reach
from issen.games.skirmish.screen.prose.terms import a, either, listed

_SIDES = {"friend": "friendly ", "enemy": "enemy "}
_DEEDS = ("moved", "attacked", "acted")


def sort_of(design: Design, sort: Sort | None, side: str | None = None) -> str:
    """`enemy Veteran that is wounded`, with no article. `side` is the default."""
    sort = sort or Sort()
    noun = _SIDES.get(sort.side or side or "", "") + (terms.kinds(design, sort.kind) or "unit")
    more = listed(_traits(design, sort))
    return f"{noun} that {more}" if more else noun


def traits(design: Design, sort: Sort) -> str:
    """`is a Pawn and has moved`."""
    noun = _SIDES.get(sort.side or "", "") + (terms.kinds(design, sort.kind) or "unit")
    return listed([f"is {a(noun)}"] * (noun != "unit") + _traits(design, sort))


def _traits(design: Design, sort: Sort) -> list[str]:
    found = [
        sort.not_kind and f"is not {a(terms.kinds(design, sort.not_kind))}",
        sort.owner and f"belongs to {terms.side(design, sort.owner)}",
        sort.on and f"is on {terms.places(design, sort.on)}",
        sort.not_on and f"is not on {terms.places(design, sort.not_on)}",
        sort.status and f"is {terms.statuses(design, sort.status)}",
        sort.not_status and f"is not {terms.statuses(design, sort.not_status)}",
        sort.health and f"has {terms.span(sort.health)} health",
        sort.wounded is not None and ("is wounded" if sort.wounded else "is unhurt"),
        sort.steps and f"has taken {terms.span(sort.steps)} steps in its turn",
    ]
    for deed in _DEEDS:
        if (done := getattr(sort, deed)) is not None:
            found.append(f"has {'' if done else 'not '}{deed} in its turn")
    if isinstance(sort, Filter):
        found += [f"has {crowd(design, near)}" for near in sort.near]
    return [each for each in found if isinstance(each, str) and each]


def crowd(design: Design, near: Near) -> str:
    """`a friendly General next to it`."""
    who = f"{sort_of(design, near)} {reach(design, [near.within])}"
    if near.most == 0:
        return f"no {who}"
    if near.most is None and near.least in (None, 1):
        return a(who)
    return f"{terms.span(Span(least=near.least, most=near.most))} of any {who}"


def _beyond(design: Design, beyond: Beyond) -> str:
    found = [a(sort_of(design, beyond.unit))] if beyond.unit else []
    found += [f"an empty cell of {terms.places(design, beyond.empty)}"] * bool(beyond.empty)
    found += ["the edge of the board"] * beyond.edge
    return f"on the target's far side is {either(found)}"


def circumstances(design: Design, rule: Rule) -> list[str]:
    """All that a rule asks, but for what its target is."""
    found = [f"the unit {own}"] if rule.unit and (own := traits(design, rule.unit)) else []
    if rule.distance:
        found.append(f"the distance is {terms.span(rule.distance)}")
    if rule.struck:
        found.append(f"the target is struck from the {either(map(terms.spaced, rule.struck))}")
    return found + ([_beyond(design, rule.beyond)] if rule.beyond else [])


def conditions(design: Design, rule: Rule) -> list[str]:
    target = traits(design, rule.target) if rule.target else ""
    return [f"the target {target}"] * bool(target) + circumstances(design, rule)
