"""The pages of the house rules, and what follows them outside the live screens."""

from dataclasses import replace

import pytest

from noc_combat import CorrectTable, Direct, Encounter, stock_weapon
from noc_combat.engine.rules import DEFAULT_RULES, OPTIONS, Rules
from noc_combat.files.reading import read_bytes
from noc_combat.table.requests import Travel
from noc_combat.web.simulator.subject import subject
from tests.seated import enemy, hero, open_fight, play
from tests.web.page_forms import PageForm

HEAVY = replace(stock_weapon("Revolver").figures, damage=5)


@pytest.fixture
def fighting(table):
    own = replace(stock_weapon("Revolver"), damage=9)
    cast = hero("A", weapons=[stock_weapon("Revolver")]), enemy("B", weapons=[own])
    open_fight(table, *cast, fiel=3, name="Quai")


def message(response):
    assert response.status_code == 409
    return response.json()["error"]["message"]


def saved(table, name):
    return next(item for item in table.library.items() if item.content.name == name)


@pytest.mark.parametrize("key", OPTIONS)
def test_each_option_is_saved_and_can_be_put_back(table, loi, key):
    value = next(
        v
        for v in OPTIONS[key].values
        if v != OPTIONS[key].default and (key != "crippled_at" or v > 5)
    )
    first = PageForm(loi, "/rules")
    first.send({key: value}).raise_for_status()
    assert table.rules.options() == {key: value}
    PageForm(loi, "/rules").send({key: first.values[key]}).raise_for_status()
    assert table.rules == DEFAULT_RULES


@pytest.mark.parametrize("url", ["/rules", "/rules/fight", "/dialogs/table"])
def test_an_untouched_form_changes_nothing_even_if_the_rules_did(table, loi, fighting, url):
    form = PageForm(loi, url)
    table.set_rules(rules := Rules(success_from=6, armoury=(HEAVY,)))
    play(table, CorrectTable(options={"espoir_dice": 1}))
    revision = table.history.revision
    form.send().raise_for_status()
    assert (table.rules, table.history.revision) == (rules, revision)


def test_a_fight_keeps_its_rules_and_the_pages_say_where_they_differ(table, loi, fighting):
    PageForm(loi, "/rules").send({"success_from": 7}).raise_for_status()
    assert table.fight.rules == DEFAULT_RULES
    assert "se joue autrement" in loi.get("/rules").text
    assert "Réussite à partir de" in loi.get("/dialogs/table").text


@pytest.mark.parametrize("edits", [{}, {"espoir_dice": 1}], ids=["untouched", "edited"])
def test_the_fight_takes_the_rules_that_were_saved_before(table, loi, fighting, edits):
    table.set_rules(saved := Rules(success_from=7, armoury=(HEAVY,)))
    reply = PageForm(loi, "/rules").send(edits | {"fight_too": ""}).json()
    assert table.fight.rules == table.rules == saved.changed(edits)
    assert "appliquées à ce combat" in reply["say"]
    assert "suit déjà" in PageForm(loi, "/rules").send({"fight_too": ""}).json()["say"]


def test_the_fight_takes_the_whole_page_in_one_step(table, loi, fighting):
    own = {"espoir_dice": 1, "armoury": (replace(HEAVY, damage=3, shots=8),)}
    play(table, CorrectTable(options=own))
    edits = {"success_from": 7, "Revolver.damage": 5, "fight_too": ""}
    PageForm(loi, "/rules").send(edits).raise_for_status()
    assert table.fight.rules == table.rules == Rules(success_from=7, armoury=(HEAVY,))
    assert [table.fight.find(who).weapons[0].damage for who in "AB"] == [5, 9]
    play(table, Travel("undo"))
    assert table.fight.rules == DEFAULT_RULES.changed(own)


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ({"shocked_at": 9}, "avant d’être choqué"),
        ({"success_from": 11}, "de 2 à 10"),
        ({"turns": "never"}, "never"),
        ({"Revolver.damage": 100}, "Dommages"),
        ({"Sabre.shots": 2}, "pas de munitions"),
        ({"Revolver.damage": -1}, "dommages fixes"),
        ({"Sabre.long_range": "on"}, "Longue portée ne sert qu’à une arme à distance"),
        ({"Matraque.very_long_range": "on"}, "Très longue portée ne sert"),
        ({"Revolver.stun": "on"}, "Perforant n’aurait aucun effet"),
        ({"Mains nues (Contrainte).multiple": 2}, "Multiple n’aurait aucun effet"),
        ({"fiel_size": 3}, "combat en cours. Le Fiel est à 3"),
    ],
)
def test_a_senseless_set_is_refused_whole_with_its_reason(table, loi, fighting, edits, reason):
    response = PageForm(loi, "/rules").send(edits | {"espoir_dice": 1, "fight_too": ""})
    assert reason in message(response)
    assert table.rules == table.fight.rules == DEFAULT_RULES


