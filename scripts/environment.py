"""The checkout's two Python environments: a small one for playing, and one with every tool. uv makes both."""

import contextlib
import csv
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from scripts.launch import ROOT, WINDOWS, SetupError, say

LOCK = "requirements.lock"
Command = Sequence[str | Path]


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs = folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.program("python")
        #: Written after a whole install: the folder's place, and a hash of what it should hold.
        self._stamp = folder / "boopuff-ready"

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if WINDOWS else name)

    def prepare(self, *attempts: Command) -> None:
        """Installs with the first arguments for `uv pip install` that work, unless it is ready."""
        if os.pathsep in str(self.folder):
            raise SetupError(f"Python cannot work with the '{os.pathsep}' in {ROOT}. Rename that folder.")
        wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", LOCK)))
        place = f"{self.folder!a}\n"
        with one_at_a_time(self.folder.with_name(f"{self.folder.name}.lock")):
            stamp = self._stamp.read_text("utf-8") if self._stamp.exists() else ""
            sound = stamp.startswith(place) and self._is_whole()
            if not sound or stamp != place + wanted.hexdigest():
                self._install(attempts, anew=not sound)
                self._stamp.write_text(place + wanted.hexdigest(), "utf-8")

    def activate(self) -> "Environment":
        """Lets the programs that this process starts find its Node, and import boopuff from the checkout.

        An editable install's .pth file is not to be trusted with that. Python skips it once iCloud has marked
        it hidden (pypa/setuptools 4595), and on Windows misreads an umlaut in it (python/cpython 77102).
        """
        for name, first in (("PATH", self.programs), ("PYTHONPATH", ROOT / "src")):
            os.environ[name] = os.pathsep.join(filter(None, [str(first), os.environ.get(name)]))
        return self

    def _is_whole(self) -> bool:
        """uv trusts a package's list of files, though a cleaner or a full disk may have taken some."""
        records = self.folder.glob(f"{'Lib' if WINDOWS else 'lib/*'}/site-packages/*.dist-info/RECORD")
        try:
            home = re.findall(r"^home = (.+)", (self.folder / "pyvenv.cfg").read_text("utf-8"), re.MULTILINE)
            runs = any(map(os.path.isdir, home)) and succeeds([self.python, "-S", "-c", ""])
            return runs and all(
                (record.parents[1] / name).stat().st_size == int(size)
                for record in records
                for name, _, size in csv.reader(record.read_text("utf-8").splitlines())
                if size
            )
        except (OSError, ValueError):
            return False

    def _install(self, attempts: Sequence[Command], *, anew: bool) -> None:
        say(f"Setting up {self.folder.name} in this folder. This happens once, and needs the internet.")
        if anew and Path(sys.prefix).resolve() == self.folder.resolve():
            raise SetupError(f"{self.folder.name} must be made anew. Run 'deactivate', then try again.")
        with _uv() as (uv, index), step("Installing the Python packages"):
            if anew:
                shutil.rmtree(self.folder, ignore_errors=True)
                _first_that_works([uv, "venv", "--clear", "--python", sys.executable, self.folder])
            self._stamp.unlink(missing_ok=True)
            _first_that_works(*([uv, "pip", "install", "-p", self.python, *index, *it] for it in attempts))


def for_playing() -> Environment:
    environment = Environment(ROOT / ".venv-play")
    # Files from uv's cache are links, so damage to one would come back with the next install.
    wanted = ["--no-cache", "--requirement", "pyproject.toml", "--group", "page"]
    # The locked versions are the tested ones, but may have no wheel for a newer or rarer Python.
    environment.prepare([*wanted, "--only-binary", ":all:", "--constraint", LOCK], wanted)
    return environment.activate()


def for_checking() -> Environment:
    environment = Environment(ROOT / ".venv")
    os.environ["HATCH_BUILD_NO_HOOKS"] = "1"  # the checks build the page themselves
    environment.prepare(["--requirement", LOCK, "--editable", "."])
    del os.environ["HATCH_BUILD_NO_HOOKS"]
    return environment.activate()


@contextlib.contextmanager
def _uv() -> Iterator[tuple[Path, list[str]]]:
    """A copy of uv, fetched by pip, and its arguments for pip's mirror, whose settings it does not read."""
    # Some Pythons have pip only as the wheel from which they make environments.
    bundled = Path(sysconfig.get_path("stdlib")).glob("ensurepip/_bundled/pip-*.whl")
    pips: list[Command] = [
        [sys.executable, "-m", "pip"],
        *((sys.executable, it / "pip") for it in bundled),
        ["pip3"],
    ]
    pip = next((pip for pip in pips if succeeds([*pip, "--version"])), None)
    if pip is None:
        raise SetupError(
            "This Python has no pip. Install it (on Debian or Ubuntu: sudo apt install python3-pip), "
            "then try again."
        )
    with tempfile.TemporaryDirectory(dir=ROOT, prefix=".venv-uv-") as folder:
        wanted = ["--no-user", "--retries", "1", "--only-binary", ":all:", "--constraint", LOCK, "uv"]
        with step("Fetching the installer"):
            said = _first_that_works([*pip, "install", "--target", folder, *wanted])
        mirror = re.search(r"^Looking in indexes: ([^,\s]+)", said, re.MULTILINE)
        yield (
            next(Path(folder).glob("[bS]*/uv.exe" if WINDOWS else "bin/uv")),
            (["--default-index", mirror[1]] if mirror else []),
        )


def _first_that_works(*commands: Command) -> str:
    for command in commands:
        done = run(command)
        if done.returncode == 0:
            return done.stdout
    raise SetupError(
        f"{last_lines(done.stdout)}\n\nCould not install the packages; the installer's words are above. "
        "Check the internet connection and the free disk space, then try again."
    )


@contextlib.contextmanager
def step(text: str) -> Iterator[None]:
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
