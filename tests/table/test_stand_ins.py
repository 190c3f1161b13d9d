"""The compass and the wolf keep the real board true, and say what their buttons are."""

from random import Random

import pytest

import boopuff
from boopuff.core.spec.stand_in import SPEECH_ENDED, TICK
from tests.table.test_tables import Hosted

REGISTRATION = ("switch 1", "press help", "press red", "press green", "press help", "press red")


def begun(seed=11):
    hosted = Hosted("compass", seed=seed)
    hosted.send(*REGISTRATION)
    return hosted


def said(update):
    return [line for scene in update["scenes"] for line in scene["say"] if ".lesson." not in line]


def best_press(hosted):
    game = boopuff.load(hosted.table.record())
    bot = boopuff.games.GAMES["hubi"].bots["expert"]()
    return f"press {bot.choose(game.view(), game.events, game.legal_actions(), Random(0))}"


class RealBoard:
    """A family that does just what the compass's chores show."""

    def __init__(self, view):
        self.walls, self.pieces = {}, dict(view["pieces"])

    def do(self, chore):
        slot = tuple(sorted(chore["rooms"]))
        match chore["work"]:
            case "put":
                self.walls[slot] = (
                    "open door" if chore["wall"] == "door" and chore["walks"] else chore["wall"]
                )
            case "pull":
                del self.walls[slot]
            case "open" | "shut":
                self.walls[slot] = "open door" if chore["work"] == "open" else "door"
        if chore["walks"]:
            assert self.pieces[chore["piece"]] == chore["rooms"][0]
            self.pieces[chore["piece"]] = chore["rooms"][1]

    def assert_matches(self, view):
        assert self.walls == {tuple(wall["rooms"]): wall["wall"] for wall in view["walls"]}
        assert self.pieces == view["pieces"]


@pytest.mark.parametrize("seed", range(4))
def test_doing_the_chores_keeps_the_real_board_true_through_any_take_backs(seed):
    hosted = begun(seed)
    board, works = RealBoard(hosted.update()["view"]), set()
    while not hosted.table.over:
        press = best_press(hosted)
        for action in (press, "take back", press):
            update = hosted.send(action)
            for chore in update["board_facts"]["chores"]:
                board.do(chore)
                works.add(chore["work"])
            board.assert_matches(update["view"])
    assert {"put", "pull"} <= works


def test_a_take_back_says_which_wall_to_pull_out_and_which_piece_to_move_back():
    hosted = begun()
    assert "compass.put.free" in said(hosted.send("press mountains"))
    lines = said(hosted.send("take back"))
    assert lines[:4] == [
        "table.taken_back",
        "compass.back.pull.free",
        "compass.back.piece.red-mouse",
        "hubi.with.3",
    ]
    assert not [line for line in lines if line.startswith("compass.put")]


def test_a_long_press_after_a_take_back_repeats_what_to_undo_and_no_older_wall_to_put_in():
    hosted = begun()
    told = said(hosted.send("press mountains", "press mountains", "take back"))
    hosted.table = hosted.restored()
    assert said(hosted.send("press red", "hold help")) == told[1:]
    assert said(hosted.send("press mountains")) == said(hosted.send("hold help"))
    both = said(hosted.send("take back", "take back", "hold help"))
    assert len([line for line in both if line.startswith("compass.back.pull")]) == 2
    assert said(hosted.send("take back", "hold help")) == ["compass.who_starts"]


def test_a_page_that_opens_is_told_what_to_do_with_the_last_wall_and_who_gave_the_tip():
    hosted, told = begun(), set()
    assert hosted.send("press help")["board_facts"]["tip"]["speaker"] == 3
    while "compass.back.shut" not in told:
        press = best_press(hosted)
        for action in (press, "take back", press):
            update = hosted.send(action)
            assert {*update["board_facts"]["wall_lines"]} <= {*said(update)}
            told |= {*update["board_facts"]["wall_lines"]}
    assert {"compass.put.door", "compass.back.pull.door", "compass.open"} <= told


def test_taking_back_a_tip_asks_for_the_chips_to_be_put_right():
    hosted = begun()
    assert hosted.send("press help")["view"]["chips"]["key"]
    assert said(hosted.send("take back"))[:2] == ["table.taken_back", "compass.back.chips"]


def test_the_chores_of_several_take_backs_add_up_and_outlive_a_restart():
    hosted = begun()
    hosted.send("press mountains", "press mountains")
    board_facts = hosted.send("take back", "take back")["board_facts"]
    assert [(chore["piece"], chore["work"]) for chore in board_facts["chores"]] == [
        ("green", "pull"),
        ("red", "pull"),
    ]
    assert hosted.restored().update("host", 0)["board_facts"] == board_facts


@pytest.mark.parametrize("action", ["press red", "press yellow", "press sea", "hold help"])
def test_a_press_that_is_no_move_leaves_the_wall_to_put_in(action):
    hosted = begun()
    (chore,) = hosted.send("press mountains")["board_facts"]["chores"]
    assert hosted.send(action)["board_facts"]["chores"] == [chore]


def test_a_compass_is_finished_once_it_has_run_a_game_and_runs_none():
    hosted = Hosted("compass")
    assert [hosted.send(action)["board_facts"]["finished"] for action in REGISTRATION] == [False] * 6
    assert hosted.send("switch 0")["board_facts"]["finished"]
    assert not hosted.send("take back")["board_facts"]["finished"]


@pytest.mark.parametrize(("kind", "presses"), [("wolf", ()), ("compass", REGISTRATION)])
def test_every_button_says_what_it_is_at_every_stage(kind, presses):
    hosted, lines = Hosted(kind), boopuff.speech.catalogue("en")["lines"]
    for press in (SPEECH_ENDED, *presses):
        for action in set(hosted.send(press)["legal_actions"]) - {TICK, SPEECH_ENDED}:
            answer = hosted.table.ask(f"about {action}")["say"]
            assert answer, action
            assert set(answer) <= lines.keys()
