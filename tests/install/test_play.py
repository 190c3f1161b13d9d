"""`./play` itself, from a first start. Like a family's, it downloads what the game needs."""

import os
import shutil
import subprocess
import sys

import pytest

import boopuff
from scripts.environment import LOCK
from scripts.launch import ROOT


@pytest.mark.slow
def test_play_sets_itself_up_once_and_needs_no_pth_file_and_no_node(tmp_path):
    checkout = tmp_path / "Jürgens Spiele"
    for folder in ("scripts", "src", "web"):
        unwanted = shutil.ignore_patterns("page", "*.mp3", "__pycache__")
        shutil.copytree(ROOT / folder, checkout / folder, ignore=unwanted)
    for file in ("play", "pyproject.toml", LOCK, "LICENSE", "vite.config.ts", *ROOT.glob("package*.json")):
        shutil.copy(ROOT / file, checkout)
    path = os.pathsep.join(it for it in os.get_exec_path() if not shutil.which("node", path=it))

    def play(*arguments):
        environ = os.environ | {"PATH": path, "PYTHONPATH": "", "PYTHONIOENCODING": "utf-8"}
        command = [sys.executable, checkout / "play", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environ, capture_output=True, encoding="utf-8")

    first = play("--version")
    assert (first.returncode, first.stdout) == (0, f"boopuff {boopuff.__version__}\n"), first.stderr
    assert (checkout / "src/boopuff/page/index.html").exists()
    assert [*checkout.rglob("*.pth")] == []

    second = play("solve", "huff")
    assert (second.returncode, second.stderr.count("\n")) == (2, 1), second.stderr
    assert f"{checkout}[lab]" in second.stderr
