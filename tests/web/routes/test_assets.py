from importlib.resources import files
from pathlib import Path

TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
FOLDERS = {"static": files("umbra.web") / "static", "fonts": files("fontpkg_atkinson_hyperlegible") / "files"}


def test_every_asset_has_its_type_whatever_the_system_says(client, monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda _: ("text/plain", None))
    for mount, folder in FOLDERS.items():
        for path in Path(str(folder)).rglob("*.*"):
            if not path.name.endswith(".d.ts"):
                response = client.get(f"/{mount}/{path.relative_to(str(folder)).as_posix()}")
                assert response.headers["content-type"].partition(";")[0] == TYPES[path.suffix]
