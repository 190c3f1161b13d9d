"""`boopuff play` and `boopuff replay`, in a pipe."""

import errno
import io
import json
import os
import random
import shlex
from pathlib import Path

import pytest

import boopuff
from boopuff import speech
from boopuff.cli.terminal.choosing import understand
from boopuff.lab.bots import make_bot

TAKING = ["take wood window", "take wood wall", "take wood door", "pass"]


def saved(name="game.json"):
    return boopuff.load(Path(name).read_bytes())


def played(name):
    game, bot, rng = boopuff.new_game(name, seed=4, quick=True), make_bot("child", name), random.Random(1)
    actions = []
    while not game.over:
        actions.append(bot.choose(game.view(), game.events, game.legal_actions(), rng))
        game.play(actions[-1])
    return game, actions


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_typed_actions_play_a_game_to_its_end_and_it_replays(run, name):
    game, actions = played(name)
    ran = run(f"play {name} --seed 4 --set quick=true --save game.json", actions)
    assert (ran.code, ran.err) == (0, "")
    assert saved().record() == game.record()
    assert ran.out.endswith("boopuff replay game.json\n")
    assert "\x1b" not in ran.out

    replayed = run("replay game.json")
    steps = [line.split(": ")[1] for line in replayed.out.splitlines() if line.split(". ")[0].isdigit()]
    assert steps == actions
    last_board = replayed.out[replayed.out.rindex("\nTurn ") :]
    assert last_board in ran.out


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_events_are_said_from_the_catalogue(run, language):
    game = boopuff.new_game("hubi", seed=7)
    keys = [key for scene in speech.narrate("hubi", game.play("help"), game.view()) for key in scene]
    out = run(f"play hubi --seed 7 --language {language}", ["3"]).out
    assert keys
    for key in keys:
        assert any(text in out for text in speech.catalogue(language)["lines"][key]["texts"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" Take WOOD door ", "take wood door"),
        ("2", "take wood wall"),
        ("t w d", "take wood door"),
        ("door", "take wood door"),
        ("wood, wall", "take wood wall"),
        ("p", "pass"),
        ("pi", "pile"),
        ("q", "quit"),
        ("holztur", "take wood door"),
        ("take straw door", None),
        ("!", None),
    ],
)
def test_a_choice_is_typed_whole_by_number_or_by_its_beginnings(typed, meant):
    actions = dict(zip(TAKING, ["Holzfenster", "Holzwand", "Holztür", "nichts"], strict=True))
    assert understand(typed, actions, ["pile", "quit"]) == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("vilage", "There is no action 'vilage'. Did you mean 'village'?"),
        ("forest", "outer wall"),
        ("qiut", "Did you mean 'quit'?"),
        ("9", "The last is 3"),
        ("undo", "Nothing can be taken back"),
        ("computer", "There is no action"),
        ("[/bold]\x1b[2J", "There is no action '[/bold]\\x1b[2J'"),
    ],
)
def test_what_will_not_do_is_explained_and_changes_nothing(run, typed, words):
    ran = run("play hubi --seed 7 --save game.json", [typed])
    assert words in ran.out
    assert "\x1b" not in ran.out
    assert (ran.code, saved().view()["turn"]) == (0, 1)


def test_a_refusal_names_the_choices_in_the_players_language(run):
    ran = run("play hubi --seed 7 --language de", ["meer"])
    assert "Zur Wahl stehen: Berge, Dorf, Hilfe." in ran.out


def test_bots_can_be_listed_with_commas(run):
    assert run("play huff --seed 7 --bot red=child,yellow=random --save game.json").code == 0
    assert saved().over


def test_an_ambiguous_beginning_is_not_guessed():
    with pytest.raises(
        boopuff.BoopuffError, match="could be take wood window, take wood wall or take wood door"
    ):
        understand("take", {action: action for action in TAKING}, [])


def test_enter_rolls_and_undo_takes_a_choice_back(run):
    track = "start," + "wood," * 6 + "brick,start,start"
    game = boopuff.new_game("huff", seed=7, board=track)
    game.play("roll")
    game.play(game.legal_actions()[1])
    run(f"play huff --seed 7 --set board={track} --save game.json", ["", "", "1", "undo", "2"])
    assert saved().record() == game.record()


@pytest.mark.parametrize(
    ("name", "questions"),
    [("hubi", ["recap", "tip", "exits", "?"]), ("huff", ["recap", "needs", "pile", "help"])],
)
def test_questions_are_answered_and_make_no_move(run, name, questions):
    out = run(f"play {name} --seed 7 --save game.json", ["hint", *questions]).out
    answers = [part.splitlines()[1] for part in out.split("red> ")[1:]]
    assert len(answers) == 5
    assert not [answer for answer in answers if answer.startswith(("1 ", "There is no action"))]
    assert "\n→ " in out
    assert saved().view()["turn"] == 1


class Interrupted(io.StringIO):
    def readline(self, size=-1):
        if line := super().readline(size):
            return line
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("typed", "code"), [(["help", "quit", "help"], 0), (["help"], 0), (Interrupted("help\n"), 130)]
)
def test_however_it_is_left_the_printed_command_goes_on(run, typed, code):
    ran = run("play hubi --seed 7 --bot green=child", typed)
    command = shlex.split(ran.out.splitlines()[-1].partition("boopuff ")[2])
    assert (ran.code, saved(command[2]).view()["turn"]) == (code, 3)
    run(command, ["help"])
    run("play hubi --seed 7 --bot green=child --save game.json", ["help", "help"])
    assert saved(command[2]).record() == saved().record()


def test_a_game_without_a_move_leaves_no_file(run):
    run("play hubi", ["quit"])
    assert not [*Path().iterdir()]


