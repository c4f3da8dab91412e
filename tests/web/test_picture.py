"""The map's background, as the Loi loads it."""

from contextlib import closing

import pytest

from noc_combat.engine.commands import CorrectTable
from noc_combat.engine.encounter import Encounter, Zone
from noc_combat.engine.limits import MAX_METRES
from noc_combat.engine.veils import Veil
from noc_combat.files.contents import Backdrop
from noc_combat.files.examples import PICTURES
from noc_combat.files.fights.replaying import replay
from noc_combat.files.pictures import MAP_PIXELS, prepared
from noc_combat.files.reading import read_bytes
from noc_combat.store import fights
from noc_combat.table import backdrop, starting
from noc_combat.table.keeping import encounter_of
from noc_combat.table.requests import Request, Travel
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.fight import revision_ticket
from noc_combat.views.journal import journal
from noc_combat.views.viewer import LOI
from tests.files.drawings import photo
from tests.files.test_walls import cellar


@pytest.fixture
def laid(loi):
    sheets = [{"name": side, "side": side, "position": [1, 1]} for side in ("hero", "enemy")]
    assert loi.post("/api/v1/fights", json={"encounter": {"combatants": sheets}}).is_success
    return lambda: loi.get("/api/v1/fight").json()["map"]["picture"]


def load(loi, data, **fields):
    return loi.post("/picture", data=fields, files={"files": ("quai.jpg", data)})


def test_a_heavy_portrait_photo_is_upright_and_not_stretched(loi, laid):
    assert load(loi, photo(6).ljust(21_000_000), width=20, aspect=9).is_success
    assert (laid()["width"], laid()["height"]) == (20, 30)
    assert len(loi.get(f"/picture/{laid()['digest']}").content) < 10_000


def test_the_scale_is_set_again_without_the_file(loi, laid):
    assert loi.post("/picture", data={"width": 40}).json()["error"]["code"] == "no_file"
    load(loi, photo(6), width=20)
    before = laid()
    assert loi.post("/picture", data={"width": 40}).is_success
    assert laid() == before | {"width": 40, "height": 60}


def test_a_picture_too_tall_for_the_map_is_told_its_widest(loi, laid):
    assert load(loi, photo(6), width=MAX_METRES).json()["error"]["code"] == "out_of_range"
    assert laid() is None


def travel(loi, do):
    body = {"command": {"do": do}, "ticket": loi.get("/api/v1/fight").json()["ticket"]}
    loi.post("/api/v1/commands", json=body).raise_for_status()


def files_kept(table):
    """Other than those of the examples."""
    stored = table.database.value("SELECT count(*) FROM images WHERE media_type != ''")
    return stored - len(PICTURES)


def test_each_change_of_picture_is_undone_and_redone(loi, laid):
    seen = [laid()]
    for change in (
        lambda: load(loi, photo(6), width=20),
        lambda: loi.post("/picture/scale", data={"marked": 2, "length": 3}),
        lambda: load(loi, photo(1)),
        lambda: loi.post("/picture/remove"),
    ):
        change().raise_for_status()
        seen.append(laid())
    assert [each and each["width"] for each in seen] == [None, 20, 30, 30, None]
    assert seen[2]["digest"] != seen[3]["digest"]
    for do, pictures in (("undo", seen[-2::-1]), ("redo", seen[1:])):
        for expected in pictures:
            travel(loi, do)
            assert laid() == expected
            assert not expected or loi.get(f"/picture/{expected['digest']}").is_success


def test_a_removal_is_undone_after_a_restart(tmp_path):
    file = prepared("a", photo(1), MAP_PIXELS)
    with closing(Table(tmp_path)) as table:
        starting.alone(table, Encounter())
        backdrop.load(table, Backdrop(file, 30, 20))
        backdrop.remove(table)
    with closing(Table(tmp_path)) as table:
        assert backdrop.laid(table) is None
        table.submit(LOI, Request(Travel("undo"), None, revision_ticket(table.history)))
        assert fights.picture_file(table.database, table.history.id)[1] == file.data


