"""The compass: a state machine that is fed presses and the time, in seconds, and answers with events."""

from collections.abc import Mapping
from typing import NamedTuple

from boopuff.core.engine.chance import stream
from boopuff.core.engine.events import Events
from boopuff.core.engine.match import Match
from boopuff.games.hubi.compass import events as said
from boopuff.games.hubi.compass.built_house import BuiltHouse
from boopuff.games.hubi.rules.board import CLOCKWISE, DIRECTIONS, HELP, side_of
from boopuff.games.hubi.rules.events import Turn
from boopuff.games.hubi.rules.house_text import write_house
from boopuff.games.hubi.rules.options import missing_animals
from boopuff.games.hubi.rules.steps import Hubi

BUTTONS = (*CLOCKWISE, *DIRECTIONS, HELP)
LONG_PRESS = 2.0
REMINDER_AFTER = 20.0
SLEEP_AFTER = 180.0

OFF, INTRODUCTION, REGISTRATION, STARTER, PLAY = "off", "introduction", "registration", "starter", "play"


class Panel(NamedTuple):
    """All that the compass remembers besides its game."""

    switch: int = 0
    stage: str = OFF
    registered: tuple[str, ...] = ()
    asleep: bool = False
    speaking: bool = False
    pressed_at: float = 0.0
    #: When the idle player is reminded; None while it speaks, and once that is done for this turn.
    remind_at: float | None = None
    reminded: bool = False
    games_begun: int = 0


