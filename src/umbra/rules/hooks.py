"""Every hook that the rules fire. Each subscriber takes the table, then the arguments listed here."""

from typing import Literal, NamedTuple

from umbra.engine.choices import Offer, Order, Shortlist
from umbra.engine.entries import Entry
from umbra.engine.hooks import Figure, First, Gather, Signal
from umbra.model.cards import Card
from umbra.model.forces import Enemy, Troop, Unit
from umbra.model.spaces import Artefact, Ship, Space
from umbra.model.spots import Spot
from umbra.model.state import Expedition, Step
from umbra.rules.kinds import RoomKind, Row, UnitKind

Currency = Literal["resources", "funding"]


class Turret(NamedTuple):
    """A security system as combat sees it, whether it was built or only counts as one."""

    key: str
    at: Spot
    components: tuple[str, ...]

    def has(self, entry_id: str) -> bool:
        return entry_id in self.components


class Hack(NamedTuple):
    """A successful hack, as the Info table needs it."""

    device: Space
    hacker: Unit
    card: Card


# The turn
LANDED: Signal[[]] = Signal()
MODE_SWITCH: First[[str], Step] = First()  # The step that switches on the book which has that mode.
TURN_BEGAN: Signal[[]] = Signal()
TURN_ENDED: Signal[[]] = Signal()  # Subscribers queue steps, so that each fight ends before the next begins.
EXPEDITIONS, BEACONS, TELEPORTERS, ALARMS, RAIDS, CLOCKS = range(6)  # TURN_ENDED's orders.

# Orders
TRADE_ORDERS: Gather[[], Offer | Shortlist] = Gather()
BUILD_ORDERS: Gather[[], Offer | Shortlist] = Gather()
RECRUIT_ORDERS: Gather[[], Offer | Shortlist] = Gather()
ANY_TIME_ORDERS: Gather[[], Order] = Gather()

# Cards and tables
FORCED_CARD: First[[Spot], Card] = First()
FORCED_AMONG: First[[], tuple[Card, ...]] = First()  # What FORCED_CARD might give, each as likely.
EXPLORATION_DRAWS: Figure[[]] = Figure()
CARD_KEPT: Signal[[Card, Spot]] = Signal()
HAUL: Figure[[Card]] = Figure()
EXPLORED: Signal[[Spot]] = Signal()
ANOMALY_DRAWS: Figure[[Spot]] = Figure()
GAIN: Figure[[Currency]] = Figure()
BOOK_CHOICE: First[[str], str] = First()  # Given a table's kind, the book whose version to use.
REVEALED: Signal[[Row, Spot | None]] = Signal()  # A result is shown, whether or not it is then cancelled.
IGNORED: First[[Row], bool] = First()  # True if a result is sure to come to nothing. Must not ask.
CANCELLED: First[[Entry, Spot | None], bool] = First()  # A result is known, and about to resolve.

# The colony
BLOCKED: Gather[[], Spot] = Gather()  # Must not ask what is working: connection is worked out first.
ROOM_DRAW: Figure[[RoomKind, Spot]] = Figure()
ROOM_OUTPUT: Figure[[RoomKind, Spot, frozenset[Spot]]] = Figure()  # Last, the spaces with a live room.
COLONY_DRAW: Figure[[]] = Figure()
OTHER_DRAW: Gather[[], tuple[Spot, int]] = Gather()  # It shuts down as a room does. Must not ask what works.
UNLOCKED: First[[Entry], bool] = First()  # True if it is to be had without what it `needs`.
ROOM_FOOD: Figure[[Space]] = Figure()
FED: First[[Unit], bool] = First()  # True if the unit needs none of the colony's Food.
ROOM_PRICE: Figure[[RoomKind, Spot, Currency]] = Figure()
PRICE_ZONE: First[[Spot], str] = First()  # Names any stretch of rock where ROOM_PRICE or ROOM_DRAW differs.
BUILDS: Figure[[]] = Figure()
SKY_UNDERGROUND: Gather[[RoomKind], Spot] = Gather()  # Where a room does without the open sky.
PLACEMENT_BARRED: First[[RoomKind, Spot], str] = First()
ROOM_PLACED: Signal[[Space]] = Signal()
SECURITY_BUILT: Signal[[Space]] = Signal()
ROOM_DAMAGED: Signal[[Space]] = Signal()
GAS_STOPPED: First[[Space], bool] = First()
LIQUID_KIND: First[[Spot], str] = First()
SKY_DEFENDED: First[[Entry, int], bool] = First()  # The threat, and the column that it would hit.
DEFENCE_REACH: Figure[[]] = Figure()  # Columns to either side.
SHIP_LURED: First[[], Row] = First()
SMUGGLER_UNPAID: First[[], bool] = First()  # True if the Smuggler works for nothing.
SHIP_TAKEN: Signal[[Ship]] = Signal()

