"""The app as the server runs it: behind the guards, with exports in processes of their own."""

from collections.abc import Collection, Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware

from umbra import Pack
from umbra.library import Library
from umbra.web.app import create_app
from umbra.web.server.access_token import AccessToken
from umbra.web.server.export_processes import start_in_process
from umbra.web.server.guards import Guards


def create_server_app(
    library: Library,
    house_rules: str = "",
    hosts: Collection[str] = (),
    token: AccessToken | None = None,
    packs: Sequence[Pack] = (),
) -> Starlette:
    """It answers to `hosts` as well as to loopback. With a `token`, it answers only those who hold it."""
    guards = Middleware(Guards, hosts, token)
    return create_app(library, house_rules, packs=packs, middleware=[guards], start_export=start_in_process)
