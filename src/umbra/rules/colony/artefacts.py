"""The Red Joker: an artefact, or the Reaper's Gambit."""

from umbra.engine.agenda import step
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.model.spaces import Artefact, Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.exploration.charts import ARTEFACTS, place_find, reveal
from umbra.rules.kinds import Footing, Row
from umbra.rules.map.connection import connection

FORMS = (
    ("Plant", "Software", "Drone", "Machine"),
    ("Hologram", "Biotech", "Crystal", "Suit"),
    ("Gadget", "Cybernetic", "Cryptid", "Firearm"),
    ("Obelisk", "Tool", "Sword", "Land Vehicle"),
)

ARTEFACT = Row(
    id="find.artefact",
    name="Alien artefact",
    text="Two cards give its traits and two dice its form. It stays where it is found, and works while "
    "connected.",
    footing=Footing(spent=True),
    printed=False,
)
GAMBIT = Row(
    id="find.gambit",
    name="The Reaper's Gambit",
    text="The weapon you came for. Food never matters again, and the Collector wakes at depth 30. A Red "
    "Joker holds it if its two cards are faces, or if it is the last that a Short campaign allows.",
    footing=Footing(),
    printed=False,
)


def find_artefact(table: Table, space: Space) -> None:
    drawn: list[Card] = []
    traits = [_draw_trait(table, drawn), _draw_trait(table, drawn)]
    if _is_the_gambit(table, drawn):
        find_gambit(table, space)
        return
    _redraw_repeats(table, traits, drawn)
    if book := hooks.THIRD_TRAIT.ask(table, traits):
        traits.append(_draw_trait(table, drawn, book))
        _redraw_repeats(table, traits, drawn, book)
    place_find(table, space, ARTEFACT)
    make_artefact(table, space.at, traits)


def find_relic(table: Table, at: Spot) -> None:
    """An artefact with one trait."""
    make_artefact(table, at, [_draw_trait(table, [])])


def _redraw_repeats(table: Table, traits: list[Row], drawn: list[Card], book: str = "") -> None:
    while traits[-1] in traits[:-1] and not traits[-1].doubles:
        text = f"{traits[-1].name} cannot be doubled, so the card is drawn again."
        table.tell("redraw", text, card=drawn[-1])
        traits[-1] = _draw_trait(table, drawn, book)


def _draw_trait(table: Table, drawn: list[Card], book: str = "") -> Row:
    book = book or ARTEFACTS.book(table)
    drawn.append(table.draw("the artefact's traits", out=drawn))
    return ARTEFACTS.row(table, drawn[-1], book)


def _is_the_gambit(table: Table, cards: list[Card]) -> bool:
    state = table.state
    if state.gambit_turn or hooks.GAMBIT_BARRED.ask(table):
        return False
    is_due = jokers_to_gambit(table) == 1
    state.gambit_chances += 1
    return is_due or all(card.is_face for card in cards)


def jokers_to_gambit(table: Table) -> int | None:
    """The most Red Jokers that the Gambit can take, counting its own. None with no bound."""
    bound = table.settings.gambit_by
    return max(bound - table.state.gambit_chances, 1) if bound else None


def make_artefact(table: Table, at: Spot, traits: list[Row]) -> None:
    row, column = table.roll(4, "the row of its form"), table.roll(4, "the column of its form")
    artefact = Artefact(
        table.state.next_id(), at, FORMS[row - 1][column - 1], column, [trait.id for trait in traits]
    )
    table.add(table.state.artefacts, artefact)
    for trait in dict.fromkeys(traits):
        reveal(table, trait, at)
    name = artefact_name(table, artefact)
    table.tell(
        "artefact", f"Found an artefact: the {name}.", entry=ARTEFACT.id, at=at, who=artefact.id, name=name
    )
    hooks.ARTEFACT_FOUND.fire(table, artefact)


def artefact_name(table: Table, artefact: Artefact) -> str:
    return " ".join(
        [*(table.catalogue.name_of(trait) for trait in dict.fromkeys(artefact.traits)), artefact.form]
    )


def artefact_spot(table: Table, artefact: Artefact) -> Spot:
    """Where it was found, unless it has walked off to fight."""
    for troop in table.state.combat.troops if table.state.combat and artefact.unit else ():
        if any(member.unit == artefact.unit for member in troop.members):
            return troop.at
    return artefact.at


def working_artefacts(table: Table, trait: Entry) -> list[Artefact]:
    return [
        artefact
        for artefact in table.state.artefacts
        if trait.id in artefact.traits and artefact.at in connection(table).connected
    ]


def trait_count(table: Table, trait: Entry) -> int:
    """How many times the working artefacts have the trait between them. A doubled one counts twice."""
    if not table.state.artefacts:
        return 0
    return sum(artefact.traits.count(trait.id) for artefact in working_artefacts(table, trait))


def find_gambit(table: Table, space: Space) -> None:
    place_find(table, space, GAMBIT)
    table.state.gambit_turn, table.state.outcome = table.state.turn, "gambit"
    table.tell("entry", f"{GAMBIT.name}. {GAMBIT.text}", entry=GAMBIT.id, at=space.at, name=GAMBIT.name)
    table.tell("gambit", "The Reaper's Gambit is found.", entry=GAMBIT.id, at=space.at)
    hooks.GAMBIT_FOUND.fire(table)
    table.later(victory)


@step("legend.victory")
def victory(table: Table) -> None:
    options = [Option("retire", "End in victory"), Option("play-on", "Play on, and hunt the Collector")]
    if table.ask("victory", "You have found the Reaper's Gambit.", options, entry=GAMBIT.id).id == "retire":
        table.end("gambit", "The Reaper's Gambit is on its way home.")
