"""The compass at a table: its actions, what is stored of them, and taking them back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from boopuff.core.engine.events import TAKE_BACK, Event, Events, TakenBack
from boopuff.core.engine.match import Checkpoint, Match
from boopuff.core.engine.records import read_record
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import named
from boopuff.core.parsing.values import flag
from boopuff.core.parsing.words import pick
from boopuff.core.spec.stand_in import SPEECH_ENDED, TICK
from boopuff.games.hubi.board_facts import StandingTip, standing_tip
from boopuff.games.hubi.compass.built_house import read_built_house
from boopuff.games.hubi.compass.chores import Chore, chore_of, wall_lines
from boopuff.games.hubi.compass.events import Repeat, Undo
from boopuff.games.hubi.compass.machine import BUTTONS, LONG_PRESS, Compass, Panel
from boopuff.games.hubi.rules.board import CORNER
from boopuff.games.hubi.rules.house_text import write_house
from boopuff.games.hubi.rules.levels import LEVELS
from boopuff.games.hubi.rules.steps import Hubi

_HOLD = "hold help"
_VARIANTS = {"bonus_moves": False, "chips": True}
_ACTIONS = (
    *(f"press {button}" for button in BUTTONS),
    _HOLD,
    *(f"switch {switch}" for switch in (0, *LEVELS)),
    *(f"{variant} {state}" for variant in _VARIANTS for state in ("on", "off")),
    TICK,
    SPEECH_ENDED,
)


class BoardFacts(TypedDict):
    #: What the last move asks of the players' hands, or what all the take-backs since then do, oldest first.
    chores: list[Chore]
    #: The lines for their walls, which may still be waiting when a page opens.
    wall_lines: list[str]
    tip: StandingTip | None
    #: Whether the last press was taken back.
    undone: bool
    #: It has run a game and runs none now, so the next visit may as well begin a new table.
    finished: bool
    #: The level of a built house that waits for its game. The switch takes no other.
    built_level: int | None


class _Snapshot(NamedTuple):
    panel: Panel
    match: Match | None
    checkpoint: Checkpoint | None


class CompassStandIn:
    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        given = _VARIANTS | named(options, [*_VARIANTS, "house"])
        house = given.pop("house", None)
        variants = {name: flag(name, value) for name, value in given.items()}
        self._compass = Compass(seed, variants, None if house is None else read_built_house(house))
        #: How things stood before each press that changed something.
        self._before: list[_Snapshot] = []
        #: The chores of the take-backs since the last press that changed something; None if there was none.
        self._undone: list[Chore] | None = None
        #: What those take-backs said about the running game. A long press repeats that, not an older turn.
        self._to_undo: Events = ()

    @property
    def match(self) -> Match | None:
        return self._compass.match

    def options(self) -> Json:
        house = self._compass.house
        return self._compass.options | ({"house": write_house(house.walls)} if house else {})

    def board_facts(self) -> BoardFacts:
        match = self._compass.match
        chore = chore_of(self._last_press())
        chores = [*self._undone] if self._undone is not None else [chore] if chore else []
        return {
            "chores": chores,
            "wall_lines": wall_lines(chores),
            "tip": standing_tip(match) if match else None,
            "undone": self._undone is not None,
            "finished": self._compass.panel.games_begun > 0 and (match is None or match.over),
            "built_level": house.level if (house := self._compass.next_house) else None,
        }

    def can_take_back(self) -> bool:
        return bool(self._before)

    def due(self) -> float | None:
        return self._compass.due()

    def view(self) -> Json:
        """The view of its game, if there is one, with the device's own face under 'compass'."""
        compass, panel = self._compass, self._compass.panel
        face = {
            "switch": panel.switch,
            "stage": "over" if compass.match and compass.match.over else panel.stage,
            "registered": [*panel.registered],
            "lamps": compass.lamps(),
            "asleep": panel.asleep,
            "speaking": panel.speaking,
            "corners": dict(CORNER),
            "long_press": LONG_PRESS,
        }
        return (compass.match.view() if compass.match else {}) | {"compass": face | compass.options}

    def legal_actions(self) -> list[str]:
        return [*_ACTIONS]

    def do(self, action: str, now: float) -> tuple[Sequence[Event], Json]:
        compass, before = self._compass, self._snapshot()
        outcome: Json = {}
        if action == TAKE_BACK:
            events = self._take_back()
            compass.panel = compass.panel._replace(
                asleep=False, speaking=True, pressed_at=now, remind_at=None
            )
        else:
            events = self._feed(pick(action, _ACTIONS, "action", "unknown_action"), now)
            if compass.match is not before.match:
                outcome["record"] = compass.match.record() if compass.match else None
            elif (
                compass.match
                and before.checkpoint
                and (steps := compass.match.steps[before.checkpoint.steps :])
            ):
                outcome["steps"] = steps
            self._remember(before, action, outcome)
        return events, outcome | {"panel": compass.panel._asdict()}

    def redo(self, entry: Json) -> Sequence[Event]:
        compass, before, action = self._compass, self._snapshot(), entry["action"]
        if action == TAKE_BACK:
            self._take_back()
        elif action.startswith(tuple(_VARIANTS)):
            self._set_variant(action)
        elif "record" in entry:
            compass.match = _resume(entry["record"]) if entry["record"] else None
        elif "steps" in entry and compass.match:
            compass.match.follow(entry["steps"])
        compass.panel = Panel(**entry["panel"] | {"registered": tuple(entry["panel"]["registered"])})
        self._remember(before, action, entry)
        return ()

    def _feed(self, action: str, now: float) -> Events:
        compass, (verb, _, what) = self._compass, action.partition(" ")
        if action == TICK:
            return compass.tick(now)
        if action == SPEECH_ENDED:
            return compass.speech_ended(now)
        if verb == "switch":
            return compass.slide(int(what), now)
        if verb in _VARIANTS:
            self._set_variant(action)
            return ()
        events = compass.press(what, now, held=2 * LONG_PRESS if action == _HOLD else 0)
        if self._to_undo and any(isinstance(event, Repeat) for event in events):
            return (Repeat((*self._to_undo, *compass.prompt())),)
        return events

    def _set_variant(self, action: str) -> None:
        """It counts from the next game on."""
        variant, state = action.split()
        self._compass.options[variant] = flag(variant, state)

    def _snapshot(self) -> _Snapshot:
        match = self._compass.match
        return _Snapshot(self._compass.panel, match, match.checkpoint() if match else None)

    def _remember(self, before: _Snapshot, action: str, outcome: Json) -> None:
        """A position check or a repeat leaves nothing to take back."""
        old, new = before.panel, self._compass.panel
        changed = (old.switch, old.stage, old.registered) != (new.switch, new.stage, new.registered)
        if action.startswith(("press", "hold", "switch")) and (changed or "steps" in outcome):
            self._before.append(before)
            self._undone, self._to_undo = None, ()

    def _last_press(self) -> Sequence[Event]:
        """What the last press that changed something added to the running game."""
        match = self._compass.match
        if not self._before or not match:
            return ()
        _, match_before, checkpoint = self._before[-1]
        return match.history[checkpoint.events :] if checkpoint and match_before is match else ()

    def _take_back(self) -> Events:
        """Any press can go, even one that found a wall, since the real board must be matched."""
        if not self._before:
            raise BoopuffError("cannot_take_back", "No press is left to take back.")
        compass, chore = self._compass, chore_of(self._last_press(), undo=True)
        panel, match, checkpoint = self._before.pop()
        chips = match.view()["chips"] if match else None
        earlier = self._to_undo if match is compass.match else ()
        compass.panel, compass.match = panel, match
        if match and checkpoint:
            match.rewind(checkpoint)
        self._undone = [*(self._undone or ()), *([chore] if chore else [])]
        undo = _undo(chore, chips=match is not None and match.view()["chips"] != chips)
        self._to_undo = (*earlier, *undo)
        return (TakenBack(), *undo, *compass.prompt())


def _undo(chore: Chore | None, chips: bool) -> Events:
    """What to say about the real board, if it has anything to undo."""
    undo = Undo(
        pull=chore["wall"] if chore and chore["work"] == "pull" else None,
        shut=chore is not None and chore["work"] == "shut",
        piece=chore["piece"] if chore and chore["walks"] else None,
        chips=chips,
    )
    return (undo,) if undo.pull or undo.shut or undo.piece or undo.chips else ()


def _resume(stored: Json) -> Match:
    record = read_record(stored)
    return Match(Hubi(record.options), record.seed, record.steps)
