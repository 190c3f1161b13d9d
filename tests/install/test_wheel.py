"""A wheel built here, in a new environment outside the checkout, is the whole product.

It runs on the lowest versions that pyproject.toml allows, since all other tests run on the locked ones.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import httpx
import pytest
from websockets.sync.client import connect

import boopuff
from scripts.environment import Environment
from scripts.launch import ROOT

PACKAGE = ROOT / "src" / "boopuff"


def call(*command, **how):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", timeout=900, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def outside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("BOOPUFF_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    return tmp_path


def install(folder):
    """By way of the source archive, so that this is proved whole too."""
    uv = shutil.which("uv", path=sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"])
    assert uv, "uv is missing. ./check installs it."
    call(uv, "build", "--python", sys.executable, "--out-dir", folder / "dist", ROOT)
    (wheel,) = (folder / "dist").glob("*.whl")
    environment = Environment(folder / "environment")
    call(uv, "venv", "--python", sys.executable, environment.folder)
    # What those need in turn is as new as can be, as it would be for a user.
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:", "-r", ROOT / "pyproject.toml"]
    call(uv, "pip", "install", "--python", environment.python, *lowest, wheel)
    return wheel, environment.program("boopuff")


def play_over_http(client, name, folder):
    """Copies a bot's whole game, move for move."""
    record = json.loads((folder / f"{name}.json").read_text())
    made = client.post("/api/tables", json={"game": name, "options": {"seed": 1, "quick": True}}).json()
    table, headers = f"/api/tables/{made['id']}", {"authorization": f"Bearer {made['token']}"}
    game, state = boopuff.new_game(name, seed=1, quick=True), client.get(table, headers=headers).json()
    while not game.over:
        action = record["steps"][len(game.record()["steps"])]
        game.play(action)
        move = {"id": str(state["version"]), "version": state["version"], "action": action}
        state = client.post(f"{table}/moves", json=move, headers=headers).raise_for_status().json()
    assert state["view"] == game.view()
    assert state["view"]["winners"]
    with connect(str(client.base_url.copy_with(scheme="ws", path=f"{table}/socket")), proxy=None) as live:
        live.send(json.dumps({"token": made["token"]}))
        assert json.loads(live.recv(60))["update"]["view"] == game.view()


# One test, so that only one of the test processes installs.
@pytest.mark.slow
def test_the_wheel_holds_everything_and_plays_both_games(outside):
    wheel, command = install(outside)

    files = [file for file in PACKAGE.rglob("*") if file.is_file() and "__pycache__" not in file.parts]
    with zipfile.ZipFile(wheel) as archive:
        held = set(archive.namelist())
    assert {file.relative_to(PACKAGE.parent).as_posix() for file in files} <= held
    assert {"boopuff/py.typed", "boopuff/page/index.html", "boopuff/page/licences.txt"} <= held

    for name in ("hubi", "huff"):
        call(command, "play", name, "--seed=1", "--set=quick=true", "--bot=child", f"--save={name}.json")
        assert boopuff.load((outside / f"{name}.json").read_bytes()).winners

    assert "simulate" in call(command, "--help")
    assert "--public-url" in call(command, "serve", "--help")
    assert json.loads(call(command, "simulate", "huff", "--games=2", "--workers=1", "--json"))["games"] == 2
    missing = subprocess.run([command, "solve", "huff"], capture_output=True, text=True)
    assert (missing.returncode, missing.stderr.count("\n")) == (2, 1)
    assert "[lab]" in missing.stderr

    with subprocess.Popen([command, "serve", "--port=0"], stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                clip = next(iter(client.get("/clips/en/index.json").json().values()))[0][0]
                assets = re.findall(r'"\./(assets/[^"]+)"', client.get("/").text)
                assert assets
                for page in (
                    "compass",
                    "wolf",
                    *assets,
                    f"clips/en/{clip}",
                    "speech/de.json",
                    "openapi.json",
                ):
                    assert client.get(f"/{page}").raise_for_status().content
                assert "Kokoro" in client.get("/licences.txt").text
                play_over_http(client, "hubi", outside)
                play_over_http(client, "huff", outside)
        finally:
            server.kill()
