"""The catalogue's tables by title, in the groups that the reference and the field guide show."""

from collections.abc import Collection

# A kind of entry that is missing here is shown under its own name, with the last group.
_GROUPS = {
    "The colony": {
        "planet": "Planets",
        "room": "Rooms",
        "unit": "Units",
        "component": "Security components",
        "barrier": "Barriers",
        "research": "Research",
    },
    "Exploring": {
        "find": "Hauls and Jokers",
        "formation": "Natural Formations",
        "remnant": "Remnants",
        "event": "Surface Events",
        "anomaly": "Anomalies",
        "info": "Info",
        "discovery": "Expeditions",
        "ship": "Spaceships",
        "artefact": "Artefact traits",
        "terror": "Terror traits",
        "enemy": "Enemies",
    },
    "Cyberspace": {
        "system": "Systems",
        "defence": "Defences",
        "program": "Programs",
        "threat": "Digital Threats",
        "ship-ai": "Shipboard A.I.s",
    },
    "Optional": {
        "layer": "World Layers",
        "terraformer": "Terraformers",
        "challenge": "Challenges",
        "species": "Species",
        "creature": "Creatures",
        "setup": "Starting supplies",
        "rule": "Rule #1",
    },
}
_TITLES = {kind: title for group in _GROUPS.values() for kind, title in group.items()}


def title_of(kind: str) -> str:
    return _TITLES.get(kind) or kind.replace("-", " ").capitalize()


def grouped(kinds: Collection[str]) -> dict[str, list[str]]:
    groups = {name: [kind for kind in group if kind in kinds] for name, group in _GROUPS.items()}
    groups["Optional"] += [kind for kind in kinds if kind not in _TITLES]
    return {name: members for name, members in groups.items() if members}
