"""Two tabs of one phone."""

import json

import boopuff

_DEAF = "BroadcastChannel.prototype.postMessage = () => {};"


def test_two_tabs_follow_each_other_and_cannot_spoil_a_game(new_phone):
    one = new_phone(service_workers="block")
    table, game = one.start("hubi", seed=7), boopuff.new_game("hubi", seed=7)
    two = one.new_tab(f"#/table/{table}")
    two.settle()
    two.tap("help")
    game.play("help")
    one.settle(0)
    assert one.to_move == "green"

    # Now the second tab hears nothing of a move, and makes one of its own.
    one.page.evaluate(f"() => {{ {_DEAF} }}")
    two.page.evaluate(
        """async (id) => {
            const backend = await (await loadInternals()).loadBackend();
            await new Promise((update) => { window.table = backend.connect(id, { update, status() {} }); });
        }""",
        table,
    )
    one.tap("forest")
    game.play("forest")
    assert two.page.evaluate("table.send('mountains', 1).catch(({ code }) => code)") == "stale_version"
    two.settle(1)
    assert two.update()["view"] == game.view()
    record = json.loads(two.on_table(table, "record()"))
    assert record == one.stored_row(table)["record"] == game.record() | {"decoration": record["decoration"]}

    two.backend("forget(it)", table)
    one.shows(".problem")
    assert one.stored()["stores"] == {"tables": [], "entries": [], "games": [], "items": []}
