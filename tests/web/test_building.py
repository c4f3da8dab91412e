"""The routes that build a map: walls, veils and Universal VTT files."""

import json
from base64 import b64encode

import pytest

from noc_combat.engine.commands import CorrectTable
from noc_combat.engine.limits import MAX_DOORS, MAX_SEGMENTS
from noc_combat.engine.veils import Veil
from noc_combat.engine.walls import Wall
from noc_combat.files.limits import MAX_MAP_BYTES
from noc_combat.table import backdrop
from noc_combat.table.keeping import encounter_of
from noc_combat.table.requests import Travel
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, LOI
from tests.files.drawings import photo
from tests.seated import enemy, hero, open_fight, play
from tests.web.editing import Tab, code, item_named


def vtt(padding=0):
    """Four squares by two, with a wall down the middle and a door in it."""

    def line(top, bottom):
        return [{"x": 2, "y": top}, {"x": 2, "y": bottom}]

    plan = {
        "resolution": {"map_size": {"x": 4, "y": 2}, "pixels_per_grid": 10},
        "line_of_sight": [line(0, 1)],
        "portals": [{"bounds": line(1, 2), "closed": True}],
        "image": b64encode(photo()).decode(),
    }
    return {"files": ("cave.dd2vtt", json.dumps(plan).encode().ljust(padding))}


@pytest.fixture
def post(table, loi):
    return lambda path, **fields: loi.post(path, data={"ticket": f"{table.history.id}."} | fields)


@pytest.fixture
def stroke(post):
    def send(do, *figures, **more):
        fields = dict(zip(("x", "y", "to_x", "to_y"), figures, strict=False))
        return post("/walls", do=do, **fields, **more)

    return send


@pytest.fixture(autouse=True)
def _fight(table):
    open_fight(table, hero("Zoé", position=(1, 1)), enemy("Rat", position=(5, 1)))


def test_each_stroke_is_one_step_and_one_that_changes_nothing_is_none(table, loi, stroke):
    steps = len(table.history.done)
    for each in (("room", 0, 0, 4, 4), ("room", 0, 0, 4, 4), ("door", 4, 1, 4, 2)):
        stroke(*each).raise_for_status()
    assert len(table.history.done) == steps + 2
    assert 'value="Porte 1"' in loi.get("/dialogs/map").text
    play(table, Travel("undo"))
    assert [each.kind for each in table.fight.walls] == ["wall"]


@pytest.mark.parametrize(
    ("sent", "more", "refusal"),
    [
        (("wall", 1, 1, 1, 1), {}, "no_length"),
        (("wall", 1, 1, 1e9, 1), {}, "out_of_range"),
        (("wall", 1, "a"), {}, "not_a_number"),
        (("tunnel", 1, 1, 2, 2), {}, "malformed"),
        (("erase", 7, 7, 8, 8), {}, "stale"),
        (("rename", 0, 3, 1, 3), {"name": " "}, "door_needs_name"),
        (("rename", 0, 3, 1, 3), {"name": "Porte 2"}, "door_twice"),
        (("wall", 0, 9, 1, 9), {"ticket": "999."}, "stale"),
    ],
)
def test_a_wrong_stroke_is_refused_and_loses_nothing(table, stroke, sent, more, refusal):
    stroke("door", 0, 3, 1, 3)
    stroke("door", 0, 5, 1, 5)
    before = table.fight
    assert code(stroke(*sent, **more)) == refusal
    assert table.fight is before


def test_the_limits_are_told_and_a_full_map_can_still_be_mended(table, stroke):
    doors = [Wall(((n, -9), (n + 0.5, -9)), "door", f"D{n}") for n in range(MAX_DOORS)]
    zigzag = Wall(tuple((n, 20 + n % 2) for n in range(MAX_SEGMENTS - MAX_DOORS + 1)))
    play(table, CorrectTable(walls=(*doors, zigzag)))
    assert code(stroke("wall", 0, 9, 5, 9)) == "too_many_segments"
    stroke("erase", 0, 20, 1, 21).raise_for_status()
    assert code(stroke("door", 0, 9, 5, 9)) == "too_many_doors"
    stroke("wall", 0, 9, 5, 9).raise_for_status()


def test_a_veil_is_laid_and_lifted_once(table, post):
    box = {"x": 4, "y": 0, "width": 3, "height": 2.5}
    post("/veils", **box).raise_for_status()
    assert table.fight.veils == (Veil(4, 0, 3, 2.5),)
    assert code(post("/veils", **box | {"width": 0})) == "flat_veil"
    post("/veils", do="lift", **box).raise_for_status()
    assert code(post("/veils", do="lift", **box)) == "stale"
    assert table.fight.veils == ()


def last_told(table, viewer):
    return str(table.view(viewer, Translator()).journal[-1]).replace("\xa0", " ")


def test_the_loi_alone_reads_what_she_did_to_a_veil(table, post):
    box, before = {"x": 8, "y": 0, "width": 3, "height": 2}, last_told(table, GUEST)
    for do, words in (("lay", "voile posé."), ("lift", "voile levé.")):
        post("/veils", do=do, **box).raise_for_status()
        assert last_told(table, LOI).endswith(words)
        assert last_told(table, GUEST) == before


