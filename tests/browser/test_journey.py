"""The short journey in the engines that Playwright's tests leave out."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from scripts import webdrivers
from tests.browser.journey import Hand, journey

pytestmark = [pytest.mark.browser, pytest.mark.webdriver]


@contextmanager
def firefox(programs, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = programs["browser"]
    options.add_argument("-headless")
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    service = webdriver.FirefoxService(programs["driver"], env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(programs, home):
    """It has no headless mode, so it gets a display of its own."""
    command = [programs["display"], "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            variables = {"DISPLAY": f":{display.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(
                programs["driver"], env=os.environ | variables | {"HOME": str(home)}
            )
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path_factory):
    name = request.param.__name__
    programs = webdrivers.find(name) or pytest.skip(f"No {name}. {webdrivers.ADVICE[name]}")
    with request.param(programs, tmp_path_factory.mktemp(name)) as driver:
        driver.set_window_size(1400, 960)
        yield driver


@pytest.fixture
def address(server):
    """The home page of the host under test."""
    return server.address


@pytest.mark.parametrize(
    ("driver", "pointer"),
    [
        (firefox, "mouse"),
        (webkit, "touch"),
        pytest.param(firefox, "touch", marks=pytest.mark.slow),
        pytest.param(webkit, "mouse", marks=pytest.mark.slow),
    ],
    indirect=["driver"],
)
def test_a_short_journey(driver, address, pointer):
    journey(Hand(driver, pointer), address)
