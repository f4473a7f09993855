import re
import socket

import pytest

from umbra.web.http.bodies import BODY_BYTES
from umbra.web.server.network import listen

JSON = {"content-type": "application/json"}
SCREEN = {"area": [0, 0, 5, 5]}


@pytest.mark.parametrize("host", ["evil.example", "127.0.0.1.evil.example", "localhost@evil.example", ""])
def test_a_foreign_host_is_refused(client, host):
    assert client.get("/", headers={"host": host}).status_code == 403


@pytest.mark.parametrize("host", ["localhost:8627", "127.0.0.1:1234", "[::1]:8627"])
def test_loopback_is_served_by_any_of_its_names(client, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://evil.example"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_another_site_cannot_land_a_colony(client, library, headers):
    assert client.post("/colonies", data={"name": "x"}, headers=headers).status_code == 403
    assert library.list() == []


def test_pages_forbid_inline_code_and_need_none(client, land):
    tab = land("5H")
    tab.answer("explore:0,1", "build:room.barracks")
    for address in ("/", tab.address, f"{tab.address}/sheets/colony", "/nowhere"):
        response = client.get(address)
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert not re.search(r"<script(?![^>]*src=)|<style| style=", response.text)
    assert not re.search(r"<script|<style| style=", str(tab.parts))


def test_an_oversized_body_is_refused(client, land):
    for address in ("/colonies", f"{land().address}/commands"):
        assert client.post(address, content=b"x" * (BODY_BYTES + 1)).status_code == 413


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b'{"screen": 3}', b'{"screen": {"site": "\xff"}}', b'{"x":' + b"[" * 100_000],
    ids=range(6),
)
def test_garbled_json_gets_a_message(client, land, body):
    response = client.post(f"{land().address}/frame", content=body, headers=JSON)
    assert response.status_code == 400
    assert "makes no sense" in response.json()["message"]


@pytest.mark.parametrize(
    "command", [{"do": "win"}, {"do": "answer", "answers": []}, {"do": "answer", "answers": [1]}, {}]
)
def test_an_unknown_command_changes_nothing(client, library, land, command):
    tab = land()
    body = {"command": command, "revision": tab.revision, "screen": SCREEN}
    assert client.post(f"{tab.address}/commands", json=body).status_code == 400
    assert library.revision(tab.colony) == tab.revision


@pytest.mark.parametrize("area", [[-(10**6), -(10**6), 10**6, 10**6], [5, 5, -5, -5]])
def test_any_area_gets_a_frame_of_bounded_size(client, land, area):
    response = client.post(f"{land().address}/frame", json={"screen": {"area": area, "site": "nowhere"}})
    assert response.json()["site"] == "home"
    assert len(response.content) < 2_000_000


@pytest.mark.parametrize(
    "address", ["/colonies/none", "/colonies/%ff%00/save", "/static/%00", "/static/..%2fapp.py", "/fonts/x"]
)
def test_what_is_not_there_is_not_found(client, address):
    assert client.get(address).status_code == 404


def test_a_taken_port_gives_way_to_a_free_one():
    with socket.create_server(("127.0.0.1", 0)) as taken, listen(taken.getsockname()[1]) as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        assert port != taken.getsockname()[1]
