import json
from pathlib import Path

import pytest

from boopuff import speech
from scripts.voices.cast import CASTS, CLIPS, MAX_BYTES, is_tip, wanted
from scripts.voices.judge import Judge, share_out, words

CURE = "Make the clips again, as docs/voices.md says."


def index_of(language):
    return json.loads((CLIPS / language / "index.json").read_text("utf-8"))


@pytest.mark.parametrize("language", CASTS)
def test_every_wording_has_its_own_fresh_clip(language):
    made = {key: [file for file, _ in wordings] for key, wordings in index_of(language).items()}
    assert made == {
        key: [clip.file for clip in clips] for key, clips in wanted(language, CASTS[language]).items()
    }, CURE


@pytest.mark.parametrize("folder", sorted(filter(Path.is_dir, CLIPS.iterdir())), ids=lambda it: it.name)
def test_a_folder_holds_its_clips_and_nothing_else(folder):
    listed = {file for wordings in index_of(folder.name).values() for file, _ in wordings}
    assert {path.name for path in folder.iterdir()} == listed | {"index.json"}, CURE
    assert all((folder / file).read_bytes()[:1] == b"\xff" for file in listed), (
        "Each begins with an MP3 frame."
    )
    assert sum(path.stat().st_size for path in folder.iterdir()) <= MAX_BYTES


def test_a_clip_is_stale_when_its_words_or_its_recipe_change():
    clip = wanted("en", CASTS["en"])["hubi.moved"][0]
    assert clip._replace(text="Boo!").file != clip.file
    assert clip._replace(recipe=clip.recipe._replace(pitch=100)).file != clip.file


def test_every_character_sounds_unlike_the_others():
    voices = speech.catalogue("en")["voices"]
    assert len({voice["pitch"] for voice in voices.values()}) == len(voices)
    assert len({recipe.reader for recipe in CASTS["en"].values()}) == len(voices)
    for cast in CASTS.values():
        assert cast.keys() == voices.keys()
        assert len(set(cast.values())) == len(voices)


@pytest.mark.parametrize("speaker", ["narrator", "owl", "bat", "toad", "centipede"])
def test_english_tips_are_given_slowly(speaker):
    lines, index = speech.catalogue("en")["lines"], index_of("en")
    tips = [key for key, line in lines.items() if is_tip(key) and line["voice"] == speaker]
    minutes = sum(seconds for key in tips for _, seconds in index[key]) / 60
    assert sum(len(words(text)) for key in tips for text in lines[key]["texts"]) / minutes < 168


def test_the_lines_of_an_ordinary_turn_are_short():
    index = index_of("en")
    frequent = ("hubi.turn.", "hubi.pass.", "hubi.stop.", "huff.turn.", "huff.rolled.", "huff.took.")
    seconds = [length for key in index if key.startswith(frequent) for _, length in index[key]]
    assert sum(seconds) / len(seconds) < 2.5
    assert max(seconds) < 4


@pytest.mark.parametrize(
    ("heard", "understood"),
    [
        ("A magic door hides between a white owl and a black bat.", True),
        ("the magic door hides between a white owl, and a black bat", True),
        ("A magic door hides between a white owl and a black cat.", False),
        ("A magic door hides between a black owl and a white bat.", False),
        ("White owl, black bat.", False),
        ("", False),
    ],
)
def test_a_tip_must_be_heard_with_its_very_animals_and_colours(heard, understood):
    judge = Judge("en", sound_of=str)
    assert judge.understood("A magic door hides between a white owl and a black bat.", heard) == understood


def test_a_line_that_was_skipped_gets_none_of_its_neighbours_words():
    lines = ["The way is free.", "Take a brick door.", "Where is Hat Mouse?"]
    assert share_out(lines, "The way is free. Where is that mouse?") == [
        "the way is free",
        "",
        "where is that mouse",
    ]
