"""What the page shows, against what is so. Figures are read from the markup."""

import re
from fractions import Fraction
from itertools import takewhile
from math import floor

from tests.random_play.page import words
from umbra.engine.table import Table
from umbra.rules.colony.power import grid
from umbra.rules.view import view
from umbra.web.views.names import Names
from umbra.web.views.panels.records import records

_SLIPS = re.compile(
    r"[!?]\.|\w\.\.(?!\.)|\b1 (?:turns|rounds|units|Marines|wounds)\b|\b\d+ to \d+ [A-Z]|[{}]"
)


def numbers(text):
    return [int(found.replace("−", "-")) for found in re.findall(r"[+−]?\d+", text)]


def check_figures(page):
    truth = page.game.view()
    assert numbers(words(page.panel("bar")))[0] == truth["turn"]
    for supply in ("resources", "funding"):
        assert numbers(page.element("bar", supply)[1]) == [truth[supply]], f"the bar's {supply}"
    if truth["spaces"]:
        _check_upkeep(page, truth)
        _check_records(page, truth)
    _check_enemies(page, truth)
    if page.game.prompt and page.game.prompt.kind == "combat":
        _check_troops(page, truth)
    if not page.game.prompt:
        _check_the_ending(page, truth)


def _check_the_ending(page, truth):
    shown = {label: int(n) for label, n in re.findall(r"<dt>([\w ]+)</dt><dd>(\d+)<", page.panel("prompt"))}
    spaces = [space for space in truth["spaces"] if space["site"] != "cyberscape"]
    assert (shown["Turns"], shown["Rooms"]) == (truth["turn"], sum(bool(space["room"]) for space in spaces))
    built = [space["depth"] for space in spaces if space["room"]]
    assert max(built) <= shown["Greatest depth"] <= max(space["depth"] for space in spaces)


def _check_upkeep(page, truth):
    lines, shown = page.element("bar", "power")
    assert numbers(shown) == [grid(Table(page.game.table.state)).balance], "the bar's Power"
    assert numbers(shown) == [_sum(lines)], f"Power is not the sum of {lines}"
    lines, shown = page.element("bar", "food")
    assert numbers(shown) == [truth["food"], truth["mouths"]], "the bar's Food"
    assert (_sum(lines), sum(numbers(lines[-1]))) == (truth["food"], truth["mouths"]), f"Food: {lines}"


def _sum(lines):
    return sum(numbers(line)[0] for line in lines if line[0] in "+−")


def _check_records(page, truth):
    sheet = records(page.game.table, Names(page.game))
    bodies = [unit for unit in truth["units"] if not unit["kind"].startswith("program.")]
    assert sum(numbers(words(term))[0] for term, _ in sheet["Units"]) == len(bodies)
    sums = [each for _, meaning in sheet["Units"] for each in meaning.partition("Each: ")[2].split("; ")]
    shown = {_adjusted(numbers(each)[0], each.split(", ")[1:]) for each in sums}
    assert shown == {unit["strength"] for unit in bodies}, f"the units' STR is not {sums}"


def _adjusted(strength, changes):
    """Read from left to right, as a player would."""
    for change in changes:
        if change.startswith("×"):
            strength *= Fraction(change[1:].split()[0])
        elif change.startswith("at most"):
            strength = min(strength, numbers(change)[0])
        else:
            strength += numbers(change)[0]
    return max(floor(strength), 0)


def _check_enemies(page, truth):
    fighting = [enemy for enemy in truth["enemies"] if enemy["fighting"] and truth["phase"] == "combat"]
    if page.game.prompt:
        shown = re.findall(r"<b>STR (\d+)</b>", page.panel("enemies"))
        assert list(map(int, shown)) == [enemy["strength"] for enemy in fighting], "the enemies' STR"
    for enemy in truth["enemies"]:
        if enemy["site"] == page.site:
            assert f">{enemy['strength']}<" in page.parts[f"enemy:{enemy['id']}"].slots["tokens"]
    strengths = {enemy["id"]: enemy["strength"] for enemy in truth["enemies"]}
    for who, shown in re.findall(
        r'id="row-attack:(\d+)".*?<small[^>]*>([^<]*)', page.panel("prompt"), re.DOTALL
    ):
        assert not shown.startswith("STR") or numbers(shown)[0] == strengths[int(who)], "an enemy at large"


def _check_troops(page, truth):
    for troop in truth["troops"]:
        lines, shown = page.element("prompt", f"troop-{troop['id']}")
        assert numbers(shown)[0] == troop["strength"], "a Troop's badge"
        for_each = [line for line in lines if line.endswith(", each")]
        total = sum(numbers(line)[0] for line in lines if re.fullmatch(r"−\d+ wounds?", line))
        for line in lines:
            if " × STR " in line:
                count, own = numbers(line)[:2]
                total += count * _adjusted(_adjusted(own, line.split(", ")[1:]), for_each)
        assert total == troop["strength"], f"STR {troop['strength']} is not the sum of {lines}"
    labels = [(answer.split(":")[1], label) for answer, label in page.exchange_buttons()]
    assert len(set(labels)) == len(labels), f"two buttons read alike: {labels}"