# Units
UNIT_PRICE: Figure[[UnitKind, Currency]] = Figure()
RECRUITING_BARRED: First[[UnitKind], str] = First()
RECRUITED: Signal[[Unit]] = Signal()
BEDS: Figure[[Space]] = Figure()
HOUSING_BARRED: First[[Space, UnitKind], str] = First()
UNIT_STRENGTH: Figure[[Unit]] = Figure()
UNIT_DEFEATED: Signal[[Unit]] = Signal()
UNIT_REMOVED: Signal[[Unit]] = Signal()  # For any reason. Others may be going too, so queue a step.
STAYS_LOYAL: First[[Unit], bool] = First()
RESEARCH_PRICE: Figure[[Space]] = Figure()
EXPEDITION_TOUGHNESS: Figure[[]] = Figure()
EXPEDITION_SURVIVED: Signal[[Expedition]] = Signal()  # It has come through one more card.
DISCOVERY_MADE: Signal[[Entry, Expedition]] = Signal()
REPAIR_PRICE: Figure[[]] = Figure()

# Hacking
HACK_ROLLS: Figure[[]] = Figure()
HACK_DISCARDED: First[[], bool] = First()
INFO_RESOLVED: Signal[[Row, Hack]] = Signal()  # Not fired for a result that was cancelled.
ENEMY_HACKS: Signal[[Enemy]] = Signal()

# Legends
GAMBIT_BARRED: First[[], str] = First()  # What withholds it, as a sentence for the player.
GAMBIT_FOUND: Signal[[]] = Signal()
ARTEFACT_FOUND: Signal[[Artefact]] = Signal()
THIRD_TRAIT: First[[list[Row]], str] = First()  # Given an artefact's two, the book to draw another from.
COLLECTOR_WAKES: First[[], bool] = First()
COLLECTOR_BARRED: First[[], str] = First()  # What the player must do first.
TERROR_TRAITS: Figure[[Spot]] = Figure()

# Combat
ENEMY_STRENGTH: Figure[[Enemy]] = Figure()  # Adjusts the printed STR, before the depth bonus.
ENEMY_MADE: Signal[[Enemy]] = Signal()  # Before anything is told of it, so it can still be renamed.
ENEMY_START: First[[Enemy], Spot] = First()
SPAWNING_BARRED: First[[Unit], bool] = First()
COMBAT_LOOMS: Signal[[list[Enemy]]] = Signal()  # Subscribers may queue steps first, or take new enemies out.
COMBAT_BEGAN: Signal[[]] = Signal()
ENEMY_APPEARED: Signal[[Enemy]] = Signal()
ROUND_ENDED: Signal[[]] = Signal()
ENEMY_ROUND_BEGAN: Signal[[Enemy]] = Signal()
ENEMY_ROUND_ENDED: Signal[[Enemy]] = Signal()
COMBAT_ENDED: Signal[[]] = Signal()  # Fired while the Combat, with its losses, still stands.
CLONES, BURNOUT, ZOMBIES, RECOVERY, STORMS = range(1, 6)  # COMBAT_ENDED's orders.
ENEMY_BEATEN: Signal[[Enemy]] = Signal()  # After the combat, for each enemy.
FIGHT_WON: Signal[[Enemy]] = Signal()  # After the combat, once for all that one find or event brought.

