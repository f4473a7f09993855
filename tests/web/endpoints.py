"""Every route of the app, from its router, so that a new one is tested as soon as it is added."""

from typing import NamedTuple

from starlette.routing import Mount

_SAMPLES = {
    "site": "home",
    "at": "0,0",
    "turn": "1",
    "first": "1",
    "last": "1",
    "topic": "room.barracks",
    "theme": "dark",
    "entry": "room.barracks",
    "job": "done",
    "key": "unit:4",
    "path": "icon.svg",
}


class Endpoint(NamedTuple):
    method: str
    pattern: str
    parameters: tuple[str, ...]

    def address(self, **values):
        return self.pattern.format_map(dict.fromkeys(self.parameters, "1") | _SAMPLES | values)


def endpoints(app):
    return [
        Endpoint(method, route.path_format, tuple(route.param_convertors))
        for route in app.routes
        for method in (["GET"] if isinstance(route, Mount) else sorted(route.methods - {"HEAD"}))
    ]
