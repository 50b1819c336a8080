"""Installs what the tests need besides Issen, or says exactly what to do. `make test` calls it.

python scripts/set_up_tests.py packages | browser | node | postgresql
"""

import glob
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def from_debian(*packages: str) -> bool:
    """Only where that needs no password."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    succeeds("apt-get", "update", "-qq")
    return succeeds("apt-get", "install", "-y", "-qq", *packages)


def packages() -> None:
    """The extras by name, because installing `.[dev]` would compile the engine again."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [name for names in project["optional-dependencies"].values() for name in names]
    others = [name for name in wanted if not re.match(r"issen\b", name)]
    if not succeeds(sys.executable, "-m", "pip", "install", "--quiet", *others):
        sys.exit("pip could not install the test tools: see its message above.")


def browser() -> None:
    names = ("chromium", "chromium-browser", "google-chrome")
    if os.environ.get("ISSEN_CHROMIUM") or any(map(shutil.which, names)):
        return
    if from_debian("chromium", "chromium-headless-shell", "fonts-ipafont-gothic") or succeeds(
        sys.executable, "-m", "playwright", "install", "chromium"
    ):
        return
    sys.exit(
        "The browser tests need Chromium. Run `sudo apt install chromium`,"
        " or set ISSEN_CHROMIUM to the path of any Chrome, and try again."
    )


def node() -> None:
    """TypeScript checks the browser code, and axe-core its accessibility."""
    if not (shutil.which("npm") or from_debian("npm")):
        sys.exit("The tests need Node.js. Run `sudo apt install npm` or `brew install node`.")
    if not succeeds(shutil.which("npm") or "npm", "install", "--silent", "--no-audit", "--no-fund"):
        sys.exit("npm could not install the checks in package.json.")


def postgresql() -> None:
    if not shutil.which("pgbouncer", path=os.environ["PATH"] + os.pathsep + "/usr/sbin"):
        from_debian("pgbouncer")  # without it, one test is skipped
    if shutil.which("initdb") or glob.glob("/usr/lib/postgresql/*/bin/initdb"):
        return
    if not from_debian("postgresql"):
        sys.exit("Install PostgreSQL, as with `sudo apt install postgresql`, and try again.")


if __name__ == "__main__":
    steps = {step.__name__: step for step in (packages, browser, node, postgresql)}
    if len(sys.argv) != 2 or sys.argv[1] not in steps:
        sys.exit(__doc__)
    steps[sys.argv[1]]()
