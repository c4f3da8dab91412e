"""A hero's portrait: loading it, and who is shown it where."""

import re
from io import BytesIO

import pytest
from PIL import Image

from noc_combat import Correct, Direct, Encounter
from noc_combat.files.pictures import PORTRAIT_PIXELS
from noc_combat.store import images
from noc_combat.table import heroes, starting
from noc_combat.table.requests import Travel
from tests.files.drawings import drawing, photo, saved
from tests.seated import enemy, hero, play
from tests.web.drawn import drawn


def load(loi, hero_id, data):
    return loi.post(f"/portrait?hero={hero_id}", files={"files": ("moi.jpg", data)})


def shown(html):
    return re.findall(r'src="/portraits/(\w+)"', html)


@pytest.fixture
def ada(table, loi):
    """She has a portrait, and Basile has none."""
    made = heroes.enlist(table, hero("Ada"))
    heroes.enlist(table, hero("Basile"))
    load(loi, made.id, photo()).raise_for_status()
    return table.campaign.hero(made.id)


def test_a_heavy_photo_replaces_the_portrait_upright_and_small(table, loi, ada):
    exif = Image.open(BytesIO(photo(6))).getexif()
    heavy = saved(drawing().resize((1500, 1000)), "JPEG", exif=exif).ljust(21_000_000)
    load(loi, ada.id, heavy).raise_for_status()
    [digest] = shown(loi.get("/").text)
    served = Image.open(BytesIO(loi.get(f"/portraits/{digest}").content))
    assert served.width < served.height == PORTRAIT_PIXELS
    assert images.file(table.database, ada.portrait) is None


def test_what_is_no_picture_leaves_the_portrait_and_removing_it_erases_it(table, loi, ada):
    assert load(loi, ada.id, b"<svg/>").json()["error"]["code"] == "not_a_picture"
    assert load(loi, 99, photo()).status_code == 404
    assert shown(loi.get(f"/dialogs/hero?hero={ada.id}").text) == [ada.portrait]
    loi.post(f"/portrait/remove?hero={ada.id}").raise_for_status()
    assert shown(loi.get("/").text + loi.get("/fight").text) == []
    assert images.file(table.database, ada.portrait) is None


def test_it_is_on_every_screen_and_follows_a_rename(table, loi, client_for, ada):
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde")]))
    play(table, Direct("begin"), Correct("Ada", name="Adèle"), Correct("Basile", name="Ada"))
    for path in ("/", "/fight", "/screen", "/seats"):
        places = 2 if path == "/fight" else 1  # her row, and her card
        assert shown(loi.get(path).text) == [ada.portrait] * places, path
    assert shown(client_for(table.take_seat("Adèle")).get("/play").text) == [ada.portrait] * 2
    assert shown(drawn(table, "sheet", "Ada")) == []
    play(table, Travel("undo"), Travel("undo"))
    assert shown(drawn(table, "sheet", "Ada")) == [ada.portrait]


def test_an_older_fight_shows_it_under_the_name_of_that_day(table, ada):
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde")]))
    play(table, Direct("begin"), Direct("end"))
    older = table.history.id
    table.rest()
    play(table, Correct("Ada", name="Adèle"))
    starting.resume(table, older)
    assert shown(drawn(table, "sheet", "Ada")) == [ada.portrait]


@pytest.mark.parametrize("namesake", [hero("Ada"), enemy("Ada")], ids=["hero", "Rouage"])
def test_an_examples_namesake_does_not_get_it(table, loi, ada, namesake):
    starting.alone(table, Encounter(combatants=[namesake, hero("Zoé")]), begin=True)
    assert shown(loi.get("/fight").text + loi.get("/screen").text) == []
    hers = [] if namesake.side == "hero" else [ada.portrait]
    assert shown(drawn(table, "sheet", "Ada")) == shown(loi.get("/seats").text) == hers


def test_a_hidden_heros_is_shown_to_its_player_and_the_loi_only(table, client_for, ada):
    play(table, Correct("Ada", hidden=True))
    other = client_for(table.take_seat("Basile"))
    assert [shown(other.get(path).text) for path in ("/play", "/screen", "/seats")] == [[]] * 3
    assert shown(drawn(table, "roster")) == shown(drawn(table, "order", "Ada")) == [ada.portrait]


def test_only_this_campaigns_portraits_are_served_and_only_with_a_key(table, loi, client_for, ada):
    address = f"/portraits/{ada.portrait}"
    assert client_for().get(address).status_code == 401
    assert client_for(table.seats.invitation).get(address).headers["content-type"] == "image/webp"
    other_picture = images.add(table.database, "image/jpeg", photo(3))
    assert loi.get(f"/portraits/{other_picture}").status_code == 404
    table.found_campaign("Jeudi")
    assert loi.get(address).status_code == 404


def test_a_token_wears_its_heros_portrait(table, ada):
    starting.with_heroes(table, Encounter(combatants=[enemy("Rat", position=(9, 0))]))
    assert re.findall(r'<image href="/portraits/(\w+)"', drawn(table, "map")) == [ada.portrait]
