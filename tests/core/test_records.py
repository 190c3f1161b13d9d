"""Records. The samples are kept as they were saved, and must open in every release."""

import json
from pathlib import Path

import pytest

import boopuff
from boopuff.core.engine.chance import draws

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(game):
    return json.loads((SAMPLES / f"record-1-{game}.json").read_text())


def refusal(record):
    with pytest.raises(boopuff.BoopuffError) as caught:
        boopuff.load(record)
    return caught.value


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_a_record_in_format_1_tells_the_game_that_it_always_told(name):
    told = [json.loads(line) for line in (SAMPLES / f"events-{name}.jsonl").read_text().splitlines()]
    game = boopuff.load(sample(name))
    assert game.winners
    for event, then in zip(game.events, told, strict=True):
        assert event.to_json().items() >= then.items()


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_a_record_in_format_1_goes_on_with_the_draws_that_it_always_had(name):
    record = sample(name)
    game = boopuff.load(record | {"steps": []})
    while not game.over:
        game.play(record["steps"][len(game.record()["steps"])])
    assert game.record()["steps"] == record["steps"]


def test_draws_are_spread_evenly():
    sixes = sum(draw * 6 >> 32 == 5 for block in range(300) for draw in draws(1, block))
    assert sixes / (300 * 128) == pytest.approx(1 / 6, abs=0.01)


def test_a_record_holds_every_option_with_its_resolved_value():
    options = boopuff.new_game("hubi", level=2).record()["options"]
    assert options.keys() >= {"help_chance", "precise_chance", "free_tip_chance", "patience", "guard"}
    assert options["midnight"] > 0


def test_a_long_seed_survives_a_reader_with_floating_point_numbers():
    record = json.loads(json.dumps(boopuff.new_game("huff", seed=2**100 + 1).record()), parse_int=float)
    assert int(record["seed"]) == 2**100 + 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_file_opens_however_windows_saved_it(encoding):
    saved = json.dumps(sample("hubi"), indent=2).replace("\n", "\r\n").encode(encoding)
    assert boopuff.load(saved).record() == boopuff.load(sample("hubi")).record()


def test_a_newer_format_is_refused_by_name():
    error = refusal({"format": 2, "anything": "else"})
    assert (error.code, "format 2" in error.message) == ("newer_format", True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": None}, "not a boopuff record"),
        ({"seed": None}, "'seed' is missing"),
        ({"options": []}, "'options' is missing or is not an object"),
        ({"steps": "roll"}, "'steps' is missing or is not a list"),
        ({"steps": ["roll", "die 7"]}, "step 2 is 'die 7'"),
        ({"steps": [["roll"]]}, "step 1 is ['roll']"),
        ({"steps": [*sample("huff")["steps"], "roll"]}, "the game is over"),
    ],
)
def test_a_damaged_record_is_refused_with_the_place(change, words):
    error = refusal(sample("huff") | change)
    assert (error.code, words in error.message) == ("bad_record", True)


@pytest.mark.parametrize(
    "record", [None, 7, [], "", '{"format": 1, ', "[" * 100_000], ids=lambda r: repr(r)[:9]
)
def test_what_is_no_record_is_refused(record):
    assert refusal(record).code == "bad_record"


@pytest.mark.parametrize("file", [b"", b"\xef\xbb\xbf\r\n"])
def test_an_empty_file_is_called_empty(file):
    with pytest.raises(boopuff.BoopuffError, match="it is empty"):
        boopuff.load(file)


def test_a_record_over_the_limit_is_refused_unread():
    assert refusal(b" " * (17 * 2**20)).code == "record_too_large"


def test_a_path_is_opened_and_a_files_name_is_recognised(tmp_path):
    record, file = boopuff.new_game("huff", 1).record(), tmp_path / "my game.json"
    file.write_text(json.dumps(record), "utf-8-sig")
    assert boopuff.load(file).record() == record
    with pytest.raises(boopuff.BoopuffError, match=r"Cannot read the record .*no such file"):
        boopuff.load(tmp_path / "other.json")
    for name in (str(file), "game.json", "~/game", r"C:\games\one.json"):
        with pytest.raises(boopuff.BoopuffError, match=r"looks like a file's name.*Path\("):
            boopuff.load(name)
