"""Finds or installs Firefox and WebKit, which the tests drive by WebDriver. Standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ADVICE = {
    "firefox": "Install Firefox, and put geckodriver on the PATH. conda-forge and Homebrew have it.",
    "webkit": "It needs Linux, with WebKitWebDriver and Xvfb. Debian has them in webkit2gtk-driver and xvfb.",
}
CONDA_PREFIX = Path(__file__).resolve().parent.parent / ".venv-test" / "geckodriver"
# Each program that a browser needs, by the names and places that it goes by.
PROGRAMS = {
    "firefox": {
        "browser": ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
        "driver": ("geckodriver", str(CONDA_PREFIX / "bin" / "geckodriver")),
    },
    "webkit": {"driver": ("WebKitWebDriver",), "display": ("Xvfb",)},
}
PACKAGES = {"firefox": ["firefox-esr"], "webkit": ["webkit2gtk-driver", "xvfb"]}


def find(name):
    """The path of each program that the browser needs, or None if any is missing."""
    found = {role: _first(places) for role, places in PROGRAMS[name].items()}
    return found if all(found.values()) else None


def install():
    """Install what is missing, where that can be done. Returns the browsers that are still missing."""
    for name in PROGRAMS:
        for command in [] if find(name) else _installers(name):
            print(f"Installing {name}: {' '.join(command)}", file=sys.stderr, flush=True)
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return [name for name in PROGRAMS if not find(name)]


def _first(places):
    return next(filter(None, map(shutil.which, places)), None)


def _installers(name):
    if name == "firefox" and not _first(PROGRAMS[name]["driver"]):
        conda = _first(("micromamba", "mamba", "conda"))
        if not conda:
            return  # Debian has no geckodriver, and Firefox is no use without it.
        yield [conda, "create", "-y", "-q", "-p", str(CONDA_PREFIX), "-c", "conda-forge", "geckodriver"]
    if not find(name) and shutil.which("apt-get") and os.geteuid() == 0:
        yield ["apt-get", "update", "-qq"]
        yield ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *PACKAGES[name]]
