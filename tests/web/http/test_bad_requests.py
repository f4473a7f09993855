"""Every route, given nonsense. A failure that has no handler is raised here, with its traceback."""

import json
import os
import random
from typing import get_args
from urllib.parse import quote, urlencode

import pytest

from tests.support import colony
from tests.web.endpoints import endpoints
from umbra import Game
from umbra.web.play import commands, journal_commands
from umbra.web.server.app import create_server_app

# UMBRA_NONSENSE=1000 tries every pairing of a field and a bad value, rather than a few for each field.
TRIES = int(os.environ.get("UMBRA_NONSENSE", "3"))

HUGE = "9" * 5000  # Too long for int().
TEXTS = [
    "",
    " ",
    "\0",
    "\ud800",
    "\uffff",
    "-1",
    "0",
    "²",
    "NaN",
    "1e999",
    str(2**63),
    HUGE,
    "..",
    "{0}%s<",
    "\r\n",
]
SEGMENTS = [
    *(quote(text, errors="surrogatepass") for text in TEXTS if text != ".."),
    "..%2f",
    "%ff",
    "5001,-5001",
]
RAW = ["NaN", "-Infinity", "1e999", HUGE, "[" * 5000 + "]" * 5000, '{"a":' * 5000 + "1" + "}" * 5000]
NUMBERS = [-1, 0, 1.5, 5001, 2**63, -(2**63) - 1, 10**30, 1e308, 5e-324]
VALUES = [*RAW, *map(json.dumps, [*TEXTS, *NUMBERS, None, True, [], {}, [[]], [None]])]

SCREEN = {"area": [-2, -1, 2, 2], "site": "home", "theme": "dark", "have": {"panel:bar": "0"}}
AT = ["home", 0, 0]
COMMANDS = [
    {"do": "answer", "answers": ["explore:0,1"], "skip": False},
    {"do": "send", "order": "explore:0,1", "to": "0,0"},
    {"do": "switch-on", "mode": "ad-hoc"},
    {"do": "take-back", "turns": 1},
    *(
        {"do": do}
        for do in ("volley", "undo", "redo", "abandon", "auto-fight", "leave-guide", "override", "play-turn")
    ),
]
STROKE = {"id": 1, "site": "home", "colour": "ink", "width": 2, "points": [[1, 2, 0.5]]}
JOURNAL_COMMANDS = [
    {"do": "redraw", "id": 5, "erase": [], "draw": [STROKE | {"id": 6}]},
    {"do": "redraw", "id": 7, "erase": [6], "draw": []},
    {"do": "layer", "layer": "under", "hidden": False, "locked": True},
    {"do": "draw", "stroke": STROKE},
    {"do": "label", "label": {"id": 2, "site": "home", "colour": "ink", "x": 1, "y": 2, "text": "Here"}},
    {"do": "erase", "ids": [1]},
    {"do": "note", "id": 3, "at": AT, "text": "Damp"},
    {"do": "entry", "id": 4, "turn": 1, "text": "Landed"},
    {"do": "name", "key": f"unit:{min(colony().table.state.units)}", "name": "Ode", "was": ""},
    {"do": "bare", "on": True, "at": AT},
    {"do": "picture", "entry": "room.bridge", "drawing": {"name": "Ours", "strokes": [STROKE]}, "was": ""},
]
SETTINGS = {"name": "Hope", "seed": "7", "planet": "goldilocks", "length": "short", "cyberspace": "off"}
SETTINGS |= {"gambit_by": "3", "grace_turns": "1", "deep_jokers": "on", "house_rules": "", "layers": "on"}

