"""Lets an application's own tools answer from a case's mocks while it is being measured."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, overload

from driftgate.runtime.tools.mock_rules import NoMock
from driftgate.sdk.measuring import is_measuring
from driftgate.sdk.request import running_request

F = TypeVar("F", bound=Callable[..., Any])

# A framework passes these to a tool beside the model's arguments, and they hold the application's dependencies.
_FRAMEWORK_TYPES = frozenset(("RunContext", "RunContextWrapper", "ToolContext", "ToolRuntime"))


@overload
def mockable(function: F, /) -> F: ...
@overload
def mockable(*, name: str | None = None, read: bool = False) -> Callable[[F], F]: ...
def mockable(function: Any = None, /, *, name: str | None = None, read: bool = False) -> Any:
    """Marks a tool's function. In production it runs as it is, and in a run its mock answers in its place.

    `name` is its name in mocks and checks. A `read` function that has no mock is really called.
    """
    if function is None:
        return functools.partial(mockable, name=name, read=read)

    tool = _Tool(function, name or function.__name__, read)
    if inspect.iscoroutinefunction(function):

        async def awaited(*args: Any, **kwargs: Any) -> Any:
            mocked = tool.mocked_output(args, kwargs)
            if mocked is not None:
                return mocked
            return tool.reported(args, kwargs, await function(*args, **kwargs))

        return functools.wraps(function)(awaited)

    def called(*args: Any, **kwargs: Any) -> Any:
        mocked = tool.mocked_output(args, kwargs)
        if mocked is not None:
            return mocked
        return tool.reported(args, kwargs, function(*args, **kwargs))

    return functools.wraps(function)(called)


class _Tool:
    def __init__(self, function: Callable[..., Any], name: str, read: bool) -> None:
        self._signature = inspect.signature(function)
        self._name = name
        self._read = read

    def mocked_output(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Returns what the mock answers, or None if the function itself is to run."""
        request = running_request()
        if request:
            return request.call(self._name, self._arguments(args, kwargs), read=self._read)

        if not self._read and is_measuring():
            raise NoMock(f"{self._name} was called in a run, but outside `request.answering()`, so it has no mocks.")
        return None

    def reported(self, args: tuple[Any, ...], kwargs: dict[str, Any], output: Any) -> Any:
        request = running_request()
        if request:
            request.report(self._name, self._arguments(args, kwargs), output)
        return output

    def _arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        """Names the arguments, without those that come from the framework and not from the model."""
        arguments = {}
        for name, value in self._signature.bind(*args, **kwargs).arguments.items():
            if self._signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD:
                arguments.update(value)
            elif name not in ("self", "cls") and type(value).__name__ not in _FRAMEWORK_TYPES:
                arguments[name] = value
        return arguments
