"""A campaign, or an encounter with its picture, goes to another table and comes back the same."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from noc_combat import Encounter
from noc_combat.cli import serve
from noc_combat.cli.inputs import load
from noc_combat.engine.limits import MAX_COMBATANTS
from noc_combat.engine.rules import Rules
from noc_combat.files import reading
from noc_combat.files.examples import PICTURES
from noc_combat.store import campaigns, fights, images
from noc_combat.store.campaigns import Hero, Lot
from noc_combat.table import heroes, importing, packing
from noc_combat.table.fitting import fitted_sheet
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from tests.files import packs
from tests.files.drawings import photo
from tests.generators import random_encounter
from tests.seated import hero

FRENCH = Translator("fr")


@pytest.fixture
def other(tmp_path):
    with closing(Table(tmp_path / "other")) as table:
        yield table


def dropped(loi, data):
    return loi.post("/import", files={"files": ("a.nocpack", data)}).raise_for_status().json()


def accept(loi, data, **answers):
    return loi.post(dropped(loi, data)["dialog"], data=answers).raise_for_status().json()


def essence(table):
    campaign, armoury = table.campaign, table.rules.armoury
    party = [replace(e, id=0, sheet=fitted_sheet(e.sheet, armoury)) for e in campaign.party]
    return campaign.name, campaign.state.rules, campaign.state.lot, party


def dock(table):
    return next(item for item in table.library.items() if item.content.name == packs.DOCK.name)


@pytest.mark.parametrize("seed", range(12))
def test_a_campaign_is_the_same_at_another_table(table, other, loi, seed):
    encounter = random_encounter(Random(seed))
    table.found_campaign("L’Œil: « jeudi »")
    table.set_rules(encounter.rules())
    table.campaign.update(lot=Lot(1, 4, 2))
    for sheet in encounter.combatants:
        last = heroes.enlist(table, replace(sheet, side="hero"))
    table.campaign.save(replace(table.campaign.hero(last.id), lost_hope=True))
    heroes.set_portrait(table, last.id, ("image/webp", packs.picture().data))
    pack = loi.get(f"/campaigns/{table.campaign.id}/pack").raise_for_status().content
    packing.add_campaign(other, importing.read([("a", pack)]).campaign, FRENCH, switch=True)
    assert essence(other) == essence(table)
    assert packing.pack_campaign(other, other.campaign, other.campaign.name, FRENCH)() == pack


def test_a_dropped_campaign_is_previewed_then_added_and_overwrites_nothing(table, loi):
    table.found_campaign("Jeudi")
    heroes.enlist(table, hero("Zoé", combat=5))
    before, first = essence(table), table.campaign.id
    shown = loi.get(dropped(loi, packs.campaign())["dialog"]).text
    assert all(words in shown for words in ("Jeudi (2)", "Zoé", "portrait", "ni ses combats"))
    assert len(campaigns.saved_campaigns(table.database)) == 2
    assert "Jeudi (2)" in accept(loi, packs.campaign(), stay="")["say"]
    assert (essence(table), table.campaign.id) == (before, first)
    accept(loi, packs.campaign())
    assert (table.campaign.name, table.rules) == ("Jeudi (3)", Rules(fiel_size=12))
    assert loi.get(f"/portraits/{table.campaign.party[0].portrait}").content == packs.picture().data
    table.switch_campaign(first)
    assert essence(table) == before


def test_the_dialog_and_the_file_say_what_a_campaign_leaves_out(table, loi):
    omits, url = FRENCH("pack-campaign-omits"), f"/campaigns/{table.campaign.id}/pack"
    assert all(words in loi.get("/dialogs/campaigns").text for words in (omits, url))
    pack = loi.get(url).content
    assert omits in packs.members(pack)["noc.json"].decode()
    accept(loi, pack)
    assert (table.campaign.name, table.campaign.party) == ("Ma campagne (2)", [])


def test_a_campaign_comes_alone(loi):
    files = [("files", ("a.nocpack", packs.campaign())), ("files", ("b", packs.encounter()))]
    assert "déposez ce fichier seul" in loi.post("/import", files=files).text


def test_what_could_not_come_back_is_not_exported(table, loi, monkeypatch):
    heroes.enlist(table, hero("Zoé", notes=Random(0).randbytes(4000).hex()))
    monkeypatch.setattr("noc_combat.files.exporting._SMALL_ZIP", 0)
    monkeypatch.setattr(reading, "MAX_FILE_BYTES", 1000)
    assert "trop gros" in loi.get(f"/campaigns/{table.campaign.id}/pack").text


def test_a_party_larger_than_a_file_holds_is_not_exported(table, loi):
    with table.changing():
        table.campaign.save(*(Hero(0, hero(f"H{n}")) for n in range(MAX_COMBATANTS + 1)))
    assert "trop gros" in loi.get(f"/campaigns/{table.campaign.id}/pack").text


def test_an_encounter_keeps_its_picture_scale_and_starting_spots(table, loi):
    assert "image de fond, de 25" in loi.get(dropped(loi, packs.encounter())["dialog"]).text
    accept(loi, packs.encounter(), destination="new_fight", count="1")
    item = dock(table)
    assert (item.content, item.picture.width, item.picture.height) == (packs.DOCK, 25, 50 / 3)
    assert fights.picture(table.database, table.history.id) == item.picture
    assert f"/library/{item.id}/pack" in loi.get("/library").text
    again = reading.read_bytes("a", loi.get(f"/library/{item.id}/pack").content)
    assert again.encounter == packs.DOCK
    assert again.backdrop == reading.read_bytes("a", packs.encounter()).backdrop
    assert loi.get(f"/library/{item.id}/file").text.startswith("# ")


def test_keeping_the_old_encounter_keeps_its_picture_for_the_fight(table, loi):
    old = images.Picture(images.add(table.database, "image/jpeg", photo()), 9, 6)
    table.library.save(packs.DOCK, picture=old)
    accept(loi, packs.encounter(), destination="new_fight", count="1", **{"if_taken.0": "skip"})
    assert fights.picture(table.database, table.history.id) == old
    assert table.database.value("SELECT count(*) FROM images") == 1 + len(PICTURES)


def test_a_bare_map_with_a_released_photo_goes_out_stripped_and_comes_back(table, loi):
    raw = images.Picture(images.add(table.database, "image/jpeg", photo(6)), 8, 12)
    item = table.library.save(Encounter(name=packs.DOCK.name, map=True), picture=raw)
    pack = loi.get(f"/library/{item}/pack").content
    assert b"Exif" not in pack
    table.library.delete(item)
    accept(loi, pack, destination="library")
    assert (dock(table).content.map, dock(table).picture.height) == (True, 12)


def test_the_commands_read_packs_and_serve_lays_the_picture(table, tmp_path):
    paths = [tmp_path / "a.nocpack", tmp_path / "b.nocpack"]
    paths[0].write_bytes(packs.encounter())
    paths[1].write_bytes(packs.campaign())
    serve._open(table, load(Namespace(files=paths, square=None), FRENCH), "", FRENCH)
    assert list(table.fight.combatants) == ["Garde", "Zoé"]
    assert fights.picture_file(table.database, table.history.id)[1] == packs.picture().data