def test_another_file_is_never_replaced(run):
    Path("notes.txt").write_text("mine")
    assert "exists already" in run("play hubi --save notes.txt").err
    assert "exists already" in run("play hubi", ["save notes.txt", "save My Game.json", "help"]).out
    assert Path("notes.txt").read_text() == "mine"
    assert saved("My Game.json").view()["turn"] == 2


@pytest.fixture
def disk_fills(run, monkeypatch):
    """Saves one move in game.json. Then writes fail for as long as the list that it gives has items."""
    run("play hubi --seed 7 --save game.json", ["help"])
    failures, fsync = [], os.fsync

    def fails(file):
        if failures and failures.pop():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(file)

    monkeypatch.setattr(os, "fsync", fails)
    return failures


def test_a_full_disk_destroys_nothing_and_the_record_is_printed(run, disk_fills):
    disk_fills += [True] * 99
    ran = run("play --resume game.json", ["help", "help"])
    assert ran.out.count("no space left on device. Free some space") == 1
    assert ran.code == 2
    assert "could not be saved" in ran.err
    assert boopuff.load(ran.out.splitlines()[-1]).view()["turn"] == 4
    assert saved().view()["turn"] == 2
    assert [file.name for file in Path().rglob("*") if file.is_file()] == ["game.json"]


def test_saving_goes_on_once_there_is_room(run, disk_fills):
    disk_fills.append(True)
    assert run("play --resume game.json", ["help", "help"]).code == 0
    assert saved().view()["turn"] == 4


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_bots_can_take_every_seat(run, name):
    ran = run(f"play {name} --seed 1 --set quick=true --bot red=buddy --bot child --save game.json")
    assert (ran.code, saved().over) == (0, True)
    assert "Buddy: " in ran.out


def test_a_bot_waits_so_that_its_moves_can_be_followed(run, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    run("play hubi --seed 7 --bot green=child --pace 2", ["help", "help"])
    assert len(pauses) == 2
    assert min(pauses) >= 2


@pytest.mark.parametrize(
    ("body", "words"),
    [("return 'help'", ""), ("return 'fly'", "chose 'fly'"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_users_own_bot_plays_or_is_named_and_the_game_is_kept(run, monkeypatch, tmp_path, body, words):
    module = f"own_bot_{len(words)}"
    Path(f"{module}.py").write_text(f"class Mine:\n  def choose(self, *_):\n    {body}\n")
    monkeypatch.syspath_prepend(tmp_path)
    ran = run(f"play hubi --seed 7 --bot green={module}:Mine --save game.json", ["help"])
    assert (ran.code, saved().view()["turn"]) == ((2, 2) if words else (0, 3))
    assert words in ran.err
    assert f"--bot green={module}:Mine" in ran.out


def test_a_replay_shows_secrets_only_when_asked(run):
    Path("game.json").write_text(json.dumps(boopuff.new_game("hubi", seed=7).record()), encoding="utf-16")
    assert "D door" not in run("replay game.json").out
    assert "D door" in run("replay game.json --secrets").out


def test_bots_listed_by_name_alone_take_the_seats_in_turn(run):
    ran = run(
        "play hubi --seed 7 --players red,green,blue --bot child,expert --bot red=random --set midnight=2"
    )
    assert (ran.code, ran.err) == (0, "")
    ran = run("play hubi --seed 7 --bot child,expert,random")
    assert "3 bots for 2 seats" in ran.err


@pytest.mark.parametrize("last_word", ["help", "save"])
def test_two_terminals_that_resume_one_file_keep_both_games(run, last_word):
    run("play hubi --seed 7 --save game.json", ["help"])
    theirs = saved()
    theirs.play("forest")

    class WhileAnotherPlays(io.StringIO):
        def readline(self, size=-1):
            Path("game.json").write_text(json.dumps(theirs.record()))
            return super().readline(size)

    ours = saved()
    ours.play("help")
    ran = run(
        "play --resume game.json", WhileAnotherPlays(f"{last_word}\n" + "help\n" * (last_word == "save"))
    )
    (copy,) = Path().glob("game-*.json")
    assert (
        ran.out.count(
            f"Another terminal has changed game.json, so it stays as it is. This game is now saved in {copy}."
        )
        == 1
    )
    assert ran.out.endswith(f"--resume {copy}\n")
    assert (saved().record(), saved(copy).record()) == (theirs.record(), ours.record())


def test_a_folder_that_cannot_be_written_is_not_called_full(run, monkeypatch):
    run("play hubi --seed 7 --save game.json", ["help"])

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    monkeypatch.setattr(Path, "touch", refuse)
    ran = run("play --resume game.json", ["help"])
    assert "permission denied" in ran.err
    assert "space" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("command", "typed", "words"),
    [
        ("play hubi --seed 7", "meer", "Außenwand"),
        ("play hubi --seed 7", "9", "Gib eine Zahl von 1 bis 3 ein."),
        ("play hubi --seed 7", "qiut", "Meinst du quit?"),
        ("play hubi --seed 7", "undo", "Zurücknehmen"),
        ("play hubi --seed 7", "save nirgends/spiel.json", "Prüfe den Namen und den Ordner."),
        ("play hubi --level 4", "", "von 1 bis 3"),
        ("play hubi --players rot,gelb", "", "Grün oder Blau"),
        ("play hubi --bot rot=child,rot=child", "", "Rot"),
        ("play", "", "Nenne ein Spiel"),
        ("replay fehlt.json", "", "fehlt.json ist nicht zu finden."),
    ],
)
def test_a_refusal_is_in_the_players_language(run, command, typed, words):
    ran = run(f"{command} --language de", [typed])
    assert words in ran.out + ran.err
