"""Runs the sources with each library at the lowest version that pyproject.toml allows.

    python scripts/check_lowest.py [--keep FOLDER]

It tries the commands, a server with a rated draw and a socket, and what else needs a library.
"""

import argparse
import base64
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from contextlib import redirect_stdout
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ISSEN = [sys.executable, "-m", "issen"]


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"At the lowest versions, {otherwise}")


def lowest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for library in project["dependencies"]:
        require(">=" in library, f"there is none of {library}: give it a lower bound")
    return [library.replace(">=", "==") for library in project["dependencies"]]


def install(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    flags = ["--quiet", "--no-compile", "--only-binary", ":all:"]
    pip = [str(python), "-m", "pip", "install", *flags]
    subprocess.run([*pip, *lowest()], check=True)
    return python


def command(*words: str) -> str:
    """Runs in this process, which spares loading the libraries again."""
    from issen.cli import main

    sys.argv, printed = ["issen", *words], io.StringIO()
    try:
        with redirect_stdout(printed):
            main()
    except SystemExit as ending:
        require(not ending.code, f"issen {' '.join(words)} fails")
    return printed.getvalue()


def try_commands() -> None:
    require("serve" in command("--help"), "--help lists no commands")
    require("--lan" in command("serve", "--help"), "serve --help lists no flags")
    small = ["--bot", "random", "--games", "10", "--jobs", "1"]
    command("lab", "sword-battle", *small, "--out", "report")
    require(Path("report/picture.png").exists(), "the lab draws no picture")
    command(
        "tune",
        "sword-battle",
        "--range",
        "base_dice=2..3",
        "--goal",
        "fair",
        *small,
        "--out",
        "tuned.toml",
    )


def try_files() -> None:
    import segno

    import issen

    file = io.BytesIO()
    segno.make("issen").save(file, kind="png")
    picture = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    for name, encoding in (("お茶", "cp932"), ("São João", "cp1252"), ("£5 €3", "utf-8")):
        text = f'game = "chiikai"\n[figurines.kon-kon]\nname = "{name}"\npicture = "{picture}"'
        Path("mine.toml").write_text(text, encoding=encoding)
        figurine = issen.load("mine.toml").options.figurines["kon-kon"]
        require((figurine.name, figurine.picture) == (name, picture), f"{encoding} is misread")


def try_server(address: str) -> None:
    from websockets.sync.client import connect

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path: str, token: str = "", **body: object):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = json.dumps(body).encode() if body else None
        with direct.open(urllib.request.Request(address + path, data, headers), timeout=120) as got:
            return json.load(got)

    for path in ("/healthz", "/api/games/kouetsu", "/api/games/kantan/rulebook", "/openapi.json"):
        require(ask(path), f"{path} is empty")
    tokens = [
        ask("/api/players", name=name, password="lowest bounds")["token"] for name in ("Ann", "Ben")
    ]
    rated = {"game": "breakthrough", "seats": ["me", "open"], "rated": True, "clock": 86400}
    path = f"/api/tables/{ask('/api/tables', tokens[0], **rated)['id']}"
    table = ask(f"{path}/join", tokens[1], seat=1)
    with connect(f"ws{address.removeprefix('http')}{path}/live", proxy=None) as socket:
        require(socket.ping().wait(60), "a socket answers no ping")
        for file in "abcdefgh":
            for token, (start, end) in zip(tokens, ("23", "76"), strict=True):
                move = f"move {file}{start} {file}{end}"
                table = ask(f"{path}/moves", token, move=move, version=table["version"])
        offer = ask(f"{path}/draw", tokens[0], action="offer")["draw"]["offer"]
        table = ask(f"{path}/draw", tokens[1], action="accept", offer=offer)
        while json.loads(socket.recv(60)).get("status") != "finished":
            pass
    first, second = (seat["extra"]["earned"] for seat in table["seats"])
    require(first["points_after"] not in (None, first["points_before"]), "a draw is not rated")
    require(first["points_after"] == second["points_after"], "a draw is rated as a win")


def try_everything() -> None:
    serve = [*ISSEN, "serve", "--port", "0", "--db", "issen.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            try_files()
            try_commands()
            address = re.search(r"http://\S+", server.stdout.readline())
            require(address, "the server does not start")
            try_server(address[0])
        finally:
            server.terminate()
    command("audit", "--db", "issen.db")
    print("At the lowest versions allowed, the commands, the server and a rated draw work.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--keep", type=Path, help="where to make the environment, and leave it")
    parser.add_argument("--installed", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.installed:
        return try_everything()
    with tempfile.TemporaryDirectory() as scratch:
        python = install((args.keep or Path(scratch, "venv")).absolute())
        sources = {"PYTHONPATH": str(ROOT / "src"), "ISSEN_INTERPRETED": "1"}
        again = [str(python), str(Path(__file__).resolve()), "--installed"]
        sys.exit(subprocess.run(again, cwd=scratch, env=os.environ | sources).returncode)


if __name__ == "__main__":
    main()
