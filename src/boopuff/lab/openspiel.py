"""Importing this registers `boopuff_NAME` for each game. docs/environments.md has the contract."""

import json
import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random
from typing import Any

from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.rules import Json, State, after_events
from boopuff.core.errors import BoopuffError
from boopuff.core.library.sampling import draw_steps
from boopuff.core.parsing.options import Option
from boopuff.core.parsing.values import whole
from boopuff.core.parsing.words import either, split_words
from boopuff.core.spec.encoding import MAX_TURNS, VERSION, Encoding, Memory
from boopuff.core.spec.game_spec import GameSpec
from boopuff.games import GAMES
from boopuff.lab.extras import needs

with needs("openspiel", "The OpenSpiel adapter"):
    import numpy as np
    import pyspiel

__all__: list[str] = []

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
#: A parameter has one type and one default. These stand for a default that other options decide, or for none.
_UNSET = {"whole": -1, "chance": -1.0, "text": "dealt", "per player": "none"}
#: The values that a resampling's generator is seeded with.
_SEED_DRAWS = 4


def _parameters(game: GameSpec) -> Json:
    """The options, as scalars with their defaults.

    `quick` is left out. OpenSpiel cannot tell a given value from a default, so `quick` would override both.
    """
    usual = game.rules({}).resolved()

    def default(option: Option) -> object:
        value = usual[option.name]
        if option.type in ("players", "words", "numbers"):
            return " ".join(map(str, value))
        return _UNSET[option.type] if option.follows or value in (None, {}) else value

    offered = [option for option in game.options if option.name != "quick"]
    return {option.name: default(option) for option in offered} | {"max_turns": MAX_TURNS}


