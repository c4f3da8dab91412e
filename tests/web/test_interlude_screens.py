"""Between fights, and for a hero who sits one out, screens hold nothing that is a fight's."""

from dataclasses import replace

import pytest

from noc_combat import Direct, Encounter, Remove, stock_weapon
from noc_combat.table import heroes, starting
from noc_combat.text.translator import Translator
from noc_combat.views.journal import journal
from noc_combat.views.viewer import GUEST, LOI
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


def test_the_first_tab_is_never_blank(table, phone):
    assert words(drawn(table, "stage", "Ada"))
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde", hidden=True)]))
    assert words(drawn(table, "stage", "Ada"))
    play(table, Direct("begin"))
    assert "Rien à décider" not in drawn(table, "stage", "Ada")


def test_reloading_is_told_as_such(table, loi):
    gun = replace(stock_weapon("Revolver"), loaded=1)
    heroes.enlist(table, hero("Ada", weapons=[gun, stock_weapon("Mitraillette")]))
    loi.post(f"/fights/{table.history.id}/reload").raise_for_status()
    for reader in (LOI, GUEST):
        told = [str(line) for line in journal(table.history, reader, Translator("fr"))]
        assert [each.split() for each in told] == [["Ada", "recharge", ":", "Revolver."]]


def test_the_table_has_its_gauges_to_set_and_no_name_map_or_rules_of_its_own(table, loi, phone):
    dialog = loi.get("/dialogs/table").text
    assert [each for each in ("combat", 'name="name"', 'name="map"') if each in dialog] == []
    assert loi.get("/rules/fight").url.path == "/rules"
