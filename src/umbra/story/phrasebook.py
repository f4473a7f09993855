"""The wording, which is kept in phrases/ so that it can be edited without touching code."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def phrases() -> dict[str, list[str]]:
    """Ways to say each thing, by "table.key". An entry's key is its catalogue id."""
    found = (file for file in (files("umbra.story") / "phrases").iterdir() if file.name.endswith(".toml"))
    tables = [table for file in found for table in tomllib.loads(file.read_text("utf-8")).items()]
    return {f"{table}.{key}": ways for table, keys in tables for key, ways in keys.items()}
