"""The Black Joker: a Forgotten Terror, or the Collector."""

from umbra.engine.table import Table
from umbra.model.cards import RANKS, Card
from umbra.model.forces import TERROR, Enemy
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.rooms import damage_room
from umbra.rules.combat.board import enemy_gait
from umbra.rules.combat.enemies import next_step
from umbra.rules.combat.movement import attack_obstacle, enter
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.exploration.charts import TERRORS, place_find
from umbra.rules.kinds import EnemyKind, Footing, Row
from umbra.rules.map.paths import can_step, neighbours
from umbra.rules.map.terrain import deepest

TRAITS, COLLECTOR_TRAITS = 3, 6
DUPLICATE_STRENGTH = 50
COLLECTOR_DEPTH = 30

_NAMES = "Prou Remlin Siall Barsoon Vate Vulcia The Mirtha Rikoo Klesteros Zocha X-19 Vorgaunt"
_MANNERS = (
    "Anomalous Toxic Greedy Infamous Shifting Caustic Assimilating "
    "Vengeful Spreading Holo- Desperate Digital Glorious"
)
_TITLES = "Void Ruiner Static Terror Killer Corrosion Collective Guardian Mass Hunter Captive Tyrant Ruler"

VAULT = Row(
    id="find.terror",
    name="Terror's vault",
    text="A Forgotten Terror wakes. Three cards give its traits and its name, and each repeated trait adds "
    "50 STR. It damages every room that it leaves or claims.",
    footing=Footing(),
    printed=False,
)
FORGOTTEN_TERROR = EnemyKind(
    id="enemy.terror", name="Forgotten Terror", text=VAULT.text, strength=100, traits=(TERROR,)
)
COLLECTOR = EnemyKind(
    id="enemy.collector",
    name="The Collector",
    text="A Terror with six traits, woken by the taking of the Gambit. Killing it is the last victory.",
    strength=300,
    traits=(TERROR,),
)


def terror_name(cards: list[Card]) -> str:
    name, manner, title = (
        words.split()[RANKS.index(card.rank)]
        for words, card in zip((_NAMES, _MANNERS, _TITLES), cards, strict=False)
    )
    epithet = manner + title if manner.endswith("-") else f"{manner} {title}"
    return f"The {epithet}" if name == "The" else f"{name} the {epithet}"


def is_collector_at_large(table: Table) -> bool:
    return any(enemy.kind == COLLECTOR.id for enemy in table.state.enemies)


def find_terror(table: Table, space: Space) -> None:
    is_barred = is_collector_at_large(table) or hooks.COLLECTOR_BARRED.ask(table)
    is_collector = not is_barred and bool(hooks.COLLECTOR_WAKES.ask(table))
    cards: list[Card] = []
    traits = []
    for _ in range(COLLECTOR_TRAITS if is_collector else hooks.TERROR_TRAITS.total(table, TRAITS, space.at)):
        book = TERRORS.book(table)
        cards.append(table.draw("the Terror's traits", out=cards))
        traits.append(TERRORS.row(table, cards[-1], book))
    if is_collector:
        release_terror(table, space, COLLECTOR, COLLECTOR.name, traits)
    else:
        release_terror(table, space, FORGOTTEN_TERROR, terror_name(cards), traits)


def release_terror(table: Table, space: Space, kind: EnemyKind, name: str, traits: list[Row]) -> None:
    distinct = [trait.id for trait in dict.fromkeys(traits)]
    text = f"{name}: {', '.join(map(table.catalogue.name_of, distinct))}."
    table.tell("entry", text, entry=VAULT.id, at=space.at, name=name)
    if hooks.CANCELLED.ask(table, VAULT, space.at):
        table.tell("cancelled", f"{name} is gone before it can wake.", entry=VAULT.id, at=space.at, name=name)
        return
    place_find(table, space, VAULT)
    strength = table.strength(kind) + DUPLICATE_STRENGTH * (len(traits) - len(distinct))
    start_combat(
        table, make_enemy(table, kind, VAULT, space.at, strength=strength, name=name, traits=distinct)
    )


@hooks.COLLECTOR_WAKES.on(COLLECTOR)
def collector_depth_reached(table: Table) -> bool:
    return bool(table.state.gambit_turn) and deepest(table) >= COLLECTOR_DEPTH


@hooks.ENEMY_LEFT.on(FORGOTTEN_TERROR)
def wreck(table: Table, enemy: Enemy, left: Spot) -> None:
    if TERROR in enemy.traits:
        damage_room(table, left, enemy.name)


def spread_out(table: Table, enemy: Enemy) -> None:
    """Grow into every space around it but the one that its head is about to take by the ordinary rules."""
    ahead, gait = next_step(table, enemy), enemy_gait(enemy)
    shoots = {
        there: here
        for here in enemy.spots
        for there in neighbours(table, here)
        if can_step(table, here, there, gait)
    }
    for there, here in shoots.items():
        if there == ahead or there in enemy.spots or not enemy.fighting:
            continue
        if attack_obstacle(table, enemy, here, there):
            continue
        enemy.body.append(there)
        damage_room(table, here, enemy.name)
        enter(table, enemy, there)


@hooks.ENEMY_BEATEN.of(COLLECTOR)
def win_against_collector(table: Table, enemy: Enemy) -> None:
    table.end("collector", "The Collector is dead, and the galaxy is in your debt.")
