"""Why an action is not allowed, in the players' words. Whether it is allowed is for `building` to say."""

from boopuff.core.errors import BoopuffError, label
from boopuff.games.huff.rules.building import PARSED_ACTIONS, REMOVAL, ROLL, Houses, ParsedAction
from boopuff.games.huff.rules.houses import BRICK, ELEMENTS, complete, material_of, part_of, room_for
from boopuff.games.huff.rules.options import Options
from boopuff.games.huff.rules.track import WOLF

_BRICK_REMOVALS = {f"remove {e}": ParsedAction("remove", e) for e in ELEMENTS if material_of(e) == BRICK}


def why_illegal(action: str, stage: str, houses: Houses, seat: int, options: Options) -> BoopuffError | None:
    parsed = PARSED_ACTIONS.get(action) or _BRICK_REMOVALS.get(action)
    if parsed is None:
        return None
    if wrong := _wrong_time(parsed, stage) or _wrong_house(parsed.victim, houses, seat, options):
        return wrong
    return _cannot_remove(parsed) if stage == REMOVAL else _cannot_take(parsed, stage, houses, seat, options)


def _wrong_time(parsed: ParsedAction, stage: str) -> BoopuffError | None:
    if stage == ROLL:
        return _illegal("The die comes first.", key="roll_first")
    if parsed.verb == ROLL:
        return _illegal("The die has been rolled, and there is a choice to make.", key="rolled_already")
    if stage == WOLF and parsed.verb != "blow":
        return _illegal("On a wolf space, the wolf must blow.", key="wolf_must_blow")
    if stage != WOLF and parsed.verb == "blow":
        return _illegal("This is no wolf space.", key="no_wolf_space")
    return None


def _wrong_house(victim: str, houses: Houses, seat: int, options: Options) -> BoopuffError | None:
    if not victim:
        return None
    if victim == options.players[seat]:
        return _illegal("That is your own house.", key="own_house")
    if victim not in options.players:
        name = label(f"huff.piece.{victim}")
        return _illegal(f"{victim.title()} is not playing.", key="pig_not_playing", name=name)
    if complete(houses[options.players.index(victim)]):
        return _illegal("A finished house is safe.", key="house_is_safe")
    return None


def _cannot_remove(parsed: ParsedAction) -> BoopuffError:
    if parsed.verb != "remove":
        return _illegal("The straw choice is over.", key="straw_is_over")
    if material_of(parsed.element) == BRICK:
        return _illegal("Brick stays put.", key="brick_stays")
    message = f"The other house has no {parsed.element}."
    return _illegal(message, key="not_in_that_house", element=_name_of(parsed.element))


def _cannot_take(
    parsed: ParsedAction, stage: str, houses: Houses, seat: int, options: Options
) -> BoopuffError:
    verb, element, victim = parsed
    if verb == "remove":
        message = "Only two players remove, on a start space, after the straw choice."
        return _illegal(message, key="no_removal_here")
    if verb == "steal" and not options.older_players:
        message = "Taking from another house needs the option older_players."
        return _illegal(message, key="no_stealing", name=label("option.older_players"))
    if material_of(element) != stage:
        message = f"This space gives {stage}, not {material_of(element)}."
        return _illegal(message, key="other_material", material=label(f"huff.space.{stage}"))
    if element not in room_for(houses[seat], stage):
        message = f"The house has no room for another {part_of(element)}."
        return _illegal(message, key="no_room_in_house", element=_name_of(element))
    if victim:
        message = f"{victim.title()} has no {element}."
        return _illegal(message, key="not_in_that_house", element=_name_of(element))
    return _illegal(f"The pile has no {element}.", key="not_in_pile", element=_name_of(element))


def _name_of(element: str) -> dict[str, str]:
    return label(f"huff.element.{element.replace(' ', '_')}")


def _illegal(message: str, key: str, **values: object) -> BoopuffError:
    return BoopuffError("illegal_action", message, key, **values)
