import re

from tests.support import colony
from umbra.art.ideas import ideas
from umbra.engine.entries import complete_catalogue
from umbra.rules.kinds import RoomKind


def test_a_rooms_guides_are_its_own_doors_and_ladder(library, client):
    game = colony().room("barracks", 0, 1, (0, 0)).room("medbay", 1, 1, (0, 1))
    address = f"/colonies/{library.create(game)}/sites/home/spaces"

    def guides(at):
        return dict(
            re.findall(r'class="guide (\w+)" d="(M[^L]*)', client.get(f"{address}/{at}/drawing").text)
        )

    assert guides("0,1") == {"doors": "M86 152", "ladder": "M10 100", "floor": "M4 182"}
    assert guides("1,1") == {"doors": "M100 152", "floor": "M100 182"}
    assert guides("5,5") == {}
    assert client.get(f"{address}/nowhere/drawing").status_code == 404


def test_every_room_has_ideas_of_its_own_and_a_strangers_has_general_ones():
    general = ideas("room.deep-roots.fungus-farm")
    firsts = [ideas(room.id)[0] for room in complete_catalogue().entries_of(RoomKind) if room.kind == "room"]
    assert general and ideas("") and len({*firsts, general[0]}) == len(firsts) + 1
