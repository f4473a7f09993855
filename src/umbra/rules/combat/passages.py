"""Secret Passages in a fight. Enemies who see one used know it, and to them it is a weak barrier."""

from umbra.engine.table import Table
from umbra.model.forces import EYE, Enemy
from umbra.model.spaces import Passage
from umbra.model.spots import Spot
from umbra.rules.combat.board import fight, fighting_enemies
from umbra.rules.combat.damage import is_foiled
from umbra.rules.map.terrain import describe, is_secret, passage_between

SECRET_PASSAGE = "barrier.secret-passage"


def reveal_passage(table: Table, here: Spot, there: Spot) -> None:
    """A Troop has stepped from here to there, in view of every enemy in the fight."""
    if not is_secret(table, here, there):
        return
    passage = passage_between(here, there)
    if witnesses := [enemy for enemy in fighting_enemies(table) if passage not in enemy.passages]:
        for enemy in witnesses:
            enemy.passages += (passage,)
        fight(table).lows.clear()  # Their new route may be a longer one, which is no stalemate.
        text = f"The enemy now knows of the Secret Passage to {describe(table, there)}."
        table.tell("detail", text, entry=SECRET_PASSAGE, at=here, to=there)


def share_passages(newcomer: Enemy, allies: list[Enemy]) -> None:
    newcomer.passages = tuple(dict.fromkeys(way for each in (newcomer, *allies) for way in each.passages))


def must_break(table: Table, enemy: Enemy, here: Spot, there: Spot) -> bool:
    """True if a Secret Passage that it knows of, but cannot open, lies between the two."""
    is_known = EYE not in enemy.traits and passage_between(here, there) in enemy.passages
    return is_known and is_secret(table, here, there)


def _damage_key(passage: Passage) -> str:
    return f"passage:{passage.a.code}:{passage.b.code}"


def passage_strength(table: Table, here: Spot, there: Spot) -> int:
    """Its damage lasts only as long as the combat."""
    damage = fight(table).tally.get(_damage_key(passage_between(here, there)), 0)
    return table.strength(table.catalogue[SECRET_PASSAGE]) - damage


def batter_passage(table: Table, enemy: Enemy, here: Spot, there: Spot) -> None:
    """Once it is destroyed, the link is an ordinary one."""
    if is_foiled(table, enemy):
        return
    combat, passage = fight(table), passage_between(here, there)
    key = _damage_key(passage)
    combat.tally[key] = combat.tally.get(key, 0) + enemy.strength
    combat.quiet_rounds = 0
    left = max(passage_strength(table, here, there), 0)
    deed = f"beat the Secret Passage down to STR {left}" if left else "destroyed the Secret Passage"
    text = f"{enemy.name} {deed}."
    table.tell("barrier", text, entry=SECRET_PASSAGE, at=here, to=there, who=enemy.id, amount=left)
    if not left:
        table.remove(table.state.passages, passage)
        for each in table.state.enemies:  # Another built here would be a new secret.
            each.passages = tuple(way for way in each.passages if way != passage)
