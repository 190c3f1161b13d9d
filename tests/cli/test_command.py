"""The command as a whole, and `--set`."""

import codecs
import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import boopuff
from boopuff.cli.settings import read_settings
from boopuff.games import GAMES

HOUSE = boopuff.new_game("hubi", seed=2).reveal()["house"]
TRACK = ["start", "wood", "start", "brick", "start", "wolf"]
SAVED_AS = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "capitals": lambda text: f"\n {text.upper()} \n".encode(),
}


def test_help_names_every_command(run):
    ran = run("--help")
    assert ran.code == 0
    assert all(name in ran.out for name in ("serve", "play", "replay", "simulate", "solve"))


def test_the_version(run):
    assert run("--version") == (0, f"boopuff {version('boopuff')}\n", "")


def test_a_misspelt_command_is_told_the_right_one(run):
    ran = run("plya hubi")
    assert ran.code == 2
    assert "'play'" in ran.err


def test_no_command_opens_the_game_with_the_options_of_serve(run, monkeypatch):
    opened = []
    monkeypatch.setattr("boopuff.cli.serve.open_game", lambda **options: opened.append(options))
    assert run("").code == run("--port 0 --lan").code == 0
    assert [(options["port"], options["lan"]) for options in opened] == [(4824, False), (0, True)]


def test_the_server_does_not_wait_for_the_other_commands_to_load():
    code = "import sys, boopuff.cli as c; c._app(['serve']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"rich", "numpy", "boopuff.lab", "boopuff.cli.play"} & {*loaded.split()}


def test_a_value_is_json_else_text():
    flags = ["level=2", " Bonus-Moves = true", "players=red,green", 'head_start={"red": 2}', "midnight=null"]
    assert read_settings(flags) == {
        "level": 2,
        "bonus_moves": True,
        "players": "red,green",
        "head_start": {"red": 2},
        "midnight": None,
    }


@pytest.mark.parametrize("value", ["blue,red", "blue red", "Blue, RED", '["blue", "red"]'])
def test_a_list_takes_commas_or_spaces(value):
    assert boopuff.new_game("huff", **read_settings([f"players={value}"])).players == ["blue", "red"]


@pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("mark", ["", "@"])
def test_a_house_and_a_track_can_be_files(encode, mark):
    Path("my house.txt").write_bytes(encode(HOUSE))
    Path("track").write_bytes(encode(",\n".join(TRACK)))
    assert boopuff.new_game("hubi", **read_settings([f"house={mark}my house.txt"])).reveal()["house"] == HOUSE
    assert (
        boopuff.new_game("huff", **read_settings([f"board={mark}track"])).view()["options"]["board"] == TRACK
    )


def test_a_house_and_the_longest_track_can_be_typed_out():
    long = [*TRACK, *["straw"] * 994]
    assert read_settings([f"house={HOUSE}"]) == {"house": HOUSE}
    assert read_settings([f"board={' '.join(long)}"]) == {"board": " ".join(long)}
    assert read_settings([f"board={json.dumps(TRACK)}"]) == {"board": TRACK}


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("play", "boopuff play hubi or boopuff play huff"),
        ("play hubbi", "Did you mean 'hubi'?"),
        ("play hubi --level 4", "from 1 to 3"),
        ("play hubi --seed x", "whole number"),
        ("play hubi --players red,gren", "Did you mean 'green'?"),
        ("play hubi --set level", "OPTION=VALUE"),
        ("play hubi --set levle=2", "Did you mean 'level'?"),
        ("play hubi --level 1 --set level=2", "given twice"),
        ("play hubi --set house=missing.txt", "'missing.txt': no such file"),
        ("play hubi --set house=@.", "not a folder"),
        ("play hubi --set house=large", "larger than the 1 MB"),
        ("play huff --set board=picture", "not a text file"),
        ("play hubi --language xx", "en, de, fr or it"),
        ("play hubi --bot blue=child", "Choose red or green"),
        ("play hubi --bot red=exprt", "Did you mean 'expert'?"),
        ("play hubi --bot red=child --bot RED=expert", "Two bots"),
        ("play hubi --save missing/game.json", "Check its name and its folder"),
        ("play hubi --resume huff.json", "This record is of huff"),
        ("play --resume huff.json --level 2", "keeps its options"),
        ("replay missing.json", "no such file"),
        ("replay picture", "not a text file"),
        ("replay huge", "larger than the 16 MB"),
        ("replay newer.json", "format 99"),
        ("replay damaged.json", "step 1 is 'fly'"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause_and_the_cure(run, command, words):
    record = boopuff.new_game("huff").record()
    for name, change in {"huff": {}, "newer": {"format": 99}, "damaged": {"steps": ["fly"]}}.items():
        Path(f"{name}.json").write_text(json.dumps(record | change))
    Path("picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r")
    for name, size in {"large": 1_000_001, "huge": 16_000_001}.items():
        with Path(name).open("wb") as file:
            file.truncate(size)
    ran = run(command)
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_a_record_survives_another_programs_way_of_writing_json():
    game = boopuff.new_game("hubi", seed=2)
    game.play("help")
    record = game.record()
    rewritten = record | {
        "format": 1.0,
        "seed": 2.0,
        "steps": [f" {step.upper()} " for step in record["steps"]],
    }
    assert boopuff.load(json.dumps(rewritten)).record() == record
    with pytest.raises(boopuff.BoopuffError, match="'seed'"):
        boopuff.load(record | {"seed": 1e30})


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command",
    ["replay game.json", "simulate huff --games 1 --json", "simulate huff --games 1", "play huff", "--help"],
)
def test_output_to_a_full_disk_is_one_line(run, monkeypatch, command):
    Path("game.json").write_text(json.dumps(boopuff.new_game("huff").record()))
    # Closing the file writes what is left in it, as the interpreter's exit would.
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        ran = run(command)
    assert (ran.code, ran.err.count("\n")) == (2, 1)
    assert "Cannot write the output: no space left on device" in ran.err


@pytest.mark.parametrize("command", ["play", "simulate", "compare"])
def test_the_help_describes_every_option(run, command):
    words = " ".join(run(f"{command} --help").out.split())
    assert "level=1..3: the number of magic doors (default 1)" in words
    assert all(f"{option.name}=" in words for game in GAMES.values() for option in game.options)
