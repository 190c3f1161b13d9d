"""The checkout's two Python environments: a small one for playing, and one with every tool."""

import contextlib
import csv
import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
import venv
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scripts.launch import ROOT, WINDOWS, SetupError, say

LOCK = "requirements.lock"
Command = Sequence[str | Path]


class _State(NamedTuple):
    """What an environment is like. Its stamp says what it was like after the last whole install."""

    #: Its folder and its Python.
    place: str
    #: A hash of the files that say what it should hold.
    wanted: str
    packages: set[str]

    def is_kept_in(self, later: "_State") -> bool:
        """Users may add packages of their own."""
        return self.place == later.place and self.packages <= later.packages


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs = folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.program("python")
        self._stamp = folder / "boopuff-ready"

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if WINDOWS else name)

    def prepare(self, install: Callable[["Environment"], None]) -> "Environment":
        """Installs into it, unless it holds all that it should. A damaged or moved one is made anew."""
        if os.pathsep in str(self.folder):
            raise SetupError(f"Python cannot work with the '{os.pathsep}' in {ROOT}. Rename that folder.")
        if not self._is_ready():
            with one_at_a_time(self.folder.with_name(f"{self.folder.name}.lock")):
                if not self._is_ready():  # another run may have done it while this one waited
                    self._mend(install)
        return self

    def pip(self) -> Command:
        """The command that installs here. Debian's Python has no ensurepip, so an outside pip comes first."""
        outside: list[Command] = [[sys.executable, "-m", "pip"]] if importlib.util.find_spec("pip") else []
        outside += [[pip] for pip in map(shutil.which, ("pip3", "pip")) if pip]
        for pip in outside:
            if succeeds([*pip, "--python", self.python, "--version"]):  # --python came with pip 22.3
                return [*pip, "--python", self.python, "install", "--no-user", "--disable-pip-version-check"]
        if succeeds([self.python, "-m", "ensurepip"]):
            return [self.python, "-m", "pip", "install", "--no-user", "--disable-pip-version-check"]
        raise SetupError(
            "This Python has no pip 22.3 or later. Install it (on Debian or Ubuntu: "
            "sudo apt install python3-pip), then try again."
        )

    def _mend(self, install: Callable[["Environment"], None]) -> None:
        # An installer trusts what it finds, so only a sound environment may be added to.
        if not self._stamped().is_kept_in(self._now()):
            if self.folder.exists() and Path(sys.prefix).resolve() == self.folder.resolve():
                raise SetupError(f"{self.folder.name} must be made anew. Run 'deactivate', then try again.")
            venv.create(self.folder, clear=True, symlinks=not WINDOWS, with_pip=False)
        self._stamp.unlink(missing_ok=True)
        install(self)
        now = self._now()
        self._stamp.write_text("\n".join([now.place, now.wanted, *sorted(now.packages)]), encoding="utf-8")

    def _is_ready(self) -> bool:
        stamped, now = self._stamped(), self._now()
        return stamped.is_kept_in(now) and stamped.wanted == now.wanted

    def _stamped(self) -> _State:
        try:
            place, wanted, *packages = self._stamp.read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError):
            return _State("nowhere", "", set())
        return _State(place, wanted, {*packages})

    def _now(self) -> _State:
        wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", LOCK)))
        packages = self.folder.glob("Lib/site-packages/*" if WINDOWS else "lib/python*/site-packages/*")
        return _State(
            ascii((str(self.folder), str(self.python.resolve()), self._has_its_python())),
            wanted.hexdigest(),
            {package.name for package in packages if _is_whole(package)},
        )

    def _has_its_python(self) -> bool:
        """On Windows its own python.exe only leads to the one that pyvenv.cfg names, which may be gone."""
        try:
            settings = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8")
        except (OSError, ValueError):
            return False
        home = re.search(r"^home = (.+)", settings, re.MULTILINE)
        return self.python.exists() and home is not None and any(Path(home[1]).glob("python*"))


def _is_whole(package: Path) -> bool:
    """A .dist-info folder counts only while each file that it lists is there, with its size."""
    if package.suffix != ".dist-info":
        return package.name != "__pycache__"
    try:
        files = csv.reader((package / "RECORD").read_text(encoding="utf-8").splitlines())
        return all((package.parent / name).stat().st_size == int(size) for name, _, size in files if size)
    except (OSError, ValueError):
        return False


