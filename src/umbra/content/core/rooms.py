"""The rooms. What a room does beyond these fields is in room_effects, recovery or expeditions."""

from umbra.rules.kinds import RoomKind

CORRIDOR = RoomKind(
    id="room.corridor",
    name="Corridor",
    brief="Leads sideways; bridges liquid",
    text="A way through, built beside a space you can reach. It is the one room that can be built on liquid, "
    "and so makes a bridge; but not over lava.",
    way="sideways",
)
STAIRS = RoomKind(
    id="room.stairs",
    name="Stairs",
    brief="Leads up or down",
    text="A way between floors, built above or below a space you can reach.",
    way="vertical",
)
HABITAT = RoomKind(
    id="room.habitat",
    name="Habitat",
    brief="Shelters one surface room",
    text="A dome for one room. Except on a Goldilocks planet, every surface room that is not open to the "
    "sky needs one.",
    surface_only=True,
    shell=True,
)
LANDING_PAD = RoomKind(
    id="room.landing-pad",
    name="Landing Pad",
    brief="Lets you recruit",
    text="Open to the sky. Nobody can be recruited unless one is working.",
    resources=20,
    power=5,
    open_to_sky=True,
    lands_recruits=True,
)
ORBITAL_DEFENCE = RoomKind(
    id="room.orbital-defence",
    name="Orbital Defence System",
    brief="Guards its column from the sky",
    text="Open to the sky. It saves its column from one asteroid, crash or strafing run, and then needs 10♦ "
    "to reload.",
    resources=30,
    power=20,
    needs="research.orbital-defences",
    open_to_sky=True,
)
BARRACKS = RoomKind(
    id="room.barracks",
    name="Barracks",
    brief="Beds for five Marines",
    text="Home to five Marines, who turn out together as one Troop.",
    resources=15,
    power=2,
    beds=5,
    houses="marine",
    garrison="unit.marine",
)
CREW_QUARTERS = RoomKind(
    id="room.crew-quarters",
    name="Crew Quarters",
    brief="Beds for five Hackers",
    text="Home to five Hackers.",
    resources=10,
    power=2,
    beds=5,
    houses="hacker",
    garrison="unit.hacker",
)
CHARGING_BAY = RoomKind(
    id="room.charging-bay",
    name="Charging Bay",
    brief="Docks two machines",
    text="Docks for two Mechanical units.",
    resources=20,
    power=6,
    beds=2,
    houses="mechanical",
    garrison="unit.robot",
)
SPECIALISED_QUARTERS = RoomKind(
    id="room.specialised-quarters",
    name="Specialised Quarters",
    brief="Beds for five odd recruits",
    text="Home to five Mutants, Mercenaries, Dwarves or Hive Drones. Beside a Generator, only Mutants can "
    "live here.",
    resources=20,
    funding=10,
    power=4,
    beds=5,
    houses="special",
    garrison="unit.mutant",
)
FABRICATION_BAY = RoomKind(
    id="room.fabrication-bay",
    name="Fabrication Bay",
    brief="Unlocks machines and defences",
    text="While it works you can make Robots, Support Droids, security systems and barriers.",
    resources=18,
    power=8,
)
GENETICS_LAB = RoomKind(
    id="room.genetics-lab",
    name="Genetics Lab",
    brief="Unlocks Mutants",
    text="While it works you can recruit Mutants.",
    resources=25,
    power=4,
)
GENERATOR = RoomKind(
    id="room.generator",
    name="Generator",
    brief="Power; irradiates next door",
    text="Makes Power. Its radiation keeps rooms that house units out of the four spaces around it; only "
    "Mutants can bear it.",
    resources=30,
    power=-25,
    radiates=True,
)
SOLAR_PANELS = RoomKind(
    id="room.solar-panels",
    name="Solar Panels",
    brief="Power; more side by side",
    text="Open to the sky. They make Power, and each pair of neighbouring panels makes 5 more.",
    resources=15,
    power=-10,
    open_to_sky=True,
)
ERUPTION_ENGINE = RoomKind(
    id="room.eruption-engine",
    name="Eruption Engine",
    brief="Power; caps an Eruption",
    text="Built on an Eruption from next door. It makes Power, and that Eruption floods no more.",
    resources=25,
    power=-15,
    on_a_find=True,
)
AIRLOCK = RoomKind(
    id="room.airlock",
    name="Airlock",
    brief="Holds back vacuum, gas and flood",
    text="Stops decompression, liquid, gas and shots. In combat, friend and foe alike lose a round inside.",
    resources=5,
    power=1,
    seals=True,
)
HYDROPONICS = RoomKind(
    id="room.hydroponics",
    name="Hydroponics",
    brief="Feeds ten more",
    text="Grows Food for ten.",
    resources=18,
    power=4,
    food=10,
)
LABORATORY = RoomKind(
    id="room.laboratory",
    name="Laboratory",
    brief="Research for 50♦ a card",
    text="Each 50♦ spent here buys a draw on the Research table.",
    resources=10,
    funding=20,
    power=10,
)
MEDBAY = RoomKind(
    id="room.medbay",
    name="Medbay",
    brief="Restores a fallen Troop",
    text="When a combat ends, it brings back the living units that one Troop lost.",
    resources=20,
    power=8,
)
REPAIR_BAY = RoomKind(
    id="room.repair-bay",
    name="Repair Bay",
    brief="Rebuilds fallen machines",
    text="When a combat ends, it can rebuild the Mechanical units that one Troop lost, for half their price.",
    resources=20,
    funding=5,
    power=8,
)
RESEARCH_AND_DEVELOPMENT = RoomKind(
    id="room.research-and-development",
    name="Research and Development",
    brief="Doubles STR on its floor",
    text="Units housed on its floor turn out at twice their STR, and security systems there have twice the "
    "attacks.",
    resources=50,
    power=12,
)
SCANNER = RoomKind(
    id="room.scanner",
    name="Scanner",
    brief="Explore with two cards",
    text="Exploring draws two cards, and you keep the one you like. The Black Joker cannot be turned down.",
    resources=80,
    power=6,
)
ZOO = RoomKind(
    id="room.zoological-division",
    name="Zoological Research Division",
    brief="Tames one beaten creature",
    text="Keeps one creature that you have beaten in a Natural Formation. It fights for you at the STR it "
    "was met with.",
    resources=10,
    power=2,
    beds=1,
    houses="creature",
)
ALIEN_BEACONS = RoomKind(
    id="room.alien-beacons",
    name="Alien Beacons",
    brief="Lures a ship, one turn in four",
    text="Surface only. As each turn ends, a 4 on 1D4 lures down a spaceship, and that uses the Beacon up.",
    resources=40,
    power=20,
    needs="research.false-beacon",
    advanced=True,
    surface_only=True,
)
ANOMALOUS_LAB = RoomKind(
    id="room.anomalous-lab",
    name="Anomalous Research Lab",
    brief="Makes an anomaly, for good or ill",
    text="As soon as it is built, a card from the Anomalies table happens in its space.",
    resources=12,
    power=10,
    needs="research.anomalous-materials",
    advanced=True,
)
CLONING_BAYS = RoomKind(
    id="room.cloning-bays",
    name="Cloning Bays",
    brief="Copies a Troop for one combat",
    text="The first Troop to walk in during a combat is copied until that combat ends. Refilling the vats "
    "costs 20♥.",
    resources=20,
    funding=20,
    power=18,
    needs="research.cloning",
    advanced=True,
)
NECRYOGENICS = RoomKind(
    id="room.necryogenics",
    name="Necryogenics",
    brief="Unlocks Cyber Zombies; a dead end",
    text="While it works you can recruit Cyber Zombies. Nobody can walk through it.",
    resources=30,
    power=8,
    needs="research.cybernetic-revival",
    advanced=True,
    impassable=True,
)
MOTOR_POOL = RoomKind(
    id="room.motor-pool",
    name="Motor Pool",
    brief="Sends out Expeditions",
    text="Surface only. For 20♦ it sends out an Expedition, which draws a card as each turn ends. Red cards "
    "are finds. Black cards are damage, and the third destroys it with all it carries. Coming home takes "
    "one more card.",
    resources=40,
    power=30,
    surface_only=True,
)

# Rooms that cannot be built

BRIDGE_ROOM = RoomKind(
    id="room.bridge",
    name="Bridge",
    text="The heart of the colony, with beds and Food for five Marines. If an enemy holds it, the colony "
    "falls.",
    food=5,
    beds=5,
    houses="marine",
    buildable=False,
    printed=False,
)
SHIPS_GENERATOR = RoomKind(
    id="room.ships-generator",
    name="Ship's Generator",
    text="The Power that you landed with. It gives off no radiation.",
    resources=30,
    power=-25,
    buildable=False,
    printed=False,
)
HULL = RoomKind(
    id="room.hull",
    name="Ship's hold",
    text="An empty space in a landed ship. A room built here needs no Habitat, and the ship powers it.",
    shell=True,
    buildable=False,
    printed=False,
)
