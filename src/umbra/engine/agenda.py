"""Steps: the short stretches of play that can wait on the agenda. Their ids are part of the save format."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, TypeVar, get_type_hints

from msgspec import msgpack

from umbra.model.state import Step

StepFunction = Callable[..., None]
F = TypeVar("F", bound=StepFunction)

_FUNCTIONS: dict[str, StepFunction] = {}
_IDS: dict[StepFunction, str] = {}
_NO_ARGS = msgpack.encode(())


def step(step_id: str) -> Callable[[F], F]:
    """Register a function that takes the table, then plain data, so that `table.later` can queue it."""

    def register(function: F) -> F:
        if step_id in _FUNCTIONS:
            raise ValueError(f"step {step_id} is defined twice")
        _FUNCTIONS[step_id], _IDS[function] = function, step_id
        return function

    return register


def pack(function: StepFunction, *args: object) -> Step:
    return Step(_IDS[function], msgpack.encode(args) if args else _NO_ARGS)


def unpack(queued: Step) -> tuple[StepFunction, tuple[Any, ...]]:
    args = () if queued.args is _NO_ARGS else _decoder(queued.id).decode(queued.args)
    return _FUNCTIONS[queued.id], args


@cache
def _decoder(step_id: str) -> "msgpack.Decoder[tuple[Any, ...]]":
    function = _FUNCTIONS[step_id]
    hints = get_type_hints(function)
    types = tuple(hints[name] for name in list(signature(function).parameters)[1:])
    return msgpack.Decoder(tuple.__class_getitem__(types))
