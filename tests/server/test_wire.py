"""What tables send is what the wire's types say, and the page's types are made from those."""

import json
import re
import shutil
import subprocess
from random import Random
from typing import NamedTuple, TypedDict

import jsonschema_rs
import pytest

from boopuff import BoopuffError
from boopuff import table as tables
from boopuff.core.spec.registry import GAMES, kinds
from boopuff.games import load_match
from boopuff.server.app import make_api
from boopuff.server.openapi import document
from boopuff.server.schemas import schemas
from scripts import node, wire
from scripts.launch import ROOT


def closed(schema):
    """The same schema, but with no room for keys that it does not name."""
    if isinstance(schema, list):
        return [*map(closed, schema)]
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | {"additionalProperties": False} if "properties" in schema else inner


def validator(name):
    components = closed(document(make_api())["components"])
    return jsonschema_rs.Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": components}
    )


def updates(kind, commands):
    """Those of a table at which anything at all is tried, as JSON gives them back."""
    rng, game = Random(0), GAMES.get(kind)
    table = tables.create(kind, {"seed": 1, "quick": True} if game else {"seed": 1})
    others = [
        "take back",
        "play again",
        "computer",
        *(f"seat {piece} buddy" for piece in [*table.movers()][1:]),
    ]
    for number in range(commands):
        choices = table.legal_actions() + others
        # Left alone, the switch would seldom let a game begin.
        action = rng.choice([c for c in choices if number % 200 < 20 or not c.startswith("switch")])
        try:
            table.command(tables.HOST, str(number), table.version, action, 20.0 * number)
        except BoopuffError:
            continue
        yield table, json.loads(json.dumps(table.update(tables.HOST, 20.0 * number)))


def test_the_pages_types_are_up_to_date():
    assert wire.FILE.read_text("utf-8") == wire.declarations(), "Run: python -m scripts.wire"


@pytest.mark.slow
def test_a_renamed_field_fails_the_pages_type_check(tmp_path):
    renamed = {"passed": "went", "falls": "drops", "hint_due": "stuck", "tick_in": "wake_in"}
    web = shutil.copytree(wire.FILE.parent, tmp_path / "web")
    (tmp_path / "node_modules").symlink_to(node.packages())
    text = re.sub(rf"\b({'|'.join(renamed)}):", lambda old: f"{renamed[old[1]]}:", wire.declarations())
    (web / wire.FILE.name).write_text(text, encoding="utf-8")
    tsc = node.tool("typescript/bin/tsc")
    (tmp_path / "src").symlink_to(ROOT / "src")
    project = shutil.copy(ROOT / "tsconfig.json", tmp_path)
    errors = subprocess.run([*tsc, "--project", project], capture_output=True, encoding="utf-8").stdout
    assert [old for old in renamed if f"'{old}'" not in errors] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", kinds())
def test_every_update_has_the_keys_and_types_that_are_declared_and_no_others(kind):
    check, told = validator(f"{kind.title()}Update"), set()
    for _, update in updates(kind, 1_200):
        check.validate(update)
        told |= {scene["event"]["type"] for scene in update["scenes"]}
    assert len(told) >= 2
    assert not check.is_valid(update | {"undeclared": 1})
    assert not check.is_valid(update | {"view": update["view"] | {"undeclared": 1}})


def test_each_scene_of_hubi_has_the_house_that_follows_from_the_events_so_far():
    compared = 0
    for table, update in updates("hubi", 300):
        match = load_match(table.record())
        scenes = [s for s in update["scenes"] if s["event"]["type"] not in ("plan", "new_game", "taken_back")]
        knowledge, views = match.rules.knowledge(), []
        for event in match.history:
            views.append(knowledge := knowledge.after(event))
        for scene, known in zip(scenes[::-1], views[::-1], strict=False):
            then = known.view()
            the_turn = {key: then[key] for key in ("turn", "to_move", "bonus_move", "barred")}
            assert scene.get("view", update["view"] | the_turn) == then
            compared += "view" in scene
    assert compared > 10


def test_a_type_that_json_cannot_carry_is_refused_by_name():
    class Place(NamedTuple):
        room: int

    class BoardFacts(TypedDict):
        place: Place

    with pytest.raises(TypeError, match=r"Place.* cannot go on the wire"):
        schemas([BoardFacts])
