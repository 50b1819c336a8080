# mypyc: compiled
"""`min` and `max` for whole numbers. Compiled, the built-in ones box an `i64` beside a literal."""

from mypy_extensions import i64


def lesser(a: i64, b: i64) -> i64:
    return a if a < b else b


def greater(a: i64, b: i64) -> i64:
    return a if a > b else b


def clamped(number: i64, least: i64, most: i64) -> i64:
    return greater(least, lesser(number, most))
