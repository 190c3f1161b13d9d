"""What a device has saved: its tables, its unfinished games and its album."""

import asyncio
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server import keys
from boopuff.server.lobby import Lobby
from boopuff.server.memory import memory_of
from boopuff.server.store import LAST_VERSIONS, SUMMARIES, read_summaries
from boopuff.table.album import Album, AlbumPicture, ending_of

_UNFINISHED = (
    "CASE WHEN json_valid(summary) "
    "THEN NOT json_extract(summary, '$.over') AND json_array_length(summary, '$.players') END"
)


class Saved(NamedTuple):
    lobby: Lobby
    #: The SQL condition that `t.number` is one of the device's tables.
    visible: str

    @classmethod
    def for_owner(cls, lobby: Lobby) -> "Saved":
        return cls(lobby, "true")

    @classmethod
    async def for_tokens(cls, lobby: Lobby, tokens: Mapping[str, str]) -> "Saved":
        """`tokens` are by the table's id. One that opens nothing is ignored."""
        rows = await lobby.store.read(
            "SELECT t.id, number, token_hash FROM json_each(?) j CROSS JOIN tables t ON t.id = j.value "
            "CROSS JOIN devices USING (number)",
            json.dumps([id for id in tokens if id.isascii() and id.isprintable()]),
            slow=True,
        )
        numbers = [str(int(number)) for id, number, hashed in rows if keys.hashed(tokens[id]) == hashed]
        return cls(lobby, f"t.number IN ({','.join(numbers)})")

    async def tables(self, offset: int, limit: int) -> list[Json]:
        """Last played first. One that cannot be read is left out."""
        query = f"{SUMMARIES} WHERE {self.visible} ORDER BY played_at DESC LIMIT ? OFFSET ?"
        rows = await self.lobby.store.read(query, limit, offset, slow=True)
        return await asyncio.to_thread(read_summaries, rows)

    async def unfinished(self) -> list[Json]:
        """The newest unfinished table of each kind, newest first."""
        query = (
            f"SELECT id, max(played_at), CAST(summary AS BLOB) FROM {LAST_VERSIONS} "
            f"WHERE {self.visible} AND {_UNFINISHED} GROUP BY json_extract(summary, '$.kind') ORDER BY 2 DESC"
        )
        return read_summaries(await self.lobby.store.read(query, slow=True))

    async def album(self, offset: int, limit: int) -> Album:
        read, games = self.lobby.store.read, f"games t WHERE {self.visible}"
        unreadable = await self.lobby.index(self.visible)
        counts = await read(f"SELECT decoration, count(*) FROM {games} GROUP BY 1", slow=True)
        page = await read(
            f"SELECT (SELECT id FROM tables WHERE number = t.number), number, game, ended_at FROM {games} "
            "ORDER BY ended_at DESC, number DESC, game DESC LIMIT ? OFFSET ?",
            limit,
            offset,
            slow=True,
        )
        pictures = []
        for id, number, game, ended_at in page:
            with suppress(BoopuffError, TypeError, ValueError):
                pictures.append(await self._picture(id, number, game, ended_at))
        return {
            "pictures": pictures,
            "total": sum(count for _, count in counts),
            "unreadable": unreadable + len(page) - len(pictures),
            "met": _met(decoration for decoration, _ in counts),
        }

    async def _picture(self, id: str, number: int, game: int, ended_at: float) -> AlbumPicture:
        query = "SELECT summary, record FROM games WHERE number = ? AND game = ?"
        [(summary, record)] = await self.lobby.store.read(query, number, game)
        async with self.lobby.slow_lane.if_long(memory_of(len(record), 0)):
            ending = await asyncio.to_thread(lambda: ending_of(json.loads(record), game))
        return {"table": id, "ended_at": ended_at, "summary": json.loads(summary), "ending": ending}


def _met(decorations: Iterable[str]) -> dict[str, list[str]]:
    met: dict[str, set[str]] = {}
    for decoration in decorations:
        with suppress(AttributeError, TypeError, ValueError):
            for kind, name in json.loads(decoration).items():
                met.setdefault(kind, set()).add(name)
    return {kind: sorted(names) for kind, names in met.items()}
