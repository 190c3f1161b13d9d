"""What the PettingZoo and Gymnasium environments share: seeds, options, observations, masks and pictures."""

import math
import operator
import warnings
from collections.abc import Mapping
from random import Random
from typing import Any

from boopuff.core.engine.chance import read_seed, stream
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json, after_events
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.parsing.options import option_name
from boopuff.core.parsing.values import whole
from boopuff.core.parsing.words import pick, quote, suggest
from boopuff.core.spec.encoding import Encoding
from boopuff.games import GAMES, rules_of, split_seed
from boopuff.lab.challenges import read_challenge
from boopuff.lab.extras import needs
from boopuff.lab.seeds import HELD_OUT

with needs("lab", "An environment"):
    import numpy as np
    from numpy.typing import NDArray

_FLOAT = np.dtype(np.float32)


class Episodes:
    """One game after another, all with the same spaces."""

    def __init__(
        self, game: str, options: Json, challenge: str | None, max_turns: int, render_mode: str | None
    ) -> None:
        seed, others = split_seed(options)
        self.challenge = None
        if challenge is not None:
            _, self.challenge = read_challenge(game, challenge, others)
            others = self.challenge.options
        rules = rules_of(game, others)
        self.name, self.players = rules.name, rules.players
        self.max_turns = whole("max_turns", max_turns, 1)
        self.render_modes = ["ansi", "human", *(["rgb_array"] if GAMES[self.name].study().picture else [])]
        self.render_mode = render_mode and pick(render_mode, self.render_modes, "render mode", "bad_option")
        self._options = {str(option_name(name)): value for name, value in others.items()}
        self._encoding = self._usual_encoding = GAMES[self.name].encoding(rules)
        self.action_names, self.layout = self._encoding.actions, dict(self._encoding.layout)
        self.observation_size = sum(map(math.prod, self.layout.values()))
        seeded = any(option_name(name) == "seed" and value is not None for name, value in options.items())
        self._first_seed = seed if seeded else None
        #: None until somebody gives a seed. Such an environment keeps no generator, so no copy can share one.
        self._seeds: Random | None = None
        self._match: Match | None = None
        self._game: Game | None = None
        self._masks: dict[tuple[str, ...], NDArray[np.int8]] = {}

    @property
    def begun(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise no_game()
        return self._match

    @property
    def game(self) -> Game:
        if self._game is None:
            raise no_game()
        return self._game

    def begin(self, seed: int | None, encoding: Encoding) -> Match:
        """The game of this seed; without one, the next that follows from the last seed given, if any was."""
        seed = self._first_seed if seed is None else read_seed(seed)
        if seed is not None:
            if self.challenge and seed in HELD_OUT:
                message = f"The seed {seed} is held out for `compare` to score on. Train on another."
                raise BoopuffError("bad_option", message)
            self._first_seed, self._seeds = None, stream(seed, "episodes")
        else:
            seed = self._seeds.getrandbits(128) if self._seeds else read_seed(None)
        self._encoding, self._memory, self._learnt = encoding, encoding.memory(), 0
        self._match = Match(encoding.rules, seed)
        self._game = Game(self._match)
        return self._match

    def encoding_with(self, options: Mapping[str, object] | None) -> Encoding:
        """For one episode's own options. Those that would change the spaces or the players are refused."""
        usual = self._usual_encoding
        if not options:
            return usual
        known, changes = usual.rules.resolved(), {}
        for name, value in options.items():
            if (proper := str(option_name(name))) in known:
                changes[proper] = value
            elif proper in ("seed", "max_turns", "version", "render_mode", "others", "seat", "challenge"):
                raise _not_at_reset(
                    f"{proper} is not an option of the game", "Give it as an argument of its own"
                )
            elif proper != "options":  # That is the nonsense key of PettingZoo's own test.
                warnings.warn(f"reset() ignores {quote(name)}. {suggest(name, known)}", stacklevel=3)
        if changes and self.challenge:
            raise _not_at_reset("a challenge fixes its options", "Make an environment without one")
        encoding = GAMES[self.name].encoding(rules_of(self.name, self._options | changes))
        if encoding.layout != usual.layout or {*encoding.rules.players} != {*self.players}:
            reason = f"{' and '.join(changes)} would change the spaces or the players"
            raise _not_at_reset(reason, "Make a new environment for that")
        return encoding

    def legal_actions(self) -> tuple[str, ...]:
        """None are left once the game is over or truncated."""
        state = self.match.state
        return state.actions if state.turn <= self.max_turns else ()

    def action_name(self, action: Any) -> str | None:
        """None for anything that is not an action's number."""
        try:
            return self.action_names[number] if (number := operator.index(action)) >= 0 else None
        except (TypeError, IndexError):
            return None

    def illegal(self, action: object) -> BoopuffError:
        allowed = ", ".join(f"{self.action_names.index(name)} ({name})" for name in self.legal_actions())
        return BoopuffError(
            "illegal_action", f"{quote(action)} is not in {self.match.to_move}'s mask. Choose {allowed}."
        )

    def observe(self, colour: str) -> NDArray[np.float32]:
        history = self.match.history
        self._memory, self._learnt = after_events(self._memory, history[self._learnt :]), len(history)
        return np.frombuffer(self._encoding.observe(self._memory, colour), _FLOAT)

    def mask(self, legal: tuple[str, ...]) -> NDArray[np.int8]:
        if (mask := self._masks.get(legal)) is None:
            mask = self._masks[legal] = np.array([name in legal for name in self.action_names], np.int8)
        return mask.copy()

    def rewards(self) -> dict[str, float]:
        """For a game that is over."""
        return dict(zip(self.match.players, self._encoding.rewards(self.match.history), strict=True))

    def render(self, mode: str | None) -> str | NDArray[np.uint8] | None:
        match = self.match
        if mode is None:
            warnings.warn("There is nothing to render. Give a render_mode, such as 'ansi'.", stacklevel=3)
            return None
        if mode == "rgb_array" and (picture := GAMES[self.name].study().picture):
            from boopuff.lab.pixels import pixels

            return pixels(picture(match.view()))
        text = self._encoding.draw(match.view(), match.history)
        if mode == "ansi":
            return text
        print(text)
        return None


def no_game() -> BoopuffError:
    return BoopuffError("no_game", "No game is running. Call reset() first.")


def _not_at_reset(reason: str, cure: str) -> BoopuffError:
    return BoopuffError("bad_option", f"reset() cannot apply these options: {reason}. {cure}.")
