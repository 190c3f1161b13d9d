"""The rules of Hubi, as steps from one state to the next."""

from collections.abc import Mapping
from functools import cache, lru_cache

from boopuff.core.engine.chance import Chance, evenly, odds
from boopuff.core.engine.events import Events
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.spec.hider import HiderSpec
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules import tips
from boopuff.games.hubi.rules.board import ACTIONS, ANIMAL, CORNER, DIRECTIONS, EXITS, HELP, ROOMS, SLOTS
from boopuff.games.hubi.rules.ghost import Ghost, at_end_of_turn, waking_rooms, walked_in_on
from boopuff.games.hubi.rules.house import is_fair, next_wall
from boopuff.games.hubi.rules.house_text import write_house
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.options import read_options
from boopuff.games.hubi.rules.state import House, State
from boopuff.games.hubi.rules.walls import DOOR, OPEN_DOOR, PASSABLE, WALL_NAMED, Walls, with_wall

Rooms = tuple[int, ...]
Step = tuple[State, Events]

_DUSK = {"sunset": 0.35, "stars": 0.70, "night": 0.87}
_ROOM_NAMES = tuple(f"room {room}" for room in ROOMS)
_DOOR_NAMES = tuple(f"door {a}-{b}" for a, b in SLOTS)
_SLOTS_NAMED = {name: slot for slot, name in enumerate(_DOOR_NAMES)}
_GHOST_IN = {name: Ghost(room) for room, name in enumerate(_ROOM_NAMES)}

# Events are immutable and few, so the frequent ones are made once.
_TURN = {piece: tuple(said.Turn(piece, room) for room in ROOMS) for piece in CORNER}
_move = cache(said.Move)
_asked = cache(said.Asked)
_hubi_tip = cache(said.HubiTip)
_hubi_found = cache(said.HubiFound)
_HUBI_MOVED = said.HubiMoved()


