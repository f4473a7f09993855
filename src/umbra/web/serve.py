"""Serving the game on this computer."""

import gc
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import uvicorn

from umbra.library import Library
from umbra.web.app import create_app
from umbra.web.templating import compile_all

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8627


def serve(
    port: int | None = None, data_dir: Path | None = None, open_browser: bool = True, house_rules: str = ""
) -> None:
    """Serve until interrupted. If the port is taken, a free one is used."""
    wanted = USUAL_PORT if port is None else port
    with Library(data_dir) as library, listen(wanted) as listener:
        bound = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{bound}/"
        if port and bound != port:
            print(f"Port {port} is not free, so another is used.")
        print(f"UMBRA is at {address}\nColonies are saved in {library.path}\nCtrl-C stops it.", flush=True)
        if open_browser:
            # Some browsers hold up the call until they close.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(
            create_app(library, house_rules), log_level="warning", ws="none", server_header=False
        )
        _warm_up()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _warm_up() -> None:
    """Do now what would otherwise hold up a click."""
    compile_all()
    # A move makes and drops a whole state. Looking for cycles as often as usual would take as long again.
    gc.freeze()
    gc.set_threshold(100_000)


def listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise ValueError("The port must be a number from 0 to 65535.")
    # asyncio turns off Nagle's delay, 40 ms a reply, only on sockets that are declared to be TCP.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # On Windows this option would let two servers share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((LOOPBACK, port))
    except OSError:
        listener.bind((LOOPBACK, 0))
    listener.listen()
    return listener
