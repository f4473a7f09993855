"""Runs in Pyodide. Turns /app into bytecode, compiles its templates, and repacks the standard library."""

import hashlib
import importlib
import marshal
import secrets
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

sys.dont_write_bytecode = True
APP, CACHE = Path("/app"), Path("/cache")
# Imported only on first use.
LATE_IMPORTS = "anyio._backends._asyncio charset_normalizer encodings.idna encodings.cp437 _strptime"
# Of the standard library: developers' tools, what needs a process or a socket, and unused formats.
LEFT_OUT = (
    "_pyrepl bdb cProfile doctest ftplib imaplib mailbox multiprocessing pdb pickletools poplib profile "
    "pstats pydoc smtplib socketserver trace unittest wsgiref xmlrpc argparse cmd compileall modulefinder "
    "optparse timeit _pydatetime _pyio configparser plistlib tarfile wave xml"
)


def bytecode(name, source):
    # Others' docstrings would add most of a megabyte to the download. Pyodide reads its own.
    optimize = 0 if "/umbra/" in name or "pyodide" in name else 2
    how = f"{optimize} no columns {name}".encode()
    cached = CACHE / hashlib.sha256(MAGIC_NUMBER + how + source).hexdigest()
    if not cached.exists():
        draft = CACHE / secrets.token_hex(8)
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        draft.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        draft.replace(cached)
    return cached.read_bytes()


for file in sorted(APP.rglob("*.py")):
    if file.name == "__init__.py" and file.is_relative_to(APP / "anyio"):
        continue  # These read their own source, and without it import what Pyodide lacks.
    file.with_suffix(".pyc").write_bytes(bytecode(str(file), file.read_bytes()))
    file.unlink()
importlib.invalidate_caches()

# This also stops the build if a module needs a package that the site lacks.
for file in sorted(APP.glob("umbra/**/*.pyc")):
    importlib.import_module(".".join(file.relative_to(APP).with_suffix("").parts).removesuffix(".__init__"))
for name in LATE_IMPORTS.split():
    importlib.import_module(name)

templating = sys.modules["umbra.web.http.templating"]
templates = sys.modules["umbra.web.browser.app_worker"].COMPILED_TEMPLATES
templates.mkdir()
templating.keep_compiled_in(str(templates))
templating.compile_all()

# Bytecode is larger than source, so only the modules that are used get it.
stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile(APP / "python_stdlib.zip", "w") as new:
    for name in old.namelist():
        path, data = f"{stdlib}/{name}", old.read(name)
        if path in used:
            new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(path, data))
        elif Path(name).parts[0].removesuffix(".py") not in LEFT_OUT.split():
            new.writestr(zipfile.ZipInfo(name), data)
