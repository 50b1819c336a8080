"""The base of every game's options: one schema for checking, forms and docs.

People type these by hand, so letter case, stray spaces and quoted numbers are forgiven.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from issen.core.errors import BadOptions, nearest, quoted


def _folded(word: object) -> object:
    return word.strip().lower() if isinstance(word, str) else word


Id = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=40),
    BeforeValidator(_folded),
]
"""A key that can be a word of a move."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
"""What a screen shows. It may hold any character, and must always be shown as text."""


def _tidy(value: object, annotation: object) -> object:
    """Mends how a value was typed, as far as its annotation makes the meaning plain."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _tidy(value, arguments[0])
    if origin in (Union, UnionType) and len(arguments) == 2 and type(None) in arguments:
        return _tidy(value, arguments[arguments[0] is type(None)])
    if origin is Literal or annotation in (int, float, bool):
        if isinstance(value, bool) and annotation is not bool:
            return str(value).lower()  # or pydantic would take `true` for 1
        return _folded(value)
    if origin in (list, tuple) and isinstance(value, list | tuple):
        if origin is tuple and ... not in arguments and len(value) == len(arguments):
            return [_tidy(item, kind) for item, kind in zip(value, arguments, strict=True)]
        return [_tidy(item, arguments[0]) for item in value]
    if origin is dict and isinstance(value, Mapping):
        keys, values = arguments
        return {_tidy(key, keys): _tidy(item, values) for key, item in value.items()}
    return value


def option_key(key: object) -> str:
    return "_".join(str(key).lower().replace("-", " ").split())


@dataclass(frozen=True)
class Since:
    """Annotates the option that a version of the rules added, so that older games keep theirs."""

    version: int
    before: Any
    """The value that gives the old rule."""


class Options(BaseModel):
    """Subclass it for a game's options, and for each table nested in them."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, validate_default=True
    )

    @classmethod
    def base(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """What these changes are laid over. An option that it lacks has its field's default.

        A game whose defaults are blank can return a worked example, or nothing for changes that
        are a game of their own. Keys must be spelled as in the resolved options.
        """
        return {}

    @model_validator(mode="before")
    @classmethod
    def _read_as_typed(cls, given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        tidied = {}
        for key, value in given.items():
            name = option_key(key)
            if name not in cls.model_fields:
                raise ValueError(f"unknown option {quoted(key)}: {nearest(name, cls.model_fields)}")
            if name in tidied:
                raise ValueError(f"{name} is given twice")
            _check_size(name, value, cls.model_fields[name])
            tidied[name] = _tidy(value, cls.model_fields[name].annotation)
        return tidied


def _check_size(name: str, value: object, known: FieldInfo) -> None:
    """pydantic counts a table's entries only after it has found fault with every one."""
    if get_origin(known.annotation) is list:
        return  # a table there is the list's one item
    for most in (getattr(constraint, "max_length", None) for constraint in known.metadata):
        if most is not None and isinstance(value, Mapping) and len(value) > most:
            raise ValueError(f"{name}: should have at most {most} entries, not {len(value):,}")


Model = TypeVar("Model", bound=BaseModel)


def validate(model: type[Model], given: Mapping[str, Any]) -> Model:
    """The model for these values. Otherwise `BadOptions` names the first that is wrong."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise BadOptions(describe(error.errors()[0])) from None


def under_rules(
    model: type[Options], stored: Mapping[str, Any], version: int, newest: int
) -> dict[str, Any]:
    """Options stored under a version of the rules, with the old value of each added since."""
    marks = {
        name: mark
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Since) and mark.version > version
    }
    if len({mark.version for mark in marks.values()}) != newest - version:
        raise BadOptions(f"it follows version {version} of the rules, and this Issen has {newest}")
    return {name: mark.before for name, mark in marks.items()} | dict(stored)


def shown(given: object) -> str:
    """A value that was refused."""
    return "empty" if given is None or given == "" else quoted(given)


def describe(fault: ErrorDetails) -> str:
    """One of pydantic's faults as one line: where, what, and the nearest valid choice."""
    place = ".".join(str(part)[:40] for part in fault["loc"] if part != "[key]")
    given, context = fault.get("input"), fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            problem = str(context["error"])
        case "missing":
            problem = "this is required"
        case "literal_error":
            choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            problem = f"{quoted(given)} is not allowed: {nearest(given, choices)}"
        case "string_pattern_mismatch" if given == "":
            problem = "should not be empty"
        case "string_pattern_mismatch" if "a-z0-9" in context["pattern"]:
            problem = f"{quoted(given)} must be one word of letters a–z, digits, - and _"
        case "model_type" | "dict_type":
            problem = f"should be a table of keys and values, not {quoted(given)}"
        case "list_type" | "tuple_type":
            problem = f"should be a list in square brackets, not {quoted(given)}"
        case "extra_forbidden":
            problem = "there is no such key"
        case "less_than_equal":
            problem = f"should be at most {context['le']}, not {quoted(given)}"
        case "greater_than_equal":
            problem = f"should be at least {context['ge']}, not {quoted(given)}"
        case "int_parsing" | "int_type" | "int_from_float" | "float_parsing" | "float_type":
            wanted = "a whole number" if fault["type"].startswith("int") else "a number"
            problem = f"should be {wanted}, not {shown(given)}"
        case "greater_than":
            problem = f"should be more than {context['gt']}, not {quoted(given)}"
        case "less_than":
            problem = f"should be less than {context['lt']}, not {quoted(given)}"
        case "bool_type" | "bool_parsing":
            problem = f"should be true or false, not {shown(given)}"
        case "string_type":
            problem = f"should be text, not {shown(given)}"
        case "string_pattern_mismatch":
            problem = f"{quoted(given)} is not in the form that this needs"
        case "string_too_short" if context["min_length"] == 1:
            problem = "should not be empty"
        case "string_too_long":
            problem = f"should have at most {context['max_length']} characters"
        case "too_short" | "too_long":
            problem = fault["msg"].replace(" after validation", "").partition(" ")[2]
        case _:
            problem = f"{fault['msg'].removeprefix('Input ')}, not {quoted(given)}"
    return " ".join((f"{place}: {problem}" if place else problem).split())
