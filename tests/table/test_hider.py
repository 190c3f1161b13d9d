"""Be Hubi: a person chooses where he wakes and moves, and the seekers are told nothing of it."""

import json

import pytest

import boopuff
from boopuff import BoopuffError, speech, table
from boopuff.table import HOST

ROBOTS = {"red": {"bot": "expert"}, "green": {"bot": "buddy"}}
OPTIONS = {"seed": 3, "players": ["red", "green"], "patience": 1}
CLOSE, CHOOSE, WAIT, OPEN, CAUGHT = (
    f"hubi.hider.{name}" for name in ("close_eyes", "choose", "wait", "open_eyes", "caught")
)


class Evening:
    """A table, with the entries from which a reload restores it."""

    def __init__(self, seats=ROBOTS, **options):
        self.table, self.entries = table.create("hubi", OPTIONS | options, seats), []

    def send(self, action, device=HOST):
        version = self.table.version
        self.entries.append(self.table.command(device, str(version), version, action, 0))
        return self.seen(device)

    def seen(self, device=HOST):
        return self.table.update(device, 0)

    def said(self, device=HOST):
        return [line for scene in self.seen(device)["scenes"] for line in scene["say"]]

    def until_he_chooses(self):
        while not (self.table.over or self.seen()["hider"]["choosing"]):
            self.send("computer")

    def check_reload(self):
        again = table.restore(*json.loads(json.dumps([self.table.setup, self.entries])))
        assert again.record() == self.table.record()
        stale = {"scenes": None}
        for device in (HOST, "ghost", "watcher"):
            assert again.update(device, 0) | stale == self.seen(device) | stale

    def refusal(self, action, device=HOST):
        before = self.seen()
        with pytest.raises(BoopuffError) as refused:
            self.send(action, device)
        assert self.seen() == before
        return refused.value.to_json()


def on_two_devices(**options):
    evening = Evening(**options)
    evening.send("give hubi ghost")
    return evening


def test_on_one_device_the_others_close_their_eyes_and_the_record_is_an_ordinary_one():
    evening, chosen = Evening(ROBOTS | {"hubi": {"person": "p1", "face": "f1"}}), []
    while evening.until_he_chooses() or not evening.table.over:
        update = evening.seen()
        assert (update["to_move"], update["legal_actions"], update["over"]) == (None, [], False)
        assert evening.said()[-2:] == update["hider"]["say"] == [CLOSE, CHOOSE]
        assert update["hider"]["place"] == (chosen[-1] if chosen else None)
        assert "secrets" not in update["hider"]
        evening.check_reload()
        action, room = min(update["hider"]["choices"].items())
        chosen.append(room)
        after = evening.send(action)["hider"]
        assert evening.said()[0] == OPEN
        assert after["choosing"] or after.keys() == {"mine", "alone", "choosing", "person", "face"}
    assert len(chosen) > 1
    assert evening.seen()["reveal"]["trail"] == chosen
    assert evening.said()[-1] == CAUGHT
    assert evening.table.summary()["faces"] == {"hubi": "f1"}
    assert boopuff.load(evening.table.record()).record()["steps"] == evening.table.record()["steps"]
    assert evening.send("play again")["hider"]["face"] == "f1"


def test_on_a_device_of_their_own_they_see_everything_and_nobody_closes_their_eyes():
    evening = on_two_devices()
    assert len(evening.seen("ghost")["hider"]["secrets"]["walls"]) == 24
    evening.until_he_chooses()
    assert evening.seen()["hider"] == {"mine": False, "alone": True, "choosing": True, "say": [WAIT]}
    assert evening.seen("ghost")["hider"]["say"] == [CHOOSE]
    assert evening.table.ask("hint") == {"say": [WAIT]}
    action, room = max(evening.seen("ghost")["hider"]["choices"].items())
    assert evening.send(action, "ghost")["hider"]["secrets"]["hubi"] == room
    assert OPEN not in evening.said()
    evening.check_reload()


@pytest.mark.parametrize("holder", ["here", "host", "ghost"])
def test_a_device_that_a_seeker_looks_at_never_shows_the_house(holder):
    evening = Evening({})
    evening.send("claim red", "ghost")
    evening.send(f"give hubi {holder}")
    assert not any("secrets" in evening.seen(device)["hider"] for device in (HOST, "ghost"))


