"""Turns a Python assertion into code for the sandbox. The code is parsed here, and never run."""

import ast
import re
import textwrap
import warnings
from pathlib import Path

from driftgate.manifests.promptfoo.values import FILE, VARIABLE, Untranslatable, is_python, text_in

_SANDBOX_MODULES = ("json", "math", "re", "typing")
_GIVEN_MODULES = ("json", "math")  # promptfoo imports these for inline code.
_UNAVAILABLE = ("open", "eval", "exec", "compile", "__import__", "__file__")

HOLDS_JSON = """\
import json

def is_json(text):
    try:
        json.loads(text)
        return True
    except ValueError:
        return False

starts = [index for index, character in enumerate(output) if character == "{"]
ends = [index + 1 for index, character in enumerate(output) if character == "}"]
any(is_json(output[start:end]) for start in starts for end in ends if end > start)"""


def sandbox_code(value: str, threshold: float | None, folder: Path) -> str:
    """Returns code whose last expression is true when promptfoo would pass the assertion."""
    if value.startswith(FILE) or (is_python(value) and len(value.split()) == 1):
        definitions, expression = _from_file(value.removeprefix(FILE), folder)
    else:
        definitions, expression = _from_inline(value)

    tree = _parsed(f"{definitions}\nresult = ({expression}\n)")
    _require_sandbox_can_run(tree)
    _require_only_variables(_parsed(definitions or f"({expression}\n)"))

    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    imported = {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    lines = [f"import {module}" for module in _GIVEN_MODULES if module in names - imported]
    if "context" in names:
        lines.append('context = {"vars": variables}')
    if definitions:
        lines.append(definitions)

    if _is_comparison(tree.body[-1]):
        return "\n".join([*lines, expression])
    return "\n".join([*lines, f"result = {expression}", _verdict(threshold)])


def _is_comparison(assignment: ast.stmt) -> bool:
    return isinstance(assignment, ast.Assign) and isinstance(assignment.value, ast.Compare)


def _from_file(reference: str, folder: Path) -> tuple[str, str]:
    name, _, function = reference.partition(".py:")
    source = text_in(folder / (f"{name}.py" if function else name))

    # What runs only when the file is a script has no place in a check.
    source = re.split(r"""(?m)^if __name__ == ["']__main__["']:""", source)[0]
    return source.strip(), f"{function or 'get_assert'}(output, context)"


def _from_inline(code: str) -> tuple[str, str]:
    """Returns the definitions and the expression. One line is an expression, and more are a function's body."""
    if VARIABLE.search(code):
        raise Untranslatable("its code has a variable pasted in. Read it from context['vars'] instead")

    if "\n" not in code:
        return "", code.strip()
    body = textwrap.indent(code.rstrip(), "    ")
    return f"def get_assert(output, context):\n{body}", "get_assert(output, context)"


def _verdict(threshold: float | None) -> str:
    """Returns the expression that reads a result, which is a boolean, a score or a mapping with both."""
    passed = 'bool(result.get("pass", result.get("pass_")))'
    if threshold is None:
        return f"{passed} if isinstance(result, dict) else result > 0"

    scored = f'{passed} and result["score"] >= {threshold}'
    return f"({scored}) if isinstance(result, dict) else result is True or result >= {threshold}"


def _parsed(code: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Untranslatable("its code is not valid Python") from None


def _require_sandbox_can_run(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                lacking = [alias.name for alias in node.names if alias.name not in _SANDBOX_MODULES]
            case ast.ImportFrom() if node.module not in _SANDBOX_MODULES:
                lacking = [node.module or "."]
            case ast.Name() if node.id in _UNAVAILABLE:
                lacking = [node.id]
            case ast.AsyncFunctionDef():
                lacking = ["async def"]
            case _:
                lacking = []

        if lacking:
            raise Untranslatable(f"its code uses {lacking[0]}, which the sandbox lacks")


def _require_only_variables(tree: ast.Module) -> None:
    """Refuses code that reads more of promptfoo's `context` than the variables."""
    uses = reads_of_variables = 0
    for node in ast.walk(tree):
        match node:
            case ast.Name(id="context"):
                uses += 1
            case ast.Subscript(value=ast.Name(id="context"), slice=ast.Constant(value="vars")):
                reads_of_variables += 1
            case ast.Call(ast.Attribute(ast.Name(id="context"), "get"), [ast.Constant(value="vars"), *_]):
                reads_of_variables += 1
            case _:
                pass

    if uses > reads_of_variables:
        raise Untranslatable("its code reads more of `context` than context['vars']")
