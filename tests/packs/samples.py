"""A pack with every key in it, and a short way to write others."""

from pathlib import Path

from umbra import Pack

FILE = Path(__file__).with_name("salt-works.toml")
SOURCE = FILE.read_text(encoding="utf-8")
SALT = Pack.loads(SOURCE)


def pack_of(body, pack_id="test"):
    """The body begins on line 4."""
    return Pack.loads(f'[pack]\nid = "{pack_id}"\nname = "The {pack_id} pack"\n{body}')


def row(kind, card, then, pack_id="test"):
    return pack_of(f'[{kind}.thing]\nname = "Thing"\ncard = "{card}"\nthen = [{then}]', pack_id)
