"""Reading a view and a public history that a program hands in, as they are or in their JSON form."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.rules import Rules
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote
from boopuff.core.spec.registry import GAMES, game_name


def read_history(view: Mapping[str, Any], events: Iterable[object]) -> tuple[Rules[Any], Events]:
    """The rules that a view is played by, and the events. The view's options hold no secret."""
    if not isinstance(view, Mapping) or not isinstance(view.get("options"), Mapping):
        raise bad_history(f"{quote(view)} is not a view")
    if not isinstance(events, Iterable) or isinstance(events, str | Mapping):
        raise bad_history(f"{quote(events)} is not a list of events")
    game = GAMES[game_name(view.get("game"))]
    kinds = {kind.type: kind for kind in game.wire().EVENTS} if game.wire else {}
    history = [event if isinstance(event, Event) else _from_json(event, kinds) for event in events]
    return game.rules(view["options"]), tuple(history)


@contextmanager
def reject_impossible_events() -> Iterator[None]:
    """A game's code trusts its events, and stumbles over made-up values in any of these ways."""
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise bad_history("an event holds a value that it cannot have") from error


def check_view(view: Mapping[str, Any], followed: Mapping[str, Any]) -> None:
    if view != followed:
        raise bad_history("the view is not the one that these events lead to")


def bad_history(reason: str) -> BoopuffError:
    return BoopuffError(
        "bad_history", f"No game has this history: {reason}. Give a game's view() and all its events."
    )


def _from_json(given: Any, kinds: Mapping[str, type[Event]]) -> Event:
    try:
        kind = kinds[given["type"]]
        names: tuple[str, ...] = kind.__match_args__
        return kind(*(tuple(given[name]) if isinstance(given[name], list) else given[name] for name in names))
    except (KeyError, TypeError):
        raise bad_history(f"{quote(given)} is not one of its events") from None
