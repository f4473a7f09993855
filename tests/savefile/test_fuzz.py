"""Whatever comes in, the result is a working game or a clear refusal."""

import zlib
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from tests.savefile.playing import played, played_until
from umbra import BadSave, Game
from umbra.model.cards import DECK, JOKERS, parse_card
from umbra.savefile import format as savefile
from umbra.savefile.record import compress

quick = settings(max_examples=300, deadline=None, derandomize=True, database=None)
IDS = ["home", "room.barracks", "unit.marine", "formation.eggs", "QC", "explore", "lava", "fallen"]
KEYS = st.integers(-3, 30) | st.sampled_from(IDS) | st.integers(-(2**63), 2**64 - 1) | st.text(max_size=5)
VALUES = KEYS | st.sampled_from([None, True, 0.5, b"", (), ("home", 0, 0), ("home", 3, 3)])


@cache
def games():
    return played(40), played_until(lambda state: state.combat and state.combat.troops)


def opens_or_is_refused(data):
    try:
        game = Game.loads(data)
        assert Game.loads(game.dumps()).view() == game.view()
        if game.can_undo:
            game.undo()
            game.view()
    except BadSave as refusal:
        assert 10 < len(str(refusal)) < 500


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutated(encoded, data):
    """Well-formed MessagePack still, so that the change gets past the checksum and the parser."""
    plain = msgpack.decode(encoded)
    found = list(places(plain))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    if data.draw(st.integers(0, 3)):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    return msgpack.encode(plain)


def as_file(body):
    return savefile.SIGNATURE + savefile.VERSION.to_bytes(2, "big") + zlib.compress(body)


@quick
@given(st.binary())
def test_any_bytes(noise):
    for data in (noise, savefile.SIGNATURE + noise, as_file(noise)):
        opens_or_is_refused(data)


@quick
@given(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4))
def test_a_spliced_body(where, cut, noise):
    body = msgpack.encode(games()[0].record)
    start = int(where * len(body))
    opens_or_is_refused(as_file(body[:start] + noise + body[start + cut :]))


@quick
@given(st.data())
def test_any_change_to_the_record(data):
    opens_or_is_refused(as_file(mutated(msgpack.encode(games()[0].record), data)))


@quick
@given(st.integers(0, 1), st.booleans(), st.data())
def test_any_change_to_a_snapshot(which, in_the_past, data):
    game = games()[which].copy()
    record = game.record
    moment = game.history.whole(-1) if in_the_past else record.now
    moment = replace(moment, snapshot=compress(mutated(zlib.decompress(moment.snapshot), data)))
    if in_the_past:
        record.past[-1] = moment
    else:
        record.now = moment
    opens_or_is_refused(savefile.write(record))


@quick
@given(st.text() | st.text("0123456789ajqkschd♠♥ -_.ofredblacjoker\ufe0f\ud800", max_size=6))
def test_any_text_is_a_card_or_a_value_error(words):
    try:
        card = parse_card(words)
    except ValueError as error:
        assert "is not a card" in str(error)
    else:
        assert card in DECK + JOKERS


@quick
@given(st.sampled_from(DECK + JOKERS), st.sampled_from([str.upper, str.lower, str.title]), st.text(" \t"))
def test_every_way_that_a_card_is_shown_can_be_typed(card, case, padding):
    for shown in (card, card.name, card.sign):
        assert parse_card(padding + case(shown) + padding) == card
