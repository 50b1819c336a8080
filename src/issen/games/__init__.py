"""The bundled games, a folder each."""

import sys
from types import ModuleType


class _CallablePackage(ModuleType):
    """The contract's `issen.games()` has this package's name, so the package is that function."""

    def __call__(self) -> list[str]:
        from issen.games.registry import game_ids

        return game_ids()


sys.modules[__name__].__class__ = _CallablePackage
