import json
import re

import pytest

from scripts.site_build import build

pytestmark = pytest.mark.browser


def test_all_that_the_site_bundles_is_pinned_listed_and_licensed(built_site):
    listing, licences = (
        file.read_text("utf-8") for file in (build.ROOT / "THIRD-PARTY.md", built_site / "licences.txt")
    )
    from_npm = json.loads((build.HERE / "package.json").read_bytes())["dependencies"]
    assert all(re.fullmatch(r"[\d.]+", version) for version in from_npm.values())
    assert "resolved" not in (build.HERE / "package-lock.json").read_text("utf-8")
    assert [name for name in from_npm if f"`{name}`" not in listing] == []
    for name in *build.PACKAGES.split(), "markupsafe":
        version = re.search(rf"^{name}==(\S+)", build.PINS.read_text("utf-8"), re.MULTILINE)[1]
        assert f"`{name}`" in listing
        assert f"= {name.replace('-', '_')}-{version}: LICEN" in licences
    assert "Mozilla Public License Version 2.0" in licences


def test_a_build_replaces_an_earlier_one_and_nothing_else(built_site, tmp_path, monkeypatch, capsys):
    folder = tmp_path / "site"
    monkeypatch.setattr("sys.argv", ["site", str(folder)])
    build.main()
    for name in "CNAME", "files/older.bin":
        (folder / name).touch()
    build.main()
    assert build.files_in(folder).keys() == build.files_in(built_site).keys() | {"CNAME"}
    assert (tmp_path / "site.zip").exists()
    monkeypatch.setattr("sys.argv", ["site", str(tmp_path)])
    with pytest.raises(SystemExit):
        build.main()
    assert "holds something else" in capsys.readouterr().err
