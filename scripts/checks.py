"""`./check`: every stage runs, whatever fails, and the last lines name those that did."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from scripts import node, system
from scripts.environment import LOCK, Command, Environment, for_checking, run
from scripts.launch import ROOT, SetupError

USAGE = """\
./check                     everything
./check --quick             the linters, and the tests that are not slow and need no browser
./check ruff mypy           some stages, of: {stages}
./check lint                all but the tests
./check tests/cli -k save   some tests: other arguments go to pytest
./check --lock              writes requirements.lock again, after a change to pyproject.toml"""

_FOR_TESTS = (system.CHROMIUM, system.WEBKIT, system.XVFB, system.NGINX, system.OPENSSL)


class Outcome(NamedTuple):
    stage: str
    #: 'ok', 'FAILED' or 'skipped'.
    verdict: str
    seconds: float
    output: str


class UnavailableError(Exception):
    """A tool that no package we rely on provides. Its stage is skipped, and says so."""


def _node(program: str, *arguments: str) -> list[Command]:
    return [node.tool(program, *arguments)]


def _actionlint(tools: Environment) -> list[Command]:
    if program := system.actionlint(tools.folder / "actionlint"):
        return [[program, *sorted((ROOT / ".github" / "workflows").glob("*.yml"))]]
    raise UnavailableError("actionlint is not on the path. It is in conda-forge and Homebrew.")


_LINTERS: dict[str, Callable[[Environment], list[Command]]] = {
    "mypy": lambda tools: [[tools.python, "-m", "mypy"]],
    "ruff": lambda tools: [[tools.program("ruff"), "check"], [tools.program("ruff"), "format", "--check"]],
    "imports": lambda tools: [[tools.program("lint-imports")]],
    "biome": lambda _: _node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings", "--colors=off"),
    "tsc": lambda _: [
        command
        for project in (ROOT / "tsconfig.json", *sorted(ROOT.glob("tsconfig.*.json")))
        for command in _node("typescript/bin/tsc", "--project", project.name)
    ],
    "vitest": lambda _: _node("vitest/vitest.mjs", "run"),
    "actionlint": _actionlint,
}


def check(arguments: Sequence[str]) -> int:
    if {"-h", "--help"} & {*arguments}:
        print(USAGE.format(stages=", ".join([*_LINTERS, "tests"])))
        return 0
    if "--lock" in arguments:
        return _lock()
    quick = "--quick" in arguments
    stages, for_pytest = choose([word for word in arguments if word != "--quick"])
    tools = for_checking()
    # The linters use the core that is idle while the first tests wait for the page and the site to be built.
    with ThreadPoolExecutor(1 if "tests" in stages else os.cpu_count()) as pool:
        linted = pool.map(partial(_lint, tools), [stage for stage in stages if stage in _LINTERS])
        tested = [_test(tools, for_pytest, quick=quick)] if "tests" in stages else []
        outcomes = [*linted, *tested]
    for outcome in outcomes:
        if outcome.output:
            print(f"== {outcome.stage}: {outcome.verdict}\n{outcome.output}".rstrip())
    print()
    for outcome in outcomes:
        print(f"{outcome.stage:<11}{outcome.verdict:<8}{outcome.seconds:4.0f} s")
    failed = [outcome.stage for outcome in outcomes if outcome.verdict == "FAILED"]
    print(f"Failed: {', '.join(failed)}." if failed else "All is well.")
    return 1 if failed else 0


def choose(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The stages that the leading arguments name, and the other arguments, which are for pytest."""
    named, rest = set(), [*arguments]
    while rest and rest[0] in (*_LINTERS, "lint", "tests"):
        word = rest.pop(0)
        named |= {*_LINTERS} if word == "lint" else {word}
    if rest:
        named.add("tests")
    return [stage for stage in (*_LINTERS, "tests") if stage in named or not named], rest


def _lint(tools: Environment, stage: str) -> Outcome:
    started = time.monotonic()
    try:
        failures = [done for done in map(run, _LINTERS[stage](tools)) if done.returncode]
        verdict, output = "FAILED" if failures else "ok", "".join(done.stdout for done in failures)
    except SetupError as error:
        verdict, output = "FAILED", str(error)
    except UnavailableError as error:
        verdict, output = "skipped", str(error)
    return Outcome(stage, verdict, time.monotonic() - started, output)


def _test(tools: Environment, arguments: Sequence[str], *, quick: bool) -> Outcome:
    print("== tests", flush=True)
    started, complaints = time.monotonic(), []
    for provide in (node.packages, partial(system.provide, () if quick else _FOR_TESTS)):
        try:
            provide()
        except SetupError as error:
            complaints.append(str(error))
    # One more than there are cores, since a test often waits for a browser's frame or a server.
    workers = str((os.cpu_count() or 1) + 1)
    cores = [] if "--pdb" in arguments else ["--numprocesses", workers, "--dist", "worksteal"]
    selection = ["-m", "not browser and not slow"] if quick else []
    code = subprocess.call(
        [tools.python, "-m", "pytest", "-q", "-ra", *cores, *selection, *arguments],
        cwd=ROOT,
    )
    # The other tests have still run, and the cure comes last, where it is seen.
    for complaint in complaints:
        print(complaint)
    return Outcome("tests", "FAILED" if code else "ok", time.monotonic() - started, "")


def _lock() -> int:
    """Keeps the versions that still fit. The file names no registry, so any mirror serves it."""
    tools = Environment(ROOT / ".venv")
    uv = (tools if tools.program("uv").exists() else for_checking()).program("uv")
    compile_all = "pip compile pyproject.toml --universal --all-extras --group dev --python-version 3.11"
    output = ["--output-file", LOCK, "--no-annotate", "--custom-compile-command", "./check --lock"]
    return subprocess.call([uv, *compile_all.split(), *output, "--quiet"], cwd=ROOT)
