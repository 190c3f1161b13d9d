"""The drawn boards, and a live terminal."""

import json
import os
import random
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import boopuff
from boopuff import speech
from boopuff.cli.terminal.letters import fit
from boopuff.cli.terminal.voice import Voice
from boopuff.core.graphics.spans import plain
from boopuff.games import GAMES
from boopuff.games.huff.rules.building import PARSED_ACTIONS

EVERYONE = {"hubi": "red green blue yellow", "huff": "red yellow blue"}
HUBI = """\
  +================================= sea =================================+
  | white       (G) | black           : white           : black       [R] |
  | owl             D centipede       : toad            : owl           * |
v |------- m -------......................................................|
i | black           : white           : black           : white           | f"""
HUFF = r"""Turn 3, last roll 5
  start    = wood    # brick    wolf     ~ straw   = wood     wolf     # brick
    >         >         >         >         >         >         >         v
 # brick                                                                start
    ^                 ___ [R] 0/6 ___     ___ (Y) 1/6 ___                 v
  wolf               /               \   /               \             = wood
    ^               | window  . . . . | | window  # . . . |               v
 = wood             | wall          . | | wall          . |            # brick
    ^               | door          . | | door          . |              (Y)
 ~ straw            +-----Cap Pig-----+ +---Flower Pig----+             wolf
    ^            Pile:  window ~~~~====###  wall ~=#  door ~=#           [R]
  wolf     # brick   = wood     start    # brick    wolf     = wood    ~ straw
    ^         <         <         <         <         <         <         <"""


def drawn(game, language="en", width=80, encoding="utf-8"):
    lines = GAMES[game.name].drawing().board(game.view(), None, Voice(language, encoding).label, width)
    return [fit(plain(line), encoding).rstrip() for line in lines]


def test_hubis_house_shows_pieces_walls_and_tips_without_colour():
    game = boopuff.new_game("hubi", seed=7, level=2, players="red green blue")
    for action in ["help", "sea", "forest", "help", "forest", "mountains"]:
        game.play(action)
    assert drawn(game, encoding="ascii")[1:6] == HUBI.splitlines()


def test_the_track_is_a_ring_around_the_houses():
    game = boopuff.new_game("huff", seed=7)
    for _ in range(5):
        game.play(game.legal_actions()[0])
    assert drawn(game, encoding="ascii") == HUFF.splitlines()


@pytest.mark.parametrize("language", speech.LANGUAGES)
@pytest.mark.parametrize(("width", "encoding"), [(80, "utf-8"), (80, "ascii"), (60, "cp1252"), (40, "cp437")])
@pytest.mark.parametrize("name", EVERYONE)
def test_a_board_keeps_its_shape_and_shows_every_piece(name, width, encoding, language):
    options = {"level": 3} if name == "hubi" else {"older_players": True}
    game, rng = boopuff.new_game(name, seed=width, players=EVERYONE[name], **options), random.Random(1)
    for _ in range(8):
        lines = drawn(game, language, width, encoding)
        "".join(lines).encode(encoding)
        assert max(map(len, lines)) <= width
        assert width < 80 or len(lines) <= 17
        if name == "hubi":
            house = [line for line in lines if line[2:3] in ("║", "|")]
            assert len({line.rindex(line[2]) for line in house}) == 1
            assert all(colour[0].upper() in "".join(house) for colour in game.players)
        for _ in range(11):
            if not game.over:
                game.play(rng.choice(game.legal_actions()))


def test_a_long_track_shows_what_lies_ahead():
    track = ["start"] * 3 + ["wood", "brick", "wolf"] + ["straw"] * 994
    assert "[R] 1/1000 →  start  start  = wood  # brick  wolf  ~ straw" in drawn(
        boopuff.new_game("huff", board=track)
    )


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_every_speaker_and_every_action_has_words(language):
    voice = Voice(language, "utf-8")
    assert all(
        voice.label(f"terminal.{name}") for name in speech.catalogue(language)["voices"].keys() - {"narrator"}
    )
    assert len({GAMES["huff"].drawing().action(action, voice.label) for action in PARSED_ACTIONS}) == len(
        PARSED_ACTIONS
    )


class Terminal:
    """`boopuff` on a terminal of 80 by 24."""

    def __init__(self, *arguments):
        self._ours, theirs = pytest.importorskip("pty").openpty()
        size = {"TERM": "xterm", "NO_COLOR": "1", "LINES": "24", "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "boopuff", *arguments]
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | size,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(theirs)

    def until(self, words, typed=None):
        """Types a line, and returns what is on the screen once these words are."""
        if typed is not None:
            os.write(self._ours, f"{typed}\n".encode())
        shown = b""
        while words.encode() not in shown:
            assert select.select([self._ours], [], [], 60)[0], shown
            shown += os.read(self._ours, 65536)
        return shown.decode(errors="replace").rpartition("\x1b[2J")[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)


@pytest.mark.slow
def test_on_a_live_terminal_each_picture_fits_and_ctrl_c_loses_nothing():
    with Terminal("play", "hubi", "--seed", "7", "--save", "game.json") as terminal:
        assert len(terminal.until("red> ").splitlines()) == 24
        picture = terminal.until("green> ", "help")
        assert len(picture.splitlines()) == 24
        assert "Turn 2" in picture.splitlines()[0]
        terminal.process.send_signal(signal.SIGINT)
        assert "Traceback" not in terminal.until("boopuff play --resume game.json", "")
        assert terminal.process.wait(60) == 130
    assert boopuff.load(Path("game.json").read_bytes()).to_move == "green"


@pytest.mark.slow
def test_a_replay_steps_forward_and_back_by_hand():
    game = boopuff.new_game("hubi", seed=7)
    for _ in range(5):
        game.play("help")
    Path("game.json").write_text(json.dumps(game.record()))
    with Terminal("replay", "game.json") as terminal:
        assert "Turn 1," in terminal.until("0/5> ")
        for typed, move in [("", 1), ("4", 4), ("b", 3), ("e", 5), ("s", 0)]:
            assert f"Turn {move + 1}," in terminal.until(f"{move}/5> ", typed)
        os.write(terminal._ours, b"q\n")
        assert terminal.process.wait(60) == 0
