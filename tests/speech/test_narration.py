import subprocess
import sys
from random import Random
from typing import get_args

import pytest

from boopuff import BoopuffError, speech, table
from boopuff.core.engine.bots import Advice
from boopuff.core.spec.registry import kinds, spec_of
from boopuff.core.spec.wire import events_in
from boopuff.games.hubi import advice as hubi_advice
from boopuff.games.hubi.rules.board import DIRECTIONS
from boopuff.games.huff import advice as huff_advice
from boopuff.games.huff.rules.building import PARSED_ACTIONS
from boopuff.table import events as table_events

LINES = speech.catalogue("en")["lines"]
HUBI_QUESTIONS = ["recap", "tip", "exits", "partners", "where", "where green", "about help"]
HUBI_QUESTIONS += [f"about {way}" for way in DIRECTIONS] + [f"room {room}" for room in range(16)]
HUFF_QUESTIONS = ["recap", "needs", "needs yellow", "pile", "choices", "where red"]
HUFF_QUESTIONS += [f"about {action}" for action in PARSED_ACTIONS]
QUESTIONS = {"hubi": HUBI_QUESTIONS, "compass": HUBI_QUESTIONS, "huff": HUFF_QUESTIONS, "wolf": ["recap"]}
#: With a door between the white toad and the black centipede.
HOUSE = "o.omo.o .r.. o.o.o#o ..rm omo.oro r.#. o.oDo.o".replace(" ", "\n")
NOT_FOR_RED_AND_GREEN = "o.o.o.o #..D o.o.o.o ..m. o.ororo D#m. oDororo".replace(" ", "\n")


def send(playing, action, now=0):
    playing.command(table.HOST, str(playing.version), playing.version, action, now)
    return playing.update(table.HOST, now)["scenes"]


def spoken(scenes, *, lessons=False):
    lines = [LINES[key] for scene in scenes for key in scene["say"]]
    return [line["texts"][0] for line in lines if lessons or not line.get("lesson")]


def game(kind, seed, options):
    """Each command's scenes, to the end of a game between children and a buddy, and into the next."""
    first, *others = options["players"]
    seats = {piece: {"bot": "child"} for piece in others} | {first: {"bot": "buddy"}}
    playing = table.create(kind, options | {"seed": seed}, seats)
    while not playing.over:
        yield playing, send(playing, "computer")
    for action in ("last game on", "last game off", "play again"):
        yield playing, send(playing, action)


def with_a_person_as_hubi():
    seats = {"red": {"bot": "expert"}, "green": {"bot": "expert"}, "hubi": {}}
    playing = table.create("hubi", {"seed": 1, "players": ["red", "green"]}, seats)
    while not playing.over:
        yield playing, send(playing, "computer" if playing.legal_actions() else "chance")


def mashed(kind, seed, options):
    """The scenes of a stand-in whose buttons are pressed at random."""
    playing, rng, now = table.create(kind, options | {"seed": seed}), Random(seed), 0
    if kind == "compass":
        yield playing, send(playing, f"switch {1 + seed % 3}")
    for _ in range(400 if kind == "compass" else 20):
        actions = [action for action in playing.legal_actions() if not action.startswith("switch")]
        now += rng.choice([1] * 20 + [30, 200])
        yield playing, send(playing, rng.choice(actions), now)
    if kind == "compass":
        yield playing, send(playing, "take back", now)
        yield playing, send(playing, "switch 0", now)


def every_command():
    built = table.create("compass", {"house": NOT_FOR_RED_AND_GREEN})
    for action in ("switch 1", "press help", "press red", "press green", "press help"):
        yield built, send(built, action)
    yield from with_a_person_as_hubi()
    for seed in range(6):
        chips = {"chips": seed % 2 == 0}
        yield from game("hubi", seed, {"players": ["red", "green", "blue"], "level": 1 + seed % 3} | chips)
        yield from game("hubi", seed, {"players": ["green", "yellow"], "bonus_moves": True, "midnight": 12})
        yield from game("huff", seed, {"players": ["red", "yellow"], "older_players": True})
        yield from game(
            "huff", seed, {"players": ["blue", "red", "yellow"], "play_on": True, "gentle_wolf": True}
        )
        yield from mashed("compass", seed, {"bonus_moves": True} | chips)
        yield from mashed("wolf", seed, {})


def test_every_event_and_question_is_told_in_lines_that_exist():
    told, keys, rng = set(), set(), Random(0)
    for playing, scenes in every_command():
        for scene in scenes:
            event = scene["event"]
            silent = event["type"] in ("cut_short", "more_games") or event.get("answer") == "tip"
            assert bool(scene["say"]) != silent, event
            told.add(event["type"])
            keys.update(scene["say"])
        questions = QUESTIONS[playing.kind]
        for question in questions if playing.over else (questions[0], *rng.choices(questions, k=2)):
            if question == "where green" and "green" not in playing.view().get("pieces", "green"):
                continue
            lines = playing.ask(question)["say"]
            assert lines or playing.view()["compass"]["stage"] == "off", question
            keys.update(lines)

    declared = [*events_in(table_events), *(each for kind in kinds() for each in spec_of(kind).wire().EVENTS)]
    assert told == {each.type for each in declared}
    for language in speech.LANGUAGES:
        assert keys - speech.catalogue(language)["lines"].keys() == set()


