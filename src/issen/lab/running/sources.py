"""The files that decide how a batch's games go. Games of two versions of one must never mix."""

import ast
import hashlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import issen
from issen.ai.bots.names import is_own
from issen.core.errors import IssenError
from issen.core.files.source import read_source
from issen.lab.running.batch import Batch

_ISSEN = Path(issen.__file__).parent
_LIBRARIES = {"site-packages", "dist-packages"}


class Sources:
    """A user's files, as they were when one run first needed them."""

    def __init__(self) -> None:
        self._digests: dict[Path, str] = {}

    def watch(self, batch: Batch) -> list[Path]:
        files = sorted(_users_files(batch))
        for path in files:
            self._digests.setdefault(path, _digest([path]))
        return files

    def key(self, batch: Batch) -> str:
        """Equal for batches that play the same games, in this run or another."""
        folders = [_ISSEN / "core", _ISSEN / "ai", _ISSEN / "lab", _ISSEN / "games"]
        parts = [batch.key(), *map(_folder_digest, [*folders, batch.game.folder()])]
        parts += [self._digests[path] for path in self.watch(batch)]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()

    def check(self) -> None:
        """Workers read these files as they go, so no game that ends after an edit may count."""
        for path, digest in self._digests.items():
            if _digest([path]) != digest:
                raise IssenError(f"{path} was changed during the run: start the run again")


def _users_files(batch: Batch) -> set[Path]:
    """Bots' files, and what they and the game import. A game's own file travels with it."""
    found: set[Path] = set()
    unread = list(_imports(batch.game.own_file)) if batch.game.own_file else []
    for name in (player.bot for player in batch.players):
        if is_own(name):
            unread.append(Path(name.rpartition(":")[0]))
        elif "@" in name:
            found.add(Path(name.partition("@")[2].strip()))
    while unread:
        if (path := unread.pop().resolve()) not in found:
            found.add(path)
            unread += _imports(path)
    return found


def _imports(path: Path) -> Iterator[Path]:
    try:
        nodes = list(ast.walk(ast.parse(read_source(path))))
    except (SyntaxError, ValueError):
        return  # whoever runs the file says what is wrong with it
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [
        node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and not node.level
    ]
    for name in {name.partition(".")[0] for name in names} - {"issen", *sys.stdlib_module_names}:
        places = [path.parent / f"{name}.py"]
        with suppress(ValueError):
            if spec := find_spec(name):
                places += map(Path, spec.submodule_search_locations or [spec.origin or name])
        for place in places:
            if place.exists() and _LIBRARIES.isdisjoint(place.parts):
                yield from place.rglob("*.py") if place.is_dir() else [place]


@cache
def _folder_digest(folder: Path) -> str:
    return _digest(sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")]))


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with suppress(OSError):
            digest.update(path.read_bytes())
    return digest.hexdigest()
