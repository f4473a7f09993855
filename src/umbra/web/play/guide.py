"""The guided first colony: an ordinary game on an easy seed, with a lesson beside each prompt.

A lesson is worked out from the colony as it stands, so the guide cannot lose its place.
"""

from typing import NamedTuple

from umbra import Game, Settings
from umbra.content.core import rooms
from umbra.content.core.units import MARINE
from umbra.engine.choices import CANCEL, END_TURN
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import food
from umbra.rules.combat.board import can_advance, fight, fighting_enemies
from umbra.rules.kinds import RoomKind

# Straight down, it deals 10♥, K♥, Q♦ and 5♥, and then the weakest horde that the Clone vats can pour out.
SETTINGS = Settings(seed=298448, planet="goldilocks")
NAME = "First Light"
TOPICS = ("Explore", "Food", "Marines", "Power", "Fight")

_GARRISON = 9
_RECRUIT = f"recruit:{MARINE.id}"


class Lesson(NamedTuple):
    topic: str  # Empty once all are learnt.
    title: str
    text: str
    task: str = ""
    answer: str = ""  # The option to point at.
    element: str = ""  # The id of something else in the page that it speaks of.


class _Project(NamedTuple):
    room: RoomKind
    why: Lesson
    where: str


_PROJECTS = (
    _Project(
        rooms.HYDROPONICS,
        Lesson(
            "Food",
            "Build a farm",
            "Hearts pay Resources, which build rooms: one a turn. The Bridge feeds five, and you landed "
            "with five Marines, so nobody can join them until there is more Food.",
            "Choose Hydroponics.",
            element="food",
        ),
        "A room can go in an empty cavern, in solid rock or on the surface, beside any space you can reach.",
    ),
    _Project(
        rooms.BARRACKS,
        Lesson(
            "Marines",
            "Make room for Marines",
            "Sooner or later you will dig up something hostile. Marines need beds, and the Bridge is full.",
            "Choose Barracks.",
        ),
        "Marines start each fight in their own room, so put it between the digging and the Bridge.",
    ),
    _Project(
        rooms.SOLAR_PANELS,
        Lesson(
            "Power",
            "Keep the lights on",
            "Most rooms draw Power: see how much is spare, at the top. If that ever falls below "
            "zero, the rooms furthest from the Bridge shut down.",
            "Choose Solar Panels.",
            element="power",
        ),
        "Panels need open sky. Two side by side make 5⚡ extra.",
    ),
)
_DIGS = {
    1: (
        "Welcome, Commander",
        "Somewhere below lies the Reaper's Gambit, and you win by finding it. Each turn starts by exploring "
        "one space: a card is drawn, and says what is there.",
    ),
    2: (
        "Dig deeper",
        "Red cards pay their value plus the depth: hearts in Resources, diamonds in Funding. The deeper "
        "you go, the more they pay.",
    ),
    3: (
        "Nothing here is final",
        "Undo takes back any move, though the same card will come again. Point at anything, or tap it, to "
        "have it explained.",
    ),
    4: (
        "Half the deck is black",
        "Clubs are natural hazards, and spades are what others left behind. Either may mean a fight.",
    ),
}
_DIG_ON = ("Down again", "Enemies gain 5 STR for each level of depth, so keep your Marines near the digging.")
_LAST = Lesson(
    "",
    "The colony is yours",
    "From depth 5 the Jokers are in the deck. The red one is an artefact, and perhaps the Gambit; the black "
    "one is a Terror. Hire more Marines before you dig much further, and if in doubt, press Suggest.",
    element="suggest",
)
_FALLEN = Lesson(
    "Fight",
    "It happens to the best",
    "Every move can be taken back, even this one. Go back and hire more Marines, or dig elsewhere.",
    "Press Undo.",
    element="undo",
)


def first_colony() -> Game:
    game = Game.new(SETTINGS, NAME)
    game.record.journal.guided = True
    return game


def lesson(game: Game) -> Lesson | None:
    table, prompt = game.table, game.prompt
    if not game.record.journal.guided or game.is_overriding:
        return None
    if prompt is None:
        return _FALLEN if table.state.outcome == "fallen" else None
    if prompt.kind == "combat":
        return _fighting(table, prompt)
    built = {space.room.kind for space in table.state.spaces.values() if space.room}
    projects = [project for project in _PROJECTS if project.room.id not in built]
    fought = any(event.kind == "combat-over" for event in game.events)
    if fought and not projects and not table.state.combat:
        return _LAST
    topic = projects[0].why.topic if projects else "Fight"
    if topic == "Power" and _marines(table) < _GARRISON:
        topic = "Marines"
    if prompt.kind == "explore":
        return _exploring(table, prompt, topic)
    if prompt.kind == "orders":
        return _ordering(table, prompt, projects, topic)
    for project in projects:
        if prompt.kind == "place" and prompt.entry == project.room.id:
            return _placing(table, prompt, project)
    way_out = " Cancel backs out of it." if CANCEL in prompt.options else ""
    text = f"The guide had not planned on this, and will pick up again afterwards.{way_out}"
    return Lesson("Fight" if table.state.combat else topic, "Your call", text, "Answer as you see fit.")


