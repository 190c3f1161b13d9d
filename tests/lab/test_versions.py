"""What learners saw stays, byte for byte. Release 0.1.0 made the sample."""

import hashlib
import json
import re
from pathlib import Path

import pyspiel
import pytest

import boopuff.lab.openspiel
from boopuff.lab import pettingzoo

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = json.loads((SAMPLES / "observations-2.json").read_text("utf-8"))
each_game = pytest.mark.parametrize("kept", SAMPLE, ids=lambda kept: kept["openspiel"])


def digest(parts):
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def pettingzoo_shows(kept, **version):
    env = pettingzoo.env(kept["game"], **version, **kept["options"])
    env.reset(seed=kept["seed"])
    yield repr((str(env), env.action_names, env.observation_layout)).encode()
    for action in kept["actions"].split(","):
        env.step(env.action_names.index(action))
        yield repr((env.agent_selection, env.rewards, env.terminations, env.truncations)).encode()
        yield from (array.tobytes() for agent in env.agents for array in env.observe(agent).values())


def openspiel_shows(kept):
    state = pyspiel.load_game(kept["openspiel"]).new_initial_state()
    for number in map(int, kept["history"].split()):
        state.apply_action(number)
        yield repr((state.legal_actions(), state.returns(), state.observation_string(1))).encode()
    yield state.information_state_string(0).encode()
    env = pettingzoo.env(kept["game"], **kept["options"])
    env.reset(seed=kept["seed"])
    for action in kept["actions"].split(","):
        env.step(env.action_names.index(action))
    assert state.observation_tensor(0) == env.observe(env.possible_agents[0])["observation"].tolist()


@each_game
def test_pettingzoo_shows_what_it_showed(kept):
    assert digest(pettingzoo_shows(kept)) == kept["pettingzoo_digest"]


def test_version_2_may_be_named_and_version_1_is_refused_with_the_upgrade_step():
    assert digest(pettingzoo_shows(SAMPLE[0], version=2)) == SAMPLE[0]["pettingzoo_digest"]
    with pytest.raises(boopuff.BoopuffError, match="cut each observation"):
        pettingzoo.env("hubi", version=1)
    with pytest.raises(boopuff.BoopuffError, match="version"):
        pettingzoo.env("hubi", version=3)


@each_game
def test_openspiel_shows_what_it_showed(kept):
    assert digest(openspiel_shows(kept)) == kept["openspiel_digest"]


@pytest.mark.parametrize("kept", [kept for kept in SAMPLE if "serialized" in kept])
def test_a_state_that_0_1_serialized_opens_after_the_upgrade_step(kept):
    _, state = pyspiel.deserialize_game_and_state(re.sub(r",quick=\w+", "", kept["serialized"]))
    assert state.history() == [*map(int, kept["history"].split())]
    assert state.is_terminal()