def check_forecasts(page):
    """Each shot and attack is made on a copy. Returns how many claimed to be exact."""
    exact = {answer: markup for answer, markup in page.forecasts().items() if "may change" not in markup}
    before = page.game.view()
    for answer, markup in exact.items():
        option, after = page.game.prompt.option(answer), _after_the_step(page.game, answer)
        struck = [
            enemy.id
            for enemy in page.game.table.state.enemies
            if answer == f"shoot:{option.who}:{enemy.id}"
            or (answer.startswith("move:") and enemy.fighting and option.at in enemy.spots)
        ]
        happened = [(_strength(before, who), _strength(after, who)) for who in (*struck, option.who)]
        sides = [numbers(words(side)) for side in re.findall("<span>(.*?)</span>", markup)]
        assert [(side[0], side[-1]) for side in sides] == happened, f"{words(markup)}, but {happened}"
    return len(exact)


def check_the_promise(game, answer):
    """What an option says of its price, its Power and its casualties. Returns 1 if there was such a thing."""
    option, before = game.prompt.option(answer), game.table
    if not (option.cost or option.power or answer.startswith("damage:")):
        return 0
    trial = game.copy()
    seen, balance = len(game.events), grid(before).balance
    trial.answer(answer)
    fresh = list(takewhile(lambda event: event.kind not in ("turn", "card"), trial.events[seen:]))
    if answer.startswith("damage:"):
        blow = list(takewhile(lambda event: event.kind != "troop-hurt", fresh[1:]))
        fallen = [event for event in blow[:2] if event.kind in ("loss", "detail") and " to " in event.text]
        assert sum(numbers(event.text)[0] for event in fallen) == sum(numbers(option.note.split(";")[0]))
    elif any(paid := [_paid(fresh, "resources"), _paid(fresh, "funding")]) and option.cost:
        assert paid == list(option.cost), f"{option.label} was marked {option.cost}, and cost {paid}"
        # What is fitted in a damaged or flooded room draws nothing until the room is mended.
        is_idle = (space := trial.table.state.spaces.get(option.at)) and (
            space.liquid or space.gas or (space.room and space.room.damaged)
        )
        if (
            option.power
            and not is_idle
            and trial.table.state.turn == before.state.turn
            and not trial.table.state.combat
        ):
            change = grid(trial.table).balance - balance
            assert change == option.power, (
                f"{option.entry} was marked {option.power} Power, and made {change}"
            )
    return 1


def _paid(events, supply):
    return -sum(event.amount for event in events if event.kind == supply and event.amount < 0)


def _after_the_step(game, answer):
    """Before the enemy's turn, which the same click may go on to."""
    trial, seen, answers = game.copy(), [], [answer]

    def decide(prompt):
        assert answers, f"an exact forecast of {answer} led to the question “{prompt.text}”"
        return answers.pop()

    trial.run(decide, lambda _: not seen.append(view(trial.table)))
    return seen[0]


def _strength(truth, who):
    return next((each["strength"] for each in truth["enemies"] + truth["troops"] if each["id"] == who), 0)


def check_wording(page, fresh):
    panels = [words(page.panel(name)) for name in ("drawn-cards", "aftermath", "log")]
    question = page.game.prompt
    labels = [question.text, *(option.label for option in question.options)] if question else []
    for text in (*panels, *labels, *(event.text for event in fresh)):
        assert not _SLIPS.search(text), f"a slip in “{text}”"


def check_the_fight_is_in_view(page):
    game = page.game
    sites = {enemy.at.site for enemy in game.table.state.enemies if enemy.fighting}
    if sites and game.prompt and game.prompt.kind == "combat":
        aimed_at = {game.prompt.option(answer).at.site for answer in page.forecasts() if "shoot" in answer}
        assert page.site in (aimed_at or sites), f"the map shows {page.site}"


def check_nothing_is_stale(page):
    fresh = page.reloaded()
    assert fresh.keys() == page.parts.keys(), "a reload shows other parts"
    for name, part in fresh.items():
        assert part.slots == page.parts[name].slots, f"a reload changes {name}"


def check_the_toll(page, roll_before):
    """`roll_before` has the ids of the units as the fight began. Call it on the click that ends the fight."""
    if shown := re.search(r"Units lost: (\d+)", page.panel("aftermath")):
        gone = roll_before - page.game.table.state.units.keys()
        assert int(shown[1]) == len(gone), f"{words(page.panel('aftermath'))}, but {len(gone)} are gone"
