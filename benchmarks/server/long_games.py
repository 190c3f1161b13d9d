"""What a game ten times as long costs to load and to move in: python -m benchmarks.server.long_games

Both tables are a game of Hubi in which the players only ever ask for help, so that it never ends.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.server.running import Client, boopuff, verdict
from boopuff.core.engine.rules import Json

SHORT, LONG = 2_000, 20_000
#: A table of one move goes first, and pays for what a server does only once.
LENGTHS = (1, SHORT, LONG)
LOADS, MOVES = 9, 1_000
#: Equal costs differ by up to this much from run to run.
NOISE = 1.05


def timed(call: Client, table: Json, version: int | None = None) -> float:
    """Seconds to look at the table, or to move at a version."""
    path, began = f"/api/tables/{table['id']}", time.perf_counter()
    if version is None:
        call(path, token=table["token"])
    else:
        call(f"{path}/moves", {"id": str(version), "version": version, "action": "help"}, table["token"])
    return time.perf_counter() - began


def measure(folder: Path) -> tuple[dict[int, float], dict[int, float]]:
    """By length, the seconds of a first look after a start, and of a move."""
    with boopuff(folder) as server:
        call = Client(server)
        tables = {n: call("/api/tables", {"game": "hubi", "options": {"seed": 1}}) for n in LENGTHS}
        for length, table in tables.items():
            for version in range(length):
                timed(call, table, version)
    loads: dict[int, list[float]] = {n: [] for n in LENGTHS}
    moves: dict[int, list[float]] = {n: [] for n in LENGTHS}
    for _ in range(LOADS):
        with boopuff(folder) as server:
            call = Client(server)
            for length, table in tables.items():
                loads[length].append(timed(call, table))
    with boopuff(folder) as server:
        call = Client(server)
        for more in range(MOVES):
            for length, table in tables.items():
                moves[length].append(timed(call, table, length + more))
    return {n: median(loads[n]) for n in LENGTHS}, {n: median(moves[n]) for n in LENGTHS}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        load, move = measure(Path(scratch))
    for n in (SHORT, LONG):
        print(f"{n:6,} moves: loads in {load[n] * 1e3:6.1f} ms; a move over HTTP, {move[n] * 1e3:.2f} ms")
    loading, moving = load[LONG] / load[SHORT], move[LONG] / move[SHORT]
    verdict(
        {
            f"loading costs at most ten times as much: {loading:.1f}": loading <= 10,
            f"a move costs no more, within noise: {moving:.2f}": moving <= NOISE,
        }
    )


if __name__ == "__main__":
    main()
