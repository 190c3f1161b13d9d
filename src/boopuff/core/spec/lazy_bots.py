"""A game's bots, imported when the first one is made."""

from collections.abc import Callable, Iterator, Mapping

from boopuff.core.engine.bots import Bot

Bots = Mapping[str, Callable[[], Bot]]


class LazyBots(Bots):
    """Listing the names imports nothing."""

    def __init__(self, names: tuple[str, ...], load: Callable[[], Bots]) -> None:
        self._names, self._load = names, load

    def __getitem__(self, name: str) -> Callable[[], Bot]:
        return self._load()[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
