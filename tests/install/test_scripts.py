"""What `./play` and `./check` are made of. Nothing here downloads anything."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import nullcontext
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from scripts import checks, environment, launch, node, system
from scripts.environment import LOCK, Environment, run
from scripts.launch import ROOT, SetupError


class Checkout:
    """A checkout whose installer only makes one package, and counts its runs."""

    def __init__(self, root):
        self.root, self.installs, self.fails = root, 0, False
        self.environment = Environment(root / ".venv-play")

    def move_environment(self):
        self.environment = Environment(self.environment.folder.rename(self.root / "elsewhere"))

    def uninstall_python(self):
        (self.environment.folder / "pyvenv.cfg").write_text(f"home = {self.root / 'Python311'}")

    @property
    def package(self):
        return next(self.environment.folder.rglob("site-packages")) / "package"

    def prepare(self):
        """Whether it installed."""
        before = self.installs
        self.environment.prepare(["package"])
        return self.installs > before

    def run(self, command):
        if "install" not in command:
            return run(command)
        self.installs += 1
        about = self.package.with_name("package-1.dist-info")
        for folder in (self.package, about):
            folder.mkdir(exist_ok=True)
        (self.package / "__init__.py").write_text("pass")
        (about / "RECORD").write_text("package/__init__.py,sha256=x,4\npackage-1.dist-info/RECORD,,\n")
        if self.fails:
            (self.package / "half").touch()
        return subprocess.CompletedProcess(command, int(self.fails), "No route")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    for name in ("pyproject.toml", LOCK):
        (tmp_path / name).write_text("")
    checkout = Checkout(tmp_path)
    monkeypatch.setattr(environment, "run", checkout.run)
    monkeypatch.setattr(environment, "_uv", lambda: nullcontext((find_uv_bin(), [])))
    return checkout


def test_an_environment_is_set_up_once_and_runs(checkout):
    assert [checkout.prepare(), checkout.prepare()] == [True, False]
    assert environment.succeeds([checkout.environment.python, "-c", "import package"])


def test_a_folder_whose_name_python_cannot_use_is_named(tmp_path):
    with pytest.raises(SetupError, match="Rename that folder"):
        Environment(tmp_path / f"2025{os.pathsep}26" / ".venv").prepare(print)


def test_an_install_that_broke_off_is_begun_again_from_nothing(checkout):
    checkout.fails = True
    with pytest.raises(SetupError, match=r"No route\n\n.*internet connection"):
        checkout.prepare()
    checkout.fails = False
    assert checkout.prepare()
    assert not (checkout.package / "half").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda checkout: checkout.environment.python.unlink(),
        lambda checkout: (checkout.environment.folder / "pyvenv.cfg").unlink(),
        lambda checkout: shutil.rmtree(checkout.package),
        lambda checkout: (checkout.package / "__init__.py").unlink(),
        lambda checkout: (checkout.package / "__init__.py").write_text("pa"),
        Checkout.move_environment,
        Checkout.uninstall_python,
    ],
)
def test_a_damaged_or_moved_environment_is_mended(checkout, damage):
    checkout.prepare()
    damage(checkout)
    assert [checkout.prepare(), checkout.prepare()] == [True, False]
    assert environment.succeeds([checkout.environment.python, "-c", "import package"])


def test_new_requirements_are_added_to_what_is_there(checkout):
    checkout.prepare()
    (own := checkout.package.with_name("own.py")).touch()
    assert not checkout.prepare()
    (checkout.root / LOCK).write_text("rich==15")
    assert checkout.prepare()
    assert own.exists()


def test_the_game_is_installed_from_pips_mirror_in_the_locked_versions_or_else_in_any(tmp_path, monkeypatch):
    def pretend(command):
        if "--target" in command:
            programs = Path(command[command.index("--target") + 1], "bin")
            programs.mkdir()
            for name in ("uv", "uv.exe"):
                (programs / name).touch()
        if "pyproject.toml" in command:
            installs.append(command)
            return subprocess.CompletedProcess(command, int(LOCK in command), "No wheel")
        (tmp_path / ".venv-play").mkdir(exist_ok=True)
        return subprocess.CompletedProcess(command, 0, "Looking in indexes: https://a.example/simple, b")

    installs = []
    for name in ("pyproject.toml", LOCK):
        (tmp_path / name).touch()
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "run", pretend)
    monkeypatch.setattr(Environment, "activate", lambda self: self)
    environment.for_playing()
    assert [(LOCK in it, "https://a.example/simple" in it) for it in installs] == [
        (True, True),
        (False, True),
    ]


def test_npm_runs_once_for_each_lock_file_and_never_takes_a_developers_tools_away(tmp_path, monkeypatch):
    def npm(command):
        asked.append(command[2])
        return subprocess.CompletedProcess(command, int(lock.read_text() == "offline"), "No route")

    asked, lock = [], tmp_path / "package-lock.json"
    for name, value in {"ROOT": tmp_path, "_PACKAGES": tmp_path, "run": npm}.items():
        monkeypatch.setattr(node, name, value)
    for text, dev in (("1", False), ("1", False), ("1", True), ("1", False), ("2", False)):
        lock.write_text(text)
        node.packages(dev=dev)
    assert asked == ["--omit=dev", "--include=dev", "--include=dev"]
    lock.write_text("offline")
    with pytest.raises(SetupError, match=r"No route\n\n.*internet connection"):
        node.packages(dev=False)


def test_windows_is_told_a_command_with_which_its_launcher_ignores_the_first_line():
    """With no version named, older launchers look for python3.exe, and find the one that opens the Store."""
    pages = [ROOT / "play", *ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert {*re.findall(r"(?<![.\w])py (\S* ?)(?:play|check|site)\b", text)} == {"-3 "}


def test_a_python_that_is_too_old_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(launch, "OLDEST_PYTHON", (9, 0))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="1"):
        launch.launch(lambda: 0)
    assert "needs Python 3.11 or later" in capsys.readouterr().err


def test_a_program_that_cannot_be_installed_is_explained(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match=r"sudo apt install xvfb\n.*\n.*X server"):
        system.provide([system.XVFB])


def test_the_scripts_need_only_the_standard_library():
    code = "import scripts.checks, scripts.static_site"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "stages", "for_pytest"),
    [
        ("", "mypy ruff imports biome tsc vitest actionlint tests", ""),
        ("lint", "mypy ruff imports biome tsc vitest actionlint", ""),
        ("tsc ruff", "ruff tsc", ""),
        ("tests/cli -k ruff", "tests", "tests/cli -k ruff"),
    ],
)
def test_arguments_narrow_the_check(arguments, stages, for_pytest):
    assert checks.choose(arguments.split()) == (stages.split(), for_pytest.split())


def test_every_stage_runs_and_every_failure_is_named(monkeypatch, capsys):
    def stage(code):
        return lambda _: [[sys.executable, "-S", "-c", code]]

    linters = {
        "one": stage("raise OSError('first')"),
        "two": stage(""),
        "three": lambda _: [["no-such-tool"]],
    }
    monkeypatch.setattr(checks, "_LINTERS", linters)
    monkeypatch.setattr(checks, "for_checking", lambda: None)
    assert checks.check(["two"]) == 0
    assert checks.check(["lint"]) == 1
    out = capsys.readouterr().out
    assert "first" in out
    assert out.endswith("Failed: one, three.\n")


def test_the_lock_file_fits_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = [*project["project"]["optional-dependencies"].values(), *project["dependency-groups"].values()]
    groups.remove(project["dependency-groups"]["bench"])
    locked = re.findall(r"^([\w.-]+)==(\S+)", (ROOT / LOCK).read_text(encoding="utf-8"), re.MULTILINE)
    for line in (line for group in (project["project"]["dependencies"], *groups) for line in group):
        if isinstance(line, dict):  # names another group
            continue
        wanted = Requirement(line)
        versions = [version for name, version in locked if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"{line}: run ./check --lock"


def test_no_lock_file_names_a_registry():
    assert "://" not in (ROOT / LOCK).read_text(encoding="utf-8")
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")


def test_the_lock_file_asks_python_3_15_for_no_open_spiel_which_has_no_wheel_there():
    (line,) = re.findall(r"^open-spiel==.*", (ROOT / LOCK).read_text(encoding="utf-8"), re.MULTILINE)
    marker = Requirement(line).marker
    assert marker is not None
    assert [marker.evaluate({"python_full_version": it}) for it in ("3.14.0", "3.15.0")] == [True, False]


def test_the_build_targets_the_browsers_that_the_manual_names():
    manual, build = ((ROOT / it).read_text(encoding="utf-8") for it in ("docs/phone.md", "vite.config.ts"))
    named = re.findall(r"(safari|chrome|firefox) ([\d.]+)", re.findall("we expect .*", manual.lower())[0])
    assert dict(named) == dict(re.findall(r'"(safari|chrome|firefox)([\d.]+)"', build))
    assert int(dict(named)["chrome"]) >= 112, "Pyodide needs it"
