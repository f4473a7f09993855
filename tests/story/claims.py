"""What one sentence of a chronicle claims, checked against the events."""

import re
from collections import Counter
from itertools import accumulate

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


def figure(words):
    """The number that the words begin with."""
    word = str(words).removeprefix("turn ").split()[0]
    if str(words) == "the landing":
        return 0
    for spelled in (NUMBERS, ORDINALS):
        if word in spelled:
            return spelled.index(word)
    return int(re.sub(r"\D", "", word))


class Claim:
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
