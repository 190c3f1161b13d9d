"""Whatever a family can be refused is said in each language, with its facts."""

import ast
import json
import pickle
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import boopuff
from boopuff import speech
from boopuff import table as tables
from boopuff.games import GAMES
from boopuff.games.huff.rules.building import PARSED_ACTIONS
from boopuff.speech.catalogues import source
from scripts.page import WEB
from tests.rules.staging import ONE_DOOR

PACKAGE = Path(boopuff.__file__).parent
#: Only a program that speaks to a table wrongly, or after leaving it, meets these.
FOR_PROGRAMS = {"bad_history", "bad_command", "id_reused", "closed"}
THREE_STARTS = "start start start "
SET_UPS = [
    *(("hubi", {"players": team}) for team in ("red", "red red", "red pink", "red yellow", 7)),
    *(
        ("hubi", {name: "x"})
        for name in ("level", "chips", "midnight", "help_chance", "seed", "house", "lvl")
    ),
    ("hubi", {"level": 1, "Level": 2}),
    ("hubi", {"house": ONE_DOOR, "level": 2}),
    ("hubi", {"house": b"\x81\x00\x00"}),
    *(("hubi", {"house": ONE_DOOR.replace(".", sign)}) for sign in ("x", "#", "")),
    *(("huff", {"head_start": given}) for given in ("2", "red:9", "red:4 yellow:3", "blue:1")),
    *(("huff", {"board": given}) for given in ("wod", "wood", THREE_STARTS, THREE_STARTS * 400)),
]


def calls_in(*layers):
    for file in (file for layer in layers for file in (PACKAGE / layer).rglob("*.py")):
        yield from (
            node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)
        )


def texts_in(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@cache
def keys_in_the_source():
    """Every `key=`, and the page's own codes. Up to `table/`, also the code of an error that has no key."""
    keys = set()
    for call in calls_in("core", "games", "speech", "table"):
        named = [word.value for word in call.keywords if word.arg == "key"]
        is_error = getattr(call.func, "id", "") == "BoopuffError"
        keys |= texts_in(named or ((call.args[2:3] or call.args[:1]) if is_error else ()))
    for call in calls_in("cli", "lab"):
        keys |= texts_in(word.value for word in call.keywords if word.arg == "key")
    for file in WEB.rglob("*.ts"):
        keys |= {*re.findall(r'(?:\brefusal\(|\bcode: )"([a-z_.]+)"(?!, key)', file.read_text("utf-8"))}
    return keys


def refused(game, options):
    with pytest.raises(boopuff.BoopuffError) as caught:
        tables.create(game, options)
    return caught.value


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_every_refusal_in_the_source_is_written_in_the_language(language):
    keys, labels = keys_in_the_source(), source(language)["labels"]
    assert {
        "not_whole",
        "house_sign",
        "seat_taken",
        "ambiguous",
        "load_failed",
        "bad_code.newer",
        *FOR_PROGRAMS,
    } <= keys
    assert {key for key in keys - FOR_PROGRAMS if f"refusal.{key}" not in labels} == set()


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_a_refused_set_up_names_its_option_and_fills_every_hole(game, options):
    error = refused(game, options)
    assert error.values.get("option") in options or error.code == "unknown_option"
    said = {speech.explain(error, language) for language in speech.LANGUAGES}
    assert len(said) == len(speech.LANGUAGES)
    assert not any("{" in text for text in said)
    assert json.loads(json.dumps(error.to_json())) == pickle.loads(pickle.dumps(error)).to_json()


def test_a_refusal_uses_the_names_on_the_screen():
    error = refused("huff", {"board": "Start Holz Ziegl"})
    assert (
        speech.explain(error, "de") == "Feld 3 ist „Ziegl“. Möglich ist Start, Stroh, Holz, Ziegel oder Wolf."
    )
    assert speech.explain(refused("hubi", {"patience": 0}), "de").startswith("Hubis Geduld: ")


def test_a_move_that_is_not_allowed_is_told_its_own_cause_in_each_language():
    said, rng = {}, Random(1)
    for options in ({}, {"players": "red yellow blue", "older_players": True, "play_on": True}):
        game = boopuff.new_game("huff", seed=1, **options)
        while not game.over:
            for action in sorted({*PARSED_ACTIONS, "remove brick door"} - {*game.legal_actions()}):
                with pytest.raises(boopuff.BoopuffError) as caught:
                    game.play(action)
                if caught.value.key not in said:
                    said[caught.value.key] = [speech.explain(caught.value, each) for each in speech.LANGUAGES]
            game.play(rng.choice(game.legal_actions()))
    texts = [text for causes in said.values() for text in causes]
    assert (len(said), len({*texts})) == (15, len(texts))
    assert [text for text in texts if re.search("[{_]", text)] == []
    assert "Das Kronenschwein spielt nicht mit." in said["pig_not_playing"]


def test_what_was_typed_stays_text():
    assert "“{choices}”" in speech.explain(refused("hubi", {"players": "red {choices}"}), "en")


@pytest.mark.parametrize("game", GAMES)
def test_every_option_but_the_team_has_a_name_for_its_refusals(game):
    labels = speech.catalogue("en")["labels"]
    assert [option.name for option in GAMES[game].options[1:] if f"option.{option.name}" not in labels] == []
