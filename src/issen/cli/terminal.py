"""Telling a game in a terminal."""

import re
from typing import Any

from issen.core.files.record import Ending
from issen.core.game import Game
from issen.core.screen.scene import Narration

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(text: str) -> None:
    """Names come from strangers' files, so control characters never reach the terminal."""
    print(_CONTROLS.sub("?", text))


def verdict(game: Game[Any], ending: Ending | None) -> str:
    if ending is None:
        return "The game is not finished."
    outcome = "A draw" if ending.winner is None else f"{game.seat_names[ending.winner]} wins"
    return f"{outcome}: {ending.reason or ending.by}."


class Commentary:
    """Prints the log, with a handful of dice on one line."""

    def __init__(self) -> None:
        self._handful = ""
        self._faces: list[str] = []

    def tell(self, narration: Narration) -> None:
        for cue in narration["cues"]:
            if "handful" in cue and "face" in cue:
                if cue["handful"] != self._handful:
                    self.flush()
                self._handful = cue["handful"]
                self._faces.append(str(cue["face"]))
        for line in narration["lines"]:
            self.flush()
            say(line)

    def flush(self) -> None:
        if self._faces:
            say(f"{self._handful}: {' '.join(self._faces)}")
        self._faces = []
