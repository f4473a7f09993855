"""Show that every lower bound in pyproject.toml is true. Needs uv and the network, and takes about a minute.

    python scripts/lowest_versions.py

It installs the project with the oldest release of each dependency that it allows, and runs every command.
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PROJECT = PYPROJECT["project"]
HOUSE_RULES = "# Zoë’s rules\r\n[start]\r\nfunding = 33\r\n"
ENCODINGS = ("utf-8", "utf-16", "utf-16-be", "cp1252")
COMMANDS = [
    *(f"{command} --help" for command in ("", "rules", "generate", "simulate", "export")),
    "rules barracks",
    "rules --json",
    *(f"generate --turns 0 --house-rules {encoding}.toml --out {encoding}.umbra" for encoding in ENCODINGS),
    "generate --seed 1 --turns 10 --name I♥it --cyberspace ad-hoc --terraformer dying --out colony.umbra",
    *(f"export colony.umbra --out colony.{ending}" for ending in ("svg", "html", "md", "dd2vtt")),
    *(f"export colony.umbra --out {name}.pdf --layout {name}" for name in ("booklet", "poster", "tiles")),
    "export large.umbra --out large.png",
    "simulate --games 2 --workers 2 --max-turns 10 --no-combat --csv games.csv --html games.html",
]
# A label far from the colony makes a sheet so large that it is painted in bands.
LARGE = """
import pathlib, umbra, umbra.model.journal as journal
game = umbra.Game.loads(pathlib.Path("colony.umbra").read_bytes())
for number, x in enumerate((-2000, 2000)):
    game.record.journal.labels.append(journal.Label(number, "home", "ink", x, 2000, "Far"))
pathlib.Path("large.umbra").write_bytes(umbra.Game.from_record(game.record).dumps())
"""


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def install() -> Path:
    """The Python of a new environment. Wheels only: a bound that needs a compiler is no use to a player."""
    uv = sys.executable, "-m", "uv"
    Path("build.txt").write_text("\n".join(PYPROJECT["build-system"]["requires"]).replace(">=", "=="))
    run(*uv, "venv", "env", "--python", sys.executable)
    pip = "--python", "env", "--resolution", "lowest-direct", "--only-binary", ":all:", "--compile-bytecode"
    run(*uv, "pip", "install", *pip, "-r", ROOT / "pyproject.toml", "--all-extras")
    run(*uv, "pip", "install", "--python", "env", "--no-deps", "--build-constraints", "build.txt", ROOT)
    listed = json.loads(run(*uv, "pip", "list", "--python", "env", "--format", "json"))
    versions = {canonicalize_name(each["name"]): each["version"] for each in listed}
    for wanted in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["plots"]):
        version = versions[wanted.name]
        print(f"{wanted.name} {version}")
        if Version(version) not in {Version(bound.version) for bound in wanted.specifier}:
            sys.exit(f"The oldest release that can be installed for {wanted} is {version}. Raise the bound.")
    return Path("env/Scripts/python.exe" if sys.platform == "win32" else "env/bin/python")


def serve(umbra: list[object]) -> None:
    """Through the access token: land with an uploaded file, and read the pages."""
    command = [*map(str, umbra), "--port=0", "--host=127.0.0.1", "--no-browser", "--data-dir=library"]
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            link = server.stdout.readline().split()[-1]
            site = re.match(r"http://[^/]+", link)[0]
            browser.open(link, timeout=60).read()
            part = 'Content-Disposition: form-data; name="house_rules_file"; filename="rules.toml"'
            form = f"--x\r\n{part}\r\n\r\n{HOUSE_RULES}\r\n--x--\r\n".encode("cp1252")
            headers = {"Content-Type": "multipart/form-data; boundary=x", "Origin": site}
            colony = browser.open(Request(f"{site}/colonies", form, headers), timeout=60).url
            if "/colonies/" not in colony:
                sys.exit("The new colony's form was refused.")
            pages = "/", "/challenges", "/reference/rulings", "/fonts/AtkinsonHyperlegible-Bold.ttf"
            for address in (f"{colony}/chronicle", *(site + page for page in pages)):
                print(address.removeprefix(site), browser.open(address, timeout=60).status)
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        # -I keeps the checkout off the path, so that it is the installed wheel that runs.
        python = [install(), "-I", "-X", "utf8"]
        umbra = [*python, "-m", "umbra"]
        for encoding in ENCODINGS:
            Path(f"{encoding}.toml").write_bytes(HOUSE_RULES.encode(encoding))
        for command in COMMANDS:
            print("umbra", command, flush=True)
            if "large.umbra" in command:
                run(*python, "-c", LARGE)
            run(*umbra, *command.split())
        serve(umbra)
    print("Every lower bound holds.")


if __name__ == "__main__":
    main()
