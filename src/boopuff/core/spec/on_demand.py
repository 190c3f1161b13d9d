"""Importing a part of a game only when it is first used. An address is 'package.module:name'."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any


def _imported(address: str) -> Any:
    module, _, name = address.partition(":")
    return getattr(import_module(module), name) if name else import_module(module)


def on_demand(address: str) -> Callable[..., Any]:
    """Stands for the function or class at an address."""
    return lambda *given, **named: _imported(address)(*given, **named)


def module_on_demand(address: str) -> Callable[[], Any]:
    """A function that gives the module, or the object in it, at an address."""
    return lambda: _imported(address)


class OnDemand(Mapping[str, Any]):
    """Classes by name, given as addresses. Listing the names imports nothing."""

    def __init__(self, **addresses: str) -> None:
        self._addresses = addresses

    def __getitem__(self, name: str) -> Any:
        return _imported(self._addresses[name])

    def __contains__(self, name: object) -> bool:
        return name in self._addresses

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses)

    def __len__(self) -> int:
        return len(self._addresses)