def test_the_journal_says_that_a_vtt_map_replaced_the_walls(table, loi):
    loi.post("/picture", files=vtt()).raise_for_status()
    assert last_told(table, LOI).endswith("nouvelle carte, avec ses murs.")


def test_a_map_s_preview_counts_its_walls_and_speaks_of_nobody(loi):
    shown = loi.get(loi.post("/import", files=vtt()).json()["dialog"]).text
    assert "Murs (2 segments, 1 porte)" in shown
    assert "Créer un combat sur cette carte" in shown


def test_an_export_says_beforehand_that_it_leaves_the_picture_behind(loi):
    assert "sans son image" not in loi.get("/journal").text
    loi.post("/picture", files=vtt()).raise_for_status()
    assert "sans son image" in loi.get("/journal").text


def test_adding_a_profile_does_not_claim_that_it_is_on_stage(loi):
    shown = loi.get("/dialogs/add").text
    assert 'data-say="Vous avez ajouté' in shown
    assert "entre en scène" not in shown


def test_a_vtt_map_comes_in_one_step_at_the_scale_that_she_says(table, loi):
    before = table.fight
    said = loi.post("/picture", data={"square": "2"}, files=vtt()).json()["say"]
    assert "1 porte" in said
    assert [each.points for each in table.fight.walls] == [((4, 0), (4, 2)), ((4, 2), (4, 4))]
    assert backdrop.laid(table).width == 8
    play(table, Travel("undo"))
    assert (table.fight, backdrop.laid(table)) == (before, None)
    assert code(loi.post("/picture", data={"square": "0"}, files=vtt())) == "out_of_range"


@pytest.mark.parametrize("path", ["/picture", "/import"])
def test_a_vtt_map_may_weigh_its_limit_and_no_more(loi, path):
    assert loi.post(path, files=vtt(MAX_MAP_BYTES)).is_success
    assert "50" in loi.post(path, files=vtt(MAX_MAP_BYTES + 1)).json()["error"]["message"]


@pytest.mark.parametrize("destination", ["this_fight", "new_fight"])
def test_an_imported_vtt_map_goes_under_a_fight(table, loi, destination):
    before = table.history.id, len(table.history.done)
    preview = loi.post("/import", files=vtt()).json()["dialog"]
    assert 'name="square"' in loi.get(preview).text
    loi.post(preview, data={"destination": destination, "square": 1}).raise_for_status()
    assert (backdrop.laid(table).width, len(table.fight.walls)) == (4, 2)
    assert item_named(table, "cave").picture == backdrop.laid(table)
    if destination == "this_fight":
        assert (table.history.id, len(table.history.done) - 1) == before


def test_an_encounter_s_map_is_saved_undone_and_printed(table, client_for):
    tab = Tab(client_for(table.seats.secret))
    tab.client.post("/picture", files=vtt()).raise_for_status()
    tab.post("/picture/remove").raise_for_status()
    tab.do(do="undo")
    item = table.library.item(int(tab.client.get(tab.url).url.path.rpartition("/")[2]))
    assert (item.picture.width, len(item.content.walls)) == (6, 2)
    assert 'data-door="Porte 1"' in tab.client.get(f"/library/{item.id}/print").text
    assert table.fight.walls == ()


def test_a_new_scale_moves_walls_veils_and_the_spots_that_an_encounter_keeps(table, loi, post):
    loi.post("/picture", files=vtt())
    post("/veils", x=4, y=0, width=2, height=3).raise_for_status()
    loi.post("/picture/scale", data={"marked": 1.5, "length": 3}).raise_for_status()
    assert (table.fight.walls[0].points, table.fight.veils) == (
        ((6, 0), (6, 3)),
        (Veil(8, 0, 4, 6),),
    )
    kept = encounter_of(table.history, table.rules)
    assert kept.combatants[-1].position == table.fight.find("Rat").position == (10, 2)


def test_a_library_stocked_before_the_building_came_out_is_offered_it_once(table, loi):
    assert "/library/examples" not in loi.get("/library").text
    table.library.delete(item_named(table, name := "Nuit au Bureau des Disparus").id)
    table.library.empty_bin()
    table.database.set("stocked", "1")
    assert "/library/examples" in loi.get("/library").text
    loi.post("/library/examples").raise_for_status()
    picture = f"/library/{(item := item_named(table, name)).id}/picture/{item.picture.digest}"
    assert loi.get(picture).is_success
    assert "/library/examples" not in loi.get("/library").text


def test_a_printed_veil_is_dotted_all_over_since_walls_hide_its_edge(table, loi):
    sheet = loi.get(f"/library/{item_named(table, 'Nuit au Bureau des Disparus').id}/print").text
    assert '<pattern id="veil-dots"' in sheet
    assert "url(#veil-dots)" in loi.get("/static/print.css").text


def test_the_printed_building_says_when_its_wave_arrives(table, loi):
    item = item_named(table, "Nuit au Bureau des Disparus")
    assert loi.get(f"/library/{item.id}/print").text.count("Arrive au round") == 2
