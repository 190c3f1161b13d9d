"""The games as numbers, for the toolkits and for trained policies. docs/environments.md is the contract."""

from collections.abc import Iterable, Mapping
from typing import Any

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import after_events
from boopuff.core.library.history import check_view, read_history, reject_impossible_events
from boopuff.core.spec.encoding import MAX_TURNS, VERSION
from boopuff.games import GAMES, rules_of
from boopuff.lab.extras import needs

with needs("lab", "An observation"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["MAX_TURNS", "VERSION", "action_names", "encode"]


def encode(view: Mapping[str, Any], events: Iterable[Event | Mapping[str, Any]]) -> NDArray[np.float32]:
    """The observation of the player to move, as the environments give it."""
    rules, history = read_history(view, events)
    encoding = GAMES[rules.name].encoding(rules)
    with reject_impossible_events():
        memory = after_events(encoding.memory(), history)
    check_view(view, memory.view())
    return np.frombuffer(encoding.observe(memory, view["to_move"]), np.float32)


def action_names(game: str) -> tuple[str, ...]:
    """The name of each action number."""
    rules = rules_of(game, {})
    return GAMES[rules.name].encoding(rules).actions
