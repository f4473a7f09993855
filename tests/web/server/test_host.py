"""`--host`. Whatever address is claimed, nothing here binds or connects beyond loopback."""

import errno
import io
import re
import socket
import threading
from ipaddress import ip_address

import ifaddr
import pytest
import segno
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.web.endpoints import endpoints
from umbra import cli
from umbra.export import File
from umbra.web.export_jobs import ExportJob
from umbra.web.server import network, qr
from umbra.web.server.access_token import AccessToken
from umbra.web.server.app import create_server_app

HOME = "192.168.1.20"
ADAPTERS = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
    "eth0": ["169.254.3.4"],
    "wlan0": [("fe80::1", 0, 3), ("fd00::20", 0, 0), HOME],
}


@pytest.fixture
def access():
    return AccessToken(8627)


@pytest.fixture
def tablet(library, access):
    app = create_server_app(library, hosts=[HOME], token=access)
    return TestClient(app, base_url=f"http://{HOME}:8627", follow_redirects=False)


@pytest.fixture
def token(access):
    return access.link(HOME).partition("=")[2]


def test_without_the_token_every_route_gives_the_same_refusal(tablet, library, land, token):
    colony = land().colony
    tablet.app.state.export_jobs.by_id["done"] = ExportJob(file=File("map.svg", b"<svg/>", "image/svg+xml"))
    asked = [(endpoint.method, endpoint.address(colony=colony)) for endpoint in endpoints(tablet.app)]
    assert {("GET", "/static/icon.svg"), ("GET", "/exports/done/file")} < set(asked)
    asked += [("GET", "/nowhere"), ("GET", "/reference"), ("DELETE", "/"), ("OPTIONS", "/")]
    replies = [tablet.request(*each) for each in asked]
    ((status, text),) = {(reply.status_code, reply.text) for reply in replies}
    assert status == 403
    assert "scan the code" in text
    assert token not in text + str([reply.headers for reply in replies])
    assert [(each.id, library.revision(each.id)) for each in library.list()] == [(colony, 1)]


def test_the_link_swaps_its_token_for_a_cookie(tablet, access, land, token):
    land(name="Tallow Deep")
    reply = tablet.get(access.link(HOME))
    assert (reply.status_code, reply.headers["location"]) == (303, "/")
    assert {f"umbra-8627={token}", "HttpOnly", "SameSite=lax"} < set(reply.headers["set-cookie"].split("; "))
    home = tablet.get("/").text
    assert "Tallow Deep" in home
    assert token not in home
    assert tablet.get("/static/icon.svg").is_success
    assert tablet.post("/guide", headers={"origin": f"http://{HOME}:8627"}).status_code == 303


def test_a_wrong_token_opens_nothing(tablet, token):
    from_another_start = AccessToken(8627).link(HOME).partition("=")[2]
    for wrong in ("", token[:-1], token + "x", token.swapcase(), "%ff%00", "♥", from_another_start):
        reply = tablet.get(f"/?token={wrong}")
        assert (reply.status_code, dict(reply.cookies)) == (403, {})
        assert tablet.get("/", headers={"cookie": f"umbra-8627={wrong}".encode()}).status_code == 403


def test_an_old_link_does_not_lock_out_a_browser_that_has_the_new_one(tablet, access):
    tablet.get(access.link(HOME))
    assert tablet.get(AccessToken(8627).link(HOME), follow_redirects=True).url == f"http://{HOME}:8627/"


def test_two_servers_on_one_computer_keep_their_own_cookies(tablet, library, access):
    second = AccessToken(8628)
    other = TestClient(create_server_app(library, hosts=[HOME], token=second))
    tablet.get(access.link(HOME))
    other.cookies = tablet.cookies
    assert other.get(f"http://{HOME}:8628/").status_code == 403
    assert other.get(second.link(HOME)).is_success
    tablet.cookies = other.cookies
    assert tablet.get("/").is_success


