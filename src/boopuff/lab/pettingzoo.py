"""The games as PettingZoo AEC environments. docs/environments.md has the contract."""

import copy
from typing import Any, Self

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.parsing.values import whole
from boopuff.lab.extras import needs

with needs("lab", "The PettingZoo environment"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

from boopuff.core.spec.encoding import MAX_TURNS, VERSION
from boopuff.lab.episodes import Episodes, no_game

__all__ = ["env"]

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    *,
    challenge: str | None = None,
    render_mode: str | None = None,
    max_turns: int = MAX_TURNS,
    version: int = VERSION,
    **options: object,
) -> "Environment":
    """An environment for a game, with the options of `boopuff.new_game` or a challenge's. Agents are colours.

    Raises `BoopuffError` for an unknown game or a bad option.
    """
    if whole("version", version, 1, VERSION) != VERSION:
        raise BoopuffError(
            "bad_option",
            "Version 1 of the observations was removed. Leave `version` out. A policy that was trained on "
            "it can go on: its numbers come first in version 2, so cut each observation to the old length.",
        )
    return Environment(game, options, challenge, max_turns, render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """It checks call order and legality itself, since PettingZoo's wrappers cost more than a whole step."""

    def __init__(
        self, game: str, options: Json, challenge: str | None, max_turns: int, render_mode: str | None
    ) -> None:
        super().__init__()
        self._episodes = episodes = Episodes(game, options, challenge, max_turns, render_mode)
        self._legal: tuple[str, ...] = ()
        self.metadata = {
            "name": f"boopuff_{episodes.name}_v{VERSION}",
            "render_modes": episodes.render_modes,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        #: The name of each action number.
        self.action_names = episodes.action_names
        #: The parts of an observation in order, with their shapes.
        self.observation_layout = episodes.layout
        self.render_mode = episodes.render_mode
        self.possible_agents = list(episodes.players)
        self.agents: list[str] = []
        actions = len(self.action_names)
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in episodes.players}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (episodes.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in episodes.players
        }

    @property
    def game(self) -> Game:
        """The game in play, secrets included. Moves go through `step`."""
        return self._episodes.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Starts the game of `boopuff.new_game` with this seed; later resets without one follow from it.

        `options` hold for this game only. Those that would change the spaces or the agents are refused.
        """
        match = self._episodes.begin(seed, self._episodes.encoding_with(options))
        self._legal = self._episodes.legal_actions()
        self.agents = agents = match.players
        self.agent_selection = agents[0]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in agents}
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | None) -> None:
        """Raises `BoopuffError`, and changes nothing, for an action that the mask does not allow."""
        if not self.agents:
            raise no_game()
        if not self._legal:
            self._was_dead_step(action)
            return
        episodes = self._episodes
        if (name := episodes.action_name(action)) is None or name not in self._legal:
            raise episodes.illegal(action)
        match = episodes.match
        match.play(name)
        self._legal = episodes.legal_actions()
        if self._legal and (mover := match.state.to_move):
            self.agent_selection = mover
        else:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return {
            "observation": self._episodes.observe(agent),
            "action_mask": self._episodes.mask(self._legal if agent == self.agent_selection else ()),
        }

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Json]:
        if not self.agents:
            raise no_game()
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if not self._episodes.begun:
            raise no_game()
        return super().agent_iter(max_iter)

    def render(self) -> str | NDArray[np.uint8] | None:
        """What the table knows: text for 'ansi', printed for 'human', and pixels for 'rgb_array'."""
        return self._episodes.render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self) -> Self:
        """A copy goes its own way; a shallow one would play on in the original's game."""
        return copy.deepcopy(self)

    def _finish(self) -> None:
        if self.game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = self._episodes.rewards()
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[0]
