"""A table knows who of the family plays a piece, by ids alone."""

import json

import pytest

import boopuff
from tests.table.test_tables import Hosted

MIA = {"person": "p-17", "face": "pigtails"}


def test_a_seat_keeps_its_person_and_face_but_the_record_does_not():
    hosted = Hosted("huff", {"red": MIA})
    hosted.send("roll")
    table = hosted.restored()
    seats = table.update("a guest", 0)["seats"]
    assert MIA.items() <= seats["red"].items()
    assert "face" not in seats["yellow"]
    assert table.summary()["faces"] == {"red": "pigtails"}
    assert not any(value in json.dumps(table.record()) for value in MIA.values())


def test_a_robot_that_takes_over_has_no_face_until_it_gives_the_piece_back():
    hosted = Hosted("huff", {"red": MIA})
    assert "face" not in hosted.send("seat red child")["seats"]["red"]
    assert "faces" not in hosted.table.summary()
    assert hosted.send("seat red human")["seats"]["red"]["face"] == "pigtails"


@pytest.mark.parametrize("seat", [{"name": "Mia"}, {"face": "<b>"}, {"person": 7}, {"person": "x" * 65}])
def test_a_seat_takes_no_name_and_no_other_text(seat):
    with pytest.raises(boopuff.BoopuffError):
        Hosted("huff", {"red": seat})
