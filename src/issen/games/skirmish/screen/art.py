"""The picture of each unit, terrain and status, and a few letters that tell the units apart."""

import base64
import re
from collections import Counter
from html import escape

from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.pictures import GALLERIES, MEANT, WEB

_TINTS = ("#c9b27c", "#9fb7a0", "#b9a6c9", "#d6a58c", "#9db8cf", "#c7c48a")


def inline(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def _lettering(text: str, colour: str, size: int, ground: str = "none") -> str:
    return inline(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path d="M0 0h100v100H0z" fill="{ground}"/><text x="50" y="50" dy=".35em"'
        f' font-size="{size}" font-family="sans-serif" font-weight="700" text-anchor="middle"'
        f' fill="{colour}">{escape("".join(filter(_may_be_in_xml, text)))}</text></svg>'
    )


def _may_be_in_xml(character: str) -> bool:
    return character >= " " and character not in "\ufffe\uffff"


def _initials(design: Design) -> dict[str, str]:
    """Different for each unit."""
    found: dict[str, str] = {}
    for number, (key, unit) in enumerate(design.units.items(), 1):
        words = re.findall(r"\w+", unit.name) or [key]
        short = words[0][:3] if re.fullmatch(r"\w\d+", unit.name) else words[0][:2]
        first = words[0][0] + words[-1][0] if len(words) > 1 else short
        tries = [first, *(first[0] + letter for letter in "".join(words)[1:]), f"#{number}"]
        found[key] = next(each.upper() for each in tries if each.upper() not in found.values())
    return found


class Art:
    """Each picture is a file in the kit's `web/` folder, or a name in `inlined`."""

    def __init__(self, design: Design) -> None:
        self.inlined: dict[str, str] = {}
        self.initials = _initials(design)
        self.units = {
            key: self._chosen("units", key, unit.picture)
            or self._kept(f"units:{key}", _lettering(self.initials[key], "#fff4dc", 46))
            for key, unit in design.units.items()
        }
        self.terrain = {
            key: self._chosen("terrain", key, terrain.picture)
            or self._kept(
                f"terrain:{key}",
                _lettering(terrain.name[:2], "#0007", 40, _TINTS[number % len(_TINTS)]),
            )
            for number, (key, terrain) in enumerate(design.terrain.items())
        }
        self.statuses = {
            key: self._chosen("statuses", key, status.picture)
            or self._kept(f"statuses:{key}", _lettering(status.name[:1], "#17130f", 84))
            for key, status in design.statuses.items()
        }
        looks = {key: self.inlined.get(art, art) for key, art in self.units.items()}
        uses = Counter(looks.values())
        self.lookalikes = {key for key, look in looks.items() if uses[look] > 1}

    def _chosen(self, folder: str, key: str, picture: str) -> str:
        names = GALLERIES[folder].names
        if picture.startswith("data:"):
            return self._kept(f"{folder}:{key}", picture)
        if picture and f"{picture}.svg" not in names:
            size = 58 if folder == "terrain" else 76
            size = size // len(picture) + 20 if picture.isalnum() else size
            colour = "#fff4dc" if folder == "units" else "#17130f"
            return self._kept(f"{folder}:{key}", _lettering(picture, colour, size))
        words = [picture] if picture else re.split("[-_]", key)
        files = [f"{name}.svg" for word in words for name in (word, MEANT.get(word))]
        return next((f"{folder}/{file}" for file in files if file in names), "")

    def _kept(self, name: str, address: str) -> str:
        self.inlined[name] = address
        return name

    def address(self, art: str) -> str:
        """The picture itself, for a drawing that can fetch nothing."""
        return self.inlined.get(art) or inline((WEB / art).read_text(encoding="utf-8"))
