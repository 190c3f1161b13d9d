"""Drawing the hidden steps of a game from its public history, with nothing but the game's own rules.

It follows every state that fits the events so far, each with its weight. Where two pasts lead to the same
state, one is kept by lot and takes the weight of both, so the past that is left in the end has its true odds.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Rules, State
from boopuff.core.library.game import Game
from boopuff.core.library.history import bad_history, check_view, read_history, reject_impossible_events
from boopuff.core.parsing.values import bad_option
from boopuff.core.spec.registry import GAMES


class _Past(NamedTuple):
    weight: float
    #: The last step, and the past before it.
    step: str
    before: "_Past | None"


#: For each state, with the number of events that have been told by then, a past that leads there.
_Pasts = dict[tuple[State, int], _Past]


def sample(view: Mapping[str, Any], events: Iterable[object], rng: Random) -> Game:
    rules, history = read_history(view, events)
    if not hasattr(rng, "getrandbits"):
        raise bad_option("rng", rng, "random.Random(seed)")
    with reject_impossible_events():
        steps = draw_steps(rules, history, rng)
    game = Game(Match(rules, rng.getrandbits(128), steps))
    check_view(view, game.view())
    return game


def draw_steps(rules: Rules[Any], events: Events, rng: Random) -> list[str]:
    """Actions and chance outcomes, from the deal on, that tell exactly these events."""
    state, told = rules.start()
    draw_deal = GAMES[rules.name].study().draw_deal
    deal: Sequence[str] | None = draw_deal(rules, events, rng) if draw_deal and state.chance else ()
    if deal is None:
        raise bad_history("no deal fits these events")
    for name in deal:
        state, more = rules.step(state, name)
        told += more
    tracker = _Tracker(rules, events, rng)
    pasts = tracker.through_chance(
        {(state, len(told)): _Past(1.0, "", None)} if events[: len(told)] == told else {}
    )
    while pasts:
        if whole := [past for (_, count), past in pasts.items() if count == len(events)]:
            (past,) = rng.choices(whole, [past.weight for past in whole])
            return [*deal, *_steps_of(past)]
        pasts = tracker.after_next_action(pasts)
    raise bad_history("the rules cannot lead to these events")


class _Tracker:
    def __init__(self, rules: Rules[Any], events: tuple[Event, ...], rng: Random) -> None:
        self._step, self._events, self._rng = rules.step, events, rng

    def after_next_action(self, pasts: _Pasts) -> _Pasts:
        """Actions are public, so the one that fits any of the states is the one that was played."""
        for place, past in pasts.items():
            for action in place[0].actions:
                if found := self._after(action, {place: past}):
                    return found if len(pasts) == 1 else self._after(action, pasts)
        return {}

    def through_chance(self, pasts: _Pasts) -> _Pasts:
        """Tries every outcome of chance, until a player is to move or the game is over."""
        settled: _Pasts = {}
        while pasts:
            waiting, pasts = pasts, {}
            for place, past in waiting.items():
                if (chance := place[0].chance) is None:
                    self._merge(settled, place, past)
                    continue
                for outcome, odds in zip(chance.outcomes, chance.probabilities, strict=True):
                    self._try(pasts, place, _Past(past.weight * odds, outcome, past))
        return settled

    def _after(self, action: str, pasts: _Pasts) -> _Pasts:
        # Scaled at each action, or a long game's weights would sink to 0.
        total = sum(past.weight for past in pasts.values())
        following: _Pasts = {}
        for place, past in pasts.items():
            if action in place[0].actions:
                self._try(following, place, _Past(past.weight / total, action, past))
        return self.through_chance(following)

    def _try(self, pasts: _Pasts, place: tuple[State, int], past: _Past) -> None:
        """Takes the last step of `past`, and keeps the result if it tells the next events."""
        state, count = place
        state, told = self._step(state, past.step)
        if self._events[count : count + len(told)] == told:
            self._merge(pasts, (state, count + len(told)), past)

    def _merge(self, pasts: _Pasts, place: tuple[State, int], past: _Past) -> None:
        rival = pasts.setdefault(place, past)
        if rival is not past:
            weight = rival.weight + past.weight
            kept = past if self._rng.random() * weight < past.weight else rival
            pasts[place] = _Past(weight, kept.step, kept.before)


def _steps_of(past: _Past) -> list[str]:
    steps = []
    while past.before is not None:
        steps.append(past.step)
        past = past.before
    return steps[::-1]
