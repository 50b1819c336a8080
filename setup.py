"""Compiles the modules whose first line is `# mypyc: compiled`, and carries on if it cannot."""

import json
import os
import platform
import runpy
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

PACKAGE = Path("src/issen")
MARKER = "# mypyc: compiled"
BUILDING = {"bdist_wheel", "build", "build_ext", "editable_wheel"}
# For work on a game: `ISSEN_QUICK_BUILD=navy` leaves the other games' folders interpreted.
QUICK = os.environ.get("ISSEN_QUICK_BUILD", "")


def folder_of(source: Path) -> str:
    parts = source.relative_to(PACKAGE).parts
    return parts[1] if parts[0] == "games" else parts[0]


def compiled_sources() -> list[Path]:
    return [
        path
        for path in sorted(PACKAGE.rglob("*.py"))
        if path.read_text(encoding="utf-8").startswith(MARKER)
        if folder_of(path) in ("core", "ai") or folder_of(path).startswith(tuple(QUICK.split(",")))
    ]


def libraries(sources: list[Path]) -> dict[str, object]:
    """One library runs fastest, because calls are inlined. One a folder rebuilds fastest."""
    if not QUICK:
        return {"group_name": "issen._native.engine"}
    groups: dict[str, list[str]] = {}
    for path in sources:
        groups.setdefault(folder_of(path), []).append(str(path))
    return {"separate": [(paths, f"issen._native.{name}") for name, paths in groups.items()]}


def warn_slower(cause: BaseException) -> None:
    if os.environ.get("ISSEN_REQUIRE_COMPILED"):
        raise cause
    print(f"warning: Issen was not compiled, and will be slower: {cause}", file=sys.stderr)


def extensions(sources: list[Path]) -> list[Extension]:
    from mypyc.build import mypycify

    flags = ["--config-file=", "--follow-imports=skip", "--ignore-missing-imports"]
    # mypyc's cache forgets part of a class's layout, which breaks its subclasses.
    flags.append(f"--cache-dir={os.devnull}")
    try:
        return mypycify(
            [*flags, *map(str, sources)],
            opt_level=os.environ.get("ISSEN_OPT_LEVEL", "2"),
            debug_level="0",
            target_dir="build/c",
            **libraries(sources),
        )
    except (Exception, SystemExit) as error:
        warn_slower(error)
        return []


class BuildAllOrNothing(build_ext):
    """Writes the list of source digests last: `issen._native` uses no binary without it."""

    def build_extensions(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        if self.compiler.compiler_type == "unix":
            # mypyc makes warnings fatal, and each new compiler has new warnings.
            flags = ["-Wno-error"]
            # In a file this long, GCC would spend minutes on that one warning.
            flags.append("-Wno-misleading-indentation")
            # Let calls inside a library be inlined, and a bit count be one instruction.
            if sys.platform == "linux":
                flags.append("-fno-semantic-interposition")
            if sys.platform == "linux" and platform.machine() == "x86_64":
                flags.append("-mpopcnt")
            # Each of mypyc's functions looks long, for the paths that only an error takes.
            if sys.platform == "linux":
                flags.append("--param=max-inline-insns-auto=40")
            # The engine is one C file, and only link-time optimisation shares it among the cores.
            if sys.platform == "linux" and not QUICK and self.links_with("-flto=auto"):
                flags.append("-flto=auto")
            for extension in self.extensions:
                if sys.platform == "linux":
                    for source in map(Path, extension.sources):
                        if source.name.startswith("__native"):
                            source.write_text(tuned(source.read_text("utf-8")), "utf-8")
                extension.extra_compile_args = [*extension.extra_compile_args, *flags]
                extension.extra_link_args = [*extension.extra_link_args, *flags]
        super().build_extensions()

    def links_with(self, flag: str) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "probe.c")
            source.write_text("int probe(void) { return 0; }\n", encoding="utf-8")
            try:
                objects = self.compiler.compile([str(source)], folder, extra_postargs=[flag])
                self.compiler.link_shared_object(objects, "probe.so", folder, extra_postargs=[flag])
            except CCompilerError:
                return False
        return True

    def run(self) -> None:
        root = PACKAGE if self.inplace else Path(self.build_lib, "issen")
        manifest = root / "_native" / "sources.json"
        manifest.unlink(missing_ok=True)
        # A binary that has lost its source would go on being imported.
        wanted = {root.parent / self.get_ext_filename(ext.name) for ext in self.extensions}
        for binary in root.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            if binary not in wanted:
                binary.unlink()
        try:
            super().run()
        except Exception as error:
            warn_slower(error)
            self.extensions = []
        else:
            manifest.write_text(json.dumps(DIGESTS, indent=1), encoding="utf-8")


SOURCES = compiled_sources() if BUILDING & set(sys.argv) else []
digest = runpy.run_path(str(PACKAGE / "_native" / "__init__.py"))["digest"]
tuned = runpy.run_path(str(PACKAGE / "_native" / "tuning.py"))["tuned"]
DIGESTS = {path.relative_to(PACKAGE).as_posix(): digest(path) for path in SOURCES}

setup(
    ext_modules=extensions(SOURCES) if SOURCES else [],
    cmdclass={"build_ext": BuildAllOrNothing},
)
