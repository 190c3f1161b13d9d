"""The lines that tell Huff and Puff's events, and those of the wolf on his own."""

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.rules.building import PARSED_ACTIONS, ROLL, falls
from boopuff.games.huff.rules.houses import MATERIALS, SIZE, STRAW, material_of
from boopuff.games.huff.rules.steps import Huff
from boopuff.games.huff.rules.track import WOLF
from boopuff.games.huff.wolf.machine import Breath, Die
from boopuff.speech.terms import slug

#: The wolf swells with each line of his rhyme.
_RHYME_GOES_ON = ("huff.rhyme_huff", "huff.rhyme_blow")


def tell(event: Event, view: Json, later: tuple[Event, ...]) -> list[str]:
    """`view` is that after the `later` events of the same command."""
    match event:
        case said.Turn():
            return [f"huff.turn.{event.pig}", "huff.lesson.goal"]
        case said.Rolled():
            return [f"huff.rolled.{event.pips}", *(["huff.skipped"] if event.skipped else [])]
        case said.Choosing():
            return [prompt(view), *_lessons(event.stage, view)]
        case said.NoChoice():
            return [f"huff.none.{event.stage}", *(["huff.lesson.none"] if event.stage in MATERIALS else [])]
        case said.Took() | said.Stole():
            source = [f"huff.from.{event.victim}"] if isinstance(event, said.Stole) else []
            nearly = ["huff.nearly"] if len(view["pigs"][event.pig]["house"]) == SIZE - 1 else []
            return [f"huff.took.{slug(event.element)}", *source, *nearly]
        case said.Removed():
            return [f"huff.removed.{slug(event.element)}"]
        case said.Passed():
            return ["huff.passed"]
        case said.Blew():
            return _blow(event, view["pigs"][event.victim]["house"])
        case said.Built():
            after = ["huff.last_try", *ending(view)] if event.game_over else ["huff.build_on"]
            return [f"huff.built.{event.pig}", *after]
        case Breath():
            return ["wolf.rhyme", *_RHYME_GOES_ON, f"wolf.falls.{slug(*event.falls)}", "wolf.lesson"]
        case Die():
            return [f"huff.rolled.{event.pips}"]
    raise KeyError(event.type)


def prompt(view: Json) -> str:
    """What the pig to move is asked to do."""
    stage = view["stage"]
    if stage == ROLL:
        return f"huff.turn.{view['to_move']}"
    return "huff.choose.blow" if stage == WOLF and not _must_aim(view) else f"huff.choose.{stage}"


def advise(advice: Advice, view: Json, *, own_plan: bool) -> list[str]:
    if own_plan:
        return [f"huff.plan.{slug('flimsy' if _may_harm(advice, view) else advice.reason)}"]
    return [f"huff.hint.{slug(advice.reason)}", *action_lines(advice.action)]


def action_lines(action: str) -> list[str]:
    """An action, as something to do."""
    verb, element, victim = PARSED_ACTIONS[action]
    if verb == "steal":
        return [f"huff.do.take.{slug(element)}", f"huff.from.{victim}"]
    return [f"huff.do.{verb}.{slug(element or victim)}" if element or victim else f"huff.do.{verb}"]


def ending(view: Json) -> list[str]:
    winners = view["winners"]
    return ["huff.all_built" if len(winners) > 1 else f"huff.wins.{winners[0]}", "huff.wolf_gives_up"]


def _may_harm(advice: Advice, view: Json) -> bool:
    """Even the kindest breath may knock something off. A robot then says sorry, not that it spares."""
    verb, _, victim = PARSED_ACTIONS[advice.action]
    house = view["pigs"][victim]["house"] if verb == "blow" and victim in view["pigs"] else ()
    return advice.reason == "spare" and any(falls(material_of(element), True) for element in house)


def _must_aim(view: Json) -> bool:
    """Whether more than one other pig is still building."""
    return len(view["pigs"]) - len(view["built"]) > 2


def _may_steal(view: Json) -> bool:
    """Nothing in this game is secret, so its view is enough to tell what may be chosen."""
    options = view["options"]
    offered = Huff(options).state_of(view).actions if options["older_players"] else ()
    return any(PARSED_ACTIONS[action].verb == "steal" for action in offered)


def _lessons(stage: str, view: Json) -> list[str]:
    """A lesson is heard only once, so it waits for a choice in which the child can try it."""
    applies = {
        "aim": stage == WOLF and _must_aim(view),
        stage: True,
        "steal": stage == STRAW and _may_steal(view),
        # Straw is what a child may have reason to leave.
        "pass": stage == STRAW,
    }
    return [f"huff.lesson.{lesson}" for lesson, due in applies.items() if due]


def _blow(blew: said.Blew, standing: list[str]) -> list[str]:
    """A house with nothing in it is not worth the rhyme."""
    if not blew.fallen and not standing:
        return ["huff.empty"]
    return [f"huff.rhyme.{blew.victim}", *_RHYME_GOES_ON, *_damage(blew, standing)]


def _damage(blew: said.Blew, standing: list[str]) -> list[str]:
    if not blew.fallen:
        return ["huff.stood" if any(falls(material_of(it), True) for it in standing) else "huff.puffed_out"]
    if len(blew.fallen) == 1:
        return [f"huff.fell.one.{slug(*blew.fallen)}", "huff.lesson.fell"]
    return [f"huff.fell.{slug(*dict.fromkeys(map(material_of, blew.fallen)))}", "huff.lesson.fell"]
