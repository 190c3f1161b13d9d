"""Importing this registers `boopuff/NAME-v2` for each game. docs/environments.md has the contract."""

import copy
from typing import Any, Self

from boopuff.core.engine.chance import stream
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.parsing.words import match_word, pick
from boopuff.games import GAMES
from boopuff.lab.bots import BotFaultError, choice_of, make_bot, name_of
from boopuff.lab.extras import needs
from boopuff.lab.seating import Seating, fill_seats

with needs("lab", "The Gymnasium environment"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

from boopuff.core.spec.encoding import MAX_TURNS, VERSION
from boopuff.lab.episodes import Episodes, no_game

__all__: list[str] = []

Observation = NDArray[np.float32]

_ANY_SEAT, _SELF = "any", "self"
#: Games in a row that may end before the learner's first move.
_MOST_FALSE_STARTS = 100


class Environment(gymnasium.Env[Observation, Any]):
    """One seat of a game, or a whole team. Bots play the other seats, within `reset` and `step`."""

    # Gymnasium reads this from the class, before any game is named.
    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        challenge: str | None = None,
        others: Seating | None = None,
        seat: str | None = None,
        render_mode: str | None = None,
        max_turns: int = MAX_TURNS,
        **options: object,
    ) -> None:
        """`seat` is a colour, or 'any' for one drawn in each episode. `others` are bots, or 'self'.

        By default the learner starts and `child` plays the others. A challenge seats them as `compare` does.
        """
        self._episodes = episodes = Episodes(game, options, challenge, max_turns, render_mode)
        players = episodes.players
        if episodes.challenge:
            others = others or episodes.challenge.partner or _SELF
            seat = seat or _ANY_SEAT
        wanted = players[0] if seat is None else pick(seat, (*players, _ANY_SEAT), "seat", "unknown_colour")
        self._seats = players if wanted == _ANY_SEAT else (wanted,)
        rules = episodes.encoding_with(None).rules
        if not match_word(others, (_SELF,)):
            free = [colour for colour in players if colour != wanted]
            seated = fill_seats(others or [], rules, free)
        elif GAMES[rules.name].study().team:
            seated = {}
        else:
            message = "others='self' needs a team game, since rivals cannot share a reward. Use PettingZoo."
            raise BoopuffError("bad_bots", message)
        self._bot_names = {colour: name_of(bot) for colour, bot in seated.items()}
        self._others = seated
        for bot in seated.values():
            make_bot(bot, Game(Match(rules, 0)))  # A bad one is refused now.
        self._legal: tuple[str, ...] = ()
        #: The learner's colour in this episode. With others='self', that of the piece that it moves next.
        self.seat = self._seats[0]
        self.metadata = self.metadata | {"render_modes": episodes.render_modes}
        self.render_mode = episodes.render_mode
        #: The name of each action number.
        self.action_names = episodes.action_names
        #: The parts of an observation in order, with their shapes.
        self.observation_layout = episodes.layout
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = gymnasium.spaces.Box(0, 1, (episodes.observation_size,), np.float32)

    @property
    def game(self) -> Game:
        """The game in play, secrets included. Moves go through `step`."""
        return self._episodes.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib asks for them."""
        return self._episodes.mask(self._legal).view(np.bool_)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        """Starts the game of `boopuff.new_game` with this seed; later resets without one follow from it.

        `options` hold for this game only. Those that would change the spaces or the players are refused.
        """
        encoding = self._episodes.encoding_with(options)
        super().reset(seed=seed)
        for _ in range(_MOST_FALSE_STARTS):
            match, seed = self._episodes.begin(seed, encoding), None
            self.seat = stream(match.seed, "seat").choice(self._seats)
            self._bots = {
                colour: (make_bot(bot, match.name), stream(match.seed, f"bot {colour}"))
                for colour, bot in self._others.items()
                if colour != self.seat
            }
            self._ignored = 0
            self._let_others_play()
            if self._legal:
                return self._episodes.observe(self.seat), self._info()
        raise BoopuffError("bad_option", f"The games end before {self.seat} moves. Choose an earlier seat.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        """An action outside the mask changes nothing, since Gymnasium's tools try any; `info` tells of it."""
        episodes = self._episodes
        if not self._legal:
            raise no_game()
        if (name := episodes.action_name(action)) is None:
            raise episodes.illegal(action)
        match, legal = episodes.match, name in self._legal
        if legal:
            match.play(name)
            self._let_others_play()
        else:
            self._ignored += 1
            if self._ignored >= episodes.max_turns:  # or an agent without a mask might never end
                self._legal = ()
        over = match.over
        reward = episodes.rewards()[self.seat] if over else 0.0
        info = self._info() | {"illegal_action": not legal}
        return episodes.observe(self.seat), reward, over, not over and not self._legal, info

    def render(self) -> Any:
        """What the table knows: text for 'ansi', printed for 'human', and pixels for 'rgb_array'."""
        return self._episodes.render(self.render_mode)

    def __copy__(self) -> Self:
        """A copy goes its own way; a shallow one would play on in the original's game."""
        return copy.deepcopy(self)

    def _let_others_play(self) -> None:
        episodes, self._legal = self._episodes, ()
        match = episodes.match
        while (colour := match.to_move) in self._bots and match.turn <= episodes.max_turns:
            bot, rng = self._bots[colour]
            try:
                match.play(choice_of(bot, match, rng))
            except BotFaultError as fault:
                message = f"The bot {self._bot_names[colour]}, playing {colour}, {fault}. Mend that."
                raise BoopuffError("faulty_bot", message) from fault
        self._legal = episodes.legal_actions()
        if self._legal and colour:
            self.seat = colour
        if self.render_mode == "human":
            self.render()

    def _info(self) -> Json:
        return {"action_mask": self._episodes.mask(self._legal)}


def register_games() -> None:
    for name in GAMES:
        if (identity := f"boopuff/{name.title()}-v{VERSION}") not in gymnasium.registry:
            gymnasium.register(identity, f"{__name__}:Environment", kwargs={"game": name})


register_games()
