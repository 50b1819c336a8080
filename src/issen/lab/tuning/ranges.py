"""The values that an option is to take, as typed: `a,b,c`, `2..6` or `10..50:10`."""

import re
from dataclasses import dataclass
from decimal import Decimal

from issen.core.errors import BadOptions, quoted

MOST_VALUES = 1000
_NUMBER = r"\s*(-?[0-9]{1,9}(?:\.[0-9]{1,6})?)\s*"
_SPAN = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")


@dataclass(frozen=True)
class OptionRange:
    key: str
    values: tuple[str, ...]
    ordered: bool
    """Whether neighbours in `values` are alike, as numbers are."""

    def setting(self, index: int) -> str:
        return f"{self.key}={self.values[index]}"

    def settings(self) -> list[str]:
        return [self.setting(index) for index in range(len(self.values))]


def parse_range(text: str) -> OptionRange:
    key, _, given = text.partition("=")
    if not key.strip() or not given.strip():
        raise BadOptions(f"{quoted(text)} should read key=a,b,c or key=low..high")
    span = _SPAN.fullmatch(given)
    values = _steps(text, *span.groups()) if span else list(dict.fromkeys(_split(given)))
    if not span and any(re.match(r"-?[0-9.]*\.\.", value) for value in values):
        raise BadOptions(f"{quoted(text)} should read key=low..high or key=low..high:step")
    if "" in values or len(values) > MOST_VALUES:
        raise BadOptions(f"{quoted(text)} should list 1 to {MOST_VALUES} values, none empty")
    return OptionRange(key.strip(), tuple(values), ordered=span is not None)


def _steps(text: str, first: str, last: str, stride: str | None) -> list[str]:
    low, high = Decimal(first), Decimal(last)
    decimals = max(len(number.partition(".")[2]) for number in (first, last))
    step = Decimal(stride) if stride else Decimal(10) ** -decimals
    if low > high or step <= 0:
        raise BadOptions(f"{quoted(text)} should run upwards, by a step above 0")
    if (count := int((high - low) / step) + 1) > MOST_VALUES:
        raise BadOptions(
            f"{quoted(text)} has over {MOST_VALUES} values: add a step, as in 0..90:10"
        )
    return [f"{low + step * number:f}" for number in range(count)]


def _split(given: str) -> list[str]:
    """At the commas outside brackets and double quotes, so that a value may be a TOML list."""
    values, start, depth, in_quotes = [], 0, 0, False
    for place, letter in enumerate(given):
        if letter == '"':
            in_quotes = not in_quotes
        elif not in_quotes and letter in "[{]}":
            depth += 1 if letter in "[{" else -1
        elif not in_quotes and letter == "," and depth == 0:
            values.append(given[start:place].strip())
            start = place + 1
    return [*values, given[start:].strip()]
