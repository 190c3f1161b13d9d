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
from boopuff.games.hubi.rules.house_text import SIGN_OF
from boopuff.games.huff.rules.building import PARSED_ACTIONS
from boopuff.speech.catalogues import source
from scripts.page import WEB
from tests.rules.staging import ONE_DOOR

PACKAGE = Path(boopuff.__file__).parent
#: Only a program that speaks to a table wrongly meets these.
FOR_PROGRAMS = {"bad_history", "bad_command", "id_reused", "wrong_method"}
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


def text_of(nodes):
    return next((node.value for node in nodes if isinstance(node, ast.Constant)), None)


def python_refusals():
    """Each key, with the values that are sent with it; None where a helper adds some."""
    for file in PACKAGE.rglob("*.py"):
        layer = file.relative_to(PACKAGE).parts[0]
        reach_the_page = {"server": ["HttpError"], "cli": [], "lab": [], "files.py": []}
        errors = reach_the_page.get(layer, ["BoopuffError"])
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                name, values = getattr(call.func, "id", ""), {word.arg for word in call.keywords}
                key = text_of(word.value for word in call.keywords if word.arg == "key")
                if name in errors and "key" not in values:
                    given = call.args[name == "HttpError" :]
                    key = text_of(given[2:3] or given[:1])
                if key:
                    yield key, values if name in errors and None not in values else None


def page_refusals():
    """Each key that the page makes itself, with the words that follow it, among which are its values."""
    made = r'(?:\b[rR]efus(?:al|ed?)\(\s*|\bcode: )"([a-z_.]+)"(?!, key)(?=([^;]*))'
    for file in WEB.rglob("*.ts"):
        if "test" not in file.name:
            for key, rest in re.findall(made, file.read_text("utf-8")):
                yield key, {*re.findall(r"\w+", rest)}


@cache
def refusals():
    return [*python_refusals(), *page_refusals()]


def holes(text):
    return {*re.findall(r"\{(\w+)\}", text)}


def refused(game, options):
    with pytest.raises(boopuff.BoopuffError) as caught:
        tables.create(game, options)
    return caught.value


def test_the_refusals_of_every_layer_are_found():
    some = {"not_whole", "house_sign", "seat_taken", "ambiguous", "no_token", "stale_item", "load_failed"}
    assert some | FOR_PROGRAMS <= {key for key, _ in refusals()}


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_every_refusal_in_the_source_is_written_in_the_language_and_sent_with_its_values(language):
    labels, english = source(language)["labels"], source("en")["labels"]
    wanted = [(f"refusal.{key}", values) for key, values in refusals() if key not in FOR_PROGRAMS]
    assert {key for key, _ in wanted if key not in labels} == set()
    assert {key for key, values in wanted if values is not None and holes(labels[key]) - values} == set()
    assert {key for key, _ in wanted if holes(labels[key]) != holes(english[key])} == set()


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_no_refusal_has_a_programmer_s_word_and_each_for_size_names_its_limit(language):
    texts = {key: text for key, text in source(language)["labels"].items() if key.startswith("refusal.")}
    assert [key for key, text in texts.items() if re.search(r"(?i)token|json|http|bearer", text)] == []
    sizes = [key for key in texts if re.search("too_(large|long)", key)]
    assert len(sizes) > 3
    assert [key for key in sizes if not holes(texts[key]) & {"most", "megabytes"}] == []


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_the_legend_of_a_typed_house_and_its_refusal_use_the_letters_that_a_house_is_written_in(language):
    labels = source(language)["labels"]
    legend = {*re.findall(r"(?:^|, )(\S) ", labels["option.house.about"])} - {"o"}
    assert legend == {*re.findall(r"(\S) \(", labels["refusal.house_sign"])} == {*SIGN_OF.values()}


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


@pytest.mark.parametrize(
    ("language", "key", "words"),
    [
        # "Personne" alone means nobody.
        ("fr", "setup.seat.human", "Humain"),
        ("en", "table.no_take_back", "A robot\N{RIGHT SINGLE QUOTATION MARK}s move counts too"),
        ("en", "settings.voice.install.apple", "Do not download"),
    ],
)
def test_a_label_that_could_mislead_says_what_is_true(language, key, words):
    assert words in source(language)["labels"][key]
