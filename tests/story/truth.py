"""Checks each death, outcome, number and name in a chronicle against the game's events.

It listens to the narrator, to learn which phrase each sentence is and what went into its slots. A slot that
holds a number, and that no check reads, is a failure.
"""

import re
from collections import Counter
from typing import NamedTuple
from unittest.mock import patch

from tests.story.claims import KILLS, Claim, figure
from tests.story.ledger import Ledger, is_drill
from umbra import story
from umbra.story import chronicler
from umbra.story.mentions import plain
from umbra.story.narrator import Narrator


class Saying(NamedTuple):
    key: str
    slots: dict  # Only those that the chosen phrase uses.
    text: str


def listen(game):
    """The chronicle, and what was said in each of its chapters."""
    said, heard, fill, deal, chapters = [], [], Narrator._fill, Narrator._deal, chronicler.chapters
    ways = {}

    def filling(self, way, slots):
        ways[text := fill(self, way, slots)] = way
        return text

    def dealing(self, key, slots, **how):
        if text := deal(self, key, slots, **how):
            used = {name: plain(str(value)) for name, value in slots.items() if f"{{{name}}}" in ways[text]}
            said.append(Saying(key, used, plain(text)))
        return text

    def dividing(*args):
        for told in chapters(*args):
            heard.append(said[:])
            said.clear()
            yield told

    with (
        patch.multiple(Narrator, _fill=filling, _deal=dealing),
        patch.object(chronicler, "chapters", dividing),
    ):
        return story.chronicle(game), heard


def check(game):
    """Returns how many sentences were checked."""
    ledger, (chronicle, heard) = Ledger(game), listen(game)
    for chapter, sayings in zip(chronicle.chapters, heard, strict=False):
        try:
            _check_chapter(ledger, chapter, sayings)
        except AssertionError as error:
            told = "\n".join(paragraph.text for paragraph in chapter.paragraphs)
            raise AssertionError(f"{chapter.when}: {error}\n{told}") from error
    _check_closing(ledger, chronicle.closing)
    return sum(map(len, heard))


def repeats(chronicle):
    """The share of its sentences that are exact repeats of an earlier one."""
    told = (it.text for chapter in chronicle.chapters for it in chapter.paragraphs if not it.writing)
    sentences = Counter(sentence for text in told for sentence in re.split(r"(?<=[.!?]) ", text))
    return 1 - len(sentences) / sentences.total()


def _check_closing(ledger, closing):
    state, figures = ledger.game.table.state, dict(closing.figures)
    in_drill = state.combat and is_drill(ledger.fights[-1])
    gone = [unit for unit in ledger.kinds if unit not in state.units and not ledger.is_program(unit)]
    if not in_drill:
        assert sorted(ledger.named_in(line.split(",")[0])[0] for line in closing.dead) == gone, "In memory"
    assert figure(figures["Units lost"]) == len(closing.dead), "Units lost"
    for line in closing.dead:
        if end := ledger.ends.get(ledger.named_in(line.split(",")[0])[0]):
            assert f", turn {end.turn}, " in line, line
    kinds = Counter(event.kind for event in ledger.events)
    counted = {"Explorations": "explore", "Artefacts": "artefact", "Fights": "combat"}
    for label, kind in (counted | {"Enemies defeated": "enemy-defeated"}).items():
        assert figure(figures[label]) == kinds[kind], label
    assert closing.outcome == (state.outcome or "")


def _check_chapter(ledger, chapter, sayings):
    events = [event for turn in range(chapter.first, chapter.last + 1) for event in ledger.turns[turn]]
    told = [paragraph for paragraph in chapter.paragraphs if not paragraph.writing]
    text = " ".join(paragraph.text for paragraph in told)
    fights = [fight for fight in ledger.fights if chapter.first <= fight[0].turn <= chapter.last]
    accounts = [paragraph.text for paragraph in told if paragraph.kind == "fight"]
    assert len(accounts) == len(fights), "a fight is not told"
    sayings = [saying for saying in sayings if saying.text in text]
    for saying in sayings:
        within = [fight for fight, account in zip(fights, accounts, strict=True) if saying.text in account]
        scope = [event for fight in within for event in fight] or events
        Claim(ledger, saying, scope, events).check()
    for fight, account in zip(fights, accounts, strict=True):
        _check_outcome(ledger, fight, [saying for saying in sayings if saying.text in account])
    _check_names(ledger, chapter, f"{chapter.title} {text} {chapter.question}")
    _check_deaths_and_hacks(ledger, events, sayings)
    order = iter(event.entry for event in events if event.kind == "entry")
    cards = [it.key for it in sayings if it.key.startswith(("formation.", "remnant.", "info.", "event."))]
    assert all(card in order for card in cards), f"cards out of order, or never drawn: {cards}"


def _check_names(ledger, chapter, text):
    for unit in ledger.named_in(text):
        assert ledger.arrived[unit] <= chapter.last, f"{ledger.names[unit]} is yet to come"
    for event in ledger.events:
        kind = {"room": "room", "enemy": "enemy", "artefact": "artefact"}.get(event.kind)
        name = kind and ledger.given.get(f"{kind}:{event.who}")
        if name and event.turn > chapter.last and ledger.enemies.get(event.who, event) is event:
            assert name not in text, f"{name} is yet to come"


def _check_deaths_and_hacks(ledger, events, sayings):
    dead = {unit for unit, end in ledger.ends.items() if any(end is event for event in events)}
    mourned = [
        unit
        for saying in sayings
        for slot in ("fallen", "hackers", *["names"] * (saying.key == "incident.turned"))
        for unit in ledger.named_in(saying.slots.get(slot, ""))
    ]
    unmourned = {unit for unit in dead - set(mourned) if not ledger.is_program(unit)}
    assert not unmourned, f"the death of {unmourned} is not told"
    hacks = [
        (unit, saying.key == "hack.won")
        for saying in sayings
        for unit in ledger.named_in(saying.slots.get("hacker", saying.slots.get("hackers", "")))
    ]
    assert hacks == [(event.who, bool(event.amount)) for event in events if event.kind == "hack"], "hacks"


def _check_outcome(ledger, fight, sayings):
    if is_drill(fight):
        verdicts = [
            "drill.failed" if "failed" in it.text else "drill.passed" for it in fight if it.kind == "test"
        ]
        assert [it.key for it in sayings if it.key in ("drill.failed", "drill.passed")] == verdicts
        return
    keys, kinds = {saying.key for saying in sayings}, {event.kind for event in fight}
    bands = {(it.entry, ledger.enemy_name(it.who)) for it in fight if it.kind == "enemy-defeated"}
    assert sum(bool(re.fullmatch(KILLS, it.key)) for it in sayings) >= len(bands), "a kill is not told"
    kinds -= {"enemy-left"} if "breach" in kinds else set()  # It left for the Mainframe.
    for kind in ("withdrawal", "stalemate", "enemy-left", "breach"):
        assert (f"incident.{kind}" in keys) == (kind in kinds), kind
    assert bool(keys & {"incident.takeover", "incident.cut-off"}) == ("takeover" in kinds), "takeover"
    overrun = any(event.kind == "ending" and event.text.endswith("the Bridge.") for event in fight)
    assert bool(keys & {"fight.overrun", "fight.overrun-alone"}) == overrun, "the fall of the Bridge"
