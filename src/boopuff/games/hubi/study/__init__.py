"""What the lab knows of Hubi."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.spec.study import Challenge, Finish, Milestones, Study
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.walls import DOOR
from boopuff.games.hubi.study.critic import Critic
from boopuff.games.hubi.study.deal import draw_deal
from boopuff.games.hubi.study.picture import picture


def _catcher(match: Match) -> str | None:
    last = match.history[-1]
    return last.piece if isinstance(last, said.HubiCaught) else None


def _doors_found(events: Sequence[Event]) -> tuple[int, ...]:
    turn, turns = 0, []
    for event in events:
        if type(event) is said.Turn:
            turn += 1
        elif type(event) is said.Move and event.new and event.wall == DOOR:
            turns.append(turn)
    return tuple(turns)


STUDY = Study(
    team=True,
    finish=Finish(_catcher, json_key="catch_share", csv_column="caught_by", heading="Makes the catch"),
    milestones=Milestones("door", lambda options: options["level"], _doors_found),
    headline_options=("level",),
    lost="lost at midnight",
    turns_to_win="turns to a catch",
    draw_deal=draw_deal,
    critic=Critic,
    picture=picture,
    challenges={
        "midnight": Challenge({"level": 3, "midnight": 56}),
        "crowd": Challenge(
            {"level": 3, "players": "red,yellow,blue,green", "bonus_moves": True, "midnight": 34}
        ),
        "silence": Challenge({"level": 1, "help_chance": 0, "free_tip_chance": 0, "midnight": 32}),
    },
)