class Compass:
    def __init__(self, seed: int, options: Mapping[str, object], house: BuiltHouse | None = None) -> None:
        """`options` are those of Hubi, but for the players and the level, which the buttons decide."""
        self.seed = seed
        self.options = dict(options)
        self.house = house
        self.panel = Panel()
        self.match: Match | None = None

    @property
    def next_house(self) -> BuiltHouse | None:
        """A built house is for the first game only, since that gives its walls away."""
        return None if self.panel.games_begun else self.house

    def lamps(self) -> dict[str, str]:
        """Each player button's lamp: 'off', 'on' or 'blinking'."""
        panel = self.panel
        if panel.asleep:
            lit = {}
        elif self.match:
            lit = {self.match.to_move: "blinking"}
        else:
            lit = dict.fromkeys(panel.registered, "blinking" if panel.stage == STARTER else "on")
        return {piece: lit.get(piece, "off") for piece in CLOCKWISE}

    def due(self) -> float | None:
        """When a tick will next make something happen."""
        panel = self.panel
        if panel.stage == OFF or panel.asleep:
            return None
        sleep_at = panel.pressed_at + SLEEP_AFTER
        return sleep_at if panel.remind_at is None else min(sleep_at, panel.remind_at)

    def slide(self, switch: int, now: float) -> Events:
        """Moves the switch: 0 is off, and 1 to 3 start afresh at that level, or at a built house's."""
        if switch and self.next_house:
            switch = self.next_house.level
        if switch == self.panel.switch:
            return ()
        self.match = None
        self.panel = Panel(games_begun=self.panel.games_begun)
        if not switch:
            return (said.SwitchedOff(),)
        self._set(switch=switch, stage=INTRODUCTION, speaking=True, pressed_at=now)
        return (said.Introduction(switch),)

    def press(self, button: str, now: float, held: float = 0.0) -> Events:
        """One of `BUTTONS`, held down for so many seconds."""
        if self.panel.stage == OFF:
            return ()
        if self.panel.asleep or now >= self.panel.pressed_at + SLEEP_AFTER:
            events: Events = (said.WokeUp(), *self.prompt())
        elif button == HELP and held > LONG_PRESS and self.panel.stage != INTRODUCTION:
            events = (said.Repeat(self._previous_turn()),)
        elif self.match:
            events = self._in_play(self.match, button)
        else:
            events = self._before_play(button)
        self._set(asleep=False, pressed_at=now)
        if events:
            self._set(speaking=True, remind_at=None)
        return events

    def speech_ended(self, now: float) -> Events:
        if self.panel.stage == INTRODUCTION and not self.panel.asleep:
            return self._open_registration()
        waiting = self.match and not self.match.over and not self.panel.reminded
        if self.panel.speaking:
            self._set(speaking=False, remind_at=now + REMINDER_AFTER if waiting else None)
        return ()

    def tick(self, now: float) -> Events:
        due = self.due()
        if due is None or now < due:
            return ()
        if now < self.panel.pressed_at + SLEEP_AFTER and self.match and self.match.to_move:
            self._set(speaking=True, remind_at=None, reminded=True)
            return (said.Reminder(self.match.to_move),)
        self._set(asleep=True, speaking=False, remind_at=None)
        return (said.FellAsleep(),)

    def _before_play(self, button: str) -> Events:
        panel = self.panel
        if panel.stage == INTRODUCTION:
            return (said.CutShort(), *self._open_registration()) if button == HELP else ()
        if panel.stage == REGISTRATION and button == HELP:
            return self._close_registration()
        if button not in CLOCKWISE:
            return self.prompt()
        if panel.stage == REGISTRATION:
            self._set(registered=tuple(p for p in CLOCKWISE if p == button or p in panel.registered))
            full = self.panel.registered == CLOCKWISE
            return (said.Registered(button), *(self._close_registration() if full else ()))
        return (
            self._begin(button) if button in panel.registered else (said.NotPlaying(button), said.WhoStarts())
        )

    def _open_registration(self) -> Events:
        self.match = None
        self._set(stage=REGISTRATION, registered=(), speaking=True)
        return self.prompt()

    def _close_registration(self) -> Events:
        if missing := missing_animals(self.panel.registered):
            return (said.Missing(tuple(missing)),)
        if self.next_house and not self.next_house.suits(self.panel.registered):
            return (said.UnfitTeam(), *self._open_registration())
        self._set(stage=STARTER)
        return self.prompt()

    def _begin(self, starter: str) -> Events:
        panel = self.panel
        players = [starter, *(piece for piece in panel.registered if piece != starter)]
        seed = stream(self.seed, f"game {panel.games_begun}").getrandbits(128)
        built = {"house": write_house(self.next_house.walls)} if self.next_house else {}
        self.match = Match(Hubi(self.options | built | {"players": players, "level": panel.switch}), seed)
        self._set(stage=PLAY, games_begun=panel.games_begun + 1, reminded=False)
        return tuple(self.match.history)

    def _in_play(self, match: Match, button: str) -> Events:
        if button in CLOCKWISE:
            room = match.view()["pieces"].get(button)
            return (said.NotPlaying(button) if room is None else said.Position(button, room, side_of(room)),)
        if match.to_move is None:
            return self._open_registration() if button == HELP else self.prompt()
        cut = (said.CutShort(),) if self.panel.speaking else ()
        if button not in match.legal_actions():
            return (*cut, said.OuterWall(match.to_move, button))
        self._set(reminded=False)
        return (*cut, *match.play(button), *(self.prompt() if match.over else ()))

    def prompt(self) -> Events:
        """What it is waiting for."""
        if self.panel.stage == OFF:
            return ()
        if self.match:
            return (said.AnotherGame(),) if self.match.over else (self.match.history[-1],)
        if self.panel.stage == INTRODUCTION:
            return (said.Introduction(self.panel.switch),)
        return (said.WhoPlays() if self.panel.stage == REGISTRATION else said.WhoStarts(),)

    def _previous_turn(self) -> Events:
        """All that was said since the previous turn's greeting."""
        if not self.match:
            return self.prompt()
        history = self.match.history
        greetings = (at for at in reversed(range(len(history))) if isinstance(history[at], Turn))
        if not self.match.over:
            next(greetings)
        return tuple(history[next(greetings, -1) + 1 :])

    def _set(self, **changes: object) -> None:
        self.panel = self.panel._replace(**changes)  # type: ignore[arg-type]
