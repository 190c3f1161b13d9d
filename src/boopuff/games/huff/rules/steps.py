"""The rules of Huff and Puff, as steps from one state to the next."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from boopuff.core.engine.chance import Chance, odds
from boopuff.core.engine.events import Events
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.rules.building import PARSED_ACTIONS, ROLL, Houses, after, blown_down, choices, stages
from boopuff.games.huff.rules.houses import complete, elements, heap
from boopuff.games.huff.rules.knowledge import Knowledge
from boopuff.games.huff.rules.options import read_options
from boopuff.games.huff.rules.track import CLOCKWISE, DIE, SPACES, WOLF, landing, start_space
from boopuff.games.huff.rules.why_illegal import why_illegal

_PIPS = {f"die {pips}": pips for pips in DIE}
ROLLS = tuple(_PIPS)
STRONG = "strong breath"
_JUST_ROLL = (ROLL,)

# Events are immutable and few, so the frequent ones are made once.
_TURN = {pig: said.Turn(pig) for pig in CLOCKWISE}
_rolled = lru_cache(maxsize=4096)(said.Rolled)
_blew = lru_cache(maxsize=4096)(said.Blew)
_choosing = cache(said.Choosing)
_no_choice = cache(said.NoChoice)

Spaces = tuple[int | None, ...]


class State(NamedTuple):
    to_move: str | None
    actions: tuple[str, ...]
    chance: Chance | None
    turn: int
    #: Whose turn it is, as an index into the players, `spaces` and `houses`.
    seat: int
    #: None for a pig that has moved into its house while the others play on.
    spaces: Spaces
    houses: Houses
    #: The choice at hand and those after it; empty before the roll.
    stages: tuple[str, ...] = ()
    #: The seat that the wolf faces while his breath is drawn.
    victim: int | None = None


Step = tuple[State, Events]


@cache
def _die(faces: tuple[int, ...]) -> Chance:
    return Chance({roll: faces.count(pips) for roll, pips in _PIPS.items()})


def breath(wood_chance: float) -> Chance:
    return odds(wood_chance, STRONG, "weak breath")


class Huff:
    name = "huff"

    def __init__(self, options: Mapping[str, object]) -> None:
        self.options = read_options(options)
        self.players = self.options.players
        self._track = self.options.board
        self._starts = tuple(start_space(self._track, pig) for pig in self.players)
        self._stages = {kind: stages(kind, self.options) for kind in SPACES}
        self._die = _die(self.options.die)
        self._breath = breath(self.options.wood_chance)

    def resolved(self) -> Json:
        return self.options.resolved()

    def knowledge(self) -> Knowledge:
        return Knowledge(self.options, self._starts, self.options.first_houses())

    def start(self) -> Step:
        return self._go_on((), 0, -1, self._starts, self.options.first_houses(), ())

    def state_of(self, view: Json) -> State:
        """The state of a running game. Nothing here is secret, so its view holds all of it."""
        pig, stage = view["to_move"], view["stage"]
        seat = self.players.index(pig)
        spaces = tuple(view["pigs"][each]["space"] for each in self.players)
        houses = tuple(heap(view["pigs"][each]["house"]) for each in self.players)
        if stage == ROLL:
            return State(pig, _JUST_ROLL, None, view["turn"], seat, spaces, houses)
        todo, actions = self._stages[self._track[spaces[seat]]], choices(stage, houses, seat, self.options)
        return State(pig, actions, None, view["turn"], seat, spaces, houses, todo[todo.index(stage) :])

    def step(self, state: State, name: str) -> Step:
        if name == ROLL:
            return State(None, (), self._die, state.turn, state.seat, state.spaces, state.houses), ()
        if state.chance is None:
            return self._aim(state, name) if state.stages[0] == WOLF else self._choose(state, name)
        return (
            self._hop(state, _PIPS[name]) if state.victim is None else self._blow(state, state.victim, name)
        )

    def winners(self, state: State) -> tuple[str, ...]:
        if state.to_move or state.chance:
            return ()
        return tuple(pig for pig, house in zip(self.players, state.houses, strict=True) if complete(house))

    def why_illegal(self, state: State, action: str) -> BoopuffError | None:
        stage = state.stages[0] if state.stages else ROLL
        return why_illegal(action, stage, state.houses, state.seat, self.options)

    def reveal(self, state: State) -> Json:
        return {}

    def _hop(self, state: State, pips: int) -> Step:
        """The pig moves on, and the space that it lands on says what it may do."""
        seat, spaces, length = state.seat, [*state.spaces], len(self._track)
        start = spaces[seat] or 0
        space = spaces[seat] = landing(length, state.spaces, seat, pips)
        kind, skipped = self._track[space], (space - start - pips) % length
        rolled = _rolled(self.players[seat], pips, start, space, kind, skipped)
        return self._go_on(self._stages[kind], state.turn, seat, tuple(spaces), state.houses, (rolled,))

    def _choose(self, state: State, action: str) -> Step:
        """The pig takes, steals, removes or passes."""
        seat = state.seat
        houses = after(action, state.houses, seat, self.options)
        events = _told(action, self.players[seat], self.players[seat - 1])
        if complete(houses[seat]):
            return self._built(state.turn, seat, state.spaces, houses, events)
        return self._go_on(state.stages[1:], state.turn, seat, state.spaces, houses, events)

    def _aim(self, state: State, action: str) -> Step:
        """The wolf turns to a house, and his breath is left to chance."""
        victim = self.players.index(PARSED_ACTIONS[action].victim)
        aimed = State(
            None, (), self._breath, state.turn, state.seat, state.spaces, state.houses, state.stages, victim
        )
        return aimed, ()

    def _blow(self, state: State, victim: int, breath: str) -> Step:
        strong, houses = breath == STRONG, [*state.houses]
        fallen = blown_down(houses[victim], strong, self.options.gentle_wolf)
        houses[victim] -= fallen
        blew = _blew(self.players[state.seat], self.players[victim], strong, elements(fallen))
        return self._go_on(state.stages[1:], state.turn, state.seat, state.spaces, tuple(houses), (blew,))

    def _go_on(
        self, todo: tuple[str, ...], turn: int, seat: int, spaces: Spaces, houses: Houses, events: Events
    ) -> Step:
        """Goes to the next stage that has something to offer, or else to the next pig's turn."""
        while todo:
            pig, stage = self.players[seat], todo[0]
            if actions := choices(stage, houses, seat, self.options):
                state = State(pig, actions, None, turn, seat, spaces, houses, todo)
                return state, (*events, _choosing(pig, stage))
            events += (_no_choice(pig, stage),)
            todo = todo[1:]
        seat = (seat + 1) % len(spaces)
        while spaces[seat] is None:
            seat = (seat + 1) % len(spaces)
        pig = self.players[seat]
        state = State(pig, _JUST_ROLL, None, turn + 1, seat, spaces, houses)
        return state, (*events, _TURN[pig])

    def _built(self, turn: int, seat: int, spaces: Spaces, houses: Houses, events: Events) -> Step:
        place = sum(map(complete, houses))
        game_over = place == len(houses) or not self.options.play_on
        events += (said.Built(self.players[seat], place, game_over),)
        if game_over:
            return State(None, (), None, turn, seat, spaces, houses), events
        return self._go_on((), turn, seat, (*spaces[:seat], None, *spaces[seat + 1 :]), houses, events)


@cache
def _told(action: str, pig: str, opponent: str) -> Events:
    verb, element, victim = PARSED_ACTIONS[action]
    if verb == "take":
        return (said.Took(pig, element),)
    if verb == "steal":
        return (said.Stole(pig, victim, element),)
    return (said.Removed(pig, opponent, element) if verb == "remove" else said.Passed(pig),)
