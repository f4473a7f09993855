import re


def test_the_form_offers_a_short_campaign_and_a_name(client):
    pages = [client.get("/").text for _ in range(4)]
    assert re.search(r'value="short"\s+checked', pages[0])
    names = {re.search(r'name="name" value="([^"]+)"', page)[1] for page in pages}
    assert len(names) > 1


def test_a_colony_landed_without_a_name_gets_one_that_can_be_changed_in_play(client, library):
    address = client.post("/colonies", data={"length": "short", "joker_by": "7"}).url.path
    ((game, _),) = (library.open(colony.id) for colony in library.list())
    assert re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", game.record.journal.name)
    assert game.table.settings.joker_by == 7
    renamed = client.post(f"{address}/rename", data={"name": "Hope", "playing": "yes"})
    assert (renamed.url.path, library.list()[0].name) == (address, "Hope")
