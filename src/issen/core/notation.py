# mypyc: compiled
"""How a game's moves are written. From one list of forms come spelling, parsing and actions."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import final

from mypy_extensions import i64, mypyc_attr

from issen.core.errors import IllegalMove, nearest, quoted
from issen.core.fast.codes import (
    MOST_NAMES,
    MOST_VERBS,
    NO_MOVE,
    first_of,
    move_code,
    second_of,
    third_of,
    verb_of,
)


@final
class Names:
    """The words that may fill one place in a move. The code holds the word's index."""

    def __init__(self, noun: str, words: Iterable[str], hint: str = "") -> None:
        self.noun = noun
        self.words = list(words)
        self.indices = {word: index for index, word in enumerate(self.words)}
        self._hint = hint
        if len(self.words) > MOST_NAMES:
            raise ValueError(f"a move can tell at most {MOST_NAMES} of a kind apart")

    def refusal(self, word: str) -> str:
        return f"there is no {self.noun} {quoted(word)}: {self._hint or nearest(word, self.words)}"


def squares(names: Sequence[str], noun: str = "square") -> Names:
    return Names(noun, names, f"choose from {names[0]} to {names[-1]}")


@final
class Form:
    """One verb's moves, as in `Form(MOVE, "move", SQUARE, SQUARE)`.

    `possible` lists the codes that can ever be legal, if far more than those can be written.
    """

    def __init__(
        self, verb: int, *parts: str | Names, possible: Callable[[], Iterable[int]] | None = None
    ) -> None:
        self.verb = verb
        self.parts = list(parts)
        self._places = [part for part in parts if isinstance(part, Names)]
        self._possible = possible
        if not 0 <= verb < MOST_VERBS or len(self._places) > 3:
            raise ValueError(f"a form has a verb below {MOST_VERBS}, and at most three names")

    def spell(self, code: i64) -> str:
        indices = [third_of(code), second_of(code), first_of(code)]
        return " ".join(
            [part if isinstance(part, str) else part.words[indices.pop()] for part in self.parts]
        )

    def parse(self, words: list[str]) -> i64:
        if len(words) != len(self.parts):
            return NO_MOVE
        indices: list[int] = []
        for part, word in zip(self.parts, words, strict=True):
            if isinstance(part, Names) and word in part.indices:
                indices.append(part.indices[word])
            elif part != word:
                return NO_MOVE
        return move_code(self.verb, *indices)

    def pattern(self) -> str:
        return " ".join(
            [part if isinstance(part, str) else part.noun.upper() for part in self.parts]
        )

    def codes(self) -> list[int]:
        if self._possible is not None:
            return list(self._possible())
        ranges = [range(len(place.words)) for place in self._places]
        return [move_code(self.verb, *indices) for indices in product(*ranges)]


def die(verb: int, sides: int) -> Form:
    """Moves such as `d6 4`. The code holds the face, less one."""
    return Form(verb, f"d{sides}", Names("face", [str(face + 1) for face in range(sides)]))


@mypyc_attr(allow_interpreted_subclasses=True)
class Notation:
    def __init__(self, *forms: Form) -> None:
        self._forms = {form.verb: form for form in forms}
        self.spellings: dict[int, str] = {}
        self.known: dict[str, int] = {}
        self._actions: list[int] | None = None
        self._numbers: dict[int, int] | None = None

    def spell(self, code: int) -> str:
        text = self.spellings.get(code)
        if text is None:
            text = self.spellings[code] = self._forms[verb_of(code)].spell(code)
            self.known[text] = code
        return text

    def parse(self, text: str) -> i64:
        """The code of a tidy move, legal or not. `NO_MOVE` if no move begins like it.

        `IllegalMove` names the slip in one that begins well.
        """
        known = self.known.get(text)
        if known is not None:
            return known
        words = text.split()
        for form in self._forms.values():
            code = form.parse(words)
            if code != NO_MOVE:
                return code
        meant = [form for form in self._forms.values() if words and form.parts[0] == words[0]]
        if meant:
            raise IllegalMove(_slip(meant, words))
        return NO_MOVE

    def actions(self) -> list[int]:
        """Every code that can be legal. An adapter's action is a place in this list."""
        if self._actions is None:
            self._actions = [code for form in self._forms.values() for code in form.codes()]
        return self._actions

    def action_numbers(self) -> dict[int, int]:
        """The action of each code."""
        if self._numbers is None:
            self._numbers = {code: action for action, code in enumerate(self.actions())}
        return self._numbers


def _slip(forms: list[Form], words: list[str]) -> str:
    for form in forms:
        if len(form.parts) == len(words):
            pairs = list(zip(form.parts, words, strict=True))
            if all(isinstance(part, Names) or part == word for part, word in pairs):
                for part, word in pairs:
                    if isinstance(part, Names) and word not in part.indices:
                        return part.refusal(word)
    return "write it as " + " or ".join([repr(form.pattern()) for form in forms])