def test_two_games_that_differ_only_in_the_secret_choice_send_the_seekers_the_same_bytes():
    def sent(evening):
        answers = [evening.table.ask(question) for question in ("hint", "recap", "tip")]
        updates = [evening.seen(device) for device in (HOST, "watcher")]
        refusals = [evening.refusal(action, "watcher") for action in ("room 1", "room 9", "take back")]
        return json.dumps([updates, answers, refusals, [*evening.table.events()], evening.table.summary()])

    # Every tip is vague, so rooms with the same animal earn the same tip.
    pair = [on_two_devices(precise_chance=0, free_tip_chance=0) for _ in range(2)]
    for evening in pair:
        evening.until_he_chooses()
    shown = pair[0].seen("ghost")
    animal = {room: resident.split()[-1] for room, resident in enumerate(shown["view"]["residents"])}
    rooms = [*shown["hider"]["choices"].values()]
    twins = [(a, b) for a in rooms for b in rooms if a < b and animal[a] == animal[b]]
    compared = 0
    for both in twins:
        pair = [on_two_devices(precise_chance=0, free_tip_chance=0) for _ in both]
        for evening, room in zip(pair, both, strict=True):
            evening.until_he_chooses()
            evening.send(f"room {room}", "ghost")
        # Until the rules announce something in one game only. A pause is followed by an announcement.
        while [*pair[0].table.events()] == [*pair[1].table.events()] and not pair[0].table.over:
            first, second = (evening.seen("ghost")["hider"] for evening in pair)
            if first["choosing"] != second["choosing"]:
                break
            assert first["place"] != second["place"]
            assert sent(pair[0]) == sent(pair[1])
            compared += 1
            moves = [min(first.get("choices", ["computer"])), max(second.get("choices", ["computer"]))]
            if first["choosing"] and moves[0] == moves[1]:
                break
            for evening, move in zip(pair, moves, strict=True):
                evening.send(move, "ghost")
        for evening in pair:
            evening.check_reload()
    assert compared >= len(twins) > 10


def test_he_is_asked_even_when_there_is_only_one_room():
    seats = {piece: {"bot": "expert"} for piece in ("red", "yellow", "green", "blue")}
    for seed in range(20):
        evening = Evening(seats | {"hubi": {}}, seed=seed, players=[*seats], level=1)
        while evening.until_he_chooses() or not evening.table.over:
            choices = evening.seen()["hider"]["choices"]
            if len(choices) == 1:
                return
            # Into a corner if he can, where he has the fewest ways out.
            evening.send(max(choices, key=lambda action: choices[action] in (0, 3, 12, 15)))
    pytest.fail("He was never cornered.")


def test_only_the_host_gives_out_the_seat_and_only_its_holder_chooses():
    evening = Evening()
    for action in ("claim hubi", "give hubi ghost", "give hubi here", "free hubi"):
        assert evening.refusal(action, "ghost")["key"] == "host_only"
    assert "hider" not in evening.seen("ghost")
    assert evening.refusal("give hubi")["code"] == evening.refusal("give red ghost")["code"] == "bad_command"
    evening.send("give hubi ghost")
    evening.until_he_chooses()
    for action in ("computer", "help", *(f"room {room}" for room in range(16))):
        assert evening.refusal(action)["key"] == "hider_chooses"
    assert evening.refusal("chance", "watcher")["key"] == "hider_chooses"
    occupied = evening.seen()["view"]["pieces"]["red"]
    assert evening.refusal(f"room {occupied}", "ghost")["key"] == "not_a_hiding_place"
    assert evening.refusal("play again")["code"] == "not_over"


def test_nothing_is_taken_back_once_he_has_been_asked():
    evening = Evening({"hubi": {}})
    while not evening.seen()["hider"]["choosing"]:
        evening.send(evening.table.ask("hint")["action"])
    assert evening.refusal("take back")["code"] == "cannot_take_back"
    evening.send("chance")
    assert evening.refusal("take back")["code"] == "cannot_take_back"


@pytest.mark.parametrize(("action", "device"), [("leave", "ghost"), ("free hubi", HOST), ("chance", HOST)])
def test_chance_takes_over_just_as_if_nobody_had_played_him(action, device):
    evening, plain = on_two_devices(), Evening()
    evening.until_he_chooses()
    evening.send(action, device)
    assert ("hider" in evening.seen()) == (action == "chance")
    while plain.table.version < evening.table.version - 2:
        plain.send("computer")
    assert evening.table.record() == plain.table.record()
    assert "hubi_woke" in [scene["event"]["type"] for scene in evening.seen()["scenes"]]
    evening.check_reload()


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_each_language_has_his_lines(language):
    assert {CLOSE, CHOOSE, WAIT, OPEN, CAUGHT} <= speech.catalogue(language)["lines"].keys()