# Sound bodies, to spoil one part at a time, by the last word of their route.
JSON_BODIES = {
    "frame": [{"screen": SCREEN}],
    "commands": [{"command": COMMANDS[0], "revision": 1, "screen": SCREEN}],
    "jottings": [{"jottings": [each]} for each in JOURNAL_COMMANDS],
    "stamps": [{"name": "Boot", "strokes": [STROKE]}],
    "drawings": [{"entry": "room.bridge", "strokes": [STROKE]}, {"entry": "room.bridge", "lay_at": AT}],
    "exports": [{"format": "pdf", "layout": "tiles", "paper": "a4", "theme": "dark", "outlines": True}],
}
FORMS = {
    "colonies": SETTINGS,
    "generate": {"turns": "1", "seed": "7", "name": "Hope", "planet": "goldilocks"}
    | {"state": "thriving", "size": "small", "paper": "a4"},
    "daily": {"day": "2026-12-29"},
    "rename": {"name": "Hope"},
    "fork": {"turn": "1", "reshuffle": "on"},
}
QUERY_KEYS = ("q", "turn", "revision", "site", "theme", "dark", "deleted", "at-large", "day", "daily")

JSON, FORM, PARTS = "application/json", "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"


def part(headers, data=b"x"):
    return b"--b\r\n" + headers + b"\r\n\r\n" + data + b"\r\n--b--\r\n"


def upload(field, data):
    return part(b'Content-Disposition: form-data; name="%s"; filename="x"' % field, data)


NAMED = b'Content-Disposition: form-data; name="name"'
GARBLED = [
    *((JSON, text.encode()) for text in ("", "{", "null", "[]", "{}", '"\\ud800"', *RAW)),
    *((FORM, body) for body in (b"\xff=\xfe", b"%=%zz&&=", b"a=1&" * 200, b"name=%ed%a0%80%00")),
    *((PARTS, body) for body in (b"", b"junk", b"--b\r\n", part(NAMED)[:-9], part(b"\xff\0"), part(b"A: b"))),
    (PARTS, part(b"Content-Disposition: form-data")),
    (PARTS, part(NAMED + b"; filename*=nonsense''%ff; name*0*=x; name*=y")),
    (PARTS, part(NAMED + b'; filename="x"')),
    (PARTS, upload(b"file", b"x")[:-4] + b"\r\n" + upload(b"file", b"x")),
    *(
        (PARTS, upload(field, data))
        for field in (b"file", b"house_rules_file")
        for data in (
            b"",
            b"\xff\0",
            b"a=" + b"[" * 5000,
            b"[start]\nfunding=" + HUGE.encode(),
            b"\x1f\x8b\x08",
        )
    ),
    *(
        (f"{PARTS}; charset={name}", part(NAMED, b"\\ud800"))
        for name in ("x", "unicode_escape", "hex", "undefined")
    ),
    (f"{PARTS}; charset=unicode_escape", part(b'Content-Disposition: form-data; name="seed"', b"\\ud800")),
    ("multipart/form-data", part(NAMED)),
    (PARTS + "b" * 5000, part(NAMED)),
    ("", b"\xff"),
]

ENDPOINTS = endpoints(create_server_app(None))
POSTS = [endpoint for endpoint in ENDPOINTS if endpoint.method == "POST"]


def each(chosen):
    return pytest.mark.parametrize("endpoint", chosen, ids=lambda endpoint: endpoint.pattern)


def last_word(endpoint):
    return endpoint.pattern.rpartition("/")[2]


def some(values, *seed):
    return random.Random(repr(seed)).sample(values, min(TRIES, len(values)))


def spoilt(value):
    """The JSON of that value, with each of its parts in turn left out or made nonsense."""
    yield from some(VALUES, value)
    # These have the right type, and so get past the decoder.
    yield from map(json.dumps, some(TEXTS if isinstance(value, str) else NUMBERS, value))
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            changed = value.copy()
            changed[key] = "HOLE"
            yield from (json.dumps(changed).replace('"HOLE"', text) for text in spoilt(value[key]))
            del changed[key]
            yield json.dumps(changed)


