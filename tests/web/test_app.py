"""The app by itself, as a host with no socket would run it."""

import subprocess
import sys
import time

import pytest
from starlette.testclient import TestClient

from umbra.web.app import create_app


def test_the_app_starts_without_what_only_a_server_an_export_or_an_upload_needs():
    script = "import sys, umbra.web.app; umbra.web.app.create_app(None); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "umbra.web.app" in loaded
    assert loaded & {"umbra.web.server", "uvicorn", "multiprocessing", "ifaddr", "segno"} == set()
    assert loaded & {"umbra.export", "umbra.sim", "charset_normalizer", "markdown_it"} == set()


@pytest.fixture
def client(library):
    return TestClient(create_app(library))


def test_the_app_by_itself_plays_and_exports(client, land, saved):
    tab = land("10H")
    assert "default-src 'none'" in tab.answer("explore:0,1").headers["content-security-policy"]
    assert saved(tab).view()["resources"] == 31
    job = client.post(f"{tab.address}/exports", json={"format": "svg"}).json()["address"]
    while not (status := client.get(job).json())["file"]:
        assert status["problem"] == ""
        time.sleep(0.02)
    assert "<svg" in client.get(f"{job}/file").text


def test_the_host_decides_where_an_export_is_made(library, land):
    started = []
    client = TestClient(create_app(library, start_export=lambda *work: started.append(work)))
    address = client.post(f"{land().address}/exports", json={"format": "svg"}).json()["address"]
    assert client.get(address).json()["file"] == ""
    ((job, task),) = started
    task.run(job.update)
    assert client.get(address).json()["file"] == "tallow-deep.svg"
