import re
import tomllib
from collections import Counter

import pytest

from boopuff import BoopuffError, speech
from boopuff.speech.catalogues import files_of, source
from scripts.page import WEB

RHYME = ("huff.rhyme_huff", "huff.rhyme_blow")
LINES = speech.catalogue("en")["lines"]
TRANSLATIONS = [language for language in speech.LANGUAGES if language != "en"]


def holes(text):
    return sorted(re.findall(r"\{(\w+)\}", text))


def slots(line):
    texts = line["texts"] if isinstance(line, dict) else [line] if isinstance(line, str) else line
    return [set(re.findall(r"\{(\w+)\.", text)) for text in texts]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_placeholders(language):
    english, other = source("en"), source(language)
    # A translation may word one of a slot's lines by itself.
    singled_out = speech.catalogue("en")["lines"].keys() - english["lines"].keys()
    other = other | {"lines": {key: line for key, line in other["lines"].items() if key not in singled_out}}
    for section in ("words", "lines", "labels"):
        assert other[section].keys() == english[section].keys()
    assert {key: holes(text) for key, text in other["labels"].items()} == {
        key: holes(text) for key, text in english["labels"].items()
    }
    assert {key: slots(line) for key, line in other["lines"].items()} == {
        key: slots(line) for key, line in english["lines"].items()
    }


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_no_key_is_written_twice(language):
    keys = Counter(
        (section, key)
        for file in files_of(language)
        for section, entries in tomllib.loads(file.read_text("utf-8")).items()
        for key in entries
    )
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_every_wording_is_a_whole_sentence(language):
    catalogue = speech.catalogue(language)
    assert catalogue["language"] == language
    for key, line in catalogue["lines"].items():
        assert line.keys() <= {"voice", "texts", "keep", "lesson", "mover", "screen", "pictures"}, key
        assert line["voice"] in catalogue["voices"], key
        assert line["texts"], key
        for text in line["texts"]:
            # The wolf says this one sentence in two parts, and draws breath between them.
            if key in RHYME:
                text = " ".join(catalogue["lines"][part]["texts"][0] for part in RHYME)
            assert text[0].isupper(), text
            assert text[-1] in ".!?…", text
            assert not re.search(r"[{}]|  |[.!?]\s[a-zà-ÿ]", text), text


def test_every_picture_is_in_the_art():
    art = "".join(file.read_text("utf-8") for file in WEB.rglob("*.svg"))
    used = {picture for line in LINES.values() for picture in line.get("pictures", [])}
    used |= {voice["picture"] for voice in speech.catalogue("en")["voices"].values()}
    assert used - set(re.findall(r'<symbol id="([^"]+)"', art)) == set()


def test_a_tip_is_never_lost_and_shows_its_animals():
    tips = [line for key, line in LINES.items() if key.startswith(("hubi.tip.", "hubi.door_tip."))]
    assert len(tips) > 100
    assert all(line["keep"] for line in tips)
    assert LINES["hubi.door_tip.owl.black-bat+white-toad"]["pictures"] == [
        "bat-black",
        "card-door",
        "toad-white",
    ]
    assert LINES["hubi.tip.narrator.owl"]["pictures"] == ["ghost", "owl-white", "owl-black"]


def test_only_lessons_have_lesson_in_their_key():
    """Narration drops lessons by their keys once a game is over."""
    assert all(line.get("lesson") for key, line in LINES.items() if ".lesson." in key)


@pytest.mark.parametrize(
    ("key", "english", "german", "french", "italian"),
    [
        (
            "hubi.door_tip.toad.black-centipede+white-owl",
            "A magic door hides between a black centipede and a white owl.",
            "Eine Zaubertür versteckt sich zwischen einem schwarzen Tausendfüßler und einer weißen Eule.",
            "Une porte magique se cache entre un mille-pattes noir et une chouette blanche.",
            "C’è una porta magica tra un millepiedi nero e un gufo bianco.",
        ),
        (
            "hubi.door_tip.owl.bat+bat",
            "A magic door hides between two bats.",
            "Eine Zaubertür versteckt sich zwischen zwei Fledermäusen.",
            "Une porte magique se cache entre deux chauves-souris.",
            "C’è una porta magica tra due pipistrelli.",
        ),
        (
            "hubi.tip.bat.owl",
            "Hubi is hiding with an owl.",
            "Hubi versteckt sich bei einer Eule.",
            "Hubi se cache chez une chouette.",
            "Hubi si nasconde da un gufo.",
        ),
        (
            "hubi.with.8",
            "With the white centipede, on the village side.",
            "Beim weißen Tausendfüßler, auf der Dorfseite.",
            "Chez le mille-pattes blanc, du côté du village.",
            "Dove abita il millepiedi bianco, dalla parte del paese.",
        ),
        (
            "hubi.with.9",
            "With the black bat, on the mountain side.",
            "Bei der schwarzen Fledermaus, auf der Bergseite.",
            "Chez la chauve-souris noire, du côté de la montagne.",
            "Dove abita il pipistrello nero, dalla parte della montagna.",
        ),
        (
            "compass.not_playing.green-rabbit",
            "The green rabbit isn't playing this time.",
            "Der grüne Hase spielt diesmal nicht mit.",
            "Le lapin vert ne joue pas cette fois.",
            "Questa volta il coniglio verde non gioca.",
        ),
        (
            "compass.registered.green-rabbit",
            "Hello, green rabbit! Stand in the green corner.",
            "Hallo, grüner Hase! Stell dich in die grüne Ecke.",
            "Bonjour, lapin vert\xa0! Mets-toi dans le coin vert.",
            "Ciao, coniglio verde! Mettiti nell’angolo verde.",
        ),
        (
            "compass.put.free",
            "Put in a free passage.",
            "Steck einen freien Durchgang in den Schlitz.",
            "Place un passage libre.",
            "Metti un passaggio libero.",
        ),
        (
            "hubi.away.2.village",
            "Two rooms left to the village.",
            "Zwei Zimmer nach links, zum Dorf.",
            "Deux pièces plus loin, à gauche, vers le village.",
            "Due stanze più in là, a sinistra, verso il paese.",
        ),
        (
            "huff.took.wood-door",
            "A wooden door. Lovely!",
            "Eine Holztür. Wie schön!",
            "Une porte en bois. Qu’elle est belle\xa0!",
            "Una porta di legno. Che bella!",
        ),
        (
            "huff.holds.wood",
            "That house has some wood.",
            "An diesem Haus ist etwas aus Holz.",
            "Il y a du bois dans cette maison.",
            "In questa casa c’è del legno.",
        ),
    ],
)
def test_gender_case_and_contractions(key, english, german, french, italian):
    said = [speech.catalogue(language)["lines"][key]["texts"][0] for language in speech.LANGUAGES]
    assert said == [english, german, french, italian]


def test_english_stands_in_for_what_is_not_translated(monkeypatch):
    from boopuff.speech import catalogues

    monkeypatch.delitem(catalogues._written(catalogues.__name__, "de")["lines"], "table.recap")
    assert catalogues._build.__wrapped__("de", ())["lines"]["table.recap"] == LINES["table.recap"]


def test_an_unknown_language_is_refused():
    assert speech.catalogue(" DE ")["language"] == "de"
    with pytest.raises(BoopuffError, match="en, de, fr or it"):
        speech.catalogue("../en")