def _marines(table: Table) -> int:
    return sum(unit.kind == MARINE.id for unit in table.state.units.values())


def _exploring(table: Table, prompt: Prompt, topic: str) -> Lesson:
    turn = table.state.turn
    title, text = _DIGS.get(turn, _DIG_ON)
    dig = _deepest([option for option in prompt.options if option.id.startswith("explore:")])
    return Lesson("Explore" if turn == 1 else topic, title, text, "Explore the space under the arrow.", dig)


def _ordering(table: Table, prompt: Prompt, projects: list[_Project], topic: str) -> Lesson:
    legal = {option.id for option in prompt.options}
    if projects and (build := f"build:{projects[0].room.id}") in legal:
        return projects[0].why._replace(answer=build)
    marines = _marines(table)
    if _RECRUIT in legal and marines < _GARRISON:
        text = (
            "Funding hires units, as many a turn as you can pay, house and feed. Recruiting comes last in "
            "the turn, so build first."
        )
        task = f"Under Recruit, hire a Marine. You have {marines}."
        return Lesson("Marines", "Hire Marines", text, task, _RECRUIT, "funding")
    return Lesson(
        "Food" if table.state.turn == 1 else topic,
        "That will do for this turn",
        _end_of_turn_text(table, prompt, projects),
        "End the turn.",
        END_TURN.id,
    )


def _end_of_turn_text(table: Table, prompt: Prompt, projects: list[_Project]) -> str:
    if table.state.this_turn.builds and table.state.phase == "build":
        return (
            f"You have Food for {food(table)}, and {grid(table).balance} Power spare. Neither gets used up: "
            "each is a limit on how much the colony can keep going."
        )
    refusals = {option.id: option.reason for option in prompt.unavailable}
    if projects and (reason := refusals.get(f"build:{projects[0].room.id}")):
        return f"{projects[0].room.name} will have to wait. {reason}."
    return "Whatever you have not spent is kept for the next one."


def _placing(table: Table, prompt: Prompt, project: _Project) -> Lesson:
    """In a cavern if there is one, and otherwise near the Bridge."""
    caverns = {at for at, space in table.state.spaces.items() if space.explored and not at.on_surface}
    ranks = {
        plot.id: (plot.at not in caverns, plot.at.row < 0, abs(plot.at.x) + plot.at.row)
        for plot in prompt.options
        if plot.at
    }
    best = min(ranks, key=ranks.__getitem__)
    title = f"Place the {project.room.name}"
    return Lesson(project.why.topic, title, project.where, "Build in the space under the arrow.", best)


def _deepest(digs: list[Option]) -> str:
    ranks = {dig.id: (not dig.warning, dig.at.row, -abs(dig.at.x)) for dig in digs if dig.at}
    return max(ranks, key=ranks.__getitem__, default="")


def _fighting(table: Table, prompt: Prompt) -> Lesson:
    if shot := next((option for option in prompt.options if option.id.startswith("shoot:")), None):
        text = (
            "Marines shoot two spaces along a straight line, and take nothing back. Hand to hand, both sides "
            "would lose STR at once."
        )
        return Lesson("Fight", "In range", text, "Fire at the enemy under the arrow.", shot.id)
    if not any(can_advance(table, enemy) for enemy in fighting_enemies(table)):
        text = "This enemy will not come to you. Send your Troops to it, or let them find their own way."
        return Lesson("Fight", "A stand-off", text, "Press Auto-fight.", element="auto-fight")
    steps = (option for option in prompt.options if option.id.startswith("move:") and not option.note)
    advance = next((step for step in steps if (step.source, step.at) == (BRIDGE, BRIDGE.below)), None)
    if advance and fight(table).round == 1 and len(fight(table).troops) > 1:
        text = (
            "The enemy, in red, is making for the Bridge. If it gets past you, the colony falls. Each "
            "blue disc is a Troop, marked with its strength (STR). In a round it can move or shoot."
        )
        return Lesson(
            "Fight", "Something is coming", text, "Bring the Bridge's Troop down a space.", advance.id
        )
    text = "No Troop that has yet to act has a shot. Stand fast, and let the enemy walk into your sights."
    return Lesson("Fight", "Let it come", text, "Finish the round.", "end-round")
