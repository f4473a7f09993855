"""What the player might draw in a space."""

_BY_ENTRY = {
    "room.corridor": (
        "Everybody passes through, and nobody tidies. What has been left against the wall?",
        "Somebody has started a mural here. How far have they got?",
    ),
    "room.stairs": (
        "Steps, a lift, a pole or a slide: how does this colony change floors?",
        "What is kept under the stairs?",
    ),
    "room.habitat": (
        "One thin skin keeps the air in. Where has it been patched?",
        "What have they set by the window, facing home?",
    ),
    "room.landing-pad": (
        "A shuttle is cooling on the pad. Who steps off, and with what luggage?",
        "Draw the lights that guide a pilot down, and the scorch where one missed.",
    ),
    "room.orbital-defence": (
        "What could knock a rock out of the sky? Make it too large for its mounting.",
        "The crew have named the gun. What have they painted on it?",
    ),
    "room.barracks": (
        "Five Marines sleep here. How can you tell whose bunk is whose?",
        "The alarm went a minute ago. What was dropped on the way out?",
    ),
    "room.crew-quarters": (
        "Each Hacker was allowed one thing from home. Draw all five.",
        "Who is still awake, and what is on their screen?",
    ),
    "room.charging-bay": (
        "Two machines stand plugged in. Which of them is only pretending to be off?",
        "Follow the cables. How many adaptors does it take?",
    ),
    "room.specialised-quarters": (
        "What is a bed, to a lodger with no spine or with six knees?",
        "No two guests breathe the same air. How is the room shared out?",
    ),
    "room.fabrication-bay": (
        "Something is half built on the line. Which half?",
        "Where do the pieces go that were left over?",
    ),
    "room.genetics-lab": (
        "One tank is occupied, and one has been opened from inside.",
        "Draw the first attempt, which the staff have kept as a pet.",
    ),
    "room.generator": (
        "What burns, spins or glows at the heart of it, and what holds that in?",
        "How many warning signs can one room carry?",
    ),
    "room.solar-panels": (
        "Do they stand in rows, or open like flowers?",
        "Somebody has to sweep the dust off. Draw them at it.",
    ),
    "room.eruption-engine": (
        "This is a lid on a volcano. What is it bolted down with?",
        "What are the engineers cooking on the hot pipe?",
    ),
    "room.airlock": (
        "Draw a door that you would trust with your life, and the wheel that shuts it.",
        "A row of suits hangs ready. One hook is empty.",
    ),
    "room.hydroponics": (
        "What grows under these lamps, and what has it turned into since landing?",
        "One tray is not for eating. Who looks after it?",
    ),
    "room.laboratory": (
        "What is under the glass today, and what is scrawled on the board about it?",
        "Draw the experiment that nobody is allowed to switch off.",
    ),
    "room.medbay": (
        "Who is in the bed, and what did their visitors bring?",
        "The surgeon has more arms than you would like. Draw them all.",
    ),
    "room.repair-bay": (
        "A droid is up on the hoist. What did this to it?",
        "Every tool has its outline on the wall. Which is missing?",
    ),
    "room.research-and-development": (
        "Draw the prototype, and what is left of the target.",
        "Where do the inventors stand during a test?",
    ),
    "room.scanner": (
        "How does this thing listen to the rock?",
        "There is a shape on the screen that was not there yesterday.",
    ),
    "room.zoological-division": (
        "What lives in the pen, and what does it play with?",
        "It is feeding time. How long is the spoon?",
    ),
    "room.alien-beacons": (
        "What would tempt a stranger down from the stars?",
        "Draw the signal as it would look if you could see it.",
    ),
    "room.anomalous-lab": (
        "One thing in this room is falling upwards. What else is wrong?",
        "How do you shelve something that has no fixed size?",
    ),
    "room.cloning-bays": (
        "The same face is in every tube, at a different age. Whose is it?",
        "What is laid out for a person on their first morning?",
    ),
    "room.necryogenics": (
        "Frost covers every drawer but one.",
        "What has been added to the fallen, to get them up again?",
    ),
    "room.motor-pool": (
        "Wheels, tracks or legs: what gets about on this planet?",
        "What came back from the last trip, stuck to the bumper?",
    ),
    "room.bridge": (
        "This flew you here. Which parts still look like a ship?",
        "Draw the commander's chair, and all that is within reach of it.",
    ),
    "room.ships-generator": (
        "It was built to cross space, and now it boils kettles. Show the conversion.",
        "What has made its nest in the warm?",
    ),
    "room.hull": ("What did the last crew leave when they went?", "Which wall used to be the floor?"),
    "room.plague-ship": (
        "The crew sealed one door behind them. What did they write on it?",
        "What has been growing here since?",
    ),
    "room.pleasure-yacht": (
        "Draw the most expensive thing aboard, and what the colonists use it for.",
        "The party ended suddenly. Nobody has cleared up.",
    ),
    "room.mainframe": (
        "If the colony's computer had a face, where would it keep it?",
        "Which one cable must never be pulled?",
    ),
    "room.3d-printer": ("What is it printing, layer by layer?", "Draw the shelf of prints that went wrong."),
    "room.influencer-quarters": (
        "Draw the corner that the camera sees, and then the rest.",
        "What have the sponsors sent?",
    ),
    "room.synth-hive": (
        "What shape of comb would a machine think best?",
        "How does the keeper get the honey out?",
    ),
    "room.port": (
        "How does a mind get into the machine, and where does its body wait?",
        "What is stuck on the wall, to remind them of the way back?",
    ),
}
_FOR_A_ROOM = (
    "Who spends their day here, and what have they done to make it theirs?",
    "Draw the one thing that this place could not work without, and then its wiring.",
    "Something here is broken, and has been mended with the wrong part.",
)
_FOR_A_FIND = (
    "Draw it as the first lamp caught it. What was still in shadow?",
    "How long has this been here? Show the years on it.",
    "Put in a colonist, for scale. How close do they dare to stand?",
)
_FOR_ANYWHERE = (
    "What was here before the colony came, and what trace did it leave?",
    "Something small lives here, and nobody has noticed it yet.",
    "Somebody comes here to be alone. What do they bring?",
)


def ideas(entry_id: str) -> tuple[str, ...]:
    """For a room or a find, the most particular first; with no id, for an empty space."""
    if not entry_id:
        return _FOR_ANYWHERE
    is_built = entry_id.startswith(("room.", "system."))
    return _BY_ENTRY.get(entry_id, ()) + (_FOR_A_ROOM if is_built else _FOR_A_FIND)
