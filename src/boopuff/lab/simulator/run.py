"""Sharing the games out in batches, and taking them back in order."""

import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.parsing.values import whole
from boopuff.games import rules_of
from boopuff.lab.bots import make_bot, name_of
from boopuff.lab.simulator.plan import Plan
from boopuff.lab.simulator.play import Batch, Played, play_batch
from boopuff.lab.simulator.pool import cores

#: Long enough to hide the cost of sending a batch, short enough for the progress bar and Ctrl-C.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 1000
#: Batches are taken back in order, so a worker needs several to go on with while an earlier one is slow.
_BATCHES_A_WORKER = 4


class Workers(NamedTuple):
    #: With none, the games are played in this process.
    executor: Executor | None
    size: int


def workers_of(executor: Executor | None, size: int | None) -> Workers:
    return Workers(executor, cores() if size is None else whole("workers", size, 1))


def check_bots(plans: Sequence[Plan]) -> None:
    """Refuses a bot before any worker starts; `perfect` solves its game here, once for all of them."""
    for plan in plans:
        game = Game(Match(rules_of(plan.game, plan.options), plan.seed))
        for bot in plan.bots.values():
            make_bot(bot, game)


def run(plans: Sequence[Plan], workers: Workers, on_round: Callable[[Sequence[Played]], object]) -> bool:
    """Plays each seed under all the plans, which differ in their bots alone. False if Ctrl-C cut it short."""
    executor, seeds = workers.executor, plans[0].games
    if isinstance(executor, ProcessPoolExecutor):
        _check_sendable(plans)
    pending: deque[Future[Batch]] = deque()
    ahead = workers.size * _BATCHES_A_WORKER if executor else 1
    sent = played = 0
    seconds = 1e-9
    try:
        while played < seeds:
            while sent < seeds and len(pending) < ahead:
                # Small at first, while the pace is unknown, and at last, so that the workers end together.
                paced = int(_BATCH_SECONDS * played / seconds)
                count = max(1, min(paced, played, _LARGEST_BATCH, (seeds - sent) // ahead))
                pending.append(_send(executor, plans, sent, count))
                sent += count
            while not pending[0].done():
                wait([pending[0]], timeout=0.5)  # On Windows, Ctrl-C cannot end a wait with no timeout.
            batch = pending.popleft().result()
            with _ctrl_c_held_back():
                for games in batch.rounds:
                    on_round(games)
                played += len(batch.rounds)
            seconds += batch.seconds
            if batch.fault:
                raise batch.fault
    except KeyboardInterrupt:
        pass
    finally:
        for future in pending:
            future.cancel()
    return played == seeds


def _check_sendable(plans: Sequence[Plan]) -> None:
    for bot in (bot for plan in plans for bot in plan.bots.values()):
        try:
            pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise BoopuffError(
                "bad_bot",
                f"The bot {name_of(bot)} cannot be sent to another process. "
                "Define it at the top of a module, or play without the executor.",
            ) from None


def _send(executor: Executor | None, plans: Sequence[Plan], first: int, count: int) -> Future[Batch]:
    if executor:
        return executor.submit(play_batch, plans, first, count)
    done: Future[Batch] = Future()
    done.set_result(play_batch(plans, first, count))
    return done


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """So that the tally and the rows that were written are always of the same whole games."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        usual(signal.SIGINT, None)
