"""Writes the engine's two archives. compile.js runs this inside Pyodide, whose bytecode they must hold.

Compiling the standard library is most of Pyodide's start, so whatever the start imports is stored compiled.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

SOURCE, INSTALLED, ENGINE = Path("/source/src"), Path("/installed"), Path("/engine")
_LAYERS = ("core", "games", "speech", "table")
#: Large, and of no use to code without I/O. The rest stays as source, for imports inside functions.
_DROPPED = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "configparser", "ctypes", "doctest"),
    *("email", "ftplib", "html", "http", "imaplib", "ipaddress", "mailbox", "multiprocessing", "optparse"),
    *("pdb", "pickletools", "plistlib", "pydoc", "smtplib", "sqlite3", "tarfile", "unittest", "urllib"),
    *("wsgiref", "xml", "xmlrpc", "zoneinfo"),
}
Files = Iterator[tuple[str, bytes]]


def _compiled(name: str, source: bytes, *, optimize: int) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _game() -> Files:
    package = SOURCE / "boopuff"
    yield _compiled("calls.py", (SOURCE.parent / "web/backends/worker/calls.py").read_bytes(), optimize=0)
    for file in [
        package / "__init__.py",
        *(f for layer in _LAYERS for f in sorted((package / layer).rglob("*"))),
    ]:
        name = file.relative_to(SOURCE).as_posix()
        if file.suffix == ".py":
            yield _compiled(name, file.read_bytes(), optimize=0)
        elif file.name == "spellings.toml":  # the page has the other lines
            yield name, file.read_bytes()
    # As source, which is smaller: it is imported only to read a file.
    for file in sorted(INSTALLED.glob("charset_normalizer/*.py")):
        yield file.relative_to(INSTALLED).as_posix(), file.read_bytes()


def _standard_library() -> Files:
    archive = next(path for path in sys.path if path.startswith("/lib") and path.endswith(".zip"))
    files = {str(getattr(module, "__file__", "")) for module in sys.modules.copy().values()}
    packages = {name.partition(".")[0] for name in sys.modules}
    with zipfile.ZipFile(archive) as library:
        for name in sorted(library.namelist()):
            if f"{archive}/{name}" in files:
                # Pyodide reads its own docstrings.
                yield _compiled(name, library.read(name), optimize=0 if "pyodide" in name else 2)
            elif name.endswith(".py") and name.split("/")[0].removesuffix(".py") not in _DROPPED - packages:
                yield name, library.read(name)


def _write(name: str, files: Files) -> None:
    with zipfile.ZipFile(ENGINE / name, "w") as archive:
        for member, content in files:
            archive.writestr(zipfile.ZipInfo(member), content, zipfile.ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    _write("boopuff.zip", _game())
    sys.path.insert(0, str(ENGINE / "boopuff.zip"))
    importlib.import_module("calls")
    _write("python_stdlib.zip", _standard_library())


if __name__ == "__main__":
    main()