def still_works(client, colony_id):
    """What was let in must not break a later request."""
    address = f"/colonies/{colony_id}"
    assert client.post(f"{address}/frame", json={"screen": SCREEN}).is_success
    assert client.get(f"{address}/chronicle").is_success
    Game.loads(client.get(f"{address}/save").content)


@pytest.fixture
def ask(client, library, monkeypatch):
    """Makes a request, and at the end checks that every colony still opens and shows."""
    monkeypatch.setattr(
        "umbra.web.server.export_processes._watch", lambda job, _: setattr(job, "problem", "Not made.")
    )
    ours = library.create(colony())

    def ask(endpoint, body=None, kind=JSON, query="", headers=(), **values):
        address = f"{endpoint.address(**{'colony': ours} | values)}?{query}"
        headers = {"content-type": kind, **dict(headers)}
        reply = client.request(
            endpoint.method, address, content=body, headers=headers, follow_redirects=False
        )
        assert reply.status_code < 500, (address, body)
        return reply

    with client:
        yield ask
        for summary in library.list():
            still_works(client, summary.id)


@each([endpoint for endpoint in ENDPOINTS if endpoint.parameters])
def test_a_bad_path(ask, endpoint):
    for name in endpoint.parameters:
        # All routes look a colony up in the same way.
        for segment in some(SEGMENTS, endpoint) if name == "colony" else SEGMENTS:
            ask(endpoint, **{name: segment})


@each([endpoint for endpoint in ENDPOINTS if endpoint.method == "GET"])
def test_a_bad_query_or_header(ask, endpoint):
    for segment in some(SEGMENTS, endpoint):
        query = "&".join(f"{key}={segment}" for key in QUERY_KEYS)
        headers = {"range": f"bytes={segment}-", "if-modified-since": segment, "if-none-match": segment}
        ask(endpoint, query=query, headers=headers)
        if ask(endpoint, query=query).status_code == 409:
            ask(endpoint, query=f"{query}&revision=1")


@each(POSTS)
def test_a_garbled_body(ask, endpoint):
    for kind, body in GARBLED:
        ask(endpoint, body, kind)


@each([endpoint for endpoint in POSTS if last_word(endpoint) in JSON_BODIES])
def test_json_with_one_bad_part(ask, client, library, endpoint):
    for sound in JSON_BODIES[last_word(endpoint)]:
        assert ask(endpoint, json.dumps(sound)).is_success
        for body in spoilt(sound):
            if ask(endpoint, body).is_success and last_word(endpoint) == "jottings":
                still_works(client, library.list()[0].id)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command["do"])
def test_a_command_with_one_bad_part(ask, library, command):
    (endpoint,) = (endpoint for endpoint in POSTS if last_word(endpoint) == "commands")
    for text in (*spoilt(command), json.dumps(command), json.dumps(command)):
        revision = library.revision(library.list()[0].id)
        reply = ask(
            endpoint, f'{{"command": {text}, "revision": {revision}, "screen": {json.dumps(SCREEN)}}}'
        )
    assert reply.status_code in (200, 422)


@each([endpoint for endpoint in POSTS if last_word(endpoint) in FORMS])
def test_a_form_with_one_bad_field(ask, endpoint):
    sound = FORMS[last_word(endpoint)]
    assert ask(endpoint, urlencode(sound), FORM).status_code == 303
    for key in sound:
        ask(endpoint, urlencode({other: sound[other] for other in sound if other != key}), FORM)
        for text in some(TEXTS, endpoint, key):
            ask(endpoint, urlencode(sound | {key: text}, errors="surrogatepass"), FORM)


@pytest.mark.parametrize(
    ("union", "samples"), [(commands.Command, COMMANDS), (journal_commands.JournalCommand, JOURNAL_COMMANDS)]
)
def test_every_kind_of_command_and_jotting_has_a_sample(union, samples):
    assert {kind.__struct_config__.tag for kind in get_args(union)} == {sample["do"] for sample in samples}
