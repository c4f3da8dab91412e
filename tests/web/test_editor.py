"""An encounter is edited on a page of its own, whatever is on the table."""

import re
from contextlib import closing
from dataclasses import replace

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from noc_combat import Encounter, Rules
from noc_combat.store import fights
from noc_combat.table import heroes
from noc_combat.table.table import Table
from noc_combat.web.app import create_app
from noc_combat.web.simulator.subject import subject
from tests.seated import enemy, hero, open_fight
from tests.web.editing import Tab, code, item_named

CAVE = Encounter(name="Cave", map=True, combatants=[enemy("Rat", position=(9, 1))])


@pytest.fixture
def tab(table, client_for):
    return lambda item=None: Tab(client_for(table.seats.secret), item)


@pytest.fixture
def cave(table, tab):
    return tab(table.library.save(CAVE))


def content(table, name="Cave"):
    return item_named(table, name).content


def names(encounter):
    return [each.name for each in encounter.combatants]


def test_editing_leaves_the_running_fight_alone_and_no_fight_behind(table, client_for, tab):
    open_fight(table, hero("Zoé", position=(0, 0)), enemy("Rat", position=(3, 3)), name="Quai")
    phone, running = client_for(table.take_seat("Zoé")), table.history
    before = running.revision, phone.get("/play").text, fights.saved_fights(table.database)
    table.listeners.append(lambda: pytest.fail("the players' screens were woken"))
    cave = tab(table.library.save(CAVE))
    cave.form("/dialogs/new?side=enemy").send({"name": "Garde"}).raise_for_status()
    cave.form("/dialogs/combatant?who=Rat").send({"combat": 4}).raise_for_status()
    cave.form("/dialogs/table").send({"conditions": 2}).raise_for_status()
    cave.post("/zones", width=2, height=2, cover=1).raise_for_status()
    cave.form("/rules/fight").send({"espoir_dice": 1}).raise_for_status()
    cave.load_picture()
    saved = item_named(table, "Cave")
    assert names(saved.content) == ["Rat", "Garde"]
    assert (saved.content.combatants[0].combat, saved.content.conditions) == (4, 2)
    assert (len(saved.content.zones), saved.content.options) == (1, {"espoir_dice": 1})
    assert saved.picture.width == 30
    assert table.history is running
    assert table.is_on("odds")
    assert before == (
        running.revision,
        phone.get("/play").text,
        fights.saved_fights(table.database),
    )


def test_players_get_nothing_of_a_draft(table, client_for, cave):
    open_fight(table, hero("Zoé", position=(0, 0)), enemy("Rat"))
    cave.load_picture()
    digest, key = item_named(table, "Cave").picture.digest, cave.client.headers["X-Noc-Encounter"]
    url = f"/picture/{digest}?encounter={key}"
    assert client_for(table.seats.secret).get(url).status_code == 200
    phone = client_for(table.take_seat("Zoé"))
    assert phone.get(url).status_code == phone.get(cave.url).status_code == 403
    assert phone.get(url.partition("?")[0]).status_code == 404
    live = f"ws://127.0.0.1/encounters/live?{url.partition('?')[2]}"
    with phone.websocket_connect(live) as socket, pytest.raises(WebSocketDisconnect):
        socket.receive_text()


def test_two_encounters_and_a_fight_never_cross(table, tab, cave, loi):
    open_fight(table, hero("Zoé"), enemy("Rat"))
    roof = tab(table.library.save(replace(CAVE, name="Toit")))
    cave.do(do="correct", who="Rat", combat=3)
    roof.do(do="correct", who="Rat", combat=5)
    assert code(roof.command(cave.ticket, do="remove", who="Rat")) == "stale"
    misplaced = {"command": {"do": "remove", "who": "Rat"}, "ticket": cave.ticket}
    assert code(loi.post("/api/v1/commands", json=misplaced)) == "stale"
    assert [content(table, name).combatants[0].combat for name in ("Cave", "Toit")] == [3, 5]
    assert table.fight.find("Rat").combat == 0


