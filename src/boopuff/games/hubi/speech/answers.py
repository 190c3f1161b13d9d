"""Answers to questions about a game of Hubi. With them it can be played by ear."""

from collections.abc import Sequence
from functools import reduce

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.words import pick
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import DIRECTIONS, EXITS, HELP, RESIDENTS, ROOMS, SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.tips import Tip, rooms_of, slots_between, tip_after
from boopuff.games.hubi.rules.walls import DOOR, OPEN_DOOR
from boopuff.games.hubi.speech import narration
from boopuff.games.hubi.speech.bearings import Bearings, side_of_door
from boopuff.games.hubi.speech.terms import on_compass, player
from boopuff.speech.terms import slug

QUESTIONS = ("recap", "exits", "partners", "tip", "where", "where PIECE", "room NUMBER", "about ACTION")
_ROOM_NUMBERS = [str(room) for room in ROOMS]


def answer(question: str, subject: str, view: Json, history: Sequence[Event], _: Sequence[str]) -> list[str]:
    # After the end, the house is described as the first player finds it.
    me = Bearings(view, view["to_move"] or view["options"]["players"][0])
    match question:
        case "exits":
            return [_exit(me, direction) for direction in EXITS[me.room]]
        case "partners":
            return [
                line for piece in view["pieces"] if piece != me.piece for line in _partner(view, me, piece)
            ]
        case "where":
            piece = pick(subject or me.piece, view["pieces"], "player", "unknown_question")
            room = view["pieces"][piece]
            return narration.position(piece, room, view) + ([] if piece == me.piece else _away(me, room))
        case "room":
            room = int(pick(subject, _ROOM_NUMBERS, "room", "unknown_question"))
            asleep = _asleep(view, room)
            return [
                f"hubi.lives.{slug(RESIDENTS[room])}",
                *asleep,
                *_in_room(view, me, room),
                *_away(me, room),
            ]
        case "about":
            return _about(view, me, pick(subject, (*DIRECTIONS, HELP), "action", "unknown_question"))
    if view["to_move"] is None:
        ending = narration.WON if view["winners"] else narration.midnight(view)
        return [*ending, *(["compass.another_game"] if on_compass(view) else [])]
    return (_recap if question == "recap" else _way_on)(view, me, reduce(tip_after, history, None))


def _exit(me: Bearings, direction: str) -> str:
    way = EXITS[me.room].get(direction)
    if way is None or way.slot not in me.walls:
        return f"hubi.exit.{direction}.{'unknown' if way else 'outer'}"
    return f"hubi.exit.{direction}.{'pass' if me.fits(way.slot) else 'stop'}.{slug(me.walls[way.slot])}"


def _away(me: Bearings, room: int) -> list[str]:
    return [f"hubi.away.{steps}.{direction}" for steps, direction in me.offsets(room)] or ["hubi.away.here"]


def _partner(view: Json, me: Bearings, piece: str) -> list[str]:
    return [f"hubi.where.{player(piece, view)}", *_away(me, view["pieces"][piece])]


def _asleep(view: Json, room: int) -> list[str]:
    """Without chips, remembering who was asked is the point."""
    return ["hubi.asleep"] if view["options"]["chips"] and room in view["spent"] else []


def _in_room(view: Json, me: Bearings, room: int) -> list[str]:
    pieces = [piece for piece, place in view["pieces"].items() if place == room and piece != me.piece]
    lines = [f"hubi.there.{player(piece, view)}" for piece in pieces]
    if room == view["hubi_seen"]:
        return [*lines, "hubi.there.hubi"]
    return [*lines, "hubi.there.ghost"] if room in view["chips"]["ghost"] else lines


def _about(view: Json, me: Bearings, action: str) -> list[str]:
    if action == HELP:
        return [
            f"hubi.lives.{slug(RESIDENTS[me.room])}",
            *_asleep(view, me.room),
            narration.request(HELP, view),
        ]
    lines = [_exit(me, action)]
    if way := EXITS[me.room].get(action):
        lines += ["hubi.there.key"] if [*SLOTS[way.slot]] in view["chips"]["key"] else []
        lines += _in_room(view, me, way.beyond)
    return lines


def _recap(view: Json, me: Bearings, tip: Tip | None) -> list[str]:
    lines, walls = ["table.recap"], [*me.walls.values()]
    if view["hubi_seen"] is not None:
        lines += ["hubi.where.hubi", f"hubi.with.{view['hubi_seen']}"]
    else:
        shut = view["options"]["level"] - walls.count(OPEN_DOOR)
        lines.append("hubi.state.awake" if view["hubi_awake"] else f"hubi.doors.{shut}")
        lines += ["hubi.state.door"] if DOOR in walls else []
        lines += [narration.tip_line(tip)] if tip else []
    lines += [f"hubi.sky.{view['sky']}"] if view["sky"] != "day" else []
    return [*lines, narration.greeting(me.piece, me.room, view)]


def _way_on(view: Json, me: Bearings, tip: Tip | None) -> list[str]:
    """Where the best lead lies, and the first step toward it: Hubi, a found door, a tip, or an animal."""
    if (room := view["hubi_seen"]) is not None:
        return _lead(view, me, "hubi", room, "hubi.hint.guard")
    if door := side_of_door(view, me):
        slot, room = door
        if set(SLOTS[slot]) <= set(view["pieces"].values()) and me.room in SLOTS[slot]:
            return ["hubi.hint.open-door", f"hubi.do.{me.toward([slot])}"]
        return _lead(view, me, "door", room, "hubi.hint.wait-at-door")

    chips = view["options"]["chips"]
    if view["hubi_awake"]:
        named = rooms_of(tip.resident) if isinstance(tip, said.HubiTip) else frozenset()
        room = me.nearest(view["chips"]["ghost"] if chips else named - set(view["pieces"].values()))
        if room is not None:
            return _lead(view, me, "hubi-tip", room)
    else:
        tipped = slots_between(tip.between) if isinstance(tip, said.DoorTip) else frozenset()
        slots = {SLOT_BETWEEN[a, b] for a, b in view["chips"]["key"]} if chips else tipped - set(me.walls)
        room = me.nearest(room for slot in slots for room in SLOTS[slot])
        if room == me.room:
            return ["hubi.hint.try-key-chip", f"hubi.do.{me.toward(slots)}"]
        if room is not None:
            return _lead(view, me, "door-tip", room)

    if not chips:
        return ["hubi.no_tip", "hubi.ask_around"]
    room = me.nearest(set(ROOMS) - set(view["spent"]))
    if room is None:
        return ["hubi.no_tip", "hubi.hint.search" if view["hubi_awake"] else "hubi.hint.explore"]
    return ["hubi.no_tip", *_lead(view, me, "helper", room, "hubi.hint.ask")]


def _lead(view: Json, me: Bearings, what: str, room: int, why_stay: str = "") -> list[str]:
    if room == me.room:
        return [why_stay, narration.request(HELP, view)]
    return [f"hubi.where.{what}", *_away(me, room), f"hubi.do.{me.ways[room][0]}"]
