"""What the lab knows of Huff and Puff."""

from boopuff.core.engine.match import Match
from boopuff.core.spec.study import Challenge, Finish, Study
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.study.critic import Critic
from boopuff.games.huff.study.picture import picture


def _first_builder(match: Match) -> str | None:
    built = (event for event in reversed(match.history) if type(event) is said.Built)
    return next((event.pig for event in built if event.place == 1), None)


STUDY = Study(
    finish=Finish(
        _first_builder, json_key="first_house_share", csv_column="first_house", heading="Builds first"
    ),
    critic=Critic,
    picture=picture,
    challenges={
        "duel": Challenge({}, partner="child"),
        "thieves": Challenge({"players": "red,yellow,blue", "older_players": True}, partner="child"),
    },
)
