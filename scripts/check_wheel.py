"""Installs Issen outside the checkout, as a user would, and tries it.

    python scripts/check_wheel.py [--git] [--python python3.13]

It builds a wheel from the tracked files or, with `--git`, installs from the repository's URL.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: object, cwd: Path) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The installed package is faulty: {otherwise}")


def tracked_files() -> list[str]:
    return [
        name for name in run("git", "ls-files", cwd=ROOT).splitlines() if (ROOT / name).exists()
    ]


def install(python: Path, from_git: bool, scratch: Path) -> None:
    pip = [python, "-m", "pip", "--quiet"]
    if from_git:
        run(*pip, "install", f"git+{ROOT.as_uri()}", cwd=scratch)
        return
    for name in tracked_files():
        (scratch / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, scratch / "source" / name)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", "./source", cwd=scratch)
    shutil.rmtree(scratch / "source")
    run(*pip, "install", *(scratch / "dist").glob("*.whl"), cwd=scratch)


def try_files(python: Path, scratch: Path) -> None:
    code = "import issen; print(issen.COMPILED); print(issen.__path__[0])"
    compiled, folder = run(python, "-c", code, cwd=scratch).splitlines()
    require(compiled == "True", "it is not compiled")
    wanted = [
        name.removeprefix("src/issen/") for name in tracked_files() if name.startswith("src/")
    ]
    wanted = [name for name in wanted if not name.endswith(".d.ts")]  # only tsc reads those
    missing = [name for name in wanted if not Path(folder, name).exists()]
    require(not missing, f"it lacks {missing}")


def try_lab(issen: Path, scratch: Path) -> None:
    flags = ["--bot", "search:10", "--games", "12", "--jobs", "2", "--out", "report", "--json"]
    totals = json.loads(run(issen, "lab", "breakthrough", *flags, cwd=scratch))
    require(totals["games"] == 12 and (scratch / "report/report.html").exists(), "the lab failed")


def try_server(issen: Path, scratch: Path) -> None:
    command = [str(issen), "serve", "--port", "0", "--db", f"sqlite:///{scratch / 'issen.db'}"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1]
            for path in ("/healthz", "/", "/api/games/kantan/rulebook", "/games/navy/cover.svg"):
                with direct.open(address + path, timeout=120) as answer:
                    require(answer.read(), f"{path} is empty")
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--git", action="store_true")
    parser.add_argument("--python", default=sys.executable)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(args.python, "-m", "venv", "venv", cwd=scratch)
        programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
        install(programs / "python", args.git, scratch)
        try_files(programs / "python", scratch)
        try_lab(programs / "issen", scratch)
        try_server(programs / "issen", scratch)
    print("The installed package is compiled and whole, and its lab and server work.")


if __name__ == "__main__":
    main()
