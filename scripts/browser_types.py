"""Writes the browser's type declarations from OpenAPI and from `core/screen/scene.py`.

    python scripts/browser_types.py

Run it after changing an answer's shape or a scene's field. A test fails until you have.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

import issen
from issen.core.screen import scene
from issen.server.app import create_app
from issen.server.settings import Settings

FOLDER = Path(issen.__file__).parent / "web" / "js"
_HEADING = "// Written by scripts/browser_types.py from {}. Do not edit it.\n"
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}
_PYTHON = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}

Schema = dict[str, Any]


def declarations(openapi: Schema) -> dict[str, str]:
    """The text of each file, by its name."""
    screen = [
        _interface(name, _hinted_fields(kind))
        for name, kind in vars(scene).items()
        if is_typeddict(kind)
    ]
    wire = [
        _interface(name, _described_fields(schema))
        for name, schema in sorted(openapi["components"]["schemas"].items())
    ]
    imports = 'import type * as screen from "./scene.js";\n'
    return {
        "scene.d.ts": "\n".join([_HEADING.format("core/screen/scene.py"), *screen]),
        "openapi.d.ts": "\n".join([_HEADING.format("/openapi.json"), imports, *wire]),
    }


def _interface(name: str, fields: list[tuple[str, bool, str]]) -> str:
    lines = [f"  {key}{'' if required else '?'}: {kind};\n" for key, required, kind in fields]
    return f"export interface {name.replace('-', '')} {{\n{''.join(lines)}}}\n"


def _array(item: str) -> str:
    return f"({item})[]" if " | " in item else f"{item}[]"


def _hinted_fields(kind: Any) -> list[tuple[str, bool, str]]:
    hints = get_type_hints(kind).items()
    return [(key, key in kind.__required_keys__, _from_hint(hint)) for key, hint in hints]


def _from_hint(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is UnionType:
        return " | ".join(map(_from_hint, parts))
    if origin is list:
        return _array(_from_hint(parts[0]))
    if origin is tuple:
        return f"[{', '.join(map(_from_hint, parts))}]"
    if origin is dict:
        return f"Record<string, {_from_hint(parts[1])}>"
    return hint.__name__ if is_typeddict(hint) else "any" if hint is Any else _PYTHON[hint]


def _described_fields(schema: Schema) -> list[tuple[str, bool, str]]:
    fields, required = schema["properties"].items(), schema.get("required", [])
    return [(key, key in required, _from_schema(field)) for key, field in fields]


def _from_schema(schema: Schema | bool) -> str:
    match schema:
        case {"$ref": address}:
            return address.rpartition("/")[2].replace("-", "")
        case {"x-screen-type": name}:
            return f"screen.{name}"
        case {"anyOf": choices}:
            return " | ".join(dict.fromkeys(map(_from_schema, choices)))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"prefixItems": parts}:
            return f"[{', '.join(map(_from_schema, parts))}]"
        case {"type": "array"}:
            return _array(_from_schema(schema.get("items", True)))
        case {"type": "object"}:
            return f"Record<string, {_from_schema(schema.get('additionalProperties', True))}>"
        case {"type": kind}:
            return "null" if kind == "null" else _PLAIN[kind]
    return "any"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(str(Path(folder) / "issen.db"), games=("breakthrough",)))
        with closing(app.state.services.database):
            for file, text in declarations(app.openapi()).items():
                (FOLDER / file).write_text(text, encoding="utf-8", newline="\n")