def test_a_second_page_on_the_encounter_follows_the_first(table, cave, loi):
    live = f"ws://127.0.0.1/encounters/live?encounter={item_named(table, 'Cave').id}"
    with loi.websocket_connect(live) as socket:
        assert "Rat" in socket.receive_json()["roster"]
        cave.do(do="correct", who="Rat", name="Mulot")
        assert "Mulot" in socket.receive_json()["roster"]


@pytest.mark.parametrize(
    "command",
    [{"do": "begin"}, {"do": "harm", "who": "Rat", "amount": 2}, {"do": "fiel", "drops": 1}],
)
def test_nothing_is_played_in_the_editor(table, cave, command):
    assert code(cave.command(**command)) == "editing_only"
    assert content(table) == CAVE


def test_a_spell_of_editing_keeps_one_old_version(table, tab, cave):
    item = item_named(table, "Cave").id
    assert not table.library.items(deleted=True)
    for conditions in (1, 2):
        cave.do(do="correct_table", conditions=conditions)
    tab(item).do(do="undo")
    assert [each.content.conditions for each in table.library.items(deleted=True)] == [2, 0]
    assert table.library.item(item).content.conditions == 1


def test_undo_outlives_a_restart(tmp_path):
    for command, conditions in (({"do": "correct_table", "conditions": 2}, 2), ({"do": "undo"}, 0)):
        with closing(Table(tmp_path)) as table:
            key = {"Authorization": f"Bearer {table.seats.secret}"}
            with TestClient(create_app(table), "http://127.0.0.1", headers=key) as client:
                Tab(client, table.library.save(CAVE, "skip")).do(**command)
            assert content(table).conditions == conditions


def test_a_page_never_saves_over_what_changed_elsewhere(table, cave):
    outdated = cave.ticket
    table.library.save(replace(CAVE, combatants=[enemy("Ogre")]), "replace")
    assert code(cave.command(outdated, do="correct_table", conditions=1)) == "stale"
    cave.do(do="correct_table", conditions=2)
    assert (names(content(table)), content(table).conditions) == (["Ogre"], 2)
    outdated = cave.ticket
    table.library.delete(item_named(table, "Cave").id)
    assert code(cave.command(outdated, do="undo")) == "encounter_gone"


def test_a_restored_backup_is_what_the_page_then_edits(table, cave, loi):
    backup = loi.get("/backup").content
    cave.do(do="remove", who="Rat")
    loi.post("/restore", files={"files": ("a.nocbackup", backup)}).raise_for_status()
    cave.do(do="correct_table", conditions=1)
    assert content(table) == replace(CAVE, conditions=1)


def test_house_rules_neither_enter_an_encounter_nor_take_its_own_away(table, tab):
    table.set_rules(Rules(espoir_dice=1, fiel_size=9))
    cave = tab(table.library.save(replace(CAVE, options={"espoir_dice": 1})))
    cave.do(do="correct_table", conditions=1)
    table.set_rules(Rules(success_from=6))
    cave.do(do="correct_table", conditions=2)
    assert content(table).all_options == {"espoir_dice": 1}


def test_a_new_encounter_enters_the_library_with_its_first_change(table, tab):
    before = table.library.items()
    untouched, first, second = tab(), tab(), tab()
    untouched.form("/dialogs/table").send().raise_for_status()
    assert table.library.items() == before
    table.set_rules(Rules(success_from=6))
    for page, name in ((first, "Rat"), (second, "Ogre"), (first, "Mulot")):
        page.form("/dialogs/new?side=enemy").send({"name": name}).raise_for_status()
    assert names(content(table, "Nouvelle rencontre")) == ["Rat", "Mulot"]
    assert names(content(table, "Nouvelle rencontre (2)")) == ["Ogre"]
    assert not content(table, "Nouvelle rencontre").all_options
    assert not table.library.items(deleted=True)
    assert not fights.saved_fights(table.database)


