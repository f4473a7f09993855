import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_all_that_we_bundle_is_listed_and_ships_with_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    shipped = {path for pattern in project["license-files"] for path in ROOT.glob(pattern)}
    listing = (ROOT / "THIRD-PARTY.md").read_text("utf-8")
    vendored = list(ROOT.glob("src/**/vendor/*"))
    fonts = [name.partition("=")[0] for name in project["dependencies"] if name.startswith("fontpkg-")]
    assert vendored and fonts
    assert {ROOT / "LICENSE", *(folder / "LICENSE" for folder in vendored)} <= shipped
    assert [name for name in (*fonts, *(folder.name for folder in vendored)) if name not in listing] == []