@pytest.mark.parametrize("own_plan", [False, True])
@pytest.mark.parametrize(
    ("kind", "reasons", "actions"),
    [("hubi", hubi_advice.Reason, [*DIRECTIONS, "help"]), ("huff", huff_advice.Reason, PARSED_ACTIONS)],
)
def test_every_reason_has_a_hint_and_a_plan(kind, reasons, actions, own_plan):
    view = table.create(kind, {}).view()
    for reason in get_args(reasons):
        for action in actions:
            lines = speech.advise(kind, Advice(action, reason), view, own_plan=own_plan)
            assert {LINES[key]["voice"] for key in lines} == {"buddy" if own_plan else "narrator"}


def test_a_robot_that_says_it_spares_a_house_knocks_nothing_off_it():
    blown = 0
    for seed in range(4):
        for _, scenes in game("huff", seed, {"players": ["red", "yellow", "blue"]}):
            if any(scene["event"].get("fallen") for scene in scenes):
                blown += 1
                assert "huff.plan.spare" not in [key for scene in scenes for key in scene["say"]]
    assert blown


def test_german_has_one_word_for_chip():
    catalogue = speech.catalogue("de")
    texts = [text for line in catalogue["lines"].values() for text in line["texts"]]
    # The paper set's player tiles are no chips.
    texts += [text for key, text in catalogue["labels"].items() if not key.startswith("paper.")]
    assert [text for text in texts if "plättchen" in text.lower() or "-Chip" in text] == []


def test_german_counts_no_doors_when_hubi_has_slept_through_midnight():
    # The line is the same for one shut door and for three, and "eine Tür" is heard as a number.
    (text,) = speech.catalogue("de")["lines"]["hubi.story.slept"]["texts"]
    assert "eine" not in text.lower().split()


def test_a_turn_on_a_screen_names_the_piece_and_the_wall():
    playing = table.create("hubi", {"house": HOUSE, "seed": 1})
    assert spoken(send(playing, "mountains")) == ["The way is free.", "Hoo hoo! Your turn, Glasses Rabbit."]


def compass_in_play(seed=1, **options):
    playing = table.create("compass", {"seed": seed} | options)
    for action in ("switch 1", "press help", "press red", "press green", "press help", "press red"):
        scenes = send(playing, action)
    assert spoken(scenes) == ["Hoo hoo! Your turn, red mouse."]
    return playing


def test_the_compass_says_which_wall_goes_in_but_only_once():
    playing = compass_in_play()
    scenes = send(playing, "press mountains")
    move = next(scene for scene in scenes if scene["event"]["type"] == "move")
    assert f"compass.put.{move['event']['wall'].replace(' ', '-')}" in move["say"]
    send(playing, "press help")
    again = send(playing, "press sea" if move["event"]["passed"] else "press mountains")
    assert not any(text.startswith("Put in") for text in spoken(again))


def test_the_compass_repeats_a_tip_with_its_chips():
    playing = compass_in_play()
    assert spoken(send(playing, "hold help")) == ["Hoo hoo! Your turn, red mouse."]
    first = spoken(send(playing, "press help"))
    assert first[0].startswith("A magic door hides between")
    assert first[1] == "Put the key chips in the empty gaps between those animals."
    assert spoken(send(playing, "hold help")) == first


def test_the_compass_tells_twin_rooms_apart():
    playing = compass_in_play()
    assert spoken(send(playing, "press green")) == [
        "Where is the green rabbit?",
        "With the white owl, on the sea side.",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_without_chips_no_line_speaks_of_them(seed):
    options = {"players": ["red", "green"], "chips": False}
    for playing, scenes in game("hubi", seed, options):
        said = [*scenes, playing.ask("tip"), playing.ask("about help"), playing.ask("recap")]
        assert not any(word in " ".join(spoken(said, lessons=True)) for word in ("chip", "keys", "asleep"))
    playing = compass_in_play(seed, chips=False)
    for _ in range(100):
        action = Random(playing.version).choice([*DIRECTIONS, "help"])
        assert "chip" not in " ".join(spoken(send(playing, f"press {action}"), lessons=True))


def test_no_lesson_comes_after_the_end():
    playing = table.create("hubi", {"house": HOUSE, "seed": 1, "midnight": 1})
    scenes = send(playing, "help")
    assert spoken(scenes, lessons=True) == spoken(scenes)
    assert "hubi.sky.midnight" in scenes[-1]["say"]


def test_the_wolf_says_his_rhyme_first_and_then_what_to_take_off():
    playing = table.create("wolf", {"wood_chance": 1})
    assert spoken(send(playing, "press wolf")) == [
        "Piggy, piggy, hold on tight!",
        "Now I huff, and now I puff,",
        "and I blow with all my might!",
        "What a storm! Take off all the straw, and all the wood.",
    ]


@pytest.mark.parametrize(
    ("kind", "question"),
    [
        *(("hubi", q) for q in ("", "pile", "room", "where yellow", "room 16", "about roll", "recap red")),
        *(("huff", q) for q in ("exits", "needs blue", "about", "about take gold door", "where green")),
        ("compass", "dance"),
        ("wolf", "needs"),
    ],
)
def test_an_unknown_question_is_refused(kind, question):
    with pytest.raises(BoopuffError) as refusal:
        table.create(kind, {}).ask(question)
    assert refusal.value.code == "unknown_question"


def test_a_table_never_loads_a_catalogue():
    script = (
        "import sys; from boopuff import table; playing = table.create('hubi', {});"
        "playing.update('host', 0); playing.ask('recap');"
        "sys.exit('boopuff.speech.catalogues' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
