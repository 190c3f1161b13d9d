"""The tables, hosted in a browser's worker. `worker.ts` runs this through Pyodide, and calls only `call`.

It stores nothing: the page saves what it is given here, and hands that back to `restore`.
"""

import json
from collections.abc import Callable

from boopuff import table as tables
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games import GAMES
from boopuff.table import HOST, Table, album

_tables: dict[str, Table] = {}


def call(request: str, file: bytes = b"") -> str:
    """Carries out `{"call": name, ...}`. Answers `{"result": ...}` or `{"refusal": ...}`."""
    asked = json.loads(request) | {"file": file}
    try:
        return json.dumps({"result": _CALLS[asked["call"]](asked)})
    except BoopuffError as error:
        return json.dumps({"refusal": error.to_json()})


def _stored(table: Table) -> Json:
    record, game = table.record() if table.kind in GAMES else None, album.finished_game(table)
    return {"summary": table.summary(), "record": record, "games": [game] if game else []}


def _new(table: Table, id: str) -> Json:
    table.id = id
    return {"setup": table.setup} | _stored(table)


def _check(asked: Json) -> Json:
    table, games = album.restore_with_games(asked["id"], asked["setup"], asked["entries"])
    return _stored(table) | {"games": games}


def _restore(asked: Json) -> Json:
    table = _tables[asked["id"]] = tables.restore(asked["setup"], asked["entries"])
    table.id = asked["id"]
    return table.update(HOST, asked["now"])


def _redo(asked: Json) -> Json:
    table = _tables[asked["id"]]
    table.redo(asked["entry"])
    return table.update(HOST, asked["now"])


def _command(asked: Json) -> Json:
    table = _tables[asked["id"]]
    # Nothing is resent to a worker, so the version alone keeps a command from applying twice.
    entry = table.command(HOST, str(table.version + 1), asked["version"], asked["action"], asked["now"])
    return {"entry": entry, "update": table.update(HOST, asked["now"])} | _stored(table)


def _close(asked: Json) -> None:
    _tables.pop(asked["id"], None)


_CALLS: dict[str, Callable[[Json], object]] = {
    "create": lambda asked: _new(
        tables.create(asked["game"], asked.get("options", {}), asked.get("seats")), asked["id"]
    ),
    "import": lambda asked: _new(tables.from_record(asked["file"]), asked["id"]),
    "resolve": lambda asked: tables.resolve(asked["game"], asked.get("options", {})),
    "query": lambda asked: tables.query(asked["game"], asked["question"], asked["given"]),
    "restore": _restore,
    "check": _check,
    "redo": _redo,
    "command": _command,
    "ask": lambda asked: _tables[asked["id"]].ask(asked["question"]),
    "export": lambda asked: json.dumps(_tables[asked["id"]].record(), separators=(",", ":")) + "\n",
    "ending": lambda asked: album.ending_of(asked["record"], asked["number"]),
    "replay": lambda asked: album.replay_record(
        asked["table"], asked["record"], asked["number"], asked["start"]
    ),
    "close": _close,
}
