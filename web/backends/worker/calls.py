"""The tables, hosted in a browser's worker. `worker.js` runs this through Pyodide, and calls only `call`.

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
    return {"summary": table.summary(), "record": table.record() if table.kind in GAMES else None}


def _new(table: Table) -> Json:
    return {"setup": table.setup} | _stored(table)


def _restored(asked: Json) -> Table:
    table = tables.restore(asked["setup"], asked["entries"])
    table.id = asked["id"]
    return table


def _restore(asked: Json) -> Json:
    table = _tables[asked["id"]] = _restored(asked)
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
    "create": lambda asked: _new(tables.create(asked["game"], asked.get("options", {}), asked.get("seats"))),
    "import": lambda asked: _new(tables.from_record(asked["file"])),
    "resolve": lambda asked: tables.resolve(asked["game"], asked.get("options", {})),
    "query": lambda asked: tables.query(asked["game"], asked["question"], asked["given"]),
    "restore": _restore,
    "check": lambda asked: {"setup": asked["setup"]} | _stored(_restored(asked)),
    "redo": _redo,
    "command": _command,
    "ask": lambda asked: _tables[asked["id"]].ask(asked["question"]),
    "export": lambda asked: json.dumps(_tables[asked["id"]].record(), separators=(",", ":")) + "\n",
    "records": lambda asked: _restored(asked).records(),
    "endings": lambda asked: album.endings(_restored(asked), asked.get("before")),
    "replay": lambda asked: album.replay(_restored(asked), asked["number"], asked["start"]),
    "close": _close,
}
