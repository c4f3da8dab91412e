"""Between fights, and for a hero who sits one out, screens hold nothing that is a fight's."""

import pytest

from noc_combat import Direct, Encounter, Remove
from noc_combat.table import heroes, starting
from tests.seated import enemy, hero, play
from tests.web.drawn import drawn, words

OF_A_FIGHT = (
    "pips budget",
    "Ordre de jeu",
    "Préparation",
    "Initiative",
    "/dialogs/add",
    "/fights/",
)


@pytest.fixture
def phone(table, client_for):
    for name in ("Ada", "Basile"):
        heroes.enlist(table, hero(name, wounds=2))
    return client_for(table.take_seat("Ada"))


@pytest.mark.parametrize("path", ["/fight", "/play", "/screen", "/journal"])
def test_no_screen_speaks_of_a_fight(loi, phone, path):
    page = (phone if path == "/play" else loi).get(path).text
    assert "Entre deux combats" in page
    assert [each for each in (*OF_A_FIGHT, "rejoint le combat") if each in page] == []


def test_a_hero_who_sits_a_fight_out_has_a_sheet_and_no_actions(table, phone):
    assert "Blessures 2/10" in words(drawn(table, "sheet", "Ada"))
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde")]))
    play(table, Remove("Ada"), Direct("begin"))
    sheet = drawn(table, "sheet", "Ada")
    assert "Ada ne prend pas part à ce combat. Blessures 2/10" in words(sheet)
    assert "pips budget" not in sheet
    assert "pips budget" in drawn(table, "sheet", "Basile")


def test_a_player_whose_hero_sits_out_reads_it_on_the_first_tab(table, phone):
    assert "pas dans ce combat" not in drawn(table, "stage", "Ada")
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde")]))
    play(table, Remove("Ada"), Direct("begin"))
    assert "Ada n’est pas dans ce combat" in words(drawn(table, "stage", "Ada"))
    assert "pas dans ce combat" not in drawn(table, "stage", "Basile")


def test_the_table_has_its_gauges_to_set_and_no_name_map_or_rules_of_its_own(table, loi, phone):
    dialog = loi.get("/dialogs/table").text
    assert [each for each in ("combat", 'name="name"', 'name="map"') if each in dialog] == []
    assert loi.get("/rules/fight").url.path == "/rules"