def test_a_file_goes_once_no_undo_or_redo_could_bring_it_back(table, loi, laid):
    before = files_kept(table)
    load(loi, photo(6))
    travel(loi, "undo")
    assert files_kept(table) == before + 1
    load(loi, photo(1))
    loi.post("/picture/remove")
    assert files_kept(table) == before + 1
    table.set_deleted(fight_id := table.history.id, True)
    fights.erase(table.database, fight_id)
    assert files_kept(table) == before


def test_what_is_on_the_picture_stays_on_it_when_the_scale_changes(table, loi, laid):
    load(loi, photo(1), width=10)
    table.submit(LOI, Request(CorrectTable(zones=(Zone(4, 1, 2, 3, 2),), starts=((3, 5),))))
    before = table.fight
    loi.post("/picture/scale", data={"marked": "2", "length": "5"}).raise_for_status()
    assert (table.fight.zones, table.fight.starts) == ((Zone(10, 2.5, 5, 7.5, 2),), ((7.5, 12.5),))
    assert {each.position for each in table.fight.combatants.values()} == {(2.5, 2.5)}
    assert "échelle de la carte" in str(journal(table.history, LOI, Translator("fr"))[-1])
    travel(loi, "undo")
    assert (table.fight, laid()["width"]) == (before, 10)


@pytest.mark.parametrize(
    ("file", "first", "again"),
    [
        (("cave.dd2vtt", cellar()), {"square": 1}, {"square": 2}),
        (("quai.jpg", photo(1)), {"width": 10}, {"width": 20}),
    ],
    ids=["plan", "picture"],
)
def test_veils_keep_their_place_on_a_map_that_comes_again_larger(
    table, loi, laid, file, first, again
):
    loi.post("/picture", data=first, files={"files": file}).raise_for_status()
    table.submit(LOI, Request(CorrectTable(veils=(Veil(1, 1, 2, 1),))))
    before, width = table.fight, laid()["width"]
    loi.post("/picture", data=again, files={"files": file}).raise_for_status()
    assert (laid()["width"], table.fight.veils) == (2 * width, (Veil(2, 2, 4, 2),))
    kept = encounter_of(table.history, table.rules)
    assert {each.position for each in kept.combatants} == {(2, 2)}
    travel(loi, "undo")
    assert (table.fight, laid()["width"]) == (before, width)


def test_another_picture_goes_under_what_is_there(table, loi, laid):
    load(loi, photo(1), width=10)
    table.submit(LOI, Request(CorrectTable(zones=(zones := (Zone(4, 1, 2, 3, 2),)))))
    load(loi, photo(6), width=20)
    assert table.fight.zones == zones


@pytest.mark.parametrize(
    ("marked", "length", "code"),
    [
        (0, 3, "no_length"),
        (3, -1, "no_length"),
        (1e-9, 5, "out_of_range"),
        (1, "a", "not_a_number"),
    ],
)
def test_a_scale_that_makes_no_sense_changes_nothing(loi, laid, marked, length, code):
    load(loi, photo(1), width=10)
    answer = loi.post("/picture/scale", data={"marked": marked, "length": length})
    assert (answer.json()["error"]["code"], laid()["width"]) == (code, 10)


def test_a_picture_gives_a_map_to_a_fight_that_had_none(table, loi):
    sheets = [{"name": side, "side": side} for side in ("hero", "enemy")]
    loi.post("/api/v1/fights", json={"encounter": {"combatants": sheets}})
    load(loi, photo(1)).raise_for_status()
    assert table.fight.mapped and all(each.position for each in table.fight.combatants.values())
    travel(loi, "undo")
    assert not table.fight.mapped


def test_a_fight_whose_picture_changed_is_exported_as_it_stands(table, loi, laid):
    load(loi, photo(1), width=10)
    loi.post("/picture/scale", data={"marked": 1, "length": 2})
    loi.post("/picture/remove")
    played = replay(read_bytes("a.yaml", loi.get(f"/fights/{table.history.id}/file").content))
    assert {each.position for each in played.fight.combatants.values()} == {(2, 2)}


def test_a_plan_says_when_its_walls_take_the_place_of_others(loi, laid):
    said = [loi.post("/picture", files={"files": ("a.dd2vtt", cellar())}).json() for _ in "12"]
    assert ["remplac" in each["say"] for each in said] == [False, True]
