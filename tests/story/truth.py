"""Checks each death, outcome, number and name in a chronicle against the game's events.

It listens to the narrator, to learn which phrase each sentence is and what went into its slots. A slot that
holds a number, and that no check reads, is a failure.
"""

import re
from collections import Counter
from itertools import accumulate
from typing import NamedTuple
from unittest.mock import patch

from tests.story.ledger import Ledger, is_drill
from umbra import story
from umbra.story import chronicler
from umbra.story.mentions import plain
from umbra.story.narrator import Narrator

NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
ORDINALS = [
    "-",
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
NUMERIC = {"amount", "resources", "funding", "strength", "rounds", "spaces", "depth", "nth", "then", "since"}
NUMERIC |= {
    "fights",
    "kills",
    "locks",
    "lives",
    "dead",
    "alive",
    "beaten",
    "groups",
    "turns",
    "trip",
    "count",
}
KILLS = r"fight\.(won|easy|slain|trap|faded|some)(-by)?"
LIGHT_HEARTED = r"fight\.(easy|easy-by|swift|unhurt)"


class Saying(NamedTuple):
    key: str
    slots: dict  # Only those that the chosen phrase uses.
    text: str


def figure(words):
    """The number that the words begin with."""
    word = str(words).removeprefix("turn ").split()[0]
    if str(words) == "the landing":
        return 0
    for spelled in (NUMBERS, ORDINALS):
        if word in spelled:
            return spelled.index(word)
    return int(re.sub(r"\D", "", word))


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
        _Claim(ledger, saying, scope, events).check()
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


class _Claim:
    """One sentence, with the events of its fight or else of its chapter."""

    def __init__(self, ledger, saying, events, chapter):
        self.ledger, self.events, self.chapter = ledger, events, chapter
        self.key, self.slots, self.text = saying
        self.unread = NUMERIC & self.slots.keys()

    def check(self):
        family = self.key.partition(".")[0]
        getattr(self, f"check_{family}", lambda: None)()
        self.check_places()
        if "foe" in self.slots and family in ("fight", "incident") and self.slots["foe"] != "the enemy":
            met = {
                event.who
                for event in self.events
                if event.who in self.ledger.enemies and event.kind != "roll"
            }
            self.holds(any(self.ledger.is_called(enemy, self.slots["foe"]) for enemy in met), "no such enemy")
        self.holds(not self.unread, f"nothing checks {self.unread}")

    def holds(self, condition, complaint):
        assert condition, f"{self.key}: {complaint}: {self.text}"

    def number(self, slot, allowed):
        if slot in self.slots:
            self.unread.discard(slot)
            self.holds(figure(self.slots[slot]) in (allowed := list(allowed)), f"{slot} is not in {allowed}")

    def of(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def so_far(self, *kinds):
        last = self.chapter[-1].turn
        return [event for event in self.ledger.events if event.kind in kinds and event.turn <= last]

    def who(self, slot):
        return self.ledger.named_in(self.slots.get(slot, ""))

    def earlier(self, kind):
        """For each such event here, those of the same entry up to it."""
        everything = self.so_far(kind)
        for event in (event for event in self.chapter if event.kind == kind):
            stop = self.ledger.index(event)
            yield [it for it in everything if it.entry == event.entry and self.ledger.index(it) <= stop]

    def check_places(self):
        spots = {spot for event in self.chapter for spot in (event.at, *event.spots) if spot}
        for depth in re.findall(r"depth (\d+)", self.slots.get("where", "") + self.slots.get("defences", "")):
            self.holds(int(depth) in {spot.row for spot in spots}, "nothing happened at that depth")

    def check_strike(self):
        self.number("amount", [it.amount for it in self.of("haul") if it.entry == f"find.{self.key[7:]}"])

    def check_haul(self):
        for supply in ("resources", "funding"):
            self.number(supply, [sum(it.amount for it in self.of("haul") if it.entry == f"find.{supply}")])

    def check_dig(self):
        self.number("spaces", [len(self.of("explore"))])
        self.number("depth", [max(event.at.depth for event in self.of("explore"))])

    def check_fluid(self):
        self.number("spaces", _sums([event.amount for event in self.of("fluid") if event.name in self.key]))

    def check_work(self):
        self.number("nth", map(len, self.earlier("threat")))
        self.number("spaces", range(1, len(self.of("drain")) + 1))
        self.number("then", [alike[-2].turn for alike in self.earlier("room") if alike[1:]])
        if self.key == "work.first":
            self.holds(any(len(alike) == 1 for alike in self.earlier("room")), "it is not the first")

    def check_recruit(self):
        arrivals = {event.who for event in self.of("recruit", "unit")}
        self.holds(set(self.who("name") + self.who("names")) <= arrivals, "they did not arrive")

    check_joined = check_recruit

    def check_loss(self):
        self.number("dead", _sums([event.amount for event in self.chapter if event.kind == "loss"]))
        for unit in self.who("fallen"):
            end = self.ledger.ends.get(unit)
            if end is None and self.key == "loss.with-it":  # No event lists these, so the state must.
                self.holds(unit not in self.ledger.game.table.state.units, "they are alive")
                continue
            self.holds(any(end is event for event in self.events), f"{unit} did not end here")
            if self.key == "loss.enemy":
                killers = [it.who for it in self.of("enemy") if it.text.startswith(f"{end.name}, STR")]
                self.holds(any(self.ledger.is_called(it, self.slots["cause"]) for it in killers), "killer")
            elif self.key not in ("loss.down", "loss.with-it"):
                self.holds(end.name == self.slots.get("cause", self.key[5:]), "wrong cause")

    def check_saved(self):
        revived = [event.who for event in self.of("revived")]
        for unit in self.who("names") + self.who("name"):
            self.holds(unit in revived and self.ledger.ends.get(unit) not in self.events, "was not saved")
            self.number("nth", range(2, sum(event.who == unit for event in self.so_far("revived")) + 1))

    def check_epitaph(self):
        (unit,) = self.who("name")
        end = self.ledger.ends[unit]
        before = self.ledger.before(end)
        self.number("since", [self.ledger.arrived[unit]])
        self.number("fights", [self.ledger.fights_of(unit, end)])
        self.number("kills", range(len(_killing_blows(before, unit)) + 1))
        self.number("locks", [sum(it.amount for it in before if it.kind == "hack" and it.who == unit)])
        self.number("then", [it.turn for it in before if it.kind == "revived" and it.who == unit][-1:])
        self.holds(self.key != "epitaph.founder" or not self.ledger.arrived[unit], "no founder")

    def check_career(self):
        (unit,) = self.who("name")
        self.holds(_killing_blows(self.events, unit), "they killed nothing")
        self.number("nth", range(len(_killing_blows(self.so_far("enemy-hurt"), unit)) + 1))

    def check_promoted(self):
        for unit in self.who("names"):
            end = self.ledger.ends.get(unit)
            self.holds(not end or end.turn >= self.events[0].turn, "the dead are promoted")

    def check_hack(self):
        hacks, devices = self.so_far("hack"), {event.at for event in self.of("hack")}
        fatal = [it for it in hacks if it.who in self.ledger.ends and it.at in devices and not it.amount]
        fatal = [
            it for it in fatal if self.ledger.index(self.ledger.ends[it.who]) == self.ledger.index(it) + 1
        ]
        self.holds(set(self.who("hackers")) <= {event.who for event in fatal}, "they lived")
        self.number("lives", Counter(event.at for event in fatal).values())
        self.number("then", [event.turn for event in fatal if event.who in self.who("name")])
        self.number("nth", range(2, sum(it.amount for it in hacks if it.who in self.who("name")) + 1))

    def check_fight(self):
        ledger, losses = self.ledger, self.of("loss")
        bands = Counter()
        for event in self.of("enemy"):
            bands[event.round, ledger.enemy_name(event.who)] += event.amount
        self.number("strength", bands.values())
        self.number("rounds", [event.amount for event in self.of("combat-over")])
        dead = [unit for unit, end in ledger.ends.items() if any(end is it for it in self.events)]
        self.number("dead", [sum(not ledger.is_program(unit) for unit in dead)])
        alive = [unit for unit in ledger.kinds if unit in ledger.game.table.state.units]
        living = sum(not ledger.is_program(unit) for unit in alive)
        self.number("alive", [living])
        self.holds(self.key != "fight.overrun-alone" or not living, f"{living} are alive")
        self.holds(not (re.fullmatch(LIGHT_HEARTED, self.key) and losses), "it was not so easy")
        if re.fullmatch(KILLS, self.key):
            self.check_kill()
        elif self.key in ("fight.old-grief", "fight.avenged"):
            self.number("then", [ledger.ends[self.who("name")[0]].turn])
        else:
            kinds = {event.entry for event in self.of("enemy")}
            met = [
                fight
                for fight in ledger.fights
                if any(it.kind == "enemy" and it.entry in kinds for it in fight)
            ]
            met = [fight for fight in met if ledger.index(fight[0]) <= ledger.index(self.events[0])]
            first_seen = [ledger.enemies[event.who].turn for event in self.of("enemy")]
            self.number(
                "then", first_seen if self.key == "fight.resumed" else [it[0].turn for it in met[:-1]]
            )
            kills = len(self.so_far("enemy-defeated"))
            self.number("nth", range(kills + 1) if self.key == "fight.trap-again" else range(2, len(met) + 1))

    def check_kill(self):
        beaten = [
            it for it in self.of("enemy-defeated") if self.ledger.is_called(it.who, self.slots.get("foe", ""))
        ]
        self.holds(beaten if "foe" in self.slots else self.of("enemy-defeated"), "it was not beaten")
        self.number("beaten", [len(beaten)])
        self.number("groups", range(len(beaten) + 1, len(self.of("enemy")) + 1))
        for unit in self.who("name") + self.who("ours"):
            self.holds(_killing_blows(self.events, unit), "they struck no last blow")
        causes = " ".join(event.name for event in self.of("enemy-hurt"))
        for count, kind in re.findall(
            rf"\b({'|'.join(NUMBERS[2:])}|\d+) ([A-Z][\w-]+)", self.slots.get("ours", "")
        ):
            sizes = [int(size) for size in re.findall(rf"(\d+) {kind}", causes)]
            self.holds(figure(count) in _sums(sizes), "no such Troop")

    def check_drill(self):
        self.number("strength", [event.amount for event in self.of("enemy")])

    def check_again(self):
        if self.key == "again.damage":
            alike = [[it for it in self.so_far("damage") if it.at == event.at] for event in self.of("damage")]
            self.number("nth", range(2, max(map(len, alike)) + 1))
            self.number("then", [it.turn for each in alike for it in each[:-1]])
            return
        series = list(self.earlier("look" if self.key == "again.species" else "entry"))
        self.number("nth", map(len, series))
        self.number("then", [alike[-2].turn for alike in series if alike[1:]])
        for nth in re.findall(r"our (\S+)", self.slots.get("things", "")):
            self.holds(figure(nth) in map(len, series), "miscounted")
        for unit in self.who("name") if self.key == "again.cost" else ():
            self.holds(self.ledger.ends[unit].turn in [it[-2].turn for it in series if it[1:]], "not then")

    def check_site(self):
        here = {event.at for event in self.of("room", "enemy-defeated")}
        past = [event for event in self.so_far("entry", "enemy-defeated") if event.at in here]
        large = [event for event in self.so_far("entry", "enemy-defeated") if self.key == "site.same-battle"]
        self.number("then", [event.turn for event in past + large])
        for unit in self.who("name"):
            self.holds(self.ledger.ends[unit].turn <= self.chapter[-1].turn, "they are alive")

    def check_quiet(self):
        for unit in self.who("name"):
            self.holds(self.ledger.ends[unit].turn <= self.chapter[-1].turn, "they are alive")

    def check_incident(self):
        kind = self.key[9:].partition(" ")[0].replace("cut-off", "takeover").replace("ruin", "damage")
        self.holds(self.of(kind) or kind == "expedition-home", "it did not happen")
        self.number("count", [event.amount for event in self.of(kind)])
        self.number("nth", map(len, self.earlier(kind)))
        if kind == "takeover":
            self.number("rooms", [event.amount for event in self.of(kind)])
        elif self.key == "incident.ruin":
            self.number("rooms", range(4, len(self.of(kind)) + 1))
        self.check_expeditions(kind)

    def check_expeditions(self, kind="expedition-home"):
        launches = [event.who for event in self.so_far("expedition")]
        self.number("trip", [launches.index(it.who) + 1 for it in self.of(kind) if it.who in launches])
        self.number("turns", [event.amount for event in self.of(kind)])


def _killing_blows(events, unit):
    return [
        it for it in events if it.kind == "enemy-hurt" and unit in it.units and it.text.endswith("STR 0.")
    ]


def _sums(numbers):
    """Of each run of them."""
    return {total for start in range(len(numbers)) for total in accumulate(numbers[start:])}
