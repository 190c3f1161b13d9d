"""Who speaks how, and which clips a language needs. Standard library only, so that tests can use it."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from boopuff import speech

CLIPS = Path(__file__).resolve().parents[2] / "src" / "boopuff" / "clips"
MAX_BYTES = 10_000_000
#: Raise this when a change to the studio should remake every clip.
STUDIO_VERSION = 2
#: Spellings that make a reader say a word properly.
RESPELT = {"en": {"Hubi": "Hoobee"}, "fr": {"Hubi": "Houbi"}}
#: A child must remember a tip, so it takes this much longer than the speaker's other lines.
TIP_STRETCH = 1.24
_TIP = re.compile(r"[._]tip\.")


class Recipe(NamedTuple):
    #: One of Kokoro's voices, such as 'af_heart', or one of Piper's, such as 'de_DE-thorsten-high'.
    reader: str
    #: Slowed much, Kokoro puts a vowel before the line (hexgrad/kokoro 344): below 0.9, or in French below 1.
    speed: float = 1
    #: Above 1, Praat slows the reading down.
    stretch: float = 1
    #: The median pitch in Hz. Zero leaves the reader's voice alone.
    pitch: float = 0
    #: Above 1 is a smaller throat.
    formants: float = 1
    #: Above 1 is a livelier tune.
    melody: float = 1
    #: How deeply the loudness flutters, from 0 to 1, and how often a second.
    flutter: tuple[float, float] = (0, 0)


Cast = Mapping[str, Recipe]
_CROAK, _QUAVER = (0.25, 26), (0.25, 6)


def shared_cast(readers: Sequence[str]) -> Cast:
    """Every character from one to three readers: the narrator's, a woman's and a man's."""
    narrator, woman, man = (readers[part % len(readers)] for part in range(3))
    return {
        "narrator": Recipe(narrator, stretch=1.08),
        "owl": Recipe(woman, stretch=1.08, pitch=180, formants=0.96, melody=1.1),
        "bat": Recipe(narrator, stretch=1.08, pitch=300, formants=1.1, melody=1.1),
        "toad": Recipe(man, stretch=1.08, pitch=135, formants=0.9, flutter=_CROAK),
        "centipede": Recipe(man, stretch=1.08, pitch=170, formants=1.08, melody=1.2),
        "hubi": Recipe(woman, stretch=1.08, pitch=290, formants=1.06, melody=1.2, flutter=_QUAVER),
        "wolf": Recipe(man, stretch=1.08, pitch=110, formants=0.85, melody=1.2),
        "buddy": Recipe(woman, pitch=255, formants=1.05, melody=1.2),
    }


#: The languages whose clips we ship. Kokoro has one French reader, two Italian ones and no German one.
CASTS: dict[str, Cast] = {
    "en": {
        "narrator": Recipe("af_heart", 0.9),
        "owl": Recipe("bf_emma", 0.94),
        "bat": Recipe("af_bella", 0.9, pitch=265, formants=1.07),
        "toad": Recipe("am_michael", 0.96, flutter=_CROAK),
        "centipede": Recipe("am_puck", 0.92, stretch=1.15, pitch=160, formants=1.08),
        "hubi": Recipe("af_aoede", stretch=1.3, pitch=265, formants=1.08, melody=1.1, flutter=_QUAVER),
        "wolf": Recipe("am_fenrir", stretch=1.3, pitch=115, formants=0.93),
        "buddy": Recipe("af_sarah", 0.95, pitch=230, formants=1.04),
    },
    "fr": shared_cast(["ff_siwis"]),
    "it": shared_cast(["if_sara", "if_sara", "im_nicola"]),
}


class Clip(NamedTuple):
    voice: str
    recipe: Recipe
    text: str

    @property
    def file(self) -> str:
        """It changes with the words and with the recipe, so a clip that exists is never stale."""
        made_of = repr((STUDIO_VERSION, *self.recipe, self.text))
        return f"{hashlib.sha256(made_of.encode()).hexdigest()[:10]}.mp3"


def is_tip(key: str) -> bool:
    return bool(_TIP.search(key))


def respell(text: str, language: str) -> str:
    for word, spelling in RESPELT.get(language, {}).items():
        text = text.replace(word, spelling)
    return text


def wanted(language: str, cast: Cast) -> dict[str, list[Clip]]:
    """For each line, a clip for each of its wordings."""
    lines = {}
    for key, line in speech.catalogue(language)["lines"].items():
        recipe = cast[line["voice"]]
        if is_tip(key):
            recipe = recipe._replace(stretch=round(recipe.stretch * TIP_STRETCH, 2))
        lines[key] = [Clip(line["voice"], recipe, respell(text, language)) for text in line["texts"]]
    return lines
