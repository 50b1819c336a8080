# mypyc: compiled
"""A state's fields as numbers from 0 to 1, always equally many, for a learning agent."""

from typing import final

from mypy_extensions import i64

from issen.core.fields.fields import Fields


@final
class Observer(Fields):
    def __init__(self, out: list[float]) -> None:
        super().__init__(False)
        self._out = out
        # Whether each open part is there, the outermost first.
        self._present = [True]

    def number(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        counts = self._present[-1] and highest > lowest
        self._out.append(float(value - lowest) / float(highest - lowest) if counts else 0.0)
        return value

    def choice(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        for each in range(lowest, highest + 1):
            self._out.append(float(self._present[-1] and value == each))
        return value

    def begin(self, name: str, present: bool) -> bool:
        self._present.append(self.flag(name, present) and self._present[-1])
        return True

    def end(self) -> None:
        self._present.pop()
