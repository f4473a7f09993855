"""Finds, installs or starts a Chromium for the browser tests and benchmarks. Standard library only."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

VARIABLE = "UMBRA_CHROMIUM"
HEADLESS_SHELL = "chromium-headless-shell"  # The same engine, with no window to build for each test.
COMMANDS = (
    HEADLESS_SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
WINDOWS_APPS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
WHERE_PLAYWRIGHT_KEEPS_IT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_or_install(python):
    """The browser's path, or None. `python` is one that has Playwright."""
    if chosen := os.environ.get(VARIABLE):
        return shutil.which(chosen) or sys.exit(f"{VARIABLE} is {chosen!r}, which is not a program.")
    if found := _find(python):
        return found
    for commands in _installers(python):
        print(f"Installing Chromium: {' '.join(commands[-1])}", file=sys.stderr, flush=True)
        for command in commands:
            subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        if found := _find(python):
            return found
    return None


@contextmanager
def running(path: str, profile: Path) -> Iterator[str]:
    """Yields its DevTools address. Afterwards every one of its processes gets SIGKILL."""
    command = [path, "--headless", f"--user-data-dir={profile}", "--remote-debugging-port=0"]
    command += ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    with subprocess.Popen(
        [*command, "--no-first-run", "about:blank"], stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as browser:
        try:
            yield next(line for line in browser.stderr or () if "ws://" in line).split()[-1]
        finally:
            os.killpg(browser.pid, signal.SIGKILL)


def _find(python):
    places = [*COMMANDS, *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in MAC_APPS)]
    for folder in filter(None, map(os.environ.get, WINDOWS_FOLDERS)):
        places += [str(Path(folder, app)) for app in WINDOWS_APPS]
    if found := next(filter(None, map(shutil.which, places)), None):
        return found
    asked = subprocess.run([python, "-c", WHERE_PLAYWRIGHT_KEEPS_IT], capture_output=True, text=True)
    return shutil.which(asked.stdout.strip()) if asked.returncode == 0 else None


def _installers(python):
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", HEADLESS_SHELL]]
    yield [[str(python), "-m", "playwright", "install", "chromium"]]