def for_playing() -> Environment:
    return _with_the_source(Environment(ROOT / ".venv-play").prepare(_install_game))


def for_checking() -> Environment:
    return _with_the_source(Environment(ROOT / ".venv").prepare(_install_tools))


def _with_the_source(environment: Environment) -> Environment:
    """Lets the programs that this process starts import boopuff from the checkout.

    An editable install's .pth file is not to be trusted with that. Python skips it once iCloud has marked it
    hidden (pypa/setuptools 4595), and on Windows misreads a path with an umlaut (python/cpython 77102).
    """
    paths = [str(ROOT / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return environment


def _install_game(environment: Environment) -> None:
    say("Setting up boopuff in this folder. This happens once, and needs the internet.")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    locked = ["--only-binary", ":all:", "--constraint", LOCK, *project["dependencies"]]
    with _step("1/3 Fetching the installer"):
        pip = environment.pip()
        uv = _fetch_uv(environment, pip)
    with _step("2/3 Installing what the game needs"):
        _first_that_works(
            # Files from uv's cache are links, so damage to one would come back with the next install.
            [*uv, "--no-cache", *locked],
            [*pip, *locked],
            # The locked versions are the tested ones, but may have no wheel for a newer or rarer Python.
            [*pip, "--prefer-binary", *project["dependencies"]],
        )
    with _step("3/3 Trying it out"):
        # This also compiles what the game loads. pip would compile everything, and uv compiles nothing.
        tried = run([environment.python, "-I", "-c", "import fastapi, orjson, typer, uvicorn"])
        if tried.returncode:
            raise SetupError(f"{last_lines(tried.stdout)}\n\nWhat was installed does not run on this Python.")


def _install_tools(environment: Environment) -> None:
    with _step(f"Installing the Python tools into {environment.folder.name}"):
        pip, wanted = environment.pip(), ("--requirement", LOCK, "--editable", ".")
        _first_that_works([*_fetch_uv(environment, pip), *wanted], [*pip, *wanted])


def _fetch_uv(environment: Environment, pip: Command) -> Command:
    """uv's command to install here, which is far quicker than pip's. It fails if there is no uv to be had."""
    said = run([*pip, "--retries", "1", "--only-binary", ":all:", "--constraint", LOCK, "uv"]).stdout
    # uv does not read pip's settings for a mirror.
    mirror = re.search(r"^Looking in indexes: ([^,\s]+)", said, re.MULTILINE)
    index = ["--default-index", mirror[1]] if mirror else []
    return [environment.program("uv"), "pip", "install", "--python", environment.python, *index]


def _first_that_works(*commands: Command) -> None:
    for command in commands:
        done = run(command)
        if done.returncode == 0:
            return
    raise SetupError(
        f"{last_lines(done.stdout)}\n\nCould not install the packages; the installer's words are above. "
        "Check the internet connection and the free disk space, then try again."
    )


@contextlib.contextmanager
def _step(text: str) -> Iterator[None]:
    """Says what is being done, and adds a dot for each second that it takes."""
    over = threading.Event()

    def add_dots() -> None:
        while not over.wait(1):
            say(".", end="")

    say(f"{text}...", end="")
    dots = threading.Thread(target=add_dots, daemon=True)
    dots.start()
    try:
        yield
    finally:
        over.set()
        dots.join()
        say("")


def run(command: Command, environ: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """Runs a command in the checkout, and keeps all that it prints. A missing program is exit code 127."""
    words = [str(word) for word in command]
    try:
        return subprocess.run(
            words,
            cwd=ROOT,
            env=os.environ | (environ or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        return subprocess.CompletedProcess(words, 127, f"Cannot run {words[0]}: {error.strerror}.\n")


def succeeds(command: Command) -> bool:
    return run(command).returncode == 0


def last_lines(output: str) -> str:
    return "\n".join(output.splitlines()[-12:])


@contextlib.contextmanager
def one_at_a_time(lock: Path) -> Iterator[None]:
    """Waits for any other process that holds this lock file. The system frees it if that one dies."""
    with lock.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with contextlib.suppress(OSError):  # it gives up every ten seconds
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
