"""How long a very long game keeps other requests waiting: python -m benchmarks.server.stalls

The record is a game of Hubi in which the players only ever ask for help. While it is opened, looked at, asked
about and loaded again after a restart, another client asks for /healthz without a pause. The clock is the
server's CPU time, so a busy machine adds nothing.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import boopuff
from benchmarks.server import running
from benchmarks.server.running import Client, Server, verdict
from boopuff.core.engine.rules import Json
from boopuff.server.limits import Limits

TARGET_MS = 100


def long_record(steps: int) -> Json:
    game = boopuff.new_game("hubi", seed=1)
    for _ in range(100):  # until every resident in reach has been asked, after which chance has no say
        game.play("help")
    record = game.record()
    return record | {"steps": record["steps"] + ["help"] * (steps - len(record["steps"]))}


def longest_wait(server: Server, what: str, work: Callable[[], object]) -> float:
    """In milliseconds."""
    call, longest, began = Client(server), 0.0, time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(work)
        while not done.done():
            before = server.cpu_seconds()
            call("/healthz")
            longest = max(longest, 1e3 * (server.cpu_seconds() - before))
        done.result()
    seconds, memory = time.perf_counter() - began, server.megabytes()
    print(f"{what:22}takes {seconds:5.1f} s; others wait {longest:4.0f} ms at most; {memory:4.0f} MB")
    return longest


def measure(folder: Path, record: Json) -> float:
    table: Json = {}

    def ask(tail: str = "", body: Json | None = None) -> Callable[[], object]:
        return lambda: Client(server).text(f"/api/tables/{table['id']}{tail}", body, table["token"])

    with running.boopuff(folder) as server:
        padded = long_record(100) | {"notes": {f"{number:050}": 0 for number in range(280_000)}}
        waits = [
            longest_wait(server, "15 MB of other keys", partial(Client(server).text, "/api/records", padded)),
            longest_wait(server, "the upload", lambda: table.update(Client(server)("/api/records", record))),
            longest_wait(server, "the first look", ask()),
            longest_wait(server, "a hint", ask("/questions", {"question": "hint"})),
            longest_wait(server, "its events", ask("/events")),
        ]
    with running.boopuff(folder) as server:
        return max(*waits, longest_wait(server, "a look after a start", ask()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=Limits().steps_a_record, help="of the record")
    with tempfile.TemporaryDirectory() as folder:
        longest = measure(Path(folder), long_record(parser.parse_args().steps))
    verdict({f"nobody waits over {TARGET_MS} ms: {longest:.0f}": longest <= TARGET_MS})


if __name__ == "__main__":
    main()
