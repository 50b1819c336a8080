"""Rewrites the C that mypyc generates, so that the C compiler makes more of it.

No rewrite changes a result. One whose pattern no longer matches only leaves the engine slower.
"""

import re

_REGISTER = r"cpy_r_r\d+"
_NATIVE_FUNCTION = re.compile(r"^\w.*?(CPyDef_\w+)\(.*\{\n((?:.+\n)*?)\}\n", re.MULTILINE)
# The first line of each function that runs once at import, or only when Python calls in.
_RARE_FUNCTION = re.compile(
    r"^(?=PyObject \*CPyPy_.*\{$|char CPyDef_\w+_top_level__\(void\) \{$"
    r"|int CPyGlobalsInit\(void\)$|static int CPyExec_\w+\(PyObject \*module\)$"
    r"|\w+_[gs]et_\w+\(\w+ \*self, .*closure\)$)",
    re.MULTILINE,
)
# A native number reports an error as one of its own values, so each call is followed by this test.
_ERROR_TEST = re.compile(
    rf"( ({_REGISTER}) = (CPyDef_\w+)\(.*\n(?:    {_REGISTER} = \2\.f0;\n)?    ({_REGISTER}) = )"
    rf"{_REGISTER} == (?:239|-113|-113\.0);(?=\n    if \(unlikely\(\4\)\))"
)
# `float(number)` makes a Python int first: by a call if it is huge, and else by a shift.
_FLOAT_BY_WAY_OF_INT = re.compile(
    rf"    ({_REGISTER}) = CPyTagged_FromInt64\((\w+)\);\n"
    r"    if \(unlikely\(\1 == CPY_INT_TAG\)\) \{\n        CPy_AddTraceback.*\n.*\n    \}\n"
    rf"    ({_REGISTER}) = \1;\n    goto CPyL\d+;\n(CPyL\d+: ;\n)"
    rf"    ({_REGISTER}) = \2 << 1;\n    \3 = \5;\nCPyL\d+: ;\n"
    rf"    ({_REGISTER}) = CPyFloat_FromTagged\(\3\);\n    CPyTagged_DECREF\(\3\);\n"
    rf"    ({_REGISTER}) = \6 == -113\.0;\n"
)
# An index that fails this test is negative, or else an error.
_INDEX_TEST = re.compile(
    rf"(\.len;\n    ({_REGISTER}) = \(uint64_t\)\w+ < \(uint64_t\){_REGISTER};\n    if \()\2\)"
)
_LAST_INCLUDE = re.compile(r'^#include "__native_internal.*\n', re.MULTILINE)
# These only pass on an error that something else has raised.
_HARMLESS = {"likely", "unlikely", "PyErr_Occurred", "CPy_AddTraceback", "CPy_Unreachable"}
_ONLY_ON_ERROR = (
    "PyErr_SetNone",
    "PyErr_SetString",
    "CPy_AddTraceback",
    "CPy_DecRef",
    "_Py_Dealloc",
    "PyErr_Occurred",
)


def tuned(text: str) -> str:
    text = _FLOAT_BY_WAY_OF_INT.sub(r"\4    \6 = (double)\2;\n    \7 = 0;\n", text)
    text = _INDEX_TEST.sub(r"\1likely(\2))", text)
    text = _without_idle_error_tests(text)
    cold = "".join(f"__typeof__({name}) {name} __attribute__((cold));\n" for name in _ONLY_ON_ERROR)
    text = _LAST_INCLUDE.sub(lambda line: line[0] + cold, text, count=1)
    # Two fifths of the C hardly ever runs, and optimising it would only make the build wait.
    return _RARE_FUNCTION.sub('__attribute__((optimize("O0"))) ', text)


def _without_idle_error_tests(text: str) -> str:
    """They make a bit trick too long to inline."""
    safe = _infallible(text)
    return _ERROR_TEST.sub(lambda test: f"{test[1]}0;" if test[3] in safe else test[0], text)


def _infallible(text: str) -> set[str]:
    """The functions that call nothing but each other, and so can raise nothing."""
    calls = {
        name: set(re.findall(r"(\w+)\(", body)) - _HARMLESS
        for name, body in _NATIVE_FUNCTION.findall(text)
    }
    found: set[str] = set()
    while more := {name for name, called in calls.items() if called <= found} - found:
        found |= more
    return found
