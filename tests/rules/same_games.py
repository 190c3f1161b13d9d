"""Fingerprints of seeded games between bots. Run as a script, it prints those of the boopuff it finds."""

import hashlib
import json
import sys
from random import Random

import boopuff
from boopuff.games import GAMES

SET_UPS = {
    "hubi": [
        {},
        {"level": 2, "players": "yellow blue green", "bonus_moves": True},
        {"level": 3, "players": "red yellow blue green", "chips": False},
        {"quick": True},
    ],
    "huff": [
        {},
        {"players": "blue red yellow", "older_players": True, "play_on": True},
        {"quick": True, "players": "red yellow blue"},
    ],
}
BOTS = ("random", "child", "buddy", "expert")


def without_flags_off(holder):
    """A view or record without its options that are off, so that adding one changes no fingerprint."""
    options = {name: value for name, value in holder["options"].items() if value is not False}
    return holder | {"options": options}


def fingerprint(name, bot, seeds):
    """Of every step, event and view, and of the reasons that an adviser gave."""
    digest = hashlib.sha256()
    for options in SET_UPS[name]:
        for seed in range(seeds):
            game, player, rng = boopuff.new_game(name, seed, **options), GAMES[name].bots[bot](), Random(seed)
            while not game.over:
                asked = game.view(), game.events, game.legal_actions(), rng
                advice = player.advise(*asked) if hasattr(player, "advise") else [player.choose(*asked)]
                events = [event.to_json() for event in game.play(advice[0])]
                digest.update(json.dumps([advice, events, without_flags_off(game.view())]).encode())
            digest.update(json.dumps([without_flags_off(game.record()), game.reveal()]).encode())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    found = {f"{name} {bot}": fingerprint(name, bot, int(sys.argv[1])) for name in SET_UPS for bot in BOTS}
    print(json.dumps(found, indent=1))
