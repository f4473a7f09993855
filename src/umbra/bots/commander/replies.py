"""The questions that finds and events put to the commander. One that it does not know gets a safe answer."""

from collections.abc import Callable

from umbra.bots import tactics
from umbra.bots.base import Move
from umbra.bots.commander import cyberspace, layout, packs, priorities, risks, survey
from umbra.content.core import anomalies, remnants, rooms, ships
from umbra.content.cyberspace import scape
from umbra.engine.choices import CANCEL, END_TURN
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE
from umbra.rules.exploration.hacking import DEVICES
from umbra.rules.exploration.terrors import VAULT
from umbra.rules.kinds import RoomKind
from umbra.rules.packs.actions import Choose, Scripted, every_action
from umbra.rules.packs.performing import options_of

_DECLINED = (remnants.DEFENCE_SYSTEM.id, ships.mining_vessel.id)
_WORTH_THE_BLUE_BOX = (VAULT.id, remnants.outpost.id, "event.invasion", "event.strafing-run")


def reply(table: Table, prompt: Prompt) -> Move:
    options = [option for option in prompt.options if option.id not in (CANCEL.id, END_TURN.id)]
    options = [option for option in options if not option.warning] or options or prompt.options
    move = _REPLIES[prompt.kind](table, prompt, options) if prompt.kind in _REPLIES else None
    if move and any(option.id == move.answer for option in options):
        return move
    return Move(options[0].id, "There is little to choose between them.")


def _victory(table: Table, prompt: Prompt, options: list[Option]) -> Move:
    return Move("play-on", "The Collector is still down there.")


def _confirm(table: Table, prompt: Prompt, options: list[Option]) -> Move:
    if anomalies.blue_box.name in prompt.text:
        if prompt.entry in _WORTH_THE_BLUE_BOX:
            return Move("yes", "Little that can happen is worse than this.")
        return Move("no", "Keep the box for something worse.")
    if prompt.entry in DEVICES or prompt.entry == remnants.cryo_pods.id:
        reason = risks.why_meddle(table, prompt.entry)
        return Move("yes", reason) if reason else Move("no", "It can wait, and the risk is too great now.")
    if prompt.entry in _DECLINED:
        return Move("no", "It would cost more than it gains.")
    return Move("yes", "It gains more than it costs.")


def _choice(table: Table, prompt: Prompt, options: list[Option]) -> Move | None:
    """A pack's question. Of its entry's choices, it is the one that has these options."""
    in_mine = prompt.at is not None and survey.in_mine(table, prompt.at)
    for action in every_action(table.catalogue.lookup(prompt.entry, Scripted).actions):
        if isinstance(action, Choose) and set(options) <= set(offered := options_of(table, action)):
            worth = [packs.branch_worth(table, branch, prompt.at, in_mine) for branch in action.branches]
            best = max(options, key=lambda option: worth[offered.index(option)])
            return Move(best.id, "It gains the most, or costs the least.")
    return None


def _unit(table: Table, prompt: Prompt, options: list[Option]) -> Move | None:
    units = table.state.units
    candidates = [option for option in options if option.who in units]
    if not candidates:
        return None
    if any(option.cost for option in candidates):
        return Move(max(candidates, key=lambda option: units[option.who].strength).id, "It is the strongest.")
    spare = min(candidates, key=lambda option: (option.at == BRIDGE, units[option.who].strength))
    return Move(spare.id, "The Bridge can best do without this one.")


def _revive(table: Table, prompt: Prompt, options: list[Option]) -> Move:
    losses = table.state.combat.losses if table.state.combat else []
    troops = {loss.unit.id: loss.troop for loss in losses}

    def strength(option: Option) -> int:
        return sum(loss.unit.strength for loss in losses if loss.troop == troops.get(option.who))

    return Move(max(options, key=strength).id, "That brings back the most STR.")


def _entry(table: Table, prompt: Prompt, options: list[Option]) -> Move | None:
    offered = {
        option.id: table.catalogue[option.entry] for option in options if option.entry in table.catalogue
    }
    if not any(isinstance(entry, RoomKind) for entry in offered.values()):
        strongest = max(offered, key=lambda answer: table.strength(offered[answer]), default=None)
        return Move(strongest, "None of the others is stronger.") if strongest else None
    if prompt.at and survey.in_mine(table, prompt.at) and survey.room_counts(table)[rooms.SCANNER.id]:
        return Move(rooms.MEDBAY.id, "Spores and parasites will hatch there, below the guns.")
    for purchase in priorities.shopping_list(table):
        kind = purchase.order.removeprefix("build:")
        is_dear = purchase.cost.resources >= rooms.GENERATOR.resources
        if (
            kind in offered and is_dear and kind != rooms.RESEARCH_AND_DEVELOPMENT.id
        ):  # It needs the right floor.
            return Move(kind, purchase.reason)
    return Move(rooms.GENERATOR.id, "More Power is always of use.")


def _place(table: Table, prompt: Prompt, options: list[Option]) -> Move | None:
    kind = table.catalogue.get(prompt.entry)
    spots = {option.id: option.at for option in options if option.at}
    if not spots:
        return None
    if digital := {spot: answer for answer, spot in spots.items() if spot.site == scape.SITE}:
        return Move(digital[cyberspace.best_spot(kind, list(digital))], "Keep what matters by the Mainframe.")
    if isinstance(kind, RoomKind):

        def drawback(answer: str) -> tuple[bool, float]:
            return not layout.is_safe_plot(table, spots[answer]), layout.drawback(table, kind, spots[answer])

        return Move(min(spots, key=drawback), "It is close to the Bridge, and opens no new way in.")
    if table.state.combat:
        return tactics.advise(table, prompt)
    if prompt.entry.startswith("artefact."):
        return Move(next(iter(spots)), "Kept inside the colony, it opens no way round the guns.")

    def remoteness(answer: str) -> float:
        spot = spots[answer]
        return -abs(spot.x) if spot.on_surface else abs(spot.x) + spot.row + 2 * survey.jitter(table, spot)

    return Move(max(spots, key=remoteness), "That leaves the colony room to grow.")


_REPLIES: dict[str, Callable[[Table, Prompt, list[Option]], Move | None]] = {
    "victory": _victory,
    "confirm": _confirm,
    "choice": _choice,
    "unit": _unit,
    "revive": _revive,
    "entry": _entry,
    "place": _place,
}
