"""Serving the game: on this computer or, behind a token, on its network."""

import gc
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from umbra import Pack
from umbra.library import Library
from umbra.web.http.templating import compile_all
from umbra.web.server import network
from umbra.web.server.access_token import AccessToken
from umbra.web.server.app import create_server_app

USUAL_PORT = 8627


def serve(
    port: int | None = None,
    data_dir: Path | None = None,
    open_browser: bool = True,
    host: str | None = None,
    house_rules: str = "",
    packs: Sequence[Pack] = (),
) -> None:
    """Serve until interrupted. With any `host`, loopback included, every request needs the token."""
    address = network.LOOPBACK if host is None else network.parse(host)
    wanted = USUAL_PORT if port is None else port
    with Library(data_dir) as library, network.listen(wanted, address) as listener:
        bound = listener.getsockname()[1]
        token = None if host is None else AccessToken(bound)
        reachable = network.reachable_at(address)
        hosts = [network.host_of(each) for each in reachable]
        links = [token.link(each) if token else f"http://{each}:{bound}/" for each in hosts]
        if port and bound != port:
            print(f"Port {port} is not free, so another is used.")
        print(f"UMBRA is at {links[0]}")
        if token:
            _print_links(links, is_shared=not reachable[0].is_loopback)
        print(f"Colonies are saved in {library.path}\nCtrl-C stops it.", flush=True)
        if open_browser:
            # Some browsers hold up the call until they close.
            threading.Thread(target=webbrowser.open, args=(links[-1],), daemon=True).start()
        app = create_server_app(library, house_rules, hosts, token, packs)
        config = uvicorn.Config(app, log_level="warning", ws="none", server_header=False, proxy_headers=False)
        _warm_up()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _print_links(links: list[str], *, is_shared: bool) -> None:
    from umbra.web.server.qr import print_code  # Slow to load, and only --host needs it.

    print_code(links[0])
    if is_shared:
        print("Scan the code with a tablet on the same network.")
    else:
        print("Only this computer can reach that address. A tablet needs a network, and --host 0.0.0.0.")
    for link in links[1:]:
        print(f"It is also at {link}")
    print("The link is the key: whoever has it can read and change your colonies, until UMBRA stops.")
    print("Traffic is not encrypted, so use a network that you trust.")


def _warm_up() -> None:
    """Do now what would otherwise hold up a click."""
    compile_all()
    # A move makes and drops a whole state. Looking for cycles as often as usual would take as long again.
    gc.freeze()
    gc.set_threshold(100_000)
    # Beside a busy thread, a move would wait the usual 5 ms for its turn after each call to SQLite.
    sys.setswitchinterval(0.0002)
