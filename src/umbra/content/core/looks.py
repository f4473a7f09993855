"""The book's prompts for species and creatures. The cosmetic stream picks them; they change no rule."""

from collections.abc import Sequence

from umbra.content.core import events, formations, remnants, ships
from umbra.content.core.units import ALIEN_MERCENARY
from umbra.engine.chance import cosmetic
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.cards import RANKS
from umbra.model.forces import Enemy, Unit
from umbra.model.spaces import Ship
from umbra.model.state import State
from umbra.rules import hooks

_SPECIES = {
    "Frontier humans": "Our own kind, weathered by generations on the rim.",
    "Ghastians": "They have no limbs, and need none: thought alone lifts them and their tools.",
    "Joogs": "Huge, slow-blinking reptiles, warty from snout to heel.",
    "Val": "Sleek, whiskered and four-footed. Everyone who meets one thinks of an otter.",
    "Mechanites": "What is left of a fallen machine union, with a little flesh somewhere inside.",
    "Bollos": "Soft little globes in sweet-shop colours, forever bumping into things.",
    "Omes": "Stilt-legged insects, who pray towards a black hole.",
    "Atraxi": "Sharp-eared and brush-tailed, like foxes that learned to stand.",
    "Hypha": "A thinking fungus that grows itself a human figure, and tops it with a cap.",
    "Jarians": "Small, green and quick-fingered, and jingling with whatever they have picked up.",
    "Krelli": "Plants that walk on their roots, and talk by blushing.",
    "Unknown shapeshifters": "Nobody has seen the same one twice, or can be sure that they have not.",
    "Saurids": "Heirs of the dinosaurs who saw the asteroid coming, and left.",
}
_CREATURES = {
    formations.MUTATED_CREATURES: {
        "Tentacled orbs": "Wet spheres that roll along on a fringe of arms.",
        "Four-armed cave folk": "Almost people, with a rock in each of too many hands.",
        "Giant blue rats": "As big as hounds, and dyed by what they swim in.",
        "Glowing insects": "A swarm that shines with everything it has eaten.",
    },
    formations.LARGE_CREATURE: {
        "Asteroid worm": "You took its mouth for the next cave.",
        "Space invader octopus": "Oddly square, it shuffles from side to side and comes ever lower.",
        "World turtle hatchling": "Only a baby: the continents on its shell are still small.",
        "Living stone": "The far wall stands up, and turns to look at you.",
    },
    formations.PARASITE: {
        "Wasp larva": "A fat, pale grub that has eaten its way to the light.",
        "Tiny people": "They march out of the patient's sleeve, armed and in step.",
        "Chest-breaker": "All teeth and tail, it leaves by the ribs.",
        "Brain bug": "It rides on the back of a skull, and steers.",
    },
    remnants.DEFENCE_SYSTEM: {
        "Tesla coil": "A humming pillar that reaches out with lightning.",
        "Laser turret": "One red eye on a tripod, and it never blinks.",
        "Spiderbot hive": "A steel nest that spits out clockwork biters.",
        "Bone teleporter": "It sends your skeleton elsewhere, and leaves the rest.",
    },
    remnants.WALL_THING: {
        "Gremlin mob": "Dozens of them, giggling, with their mouths full of wiring.",
        "Carnivorous plants": "They have come up through the vents, jaws first.",
        "Six-legged tiger": "Stripes pour out of a duct, and keep on coming.",
        "Disgruntled technician": "Missing for weeks, with a spanner and a list of grievances.",
    },
}


def _entries(kind: str, texts: dict[str, str], cards: Sequence[str]) -> tuple[Entry, ...]:
    return tuple(
        Entry(id=f"{kind}.{name.lower().replace(' ', '-')}", name=name, text=text, card=card, printed=False)
        for card, (name, text) in zip(cards, texts.items(), strict=True)
    )


SPECIES = _entries("species", _SPECIES, RANKS)
LOOKS = {kind.id: _entries("creature", texts, "1234") for kind, texts in _CREATURES.items()}
ALIENS = frozenset(
    kind.id
    for kind in (
        events.INVADERS,
        remnants.EXPLORERS,
        remnants.ASSASSIN,
        remnants.ARMED_EXPEDITION,
        ships.ENFORCERS,
        ships.PILOT,
        ships.PIRATES,
        ships.IMPERIAL_MARINES,
    )
)


def look_of(enemy: Enemy) -> Entry | None:
    """Its name and description, if it is of a kind for which the book has four."""
    return LOOKS[enemy.kind][enemy.look] if enemy.kind in LOOKS else None


def species_of(state: State, who: Enemy | Ship | Unit) -> Entry | None:
    """The species of a ship, an alien enemy or an Alien Mercenary. A crew has that of its ship."""
    key: object = who.id
    if isinstance(who, Enemy):
        if who.kind not in ALIENS:
            return None
        space = state.spaces.get(who.origin)
        ship = next((ship for ship in state.ships if space and ship.id == space.ship), None)
        key = ship.id if ship and ship.kind == who.cause else f"{who.cause}@{who.origin.code}"
    elif isinstance(who, Unit) and who.kind != ALIEN_MERCENARY.id:
        return None
    return SPECIES[cosmetic(state.settings.seed, f"species:{key}", len(SPECIES))]


@hooks.ENEMY_MADE.on()
def choose_look(table: Table, enemy: Enemy) -> None:
    if looks := LOOKS.get(enemy.kind):
        enemy.look = cosmetic(table.settings.seed, f"enemy:{enemy.id}", len(looks))
        enemy.name = looks[enemy.look].name
    if entry := look_of(enemy) or species_of(table.state, enemy):
        text = f"{entry.name}. {entry.text}"
        table.tell("look", text, entry=entry.id, at=enemy.at, who=enemy.id, name=entry.name)
