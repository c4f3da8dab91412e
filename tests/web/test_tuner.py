"""« Ajuster », in an encounter's editor and at the table."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from noc_combat import Correct, Direct, Encounter, Settings, Wall, Zone, simulate
from noc_combat.engine.combatants import Character
from noc_combat.engine.geometry import clear_line
from noc_combat.simulation.sentences import interval_text
from noc_combat.simulation.tuning import search
from noc_combat.simulation.tuning.knobs import ASPECTS
from noc_combat.table import heroes, starting
from noc_combat.table.requests import Travel
from noc_combat.text.translator import Translator
from noc_combat.web.simulator.subject import digest, subject
from tests.seated import play
from tests.web.editing import Tab, code, item_named
from tests.web.simulating import armed, closing_code, connect, duel, figures, until

LURKER = {"hidden": True, "group": "Guet", "cover": 2}
AMBUSH = Encounter(
    name="Cave",
    starts=((0, 0),),
    zones=(Zone(9, -3, 4, 6, 2),),
    walls=(Wall(((9, 1), (13, 1))),),
    combatants=[
        armed("Chef", "enemy", position=(14, 5), max_wounds=9),
        armed("Garde 1", "enemy", position=(10, 0), shown_as="Ombre 1", **LURKER),
        armed("Garde 2", "enemy", position=(10, -2), shown_as="Ombre 2", **LURKER),
    ],
)
HARDER = [["count", "Garde", 2], ["combat", "Garde", 1], ["weapon", "Chef", 1]]


def apply(client, known, changes):
    return client.post("/tuner/apply", data={"digest": known, "changes": json.dumps(changes)})


def test_a_proposal_does_what_its_figures_say_and_keeps_to_the_locks(table, loi, monkeypatch):
    monkeypatch.setattr(search, "MOST_PROPOSALS", 1)
    starting.alone(table, duel())
    with connect(loi, "/tuner?follow&win=85&most_out=0&lock=weapons&lock=armor&seed=1") as socket:
        html = until(socket, "data-done")
        changes = json.loads(re.search(r'name="changes" value="(.*)">', html)[1])
        assert abs(figures(html)[0] - 85) <= 3
        assert {key for key, _, _ in changes}.isdisjoint({"weapon", "damage", "armor"})
        apply(loi, re.search('name="digest" value="(.*?)"', html)[1], changes).raise_for_status()
        assert closing_code(socket) == 4409
    again = simulate(table.fight, Settings(2000, seed=1, jobs=1))
    assert round(100 * again.heroes_win) == figures(html)[0]


def test_it_says_when_the_goal_is_out_of_reach(table, loi):
    starting.alone(table, duel())
    with connect(loi, "/tuner?win=99&lock=" + "&lock=".join(ASPECTS)) as socket:
        html = until(socket, "data-done")
    assert "n’atteint ce but" in html
    assert "Appliquer" not in html


def test_the_nearest_says_that_it_spares_the_heroes_too_seldom(table, loi):
    starting.alone(table, duel(armed("Zoé", "hero"), armed("Chef", "enemy")))
    with connect(loi, "/tuner?win=50&most_out=0&seed=1&lock=" + "&lock=".join(ASPECTS)) as socket:
        html = until(socket, "data-done")
    assert re.search("Aucun héros hors de combat dans .*, moins que les quatre sur cinq", html)
    assert "En moyenne" not in html


def test_the_search_plays_the_tactics_that_she_chose(table, loi):
    starting.alone(table, duel(armed("Zoé", "hero"), armed("Chef", "enemy"), start_distance=18))
    query = "win=99&seed=1&heroes=cautious&enemies=reckless&lock=" + "&lock=".join(ASPECTS)
    with connect(loi, f"/tuner?{query}") as socket:
        html = until(socket, "data-done")
    expected = simulate(table.fight, Settings(2000, 1, 1, "cautious", "reckless"))
    assert interval_text(expected, Translator()) in html
    assert re.search("prudente.*téméraire", html)


def test_an_encounter_gauged_from_the_library_leads_to_the_tuner(table, loi):
    item = table.library.save(duel())
    assert 'name="tune"' in loi.get(f"/dialogs/simulate?item={item}").text
    reply = loi.post(f"/library/{item}/open", data={"tune": ""}).json()
    assert reply["go"] == f"/encounters/{item}#tune"


@pytest.mark.parametrize(
    "query",
    ["", "win=abc", "win=140", "win=50&most_out=-1", "win=50&lock=Qui", "win=5&seed=x"],
)
def test_a_bad_goal_is_explained(table, loi, query):
    starting.alone(table, duel())
    with connect(loi, f"/tuner?{query}") as socket:
        assert 'class="failure"' in socket.receive_text()


def test_at_the_table_it_is_one_step_that_keeps_all_the_rest(table, loi):
    heroes.enlist(table, armed("Zoé", "hero", wounds=1))
    starting.with_heroes(table, AMBUSH)
    before, party = table.fight.copy(), table.campaign.party
    assert 'value="Garde"' in loi.get("/dialogs/tune").text
    apply(loi, digest(table.fight), HARDER).raise_for_status()
    fight = table.fight
    guards = [each for name, each in fight.combatants.items() if name.startswith("Garde")]
    assert [(e.combat, e.hidden, e.group, e.cover) for e in guards] == [(2, True, "Guet", 2)] * 4
    assert [each.shown_as for each in guards] == [f"Ombre {n}" for n in range(1, 5)]
    assert len({each.position for each in guards}) == 4
    assert all(clear_line(fight, guards[1].position, each.position) for each in guards[2:])
    assert fight.find("Chef").in_hand == "Revolver gros calibre"
    assert [fight.find(n).position for n in before.combatants] == [
        each.position for each in before.combatants.values()
    ]
    assert (fight.find("Zoé"), table.campaign.party) == (before.find("Zoé"), party)
    assert (fight.walls, fight.zones) == (before.walls, before.zones)
    play(table, Travel("undo"))
    assert digest(table.fight) == digest(before)


def test_undo_does_not_name_one_change_as_if_it_were_the_whole(table, loi):
    starting.alone(table, duel())
    apply(loi, digest(table.fight), [["combat", "Garde", 1], ["armor", "Garde", 1]])
    assert re.search('data-say="Annulé.*?et 1 autre changement', loi.get("/fight").text)


def test_in_the_editor_it_saves_the_encounter_without_the_party(table, client_for):
    heroes.enlist(table, armed("Chef", "hero"))
    tab = Tab(client_for(table.seats.secret), item := table.library.save(AMBUSH))
    before = item_named(table, "Cave").content
    measured = subject(table, 0, tab.client.app.state.editors.find(str(item)))
    assert 'value="Chef"' in unescape(tab.client.get("/dialogs/tune").text)
    apply(tab.client, digest(measured), HARDER).raise_for_status()
    cast = item_named(table, "Cave").content.combatants
    assert [each.name for each in cast] == ["Chef", *(f"Garde {n}" for n in range(1, 5))]
    assert (cast[0].side, cast[0].in_hand) == ("enemy", "Revolver gros calibre")
    assert table.campaign.party[0].sheet.in_hand == "Revolver"
    tab.do(do="undo")
    assert item_named(table, "Cave").content.combatants == before.combatants


def test_a_proposal_for_other_heroes_or_another_state_changes_nothing(table, loi, client_for):
    heroes.enlist(table, armed("Zoé", "hero"))
    tab = Tab(client_for(table.seats.secret), item := table.library.save(AMBUSH))
    in_editor = digest(subject(table, 0, tab.client.app.state.editors.find(str(item))))
    starting.with_heroes(table, AMBUSH)
    at_table = digest(table.fight)
    play(table, Correct("Zoé", wounds=2))
    assert code(apply(loi, at_table, HARDER)) == "fight_changed"
    assert code(apply(tab.client, in_editor, HARDER)) == "fight_changed"
    assert len(table.fight.combatants) == 4
    assert len(item_named(table, "Cave").content.combatants) == 3


@pytest.mark.parametrize(
    "changes", [3, [["combat"]], [["combat", "Irena", 1]], [["combat", "Garde", 99]]]
)
def test_a_change_that_the_tuner_could_not_propose_is_refused(table, loi, changes):
    starting.alone(table, duel())
    assert apply(loi, digest(table.fight), changes).is_client_error
    assert table.history.done == []


def test_a_fight_that_has_begun_is_not_tuned(table, loi):
    starting.alone(table, duel())
    assert "/dialogs/tune" in loi.get("/dialogs/simulate").text
    play(table, Direct("begin"))
    assert "/dialogs/tune" not in loi.get("/dialogs/simulate").text
    assert code(loi.get("/dialogs/tune")) == "tune_too_late"
    assert code(apply(loi, digest(table.fight), [["combat", "Garde", 1]])) == "tune_too_late"


def test_a_copy_has_all_of_its_models_sheet(table, loi):
    starting.alone(table, duel(armed("Rat 1", "enemy", morale="low", automatic="reckless")))
    play(table, Correct("Garde", max_wounds=30, combat=5))
    apply(loi, digest(table.fight), [["count", "Rat", 1]]).raise_for_status()
    model, copy = (Character.of(table.fight.find(f"Rat {n}")) for n in (1, 2))
    assert copy == replace(model, name="Rat 2")