def test_a_new_encounters_page_outlives_a_change_of_house_rules(table, tab):
    page = tab()
    page.form("/dialogs/new?side=enemy").send({"name": "Rat"}).raise_for_status()
    for name, success_from in (("Ogre", 6), ("Mulot", 7)):
        table.set_rules(Rules(success_from=success_from))
        page.form("/dialogs/new?side=enemy").send({"name": name}).raise_for_status()
        assert name in page.html
    assert names(content(table, "Nouvelle rencontre")) == ["Rat", "Ogre", "Mulot"]


def test_a_taken_or_empty_name_is_refused_and_changes_nothing(table, tab, cave):
    table.library.save(Encounter(name="Égout"))
    for page in (cave, tab()):
        refused = page.form("/dialogs/table").send({"name": "egout"})
        assert "Une autre rencontre s’appelle déjà" in refused.json()["error"]["message"]
        assert not page.form("/dialogs/table").send({"name": ""}).is_success
        assert code(page.command(do="undo")) == "nothing_to_undo"
    assert not table.library.items(deleted=True)
    cave.form("/dialogs/table").send({"name": "CAVE"}).raise_for_status()
    assert names(content(table, "CAVE")) == ["Rat"]


def test_an_import_goes_into_the_encounter_but_its_heroes_into_the_campaign(table, cave):
    sheet = "Nom;Camp\nZoé;héros\nOgre;ennemi\n".encode()
    read = cave.client.post("/import", files={"files": ("a.csv", sheet)})
    preview = cave.form(read.json()["dialog"])
    assert "Ajouter à la rencontre" in preview.html
    assert preview.send({"destination": "this_fight"}).json() == {"go": cave.url}
    assert names(content(table)) == ["Rat", "Ogre"]
    assert (
        [*table.fight.combatants] == [each.sheet.name for each in table.campaign.party] == ["Zoé"]
    )


def test_starting_spots_are_added_moved_and_removed(table, cave):
    for change in ({}, {}, {"x": 4, "y": 5.5}, {"move": 1, "x": -1, "y": 0}, {"remove": 2}):
        cave.post("/starts", **change).raise_for_status()
    assert content(table).starts == ((-1, 0), (4, 5.5))
    assert re.findall(r'data-start="(\d)"', cave.html) == ["1", "2"]
    for wrong in ({"remove": 3}, {"remove": 0}, {"x": -1, "y": 0}, {"x": "a"}, {"x": 1e9}):
        assert cave.post("/starts", **wrong).status_code == 409


def test_playing_opens_on_the_preparation_with_the_picture_and_changes_nothing(table, cave, loi):
    heroes.enlist(table, hero("Zoé"))
    cave.load_picture()
    cave.post("/starts", x=2, y=3)
    item = item_named(table, "Cave")
    assert cave.post(f"/library/{item.id}/open").json() == {"go": "/fight"}
    assert (table.fight.phase, table.fight.find("Zoé").position) == ("preparation", (2, 3))
    assert fights.picture(table.database, table.history.id) == item.picture
    loi.post("/picture/remove").raise_for_status()
    loi.post("/api/v1/commands", json={"command": {"do": "remove", "who": "Rat"}})
    assert [*table.fight.combatants] == ["Zoé"]
    assert item_named(table, "Cave") == item


def test_an_erased_encounter_takes_its_draft_and_its_picture_along(table, cave):
    shipped = table.database.value("SELECT count(*) FROM images")
    cave.load_picture()
    table.library.delete(item_named(table, "Cave").id)
    table.library.empty_bin()
    assert table.database.value("SELECT count(*) FROM images") == shipped


def test_an_encounter_is_gauged_with_the_heroes_as_they_are_now(table, tab):
    item = table.library.save(replace(CAVE, combatants=[hero("Milos"), enemy("Rat")]))
    assert [*subject(table, item).combatants] == ["Milos", "Rat"]
    heroes.enlist(table, hero("Zoé", wounds=3))
    assert subject(table, item).find("Zoé").wounds == 3
    query = f"runs=20&encounter={item}"
    with tab(item).client.websocket_connect(f"ws://127.0.0.1/simulator?{query}") as socket:
        while "histogram" not in (report := socket.receive_text()):
            pass
    assert "Zoé" in report
    assert "Milos" not in report
