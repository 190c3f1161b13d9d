"""The wire's types as JSON Schema, for the OpenAPI document and, through that, the page's types.

They are the standard library's, so that a phone can load them. pydantic reads neither those `TypedDict`s on
Python 3.11 nor an event's `type`, so they are converted here.
"""

import inspect
import re
from collections.abc import Iterable
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from boopuff.core.engine.events import Event, TakenBack
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.options import Option
from boopuff.core.spec.registry import GAMES, stand_ins
from boopuff.core.spec.wire import Wire
from boopuff.table import wire
from boopuff.table.events import HiderCue, LastGame, MoreGames, NewGame, Plan

_PLAIN: dict[object, str] = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}
_OPTION_SHAPES: dict[str, object] = {
    "players": list[str],
    "flag": bool,
    "whole": int,
    "chance": float,
    "per player": dict[str, int],
    "words": list[str],
    "numbers": list[int],
    "text": str,
}
_COMMENTED_KEY = re.compile(r"((?:^    #: .*\n)+)    (\w+):", re.MULTILINE)


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def schemas(others: Iterable[type]) -> dict[str, Json]:
    """The schemas of all that tables send, and of the `others`, by name."""
    converter = _Converter()
    games = [converter.add_kind(name, game.wire, wire.GameUpdate) for name, game in GAMES.items()]
    devices = [converter.add_kind(name, each.wire, wire.StandInUpdate) for name, each in stand_ins().items()]
    named = converter.named
    named["GameUpdate"] = _any_of(reference(f"{prefix}Update") for prefix in games)
    named["StandInUpdate"] = _any_of(reference(f"{prefix}Update") for prefix in devices)
    named["Update"] = _any_of(map(reference, ["GameUpdate", "StandInUpdate"]))
    for name, part in (("GameEvent", "Event"), ("Scene", "Scene"), ("View", "View")):
        named[name] = _any_of(reference(prefix + part) for prefix in (*games, *devices))
    for other in others:
        converter.convert(other, "")
    return named


class _Converter:
    """A game's shapes are named after it, as HubiView is. Those of the shared layers keep their names."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self._names: dict[object, str] = {}

    def add_kind(self, kind: str, load: Any, update: type) -> str:
        """Adds the update of one kind of table with all its parts, and returns their prefix."""
        prefix = re.sub(r"\W", "", kind.title())
        shapes: Wire | None = load and load()
        parts = {part: getattr(shapes, part, Json) for part in ("View", "BoardFacts", "Reveal")}
        for part, shape in parts.items():
            self.named.setdefault(prefix + part, self.convert(shape, prefix))
        for answer in getattr(shapes, "ANSWERS", ()):
            self.convert(answer, prefix)
        told_by_table = (
            [Plan, HiderCue, TakenBack, NewGame, LastGame, MoreGames] if update is wire.GameUpdate else []
        )
        events = [*(shapes.EVENTS if shapes else [Json]), *told_by_table]
        self.named[f"{prefix}Event"] = _any_of(self.convert(event, prefix) for event in events)
        view = reference(f"{prefix}View")
        self.named[f"{prefix}Scene"] = self._object(
            wire.Scene, prefix, event=reference(f"{prefix}Event"), view=view
        )
        self.named[f"{prefix}Update"] = self._object(
            update,
            prefix,
            kind={"enum": [kind]},
            view=view,
            board_facts=reference(f"{prefix}BoardFacts"),
            reveal=_any_of([reference(f"{prefix}Reveal"), {"type": "null"}]),
            scenes={"type": "array", "items": reference(f"{prefix}Scene")},
        )
        return prefix

    def convert(self, shape: Any, prefix: str) -> Json:
        origin, parts = get_origin(shape), get_args(shape)
        if shape in (Any, object):
            return {}
        if plain := _PLAIN.get(NoneType if shape is None else shape):
            return {"type": plain}
        if origin is Annotated:
            return self._add_options(parts[1], prefix)
        if origin is NotRequired:
            return self.convert(parts[0], prefix)
        if origin is Literal:
            return {"enum": [*parts]}
        if origin in (Union, UnionType):
            return _any_of(self.convert(part, prefix) for part in parts)
        if origin is dict:
            return {"type": "object", "additionalProperties": self.convert(parts[1], prefix)}
        if origin is list or (origin is tuple and parts[-1] is ...):
            return {"type": "array", "items": self.convert(parts[0], prefix)}
        if origin is tuple and len({*parts}) == 1:
            return {
                "type": "array",
                "items": self.convert(parts[0], prefix),
                "minItems": len(parts),
                "maxItems": len(parts),
            }
        if shape is wire.GameUpdate:
            return reference("GameUpdate")
        if shape is Event:
            return reference(f"{prefix or 'Game'}Event")
        if is_typeddict(shape) or (isinstance(shape, type) and issubclass(shape, Event | BaseModel)):
            return reference(self._names.get(shape) or self._add_class(shape, prefix))
        raise TypeError(f"{shape} cannot go on the wire. boopuff/core/spec/wire.py says which types can.")

    def _add_options(self, options: tuple[Option, ...], prefix: str) -> Json:
        name = self._names.setdefault(options, f"{prefix}PublicOptions")
        properties = {}
        for option in (option for option in options if not option.secret):
            schema = self.convert(_OPTION_SHAPES[option.type], prefix)
            may_be_never = option.optional and option.type == "whole"
            properties[option.name] = _any_of([schema, {"type": "null"}]) if may_be_never else schema
        self.named[name] = {"type": "object", "properties": properties, "required": [*properties]}
        return reference(name)

    def _add_class(self, shape: Any, prefix: str) -> str:
        shared = shape.__module__.startswith(("boopuff.core.", "boopuff.table.", "boopuff.server."))
        name: str = ("" if shared else prefix) + shape.__name__ + "Event" * issubclass(shape, Event)
        if name in self._names.values():
            raise TypeError(f"Two shapes would both be called {name}. Rename {shape}.")
        self._names[shape] = name
        if issubclass(shape, BaseModel):
            self.named[name] = shape.model_json_schema()
        elif issubclass(shape, Event):
            self.named[name] = self._object(shape, prefix, type={"enum": [shape.type]})
        else:
            self.named[name] = self._object(shape, prefix)
        return name

    def _object(self, shape: type, prefix: str, **given: Json) -> Json:
        """`given` are the schemas of some keys, in place of what the class says."""
        comments, properties = _comments(shape), {}
        for key, hint in get_type_hints(shape, include_extras=True).items():
            schema = given.get(key) or self.convert(hint, prefix)
            properties[key] = schema | ({"description": comments[key]} if key in comments else {})
        required = [key for key in properties if key not in getattr(shape, "__optional_keys__", ())]
        # A dataclass without a docstring is given its signature for one.
        written = shape.__doc__ and not shape.__doc__.startswith(f"{shape.__name__}(")
        described = {"description": inspect.cleandoc(shape.__doc__ or "")} if written else {}
        return {"type": "object", "properties": properties, "required": required} | described


def _comments(shape: type) -> dict[str, str]:
    """The `#:` comment above each key of a class. For an update, those of `Update` too."""
    sources = [wire.Update, shape] if shape in (wire.GameUpdate, wire.StandInUpdate) else [shape]
    found = _COMMENTED_KEY.findall("".join(map(inspect.getsource, sources)))
    return {key: " ".join(comment.replace("#:", "").split()) for comment, key in found}


def _any_of(choices: Iterable[Json]) -> Json:
    return {"anyOf": [*choices]}