@pytest.mark.parametrize(
    ("asked", "led_to"),
    [
        ("/reference/?q=lava&", "/reference/?q=lava"),
        ("//evil.example/?", "/evil.example/"),
        ("/%2Fevil.example?", "/evil.example"),
        ("/%5Cevil.example?", "/%5Cevil.example"),
        ("/%09/evil.example%0D%0A?", "/%09/evil.example%0D%0A"),
    ],
)
def test_the_redirect_stays_on_this_server(tablet, token, asked, led_to):
    assert tablet.get(f"http://{HOME}:8627{asked}token={token}").headers["location"] == led_to


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "evil.example:8627"},
        {"host": f"{HOME}.evil.example"},
        {"origin": "http://evil.example"},
        {"origin": f"http://{HOME}:9000"},
    ],
)
def test_the_token_does_not_excuse_a_foreign_host_or_origin(tablet, library, access, headers):
    assert tablet.get(access.link(HOME), headers=headers).status_code == 403
    tablet.get(access.link(HOME))
    assert tablet.post("/guide", headers=headers).status_code == 403
    assert library.list() == []


@pytest.fixture
def umbra(monkeypatch, tmp_path):
    """Runs the command on a computer with made-up adapters, up to the point where it would serve."""
    real_listen, apps, opened, has_opened = network.listen, [], [], threading.Event()
    monkeypatch.setattr(network, "listen", lambda port, _: real_listen(port))
    monkeypatch.setattr("umbra.web.server.serve._warm_up", lambda: None)
    monkeypatch.setattr("uvicorn.Server.run", lambda server, _: apps.append(server.config.app))
    monkeypatch.setattr("webbrowser.open", lambda link: (opened.append(link), has_opened.set()))

    def umbra(host, adapters=ADAPTERS):
        made_up = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n) for ip in ips]) for n, ips in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
        result = CliRunner().invoke(cli.app, ["--host", host, "--port=0", f"--data-dir={tmp_path}"])
        if apps:
            assert has_opened.wait(10)
            result.opened, result.app = opened[0], apps[0]
        return result

    return umbra


@pytest.mark.parametrize(
    ("host", "printed"),
    [
        ("0.0.0.0", [HOME, "192.168.56.1", "172.17.0.1", "127.0.0.1"]),
        ("::", [HOME, "[fd00::20]", "192.168.56.1", "172.17.0.1", "127.0.0.1"]),
        (HOME, [HOME]),
        ("localhost", ["127.0.0.1"]),
    ],
)
def test_the_home_network_comes_first_and_every_link_needs_its_token(umbra, host, printed):
    result = umbra(host)
    links = re.findall(r"http://\S+", result.stdout)
    assert [re.match(r"http://(.+):", link)[1] for link in links] == printed
    assert result.opened == links[-1]
    assert "not encrypted" in result.stdout
    assert squares(result.stdout) == squares_of(links[0])
    for link in links:
        browser, headers = TestClient(result.app), {"host": link.split("/")[2]}
        assert browser.get("/", headers=headers).status_code == 403
        assert browser.get("/" + link.split("/")[3], headers=headers).is_success


def test_a_computer_on_no_network_says_so(umbra):
    assert "Only this computer can reach" in umbra("0.0.0.0", {"lo": ["127.0.0.1"]}).stdout


@pytest.mark.parametrize("host", ["", "tablet", "192.168.1", f"{HOME}:80", "224.0.0.1", "fe80::1%wlan0"])
def test_a_bad_address_is_explained_with_the_good_ones(umbra, host):
    result = umbra(host)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Cannot serve at {host!r}")
    assert f"or {HOME}," in result.stderr


def test_an_address_that_cannot_be_bound_is_explained(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(network.BadAddress, match=f"'{HOME}': Cannot assign"):
        network.listen(0, ip_address(HOME))


def squares_of(link):
    return [[bool(dark) for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]


def squares(printed):
    """Reads a printed code back: True for each dark square."""
    rows = [[sign == " " for sign in line[::2]] for line in re.findall(r"^#[# ]+$", printed, re.MULTILINE)]
    for line in re.findall(r"^[█▀][█▀▄ ]+$", printed, re.MULTILINE):
        rows += [[sign not in "█▀" for sign in line], [sign not in "█▄" for sign in line]]
    return rows[: len(rows[0])]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_the_code_survives_any_pipe(monkeypatch, access, encoding):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr("sys.stdout", pipe)
    qr.print_code(access.link(HOME))
    pipe.seek(0)
    assert squares(pipe.read()) == squares_of(access.link(HOME))
