"""Reading the events of artefacts."""

from umbra.annals import names
from umbra.annals.facts import Fact
from umbra.annals.filing import Filing
from umbra.annals.subjects import Artefact
from umbra.rules.colony.artefacts import FORMS


def found(filing: Filing, fact: Fact) -> None:
    event, key = fact.event, f"artefact:{fact.event.who}"
    form = next((form for row in FORMS for form in row if event.name.endswith(f" {form}")), "Relic")
    traits = []
    for earlier in filing.recent(fact):
        if earlier.kind == "artefact":
            break
        if earlier.kind == "entry" and earlier.entry.startswith("artefact."):
            traits.append(earlier.entry)
    fact.artefact = filing.annals.artefacts[key] = Artefact(
        key=key,
        id=event.who,
        form=form,
        traits=tuple(reversed(traits)),
        description=event.name,
        own_name=names.legendary_name(filing.seed, event.who, form),
        given=filing.given.get(key, ""),
        finder=filing.annals.staff["surveyor"],
    )
    filing.add(fact)


def stolen(filing: Filing, fact: Fact) -> None:
    intact = (found for found in filing.annals.artefacts.values() if not found.end)
    alike = [found for found in intact if fact.event.text.endswith(f" the {found.description}.")]
    fact.artefact = min(alike, key=lambda found: found.found.at != fact.at, default=None)
    unit = fact.artefact and fact.artefact.unit
    fact.people = (unit,) if unit and not unit.end else ()
    thief = filing.annals.enemies.get(f"enemy:{fact.event.who}")
    fact.cause = thief.called if thief else ""
    filing.add(fact)
