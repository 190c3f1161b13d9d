"""One run: the same bots and options, over many seeds."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor

from boopuff.core.engine.rules import Json
from boopuff.lab.seating import DEFAULT_BOT, Seating
from boopuff.lab.simulator.plan import MAX_TURNS, Plan, read_plan
from boopuff.lab.simulator.play import Outcome, Played
from boopuff.lab.simulator.results import Results
from boopuff.lab.simulator.run import Workers, check_bots, run, workers_of


def simulate(
    game: str,
    *,
    games: int = 1000,
    bots: Seating = DEFAULT_BOT,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    max_turns: int = MAX_TURNS,
    executor: Executor | None = None,
    workers: int | None = None,
    on_game: Callable[[Outcome], object] | None = None,
    keep: str = "all",
    on_record: Callable[[Json], object] | None = None,
) -> Results:
    """Plays `games` games. The same seed gives the same results on any executor, or on none.

    `bots` is one bot for all seats, a list in turn order, or a mapping from colour to bot. `workers` is how
    many the executor has, if not one a core. `on_game` gets each game's `Outcome`, in order, and `on_record`
    the records of those that `keep` chooses. Ctrl-C returns the games so far. Raises `BoopuffError` for bad
    arguments, and for a bot that raises or plays illegally.
    """
    plan = read_plan(game, games, bots, seed, max_turns, options or {}, keep if on_record else None)
    check_bots([plan])

    def report(played: Played) -> None:
        if on_game:
            on_game(played.outcome)
        if on_record and played.record:
            on_record(played.record)

    return tally(plan, workers_of(executor, workers), report)


def tally(plan: Plan, workers: Workers, on_played: Callable[[Played], object]) -> Results:
    results = Results(plan)

    def add(games: Sequence[Played]) -> None:
        results._add(games[0])
        on_played(games[0])

    results._interrupted = not run([plan], workers, add)
    return results