class Hubi:
    name = "hubi"

    def __init__(self, options: Mapping[str, object]) -> None:
        self.options = read_options(options)
        self.players = self.options.players
        self._passable = tuple(PASSABLE[ANIMAL[piece]] for piece in self.players)
        self._helps = odds(self.options.help_chance, "helps", "no idea")
        self._precise = odds(self.options.precise_chance, "precise", "vague")
        self._free_tip = odds(self.options.free_tip_chance, "free tip", "no free tip")
        midnight = self.options.midnight
        self._dusk = {round(way * midnight): said.Dusk(sky) for sky, way in _DUSK.items()} if midnight else {}

    def resolved(self) -> Json:
        return self.options.resolved()

    def knowledge(self) -> Knowledge:
        return Knowledge.at_start(self.options)

    def start(self) -> Step:
        return self._deal(tuple(CORNER[piece] for piece in self.players), self.options.house or ())

    def step(self, state: State, name: str) -> Step:
        if state.chance is not None:
            return _ANSWERS[state.question](self, state, name)
        return self._ask(state) if name == HELP else self._walk(state, name)

    def winners(self, state: State) -> tuple[str, ...]:
        return self.players if state.ghost and state.rooms.count(state.ghost.room) > 1 else ()

    def why_illegal(self, state: State, action: str) -> BoopuffError | None:
        if action in DIRECTIONS:
            return BoopuffError(
                "outer_wall", f"Toward the {action} is the outer wall, and nobody gets through."
            )
        return None

    def reveal(self, state: State) -> Json:
        return {"house": write_house(state.house.walls), "hubi": state.ghost.room if state.ghost else None}

    # Dealing

    def _deal(self, rooms: Rooms, walls: Walls) -> Step:
        """Deals again until the house is fair. For every team and level, over a third of the deals are."""
        if len(walls) == len(SLOTS):
            if is_fair(walls, self.players):
                return self._begin_turn(1, 0, rooms, House(walls), None, ())
            walls = ()
        wall = next_wall(walls, self.options.level)
        return State(None, (), wall, 1, 0, False, rooms, House(walls), None, question="wall"), ()

    def _wall(self, state: State, wall: str) -> Step:
        return self._deal(state.rooms, (*state.house.walls, WALL_NAMED[wall]))

    # A direction

    def _walk(self, state: State, direction: str) -> Step:
        """The wall becomes known. The piece goes through if it fits, or if a partner is behind a door."""
        seat, rooms, house = state.seat, state.rooms, state.house
        slot, beyond = EXITS[rooms[seat]][direction]
        wall, new = house.walls[slot], slot not in house.known
        if new:
            house = House(house.walls, house.known | {slot}, house.spent, house.tipped)
        opens = wall == DOOR and beyond in rooms
        passed = opens or wall in self._passable[seat]
        events: Events = (_move(self.players[seat], direction, rooms[seat], beyond, wall, new, passed),)
        if not passed:
            return self._end_turn(state, rooms, house, state.ghost, events)

        moved = [*rooms]
        moved[seat] = beyond
        rooms = tuple(moved)
        if opens:
            return self._open_door(state._replace(rooms=rooms, house=house), slot, events)
        ghost = state.ghost
        if ghost is not None and ghost.room == beyond:
            if rooms.count(beyond) > 1:
                caught = said.HubiCaught(self.players[seat], beyond)
                return _over(state._replace(rooms=rooms, house=house)), (*events, caught)
            ghost = walked_in_on(ghost, state.turn, self.options.guard * len(rooms))
            events += (_hubi_found(self.players[seat], beyond),)
        then = self._end_turn if new else self._bonus_move
        return then(state, rooms, house, ghost, events)

    def _open_door(self, state: State, slot: int, events: Events) -> Step:
        """The last door wakes Hubi."""
        house = state.house._replace(walls=with_wall(state.house.walls, slot, OPEN_DOOR))
        events += (said.DoorOpened(SLOTS[slot], house.walls.count(DOOR)),)
        if DOOR in house.walls:
            return self._bonus_move(state, state.rooms, house, None, events)
        return _await_chance(_one_of(waking_rooms(state.rooms)), "wakes in", state, house, None), events

    def _wakes_in(self, state: State, room: str) -> Step:
        return _await_chance(self._precise, "waking tip", state, state.house, _GHOST_IN[room]), (
            said.HubiWoke(),
        )

    def _waking_tip(self, state: State, precision: str) -> Step:
        # The door that woke him earns its bonus move like any other.
        tip = _tip_about_hubi(None, state, precision)
        return self._bonus_move(state, state.rooms, state.house, state.ghost, tip)

    # Help

    def _ask(self, state: State) -> Step:
        room, house, ghost = state.rooms[state.seat], state.house, state.ghost
        if ghost is not None and ghost.room == room:
            answer = "guard him"
        elif ghost is None and house.known.issuperset(_doors(house.walls)):
            answer = "open the door"
        elif room in house.spent:
            answer = "asked before"
        else:
            house = House(house.walls, house.known, house.spent | {room}, house.tipped)
            return _await_chance(self._helps, "helps", state, house, ghost), ()
        return self._answer(state, answer, ())

    def _resident_helps(self, state: State, answer: str) -> Step:
        house, ghost = state.house, state.ghost
        if answer == "no idea":
            return self._answer(state, answer, ())
        if ghost is None and (house.tipped is None or house.tipped in house.known):
            doors = evenly(tuple(_DOOR_NAMES[slot] for slot in _hidden_doors(house.walls, house.known)))
            return _await_chance(doors, "which door", state, house, ghost), ()
        return _await_chance(self._precise, "tip", state, house, ghost), ()

    def _which_door(self, state: State, door: str) -> Step:
        house = state.house._replace(tipped=_SLOTS_NAMED[door])
        return _await_chance(self._precise, "tip", state, house, None), ()

    def _tip(self, state: State, precision: str) -> Step:
        room, door = state.rooms[state.seat], state.house.tipped
        if state.ghost is None and door is not None:
            between = tips.residents_beside(door, precise=precision == "precise")
            return self._answer(state, "tip", (said.DoorTip(room, between),))
        return self._answer(state, "tip", _tip_about_hubi(room, state, precision))

    def _answer(self, state: State, answer: str, tip: Events) -> Step:
        asked = _asked(self.players[state.seat], state.rooms[state.seat], answer)
        return self._end_turn(state, state.rooms, state.house, state.ghost, (asked, *tip))

    # The end of a turn. These take the state before the action, and what the action has made of its rooms,
    # house and ghost, so that an ordinary action builds just one state.

    def _bonus_move(
        self, state: State, rooms: Rooms, house: House, ghost: Ghost | None, events: Events
    ) -> Step:
        """With that option, a known wall or an opened door earns a second action, once a turn."""
        if not self.options.bonus_moves or state.bonus_given:
            return self._end_turn(state, rooms, house, ghost, events)
        piece, room = self.players[state.seat], rooms[state.seat]
        again = state._replace(
            to_move=piece,
            actions=ACTIONS[room],
            chance=None,
            question="",
            bonus_given=True,
            rooms=rooms,
            house=house,
            ghost=ghost,
        )
        return again, (*events, said.BonusMove(piece, room))

    def _end_turn(
        self, state: State, rooms: Rooms, house: House, ghost: Ghost | None, events: Events
    ) -> Step:
        """Hubi may move."""
        if ghost is not None:
            ghost, refuges = at_end_of_turn(ghost, rooms, state.turn, self.options.patience)
            if refuges:
                ended = state._replace(rooms=rooms, bonus_given=False)
                return _await_chance(_one_of(refuges), "moves to", ended, house, ghost), events
        return self._next_turn(state, rooms, house, ghost, events)

    def _moves_to(self, state: State, room: str) -> Step:
        return _await_chance(self._free_tip, "free tip", state, state.house, _GHOST_IN[room]), (_HUBI_MOVED,)

    def _narrator_helps(self, state: State, answer: str) -> Step:
        if answer == "free tip":
            return _await_chance(self._precise, "moving tip", state, state.house, state.ghost), ()
        return self._next_turn(state, state.rooms, state.house, state.ghost, ())

    def _moving_tip(self, state: State, precision: str) -> Step:
        tip = _tip_about_hubi(None, state, precision)
        return self._next_turn(state, state.rooms, state.house, state.ghost, tip)

    def _next_turn(
        self, state: State, rooms: Rooms, house: House, ghost: Ghost | None, events: Events
    ) -> Step:
        """The clock goes on, and at midnight the game is lost."""
        turn = state.turn
        if turn == self.options.midnight:
            return _over(state._replace(rooms=rooms, house=house, ghost=ghost)), (*events, said.Midnight())
        if turn in self._dusk:
            events += (self._dusk[turn],)
        return self._begin_turn(turn + 1, (state.seat + 1) % len(rooms), rooms, house, ghost, events)

    def _begin_turn(
        self, turn: int, seat: int, rooms: Rooms, house: House, ghost: Ghost | None, events: Events
    ) -> Step:
        piece, room = self.players[seat], rooms[seat]
        state = State(piece, ACTIONS[room], None, turn, seat, False, rooms, house, ghost)
        return state, (*events, _TURN[piece][room])


