"""Commands whose standard output cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import colony

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")

SIMULATE = "simulate --games 1 --workers 1 --max-turns 2 --csv made.csv"


def umbra(command, folder, **streams):
    (folder / "colony.umbra").write_bytes(colony().dumps())
    arguments = [sys.executable, "-m", "umbra", *command.split()]
    return subprocess.run(arguments, cwd=folder, text=True, timeout=120, **streams)


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "--port 0 --no-browser --data-dir library",
        "rules --json",
        "generate --turns 1 --out made.umbra",
        "export colony.umbra --out made.svg",
        SIMULATE,
    ],
)
def test_a_full_disk_is_one_line_and_the_files_are_written(command, tmp_path):
    with Path("/dev/full").open("w") as full:
        done = umbra(command, tmp_path, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        1,
        "Cannot write to standard output: No space left on device.\n",
    )
    asked = [word for word in command.split() if word.startswith("made.")]
    assert [path.name for path in tmp_path.glob("made.*") if path.stat().st_size] == asked


def test_a_closed_pipe_is_one_line(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = umbra("rules", tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "Cannot write to standard output: Broken pipe.\n")


def test_the_file_is_written_even_if_no_error_can_be(tmp_path):
    with Path("/dev/full").open("w") as full:
        assert umbra(SIMULATE, tmp_path, stdout=full, stderr=full).returncode == 1
    assert len((tmp_path / "made.csv").read_text().splitlines()) == 2