# A skirmish fires these in place of COMBAT_BEGAN, COMBAT_ENDED, the colony's fall and a takeover.
SKIRMISH_BEGAN: Signal[[]] = Signal()
SKIRMISH_ENDED: Signal[[]] = Signal()
GOAL_TAKEN: Signal[[Enemy]] = Signal()
STALEMATE: Signal[[]] = Signal()

COMBAT_ORDERS: Gather[[], Order] = Gather()  # Orders that need no Troop to be ready.
NO_GO: Gather[[], Spot] = Gather()  # Spaces that only enemies can enter.
UNIT_BLOW: Figure[[Unit]] = Figure()  # The damage that it deals, where that is not its STR.
TROOP_SPARED: First[[Troop], bool] = First()  # True if an enemy's attack on its space does no damage.
TROOP_STRENGTH: Figure[[Troop]] = Figure()
TROOP_SPEED: Figure[[Troop]] = Figure()
TROOP_RANGE: Figure[[Troop]] = Figure()
TROOP_SHIELD: Figure[[Troop]] = Figure()
TROOP_ORDERS: Gather[[Troop], Order] = Gather()
MOVE_BARRED: First[[Troop, Spot], str] = First()
TROOP_ENTERED: Signal[[Space, Troop]] = Signal()
SHOT_WARNING: First[[Troop, Spot], str] = First()  # Harm that a shot at that space would do the colony.
TROOP_FIRED: Signal[[Troop, Spot]] = Signal()
SHOOTS_THROUGH_WALLS: First[[Troop], bool] = First()
FIRE_BARRED: First[[Spot], str] = First()
EXTRA_SIGHT: Gather[[Spot], Spot] = Gather()  # Spaces that count as next to this one for shots.

ENEMY_ACTS: First[[Enemy], bool] = First()  # True if it has acted in a way of its own.
ENEMY_TARGET: First[[Enemy], Spot] = First()
ENEMY_STOPPED: First[[Space, Enemy], bool] = First()  # True if it cannot enter yet.
ENEMY_SHOT: Figure[[Enemy]] = Figure()
ENEMY_KILLED: Signal[[Enemy, list[Unit], Spot]] = Signal()  # The units that its attack defeated, and where.
ENEMY_LEFT: Signal[[Enemy, Spot]] = Signal()
ENEMY_ARRIVED: Signal[[Enemy]] = Signal()
ENEMY_ENTERED: Signal[[Space, Enemy]] = Signal()
ENEMY_ACTED: Signal[[Enemy]] = Signal()
MELEE_LOOMS: Signal[[Enemy, Spot]] = Signal()  # Not fired when it is a Troop that charges in.
ATTACK_FOILED: First[[Enemy], bool] = First()  # Asked of every attack on it or by it.
ENEMY_ATTACKED: Signal[[Enemy]] = Signal()  # Whether or not it is hurt.
ENEMY_SPARED: First[[Enemy], bool] = First()  # True if an attack that lands does it no damage.
ENEMY_HURT: Signal[[Enemy]] = Signal()
ENEMY_DEFEATED: Signal[[Enemy]] = Signal()

TURRETS: Gather[[], Turret] = Gather()
TURRET_OFF: First[[Turret], bool] = First()
TURRET_FORCED_ON: First[[Turret], bool] = First()
TURRET_RANGE: Figure[[Turret]] = Figure()
TURRETS_TURNED: First[[], bool] = First()
IGNORES_SECURITY: First[[Enemy], bool] = First()
TURRET_STRENGTH: Figure[[Turret]] = Figure()
TURRET_ATTACKS: Figure[[Turret]] = Figure()
TURRET_SIGHTED: Signal[[Turret, Enemy]] = Signal()
TURRET_HIT: Signal[[Turret, Enemy | Troop]] = Signal()
