"""Makes the virtual environments that the scripts run in. Standard library only."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name):
    """The Python of .venv-NAME, which holds requirements/NAME.txt and this checkout's source."""
    if sys.version_info < (3, 11):  # noqa: UP036  (this is the one file that an older Python runs)
        sys.exit(f"UMBRA needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    folder, pins = ROOT / f".venv-{name}", ROOT / "requirements" / f"{name}.txt"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # An environment is tied to its pins, to the Python that made it and to where it stands.
    wanted = hashlib.sha256(pins.read_bytes() + ascii((sys.version, str(ROOT))).encode()).hexdigest()
    stamp = folder / "made-from"
    if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
        say(f"Setting up {folder.name}. This happens once, and again when the requirements change.")
        _make(folder, python, pins)
        stamp.write_text(wanted)
    return python


def hand_over(command, **variables):
    """Become that command, so that signals and the exit status are its own."""
    command = [str(word) for word in command]
    os.environ.update(variables)
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl+C reaches the child too, so wait while it shuts down.
    with subprocess.Popen(command) as child:
        while True:
            try:
                sys.exit(child.wait())
            except KeyboardInterrupt:
                continue


def say(message):
    print(message, file=sys.stderr, flush=True)


def _make(folder, python, pins):
    try:
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {folder}: {error}\nOn Debian or Ubuntu, install python3-venv first.")
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", pins]
    if subprocess.run(install, stdout=sys.stderr).returncode:
        sys.exit("Could not install the requirements. Check the network connection, then run this again.")
    # Like an editable install, but with no build tools to fetch. ASCII, since .pth encodings vary.
    line = f"import sys; sys.path.append({str(ROOT / 'src')!a})\n"
    (next(folder.glob("[Ll]ib/**/site-packages")) / "umbra.pth").write_text(line)


if __name__ == "__main__":
    print(prepare(sys.argv[1]).parent)