def test_a_page_opened_on_another_fight_saves_nothing(table, loi, fighting):
    form = PageForm(loi, "/rules")
    open_fight(table, hero("A"), enemy("B"))
    assert form.send({"espoir_dice": 1, "fight_too": ""}).json()["error"]["code"] == "stale"
    assert table.rules == table.fight.rules == DEFAULT_RULES


def test_the_fight_alone_can_change_and_its_fiel_box_follows(table, loi, fighting):
    PageForm(loi, "/rules/fight").send({"fiel_size": 8}).raise_for_status()
    assert (table.rules, table.fight.rules) == (DEFAULT_RULES, Rules(fiel_size=8))
    assert 'name="fiel" value="3" min="0" max="7"' in loi.get("/dialogs/table").text


def test_an_ended_fight_is_not_offered_the_changes(table, loi, fighting):
    assert "fight_too" in loi.get("/rules").text
    play(table, Direct("end"))
    assert "fight_too" not in loi.get("/rules").text


@pytest.mark.parametrize("path", ["/rules", "/rules/fight"])
def test_players_neither_open_nor_save_the_pages(table, client_for, fighting, path):
    guest = client_for(table.seats.invitation)
    assert guest.get(path).status_code == guest.post(path).status_code == 403


def test_a_kept_encounter_has_only_its_own_options_but_its_file_has_all(table, loi):
    table.set_rules(Rules(fiel_size=9, turns="together", armoury=(HEAVY,)))
    open_fight(table, hero("A"), enemy("B", weapons=[stock_weapon("Revolver")]), fiel=7)
    play(table, CorrectTable(options={"turns": "alternate", "espoir_dice": 1}))
    loi.post("/library/keep", data={"name": "Cave"}).raise_for_status()
    item = saved(table, "Cave")
    assert item.content.all_options == {"turns": "alternate", "espoir_dice": 1}
    exported = read_bytes("a.yaml", loi.get(f"/library/{item.id}/file").content).encounter
    assert exported.rules() == table.fight.rules
    assert exported.combatants[0].weapons[0].damage == 5


def test_an_encounter_is_gauged_under_the_table_rules_and_its_own(table):
    table.set_rules(Rules(success_from=6, espoir_dice=5))
    cast = [hero("A"), enemy("B")]
    table.library.save(Encounter(name="Cave", combatants=cast, options={"espoir_dice": 1}))
    gauged = subject(table, saved(table, "Cave").id)
    assert gauged.rules == Rules(success_from=6, espoir_dice=1)


def test_too_much_fiel_for_the_table_is_refused_but_can_be_edited(table, loi):
    table.library.save(Encounter(name="Cave", combatants=[hero("A"), enemy("B")], fiel=4))
    table.set_rules(Rules(fiel_size=3))
    item = saved(table, "Cave").id
    for refused in (loi.post(f"/library/{item}/open"), loi.get(f"/dialogs/simulate?item={item}")):
        assert "Fiel de 4, mais la jauge de votre table déborde à 3" in message(refused)
    assert "ramené à 2" in loi.post(f"/library/{item}/open", data={"edit": ""}).json()["say"]
    assert saved(table, "Cave").content.fiel == 2


def test_thresholds_that_clash_with_the_table_are_refused(table, loi):
    table.library.save(Encounter(name="Cave", options={"shocked_at": 7}))
    table.set_rules(Rules(crippled_at=6))
    assert "votre table" in message(loi.post(f"/library/{saved(table, 'Cave').id}/open"))


def test_the_library_and_the_preview_show_house_figures_and_what_a_file_sets(table, loi):
    def preview(name, text):
        read = loi.post("/import", files={"files": (name, text.encode())}).raise_for_status()
        return loi.get(read.json()["dialog"]).text

    table.library.save(stock_weapon("Revolver"))
    table.set_rules(Rules(armoury=(HEAVY,)))
    assert "Dommages 5" in loi.get("/library").text
    sheet = preview("a.csv", "Nom;Camp;Armes\nZoé;héros;Revolver\n")
    assert "Dommages 5" in sheet
    assert "Règles fixées" not in sheet
    fight = preview("a.yaml", "options: {success_from: 6}\ncombatants: [{name: Z, side: hero}]")
    assert "Règles fixées par a.yaml" in fight
    assert "Réussite à partir de\u00a0:</b> 6" in fight
