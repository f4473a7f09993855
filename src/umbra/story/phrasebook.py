"""The wording, which is kept in phrases/ so that it can be edited without touching code."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def phrases() -> dict[str, list[str]]:
    """Ways to say each thing, by "table.key". An entry's key is its catalogue id."""
    tables = [
        table
        for name in ("log", "memory", "entries", "cyberspace", "questions")
        for table in _read(name).items()
    ]
    return {f"{table}.{key}": ways for table, keys in tables for key, ways in keys.items()}


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files("umbra.story") / "phrases" / f"{name}.toml").read_text(encoding="utf-8"))