_ANSWERS = {
    "wall": Hubi._wall,
    "wakes in": Hubi._wakes_in,
    "waking tip": Hubi._waking_tip,
    "helps": Hubi._resident_helps,
    "which door": Hubi._which_door,
    "tip": Hubi._tip,
    "moves to": Hubi._moves_to,
    "free tip": Hubi._narrator_helps,
    "moving tip": Hubi._moving_tip,
}

#: A person may choose where he wakes and where he moves.
HIDER = HiderSpec(
    seat="hubi",
    chooses=lambda state: state.question in ("wakes in", "moves to"),
    places={name: ghost.room for name, ghost in _GHOST_IN.items()},
    place=lambda state: state.ghost.room if state.ghost else None,
)


def _await_chance(chance: Chance, question: str, state: State, house: House, ghost: Ghost | None) -> State:
    """The same point of the same turn, waiting for chance to answer a question."""
    return State(
        None, (), chance, state.turn, state.seat, state.bonus_given, state.rooms, house, ghost, question
    )


def _over(state: State) -> State:
    return state._replace(to_move=None, actions=(), chance=None, question="")


@cache
def _one_of(rooms: Rooms) -> Chance:
    return Chance({_ROOM_NAMES[room]: 1 for room in rooms})


@lru_cache(maxsize=64)
def _doors(walls: Walls) -> tuple[int, ...]:
    return tuple(slot for slot, wall in enumerate(walls) if wall == DOOR)


def _hidden_doors(walls: Walls, known: frozenset[int]) -> list[int]:
    return [slot for slot in _doors(walls) if slot not in known]


def _tip_about_hubi(speaker: int | None, state: State, precision: str) -> Events:
    assert state.ghost is not None
    return (_hubi_tip(speaker, tips.resident(state.ghost.room, precise=precision == "precise")),)
