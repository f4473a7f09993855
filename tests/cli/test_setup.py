import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from scripts import chromium, environment, webdrivers

PROJECT = tomllib.loads((environment.ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def pins(name):
    text = (environment.ROOT / "requirements" / f"{name}.txt").read_text()
    assert "://" not in text
    return dict(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("play", PROJECT["project"]["dependencies"]), ("test", PROJECT["dependency-groups"]["dev"])],
)
def test_the_pins_satisfy_the_project(name, wanted):
    for requirement in (Requirement(line) for line in wanted if isinstance(line, str)):
        assert requirement.name in pins(name), "run scripts/pin"
        assert pins(name)[requirement.name] in requirement.specifier, "run scripts/pin"


def test_the_tests_run_on_what_players_get():
    assert pins("play").items() <= pins("test").items()


def test_an_environment_is_made_once_and_again_when_its_pins_change(tmp_path, monkeypatch):
    made = []

    def make(folder, python, pins):
        made.append(pins.read_text())
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "_make", make)
    (tmp_path / "requirements").mkdir()
    for text in ("a==1", "a==1", "a==2"):
        (tmp_path / "requirements" / "play.txt").write_text(text)
        environment.prepare("play")
    assert made == ["a==1", "a==2"]


def test_a_chosen_browser_is_used_or_refused(monkeypatch):
    monkeypatch.setenv("UMBRA_CHROMIUM", sys.executable)
    assert chromium.find_or_install(sys.executable) == sys.executable
    monkeypatch.setenv("UMBRA_CHROMIUM", "no-such-browser")
    with pytest.raises(SystemExit, match="no-such-browser"):
        chromium.find_or_install(sys.executable)


@pytest.mark.parametrize("works", [True, False])
def test_each_installer_is_tried_until_there_is_a_browser(tmp_path, monkeypatch, works):
    browser = tmp_path / "browser"
    failing = [sys.executable, "-c", "raise SystemExit(1)"]
    working = [sys.executable, "-c", f"open({str(browser)!r}, 'w').close()"]
    monkeypatch.delenv("UMBRA_CHROMIUM", raising=False)
    monkeypatch.setattr(chromium, "_find", lambda python: browser if browser.exists() else None)
    monkeypatch.setattr(chromium, "_installers", lambda python: [[failing], [working if works else failing]])
    assert chromium.find_or_install(sys.executable) == (browser if works else None)


def test_a_browser_that_cannot_be_installed_is_named(tmp_path, monkeypatch):
    driver = tmp_path / "driver.exe"
    installers = {
        "firefox": [sys.executable, "-c", f"import os; os.open({str(driver)!r}, os.O_CREAT, 0o755)"],
        "webkit": [sys.executable, "-c", "raise SystemExit(1)"],
    }
    programs = {"firefox": {"driver": [str(driver)]}, "webkit": {"driver": [str(tmp_path / "none")]}}
    monkeypatch.setattr(webdrivers, "PROGRAMS", programs)
    monkeypatch.setattr(webdrivers, "_installers", lambda name: [installers[name]])
    assert webdrivers.install() == ["webkit"]
