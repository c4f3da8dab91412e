"""What veils leave of the walls, the zones and the picture, and how files keep them."""

from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from noc_combat import CorrectTable, Encounter, Fight, Refusal, Veil, Wall, Zone
from noc_combat.files.fights.writing import encounter_file
from noc_combat.files.masking import PAINT, masked
from noc_combat.files.pictures import MAP_PIXELS, prepared
from noc_combat.files.reading import read_bytes
from noc_combat.store import fights
from noc_combat.views.veiling import unveiled_walls, unveiled_zones
from tests.house import BEYOND, OFFICE, house, irena
from tests.seated import open_fight, play

shapely = pytest.importorskip("shapely")


def area_of(each):
    return shapely.box(each.x, each.y, each.x + each.width, each.y + each.height)


@pytest.mark.parametrize("seed", range(20))
def test_what_is_left_agrees_with_shapely(seed):
    draw = Random(seed).uniform
    veils = tuple(Veil(draw(0, 15), draw(0, 15), draw(1, 9), draw(1, 9)) for _ in range(4))
    covered = shapely.union_all([area_of(each) for each in veils])
    wall = Wall(tuple((draw(0, 20), draw(0, 20)) for _ in range(6)))
    left = shapely.MultiLineString([each.points for each in unveiled_walls((wall,), veils)])
    expected = sum(
        shapely.LineString(each).difference(covered).length for each in pairwise(wall.points)
    )
    assert left.length == pytest.approx(expected, abs=1e-4)
    assert left.intersection(covered).length < 1e-4
    zone = Zone(draw(0, 8), draw(0, 8), draw(5, 12), draw(5, 12), 2)
    parts = shapely.union_all([area_of(each) for each in unveiled_zones((zone,), veils)])
    assert parts.symmetric_difference(area_of(zone).difference(covered)).area < 1e-3


def test_a_veiled_room_keeps_its_door_but_not_one_into_another_veiled_room():
    def doors(*veils):
        return {each.name for each in unveiled_walls(house(), veils) if each.name}

    assert doors(OFFICE) == {"Porte", "Cave"}
    assert doors(OFFICE, Veil(20, 0, 10, 10)) == doors(BEYOND) == {"Porte"}


def test_the_pieces_do_not_tell_how_walls_and_zones_go_on_under_the_veils():
    joined = (Wall(((0, 1), (12, 5), (12, 7), (0, 7))),)
    apart = (Wall(((18, 7), (0, 7))), Wall(((0, 1), (15, 6))))
    assert unveiled_walls(joined, (OFFICE,)) == unveiled_walls(apart, (OFFICE,))
    veils = (Veil(14, 3, 2, 2), OFFICE)
    short, long = (unveiled_zones((Zone(8, 1, width, 8, 1),), veils) for width in (3, 10))
    assert short == long == (Zone(8, 1, 2, 8, 1),)


def drawing(colour):
    """Grey, but for that colour from 10 m to 20 m out of 30."""
    image = Image.new("RGB", (900, 300), "grey")
    image.paste(colour, (300, 0, 600, 300))
    image.save(file := BytesIO(), "PNG")
    return prepared("plan.png", file.getvalue(), MAP_PIXELS)


def test_no_colour_bleeds_from_under_a_veil():
    copy = masked(drawing("red").data, [(1 / 3, 0, 2 / 3, 1)])
    row = [Image.open(BytesIO(copy.data)).getpixel((x, 150)) for x in range(0, 900, 2)]
    assert max(max(pixel) - min(pixel) for pixel in row) < 10
    assert row[225] == pytest.approx(PAINT[:3], abs=3)
    assert (*row[140], *row[310]) == pytest.approx((128,) * 6, abs=3)


def test_players_are_refused_the_original_until_the_veil_is_lifted(table, loi, client_for):
    def address(client):
        return "/picture/" + client.get("/api/v1/fight").json()["map"]["picture"]["digest"]

    def lay(colour):
        picture = drawing(colour)
        fights.set_picture(table.database, table.history.id, "image/webp", picture.data, (30, 10))
        return picture.data

    open_fight(table, irena(), veils=(OFFICE,))
    player, original = client_for(table.take_seat("Irena")), lay("red")
    hers, theirs = address(loi), address(player)
    assert (loi.get(hers).content, player.get(hers).status_code) == (original, 404)
    copy = player.get(theirs).raise_for_status()
    assert original != copy.content == loi.get(theirs).content
    assert player.get(theirs, headers={"If-None-Match": copy.headers["ETag"]}).status_code == 304
    original = lay("blue")
    assert address(player) != theirs
    play(table, CorrectTable(veils=()))
    assert player.get(address(player)).content == original


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_file_keeps_its_veils(language):
    encounter = Encounter(combatants=[irena()], veils=(OFFICE, Veil(-2.5, 1, 3, 0.5)))
    text = encounter_file(encounter, language)
    assert read_bytes("maison.yaml", text.encode()).encounter.veils == encounter.veils


@pytest.mark.parametrize(
    ("veils", "code"),
    [
        ((OFFICE,) * 101, "too_many_veils"),
        ((Veil(0, 0, 0, 1),), "flat_veil"),
        ((Veil(0, 0, -1, 1),), "out_of_range"),
        ((Veil(float("nan"), 0, 1, 1),), "out_of_range"),
    ],
)
def test_a_senseless_veil_is_refused(veils, code):
    with pytest.raises(Refusal, match=code):
        Fight.prepare(Encounter()).play(CorrectTable(veils=veils))
