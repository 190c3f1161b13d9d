"""The lines that tell Hubi's events, on a screen or on the compass beside a real board."""

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.offers import may_bring_tip, shut_doors
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import HELP, RESIDENTS, SLOTS
from boopuff.games.hubi.rules.tips import Tip, rooms_of, slots_between
from boopuff.games.hubi.rules.walls import DOOR, OPEN_DOOR
from boopuff.games.hubi.speech.terms import ANIMALS, on_compass, player
from boopuff.speech.terms import slug

WON = ("hubi.caught", "hubi.won")


def tell(event: Event, view: Json, later: tuple[Event, ...]) -> list[str]:
    """`view` is that after the `later` events of the same command."""
    lines = _lines(event, view, later)
    # Once the game is over, advice on how to play it comes too late.
    return lines if view.get("to_move") else [line for line in lines if ".lesson." not in line]


def _lines(event: Event, view: Json, later: tuple[Event, ...]) -> list[str]:
    by_hand = on_compass(view)
    match event:
        case said.Turn():
            return [greeting(event.piece, event.room, view), *_turn_lessons(event.room, view)]
        case said.Move():
            return _move(event, view)
        case said.Asked():
            return _answer(event, view)
        case said.DoorTip() | said.HubiTip():
            return _tip(event, view, later)
        case said.BonusMove():
            line = f"compass.bonus.{player(event.piece, view)}" if by_hand else "hubi.bonus"
            return [line, "hubi.lesson.bonus"]
        case said.DoorOpened():
            left = [f"hubi.doors.{event.doors_left}"] if event.doors_left else []
            return ["hubi.opened", *(["compass.open"] if by_hand else []), *left]
        case said.HubiWoke():
            return ["hubi.woke", "hubi.lesson.woke"]
        case said.HubiMoved():
            return ["hubi.moved", *_about_real_chips(view, "compass.ghosts.clear"), "hubi.lesson.moved"]
        case said.HubiFound():
            return ["hubi.found", *_about_real_chips(view, "compass.ghosts.here"), "hubi.lesson.found"]
        case said.HubiCaught():
            return [*WON]
        case said.Dusk():
            return [f"hubi.sky.{event.sky}", "hubi.lesson.dusk"]
        case said.Midnight():
            return midnight(view)
    raise KeyError(event.type)


def advise(advice: Advice, view: Json, *, own_plan: bool) -> list[str]:
    if own_plan:
        return [f"hubi.plan.{slug(advice.reason)}"]
    return [f"hubi.hint.{slug(advice.reason)}", request(advice.action, view)]


def request(action: str, view: Json) -> str:
    """Tells the piece to move to take an action."""
    return "hubi.do.stay" if action == HELP and not may_bring_tip(view) else f"hubi.do.{action}"


def midnight(view: Json) -> list[str]:
    """With a door still shut Hubi never woke, so he has nothing to say."""
    return ["hubi.sky.midnight", "hubi.escaped" if view["hubi_awake"] else "hubi.story.slept"]


def greeting(piece: str, room: int, view: Json) -> str:
    return f"hubi.turn.{ANIMALS[room]}.{player(piece, view)}"


def tip_line(tip: Tip) -> str:
    speaker = "narrator" if tip.speaker is None else ANIMALS[tip.speaker]
    if isinstance(tip, said.DoorTip):
        return f"hubi.door_tip.{speaker}.{slug(*tip.between)}"
    return f"hubi.tip.{speaker}.{slug(tip.resident)}"


def position(piece: str, room: int, view: Json) -> list[str]:
    return [f"hubi.where.{player(piece, view)}", f"hubi.with.{room}"]


def _turn_lessons(room: int, view: Json) -> list[str]:
    """Asking is taught where it may bring a tip, and staying where the piece is wanted in its room."""
    place = "compass" if on_compass(view) else "hubi"
    if may_bring_tip(view):
        return [f"{place}.lesson.turn"]
    at_door = any(room in door for door in shut_doors(view))
    return [f"{place}.lesson.stay"] if at_door or room == view["hubi_seen"] else []


def _answer(asked: said.Asked, view: Json) -> list[str]:
    if asked.answer == "tip":
        return []
    # The board offered this as "Stay here", so nobody was asked who could refuse.
    asleep = asked.answer == "asked before" and view["options"]["chips"]
    hopeless = asked.answer in ("asked before", "no idea") and view["options"]["help_chance"] == 0
    if (asleep or hopeless) and not on_compass(view):
        return ["hubi.stays"]
    lessons = [_asking_lesson(view)] if asked.answer == "no idea" else []
    return [f"hubi.asked.{ANIMALS[asked.room]}.{slug(asked.answer)}", *lessons]


def _move(move: said.Move, view: Json) -> list[str]:
    wall = slug(move.wall)
    lines = [f"hubi.{'pass' if move.passed else 'stop'}.{ANIMALS[move.room]}.{wall}"]
    if move.new and on_compass(view):
        lines.append(f"compass.put.{wall}")
        if move.wall == DOOR and not view["chips"]["key"]:
            lines += _about_real_chips(view, "compass.keys.clear")
    if not (move.passed and move.wall in (DOOR, OPEN_DOOR)):
        lines.append(f"hubi.lesson.{wall}")
    if move.new and move.wall == DOOR and not move.passed and view["to_move"]:
        lines.append("hubi.story.agree")
    return lines


def _tip(tip: Tip, view: Json, later: tuple[Event, ...]) -> list[str]:
    lines = [tip_line(tip)]
    door = isinstance(tip, said.DoorTip)
    outdated = view["hubi_seen"] is not None or any(isinstance(event, said.HubiMoved) for event in later)
    named = tip.between[0] if isinstance(tip, said.DoorTip) else tip.resident
    if named not in RESIDENTS and not outdated:
        lines.append("hubi.lesson.vague")
    if view["options"]["chips"] and not outdated:
        by_hand = on_compass(view)
        lines += _chips_to_put(tip, view) if by_hand else []
        lines.append("hubi.lesson.key" if door else "hubi.lesson.ghost")
        lines += ["compass.lesson.chips"] if by_hand else []
    if tip.speaker is not None:
        lines.append(_asking_lesson(view))
    return lines


def _chips_to_put(tip: Tip, view: Json) -> list[str]:
    """The chips are fewer than the tip's places when the table knows more than it says."""
    if isinstance(tip, said.DoorTip):
        settled = [wall["rooms"] for wall in view["walls"]] + view["chips"]["key"]
        fewer = any([*SLOTS[slot]] not in settled for slot in slots_between(tip.between))
        return ["compass.keys.stay" if fewer else "compass.keys.put"]
    rooms = view["chips"]["ghost"]
    if len(rooms) == len(rooms_of(tip.resident)):
        return ["compass.ghosts.put"]
    return ["compass.ghosts.only", *(f"hubi.with.{room}" for room in rooms)]


def _asking_lesson(view: Json) -> str:
    """Residents are seen to sleep only on a screen, and only in a game with chips."""
    return "hubi.lesson.sleeps" if view["options"]["chips"] and not on_compass(view) else "hubi.lesson.once"


def _about_real_chips(view: Json, line: str) -> list[str]:
    """A line about chips that the players move themselves."""
    return [line] if on_compass(view) and view["options"]["chips"] else []
