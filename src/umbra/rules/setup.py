"""Setting up a colony."""

from msgspec import ValidationError, convert, to_builtins

from umbra.engine.agenda import pack, step
from umbra.engine.entries import Catalogue, Entry, complete_catalogue
from umbra.engine.table import Numbers, Table
from umbra.model.settings import Settings
from umbra.model.spots import HOME
from umbra.model.state import Chance, Site, State
from umbra.rules import hooks
from umbra.rules.kinds import Planet

LARGEST_NUMBER = 10_000  # In a house rule.

SUPPLIES = Entry(
    id="setup.supplies",
    name="Starting supplies",
    text="What the colony has in its stores on landing.",
    resources=20,
    funding=20,
    printed=False,
    discoverable=False,
)


def first_state(settings: Settings) -> State:
    """Raises ValueError, naming the cause, for settings that make no sense."""
    try:
        settings = convert(to_builtins(settings), Settings)
    except (ValidationError, TypeError) as error:
        raise ValueError(f"Bad settings: {error}") from None
    catalogue = complete_catalogue(settings.packs)  # A house rule may be for a book that joins later.
    if settings.planet is not None:
        _check_slug(catalogue, "planet", settings.planet)
    for terraformer in settings.terraformers:
        _check_slug(catalogue, "terraformer", terraformer)
    for entry_id, numbers in settings.house_rules.items():
        _check_house_rule(catalogue, entry_id, numbers)
    return State(settings, Chance(settings.seed), agenda=[pack(land)])


def _check_house_rule(catalogue: Catalogue, entry_id: str, numbers: dict[str, int]) -> None:
    if entry_id not in catalogue or not all(name in Numbers._fields for name in numbers):
        raise ValueError(f"The house rule for {entry_id!r} names an entry or a number that does not exist.")
    for name, number in numbers.items():
        least = -LARGEST_NUMBER if name == "power" else 0
        if not least <= number <= LARGEST_NUMBER:
            raise ValueError(f"The {name} of {entry_id!r} must be from {least:,} to {LARGEST_NUMBER:,}.")


def _check_slug(catalogue: Catalogue, kind: str, slug: str) -> None:
    if f"{kind}.{slug}" not in catalogue:
        known = ", ".join(entry.slug for entry in catalogue.values() if entry.kind == kind)
        raise ValueError(f"There is no {kind} called {slug!r}. Choose from: {known}.")


@step("setup.land")
def land(table: Table) -> None:
    state = table.state
    if table.settings.planet:
        planet = table.catalogue[f"planet.{table.settings.planet}"]
    else:
        roll = str(table.roll(4, "the planet"))
        planet = next(planet for planet in table.catalogue.entries_of(Planet) if planet.card == roll)
    table.store(state.sites, HOME, Site(planet.id))
    state.resources, state.funding = table.cost(SUPPLIES)
    table.tell("landing", f"Landed: {planet.name}. {planet.text}", entry=planet.id, name=planet.name)
    hooks.LANDED.fire(table)
