"""Holds the compiled libraries, and decides whether they may be used.

Python prefers a binary to the source file beside it, so an edit would be ignored in silence.
The build records a digest of each source. Unless all of them still match, the sources run.
"""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

_PACKAGE = Path(__file__).parent.parent


def digest(source: Path) -> str:
    return hashlib.sha256(source.read_bytes()).hexdigest()


def _reason_to_interpret() -> str | None:
    if os.environ.get("ISSEN_INTERPRETED"):
        return "ISSEN_INTERPRETED is set"
    manifest = Path(__file__).with_name("sources.json")
    if not manifest.exists():
        return "it was installed without a working C compiler"
    for name, built in json.loads(manifest.read_text(encoding="utf-8")).items():
        source = _PACKAGE / name
        if not source.exists() or digest(source) != built:
            return f"{name} has changed since it was compiled"
    return None


class _SourcesOnly:
    """An import finder that passes over this package's binaries."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("issen.") or not path:
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)


WHY_INTERPRETED = _reason_to_interpret()
COMPILED = WHY_INTERPRETED is None
SLOW_NOTICE = f"Issen is running uncompiled, so its bots are far slower: {WHY_INTERPRETED}."

if not COMPILED and __name__ == "issen._native":
    sys.meta_path.insert(0, _SourcesOnly())
