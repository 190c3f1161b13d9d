"""Why an action makes sense, in terms that are true of the position."""

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.rules import Json
from boopuff.games.huff.advice import Reason
from boopuff.games.huff.rules.building import PARSED_ACTIONS, PASS, REMOVAL, ROLL, falls
from boopuff.games.huff.rules.houses import PLAN, SIZE, material_of, part_of


def explained(action: str, view: Json, legal_actions: list[str]) -> Advice:
    """The action with its reason. The place is the space of the pig whose house it is about."""
    pigs, about = view["pigs"], view["to_move"]
    verb, element, victim = PARSED_ACTIONS[action]
    rivals = [pig for pig in pigs if pig != about and pig not in view["built"]]
    reason: Reason
    if verb == ROLL:
        return Advice(action, "roll")
    if verb == "blow" or view["stage"] == REMOVAL:
        about = victim or rivals[0]
        reason = "spare" if verb == PASS else _why_that_house(about, rivals, view)
    elif verb == PASS:
        reason = (
            "wait for better"
            if any(PARSED_ACTIONS[other].verb == "take" for other in legal_actions)
            else "spare"
        )
    elif len(pigs[about]["house"]) == SIZE - 1:
        reason = "finish"
    else:
        reason = "rare" if PLAN[part_of(element)] == 1 else "build"
    return Advice(action, reason, (pigs[about]["space"],))


def to_lose(pig: str, view: Json) -> int:
    """How many elements of a house a strong breath would take."""
    return sum(falls(material_of(element), True) for element in view["pigs"][pig]["house"])


def _why_that_house(victim: str, rivals: list[str], view: Json) -> Reason:
    if not to_lose(victim, view):
        return "spare"
    sizes = {pig: len(view["pigs"][pig]["house"]) for pig in (*rivals, view["to_move"])}
    if sizes[victim] == max(sizes.values()):
        return "leader"
    return "flimsy" if to_lose(victim, view) == max(to_lose(pig, view) for pig in rivals) else "spare"
