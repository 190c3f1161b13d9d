"""A bot knows only what a player at the table knows, and remembers nothing else."""

from random import Random

import pytest

import boopuff
from boopuff.games import GAMES, new_match
from boopuff.games.hubi.rules.board import SLOTS
from boopuff.games.hubi.rules.house_text import write_house

BOTS = [(game, name) for game, box in GAMES.items() for name in box.bots]
OPTIONS = {
    "hubi": {"level": 3, "players": "red green blue", "bonus_moves": True},
    "huff": {"players": "red yellow blue", "older_players": True},
}


def choice(bot, game):
    events = game.events if isinstance(game, boopuff.Game) else game.history
    return bot.choose(game.view(), events, game.legal_actions(), Random(len(events)))


def with_other_secrets(match, rng):
    """The same public history in another house, with another seed; None if that house could not give it."""
    record, walls = match.record(), [*match.steps[: len(SLOTS)]]
    seen = {tuple(wall["rooms"]) for wall in match.view()["walls"]}
    hidden = [slot for slot, rooms in enumerate(SLOTS) if rooms not in seen and walls[slot] != "door"]
    for slot, wall in zip(hidden, rng.sample([walls[slot] for slot in hidden], len(hidden)), strict=True):
        walls[slot] = wall
    record["options"]["house"] = write_house(tuple(walls))
    try:
        return boopuff.load(record | {"seed": rng.getrandbits(64), "steps": record["steps"][len(SLOTS) :]})
    except boopuff.BoopuffError:
        return None


@pytest.mark.parametrize("name", GAMES["hubi"].bots)
def test_the_same_public_history_gives_the_same_choice_in_any_house(name):
    make, rng, other_houses = GAMES["hubi"].bots[name], Random(1), 0
    dealt_once = (new_match("hubi", {"seed": seed, "level": 2}) for seed in range(12))
    for match in (match for match in dealt_once if len(match.steps) == len(SLOTS)):
        bot = make()
        while not match.over:
            action = choice(bot, match)
            if twin := with_other_secrets(match, rng):
                assert twin.events == match.history
                assert choice(make(), twin) == action
                other_houses += twin.reveal()["house"] != match.reveal()["house"]
            match.play(action)
    assert other_houses > 30


@pytest.mark.parametrize("name", GAMES["hubi"].bots)
def test_the_same_public_history_gives_the_same_choice_wherever_hubi_hides(name):
    make, other_rooms = GAMES["hubi"].bots[name], 0
    for seed in range(8):
        game, leader = boopuff.new_game("hubi", seed, precise_chance=0), GAMES["hubi"].bots["expert"]()
        while not game.view()["hubi_awake"]:
            game.play(choice(leader, game))
        record = game.record()
        for room in range(16):
            steps = [f"room {room}" if step.startswith("room ") else step for step in record["steps"]]
            if room not in game.view()["pieces"].values():
                twin = boopuff.load(record | {"steps": steps})
                if twin.events == game.events:
                    assert choice(make(), twin) == choice(make(), game)
                    other_rooms += twin.reveal()["hubi"] != game.reveal()["hubi"]
    assert other_rooms > 10


@pytest.mark.parametrize("name", GAMES["huff"].bots)
def test_the_same_public_history_gives_the_same_choice_whatever_the_die_will_show(name):
    game, make = boopuff.new_game("huff", seed=1), GAMES["huff"].bots[name]
    for seed in range(2, 42):
        action = choice(make(), game)
        assert choice(make(), boopuff.load(game.record() | {"seed": seed})) == action
        game.play(action)
        if game.over:
            break


@pytest.mark.parametrize(("game", "name"), BOTS)
def test_what_a_bot_remembers_is_only_a_cache(game, name):
    make, rng = GAMES[game].bots[name], Random(1)
    veteran, games = make(), [boopuff.new_game(game, seed, **OPTIONS[game]) for seed in (1, 2)]
    for _ in range(60):
        if not (playing := rng.choice(games)).over:
            action = choice(veteran, playing)
            assert action == choice(make(), playing)
            playing.play(action)
