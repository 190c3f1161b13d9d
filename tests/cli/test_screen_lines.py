import re

import pytest

from boopuff import speech
from boopuff.cli.terminal.voice import Voice

OF_THE_SCREEN = re.compile(r"\b(tap|touch|press|swipe|drag|button|cushion|screen)\b", re.IGNORECASE)
#: The lines that a game's events, hints and answers can bring. The page chooses the others itself.
TOLD = re.compile(r"(hubi|huff)\.(?!story\.|intro\.|tea\.|hider\.|chips\.put\.)")


def test_no_line_that_the_terminal_may_show_tells_of_tapping():
    voice, lines = Voice("en", "utf-8"), speech.catalogue("en")["lines"]
    keys = [key for key, line in lines.items() if TOLD.match(key) for _ in line["texts"]]
    shown = [text.plain for key in keys for text in voice.tell([key], asked=True)]
    assert len(shown) > 500
    assert [*filter(OF_THE_SCREEN.search, shown)] == []


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_nor_does_a_game_that_is_played_there(run, name):
    ran = run(f"play {name} --seed 1 --set quick=true --bot child --pace 0")
    assert (ran.code, OF_THE_SCREEN.findall(ran.out)) == (0, [])