def _game_type(game: GameSpec) -> Any:
    kinds, study = pyspiel.GameType, game.study()
    information = kinds.Information
    return kinds(
        short_name=f"boopuff_{game.name}",
        long_name=f"{game.title} (boopuff v{VERSION})",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if study.draw_deal else information.PERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if study.team else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(game.pieces),
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


class _Setup:
    """One game with its parameters."""

    def __init__(self, name: str, given: tuple[tuple[str, Any], ...]) -> None:
        self.key = name, given
        options = dict(given)
        self.max_turns = whole("max_turns", options.pop("max_turns", MAX_TURNS), 1)
        for option in GAMES[name].options:
            if option.type == "whole" and option.optional and options.get(option.name) == 0:
                options[option.name] = None
            elif option.type == "text" and option.name in options:
                options[option.name] = options[option.name].replace("/", "\n")
        self.encoding = GAMES[name].encoding(GAMES[name].rules(options))
        self.rules = self.encoding.rules
        self.actions = {action: number for number, action in enumerate(self.encoding.actions)}
        self.outcomes = {outcome: number for number, outcome in enumerate(self.encoding.outcomes)}
        self.start = _Position(self, *self.rules.start(), (), (self.encoding.memory(), 0))


_setup = lru_cache(maxsize=64)(_Setup)


class _Position:
    """All that a state holds. It never changes, so OpenSpiel's clones share it."""

    __slots__ = ("_learnt", "events", "player", "setup", "state", "steps")

    def __init__(
        self,
        setup: _Setup,
        state: State,
        events: Events,
        steps: tuple[str, ...],
        learnt: tuple[Memory, int],
    ) -> None:
        self.setup, self.state, self.events, self.steps, self._learnt = setup, state, events, steps, learnt
        if state.chance:
            self.player = _CHANCE
        elif state.to_move is None or state.turn > setup.max_turns:
            self.player = _TERMINAL
        else:
            self.player = setup.rules.players.index(state.to_move)

    @property
    def memory(self) -> Memory:
        """Worked out only when asked for, as a search's rollouts never look."""
        memory, learnt = self._learnt
        memory = after_events(memory, self.events[learnt:])
        self._learnt = memory, len(self.events)
        return memory

    def after(self, name: str) -> "_Position":
        state, events = self.setup.rules.step(self.state, name)
        return _Position(self.setup, state, self.events + events, (*self.steps, name), self._learnt)

    def __deepcopy__(self, memo: object) -> "_Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel serializes by pickling. Parameters and step names outlive any change to our classes.
        return _replay, (*self.setup.key, self.steps)


def _replay(name: str, given: tuple[tuple[str, Any], ...], steps: Iterable[str]) -> _Position:
    """Serialized states name this function, so it keeps its name and its arguments."""
    position = _setup(name, given).start
    for step in steps:
        position = position.after(step)
    return position


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Json | None = None) -> None:
        game = GAMES[self.name]
        texts, defaults = {option.name for option in game.options if option.type == "text"}, _parameters(game)
        params = {
            name: _in_one_word(value, keep_lines=name in texts) for name, value in (params or {}).items()
        }
        given = {name: value for name, value in params.items() if value != defaults.get(name)}
        setup = _setup(self.name, tuple(sorted(given.items())))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(setup.actions),
            max_chance_outcomes=len(setup.outcomes),
            num_players=len(setup.rules.players),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if game.study().team else 0.0,
            max_game_length=setup.max_turns * setup.encoding.actions_a_turn,
        )
        super().__init__(_game_type(game), info, params)
        self._setup = setup

    def new_initial_state(self) -> "_State":
        return _State(self, self._setup.start)

    def max_chance_nodes_in_history(self) -> int:
        dealing = self._setup.encoding.chances_to_deal if self._setup.start.state.chance else 0
        return dealing + self._setup.max_turns * self._setup.encoding.chances_a_turn

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "_Observer":
        if params:
            raise BoopuffError("bad_option", "The observer takes no parameters. Leave them out.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self._setup.encoding, public=kind.public_info, recall=kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


def _in_one_word(value: object, *, keep_lines: bool) -> object:
    """A game's string cannot hold a line break, a comma or an equals sign."""
    if not isinstance(value, str):
        return value
    lines = value.strip().replace("=", ":").splitlines()
    return ("/" if keep_lines else " ").join(" ".join(split_words(line)) for line in lines)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, position: _Position) -> None:
        super().__init__(game)
        self._moment = position  # Serialized states hold it under this name.

    @property
    def position(self) -> _Position:
        return self._moment

    def current_player(self) -> int:
        return self.position.player

    def is_terminal(self) -> bool:
        return self.position.player == _TERMINAL

    def is_chance_node(self) -> bool:
        return self.position.player == _CHANCE

    def returns(self) -> list[float]:
        position = self.position
        if position.state.chance or position.state.to_move:
            return [0.0] * len(position.setup.rules.players)
        return position.setup.encoding.rewards(position.events)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers, chance = self.position.setup.outcomes, self.position.state.chance
        if chance is None:
            return []
        return sorted(zip(map(numbers.__getitem__, chance.outcomes), chance.probabilities, strict=True))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state with the same public history, whose secrets are drawn by their true odds."""
        position, game = self.position, self.get_game()
        if not GAMES[position.setup.rules.name].study().draw_deal:
            return self.clone()  # type: ignore[no-any-return]
        if position.player == _CHANCE:
            raise BoopuffError("bad_history", "A chance node cannot be resampled. Apply an outcome first.")
        rng = Random(repr([sampler() for _ in range(_SEED_DRAWS)]))
        state: _State = game.new_initial_state()
        for name in draw_steps(position.setup.rules, position.events, rng):
            state.apply_action(
                (position.setup.outcomes if state.is_chance_node() else position.setup.actions)[name]
            )
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.position.setup.actions.__getitem__, self.position.state.actions))

    def _apply_action(self, action: int) -> None:
        position = self.position
        if position.player == _TERMINAL:
            raise BoopuffError("game_over", "The game is over. Start a new one to play again.")
        encoding, chance = position.setup.encoding, position.state.chance
        names = encoding.outcomes if chance else encoding.actions
        allowed = chance.outcomes if chance else position.state.actions
        if not 0 <= action < len(names) or names[action] not in allowed:
            numbered = either(f"{names.index(name)} ({name})" for name in allowed)
            raise BoopuffError("illegal_action", f"Action {action} is not legal here. Choose {numbered}.")
        self._moment = position.after(names[action])

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self.position.setup.encoding
        return (encoding.outcomes if player == _CHANCE else encoding.actions)[action]

    def __str__(self) -> str:
        """For debugging, as in all of OpenSpiel: it shows the secrets."""
        position = self.position
        return f"{position.setup.encoding.draw(position.memory.view())}\nSteps: {', '.join(position.steps)}"


class _Observer:
    """Everything known is known to all, so an observer of private facts alone sees nothing."""

    def __init__(self, encoding: Encoding, *, public: bool, recall: bool) -> None:
        self._encoding, self._public, self._recall = encoding, public, recall
        layout = encoding.layout if public and not recall else {}
        self.tensor = np.zeros(sum(map(math.prod, layout.values())), np.float32) if layout else None
        self.dict = {}
        start = 0
        for name, shape in layout.items():
            assert self.tensor is not None
            self.dict[name] = self.tensor[start : (start := start + math.prod(shape))].reshape(shape)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            numbers = self._encoding.observe(state.position.memory, self._encoding.rules.players[player])
            self.tensor[:] = np.frombuffer(numbers, np.float32)

    def string_from(self, state: _State, player: int) -> str:
        if not self._public:
            return ""
        position = state.position
        lines = map(_line, position.events) if self._recall else [self._encoding.draw(position.memory.view())]
        return "\n".join([f"I am {self._encoding.rules.players[player]}.", *lines])


@lru_cache(maxsize=8192)
def _line(event: Event) -> str:
    return json.dumps(list(event.to_json().values()), separators=(",", ":"))


def register_games() -> None:
    for name, game in GAMES.items():
        # A pickled game names its class, so that stands in this module under a name that stays.
        if (title := f"_{name.title()}Game") not in globals():
            globals()[title] = type(title, (_Game,), {"name": name, "__module__": __name__})
            pyspiel.register_game(_game_type(game), globals()[title])


register_games()
