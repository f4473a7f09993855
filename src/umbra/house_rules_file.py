"""A house rules file's bytes as text. This lies above `game.py` because it needs charset-normalizer."""

from collections.abc import Iterable
from math import inf

from umbra.model.packs import StoredPack
from umbra.savefile.house_rules import check_size, parse_house_rules, plain_text

# Among all encodings, a short file is often taken for the wrong one. These are Unicode's, and Windows' code
# pages for Europe and East Asia. Latin-1 stands for the rest: they differ from it only within comments.
_ENCODINGS = "utf_8 utf_16 utf_16_le utf_16_be utf_32 cp1250 cp1251 cp1252 cp932 gbk cp949 cp950 latin_1"


def read_house_rules(data: bytes, packs: Iterable[StoredPack] = ()) -> dict[str, dict[str, int]]:
    """The file's rules, as `Settings.house_rules` takes them. Raises BadHouseRules."""
    return parse_house_rules(text_of(data), packs)


def text_of(data: bytes) -> str:
    """The file's text, however its editor saved it. Raises BadHouseRules."""
    check_size(len(data))
    return plain_text(decoded(data))


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to load, and most visits upload nothing.

    # No threshold: a few lines of TOML, or a row of signs in a comment, look like noise to the detector.
    matches = from_bytes(data, cp_isolation=_ENCODINGS.split(), threshold=inf, preemptive_behaviour=False)
    return str(matches.best())
