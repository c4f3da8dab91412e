"""« Jauger », its stories, and the gauge of an encounter's editor."""

import re
import time
from dataclasses import replace

import psutil
import pytest

from noc_combat import Correct, CorrectTable, Encounter, Settings, simulate
from noc_combat.engine.refusal import Refusal
from noc_combat.simulation.run import story
from noc_combat.simulation.workers.pool import WorkerPool
from noc_combat.table import heroes, starting
from noc_combat.text.journal import narrate
from noc_combat.text.translator import Translator
from noc_combat.web.simulator import editor_gauge, slot, stories
from tests.processes import children_with
from tests.seated import play
from tests.web.editing import Tab, code
from tests.web.page_forms import PageForm
from tests.web.simulating import armed, closing_code, connect, duel, figures, until

DONE, MEASURED = "data-done", 'data-state="done"'
SURE = Encounter(
    name="Cave",
    combatants=[armed("Irena", "hero", combat=7, constitution=7), armed("Rat", "enemy")],
)


def report(client, query):
    with connect(client, f"/simulator?{query}") as socket:
        html = until(socket, DONE)
        assert closing_code(socket) == 1000  # To hang up sooner would cancel it, workers and all.
    return html


def story_links(html):
    return re.findall('data-story="(.*?)"', html)


def workers():
    return children_with("--background")


def on_the_loop(client, action, *arguments):
    """The table wakes connections from the server's thread."""
    return client.portal.call(action, *arguments)


@pytest.fixture
def editing(table, client_for, monkeypatch):
    monkeypatch.setattr(editor_gauge, "SETTLING_SECONDS", 0.02)

    def opened(encounter):
        item = table.library.save(encounter)
        tab = Tab(client_for(table.seats.secret), item)
        return tab, connect(tab.client, "/simulator/gauge")

    return opened


def test_it_stops_on_precision_with_the_librarys_figures(table, loi):
    starting.alone(table, duel(armed("Renfort", "enemy", arrives="later")))
    assert '<option value="auto" selected>' in loi.get("/dialogs/simulate").text
    html = report(loi, "runs=auto&seed=3")
    expected = simulate(table.fight, Settings(seed=3, jobs=1, precision=0.025))
    t = Translator()
    assert expected.runs < 2000
    assert t("simulate-played", played=expected.runs) in html
    assert figures(html) == [round(100 * expected.heroes_win)]
    shown = re.findall(r'<dt>.*?</dt><dd>(?:<span class="share">)?([^<]*)', html)
    means = ("scars", "trauma", "vecu", "espoir", "singularite")
    assert shown == [
        *map(t.percent, expected.heroes_out),
        *(t.number(getattr(expected, f"mean_{key}"), 1) for key in means),
    ]
    assert "faute de round d’arrivée : Renfort" in html.replace("\u00a0", " ")


def test_a_count_of_runs_is_still_played_whole_and_then_it_closes(table, loi):
    starting.alone(table, SURE)
    with connect(loi, "/simulator?runs=300&what_if=on&heroes=cautious&max_rounds=9") as socket:
        assert "900 combats" in until(socket, DONE)
        assert closing_code(socket) == 1000


def test_the_distance_that_is_asked_for_wins_over_the_fights(table, loi):
    starting.alone(table, duel(start_distance=17))
    assert 'name="start_distance" value="17"' in loi.get("/dialogs/simulate").text
    assert "à 17\u00a0m" in report(loi, "runs=5")
    assert "à 4\u00a0m" in report(loi, "runs=5&start_distance=4")
    assert table.fight.start_distance == 17


@pytest.mark.parametrize("runs", [5, 1_000_000])
def test_a_change_to_the_fight_puts_it_out_of_date(table, loi, runs):
    starting.alone(table, duel())
    with connect(loi, f"/simulator?follow&runs={runs}") as socket:
        until(socket, DONE if runs == 5 else "<progress")
        on_the_loop(loi, play, table, Correct("Garde", wounds=1))
        assert closing_code(socket) == 4409


def test_a_second_simulation_takes_the_first_ones_place(table, loi):
    starting.alone(table, duel())
    with connect(loi, "/simulator?follow&runs=1000000") as first:
        until(first, "<progress")
        assert figures(report(loi, "runs=5"))
        assert closing_code(first) == 1001


def test_workers_start_ahead_serve_the_next_run_and_leave_when_idle(table, loi, monkeypatch):
    starting.alone(table, duel())
    before = workers()
    assert loi.post("/simulator/warm").status_code == 204
    while not workers() - before:
        time.sleep(0.02)
    early = workers() - before
    report(loi, "runs=50")
    assert early <= workers()
    monkeypatch.setattr(slot, "IDLE_SECONDS", 0)
    report(loi, "runs=50")
    assert psutil.wait_procs(early, timeout=30)[1] == []


def test_a_failure_is_told_and_the_next_run_works(table, loi, monkeypatch):
    def fail(*_):
        raise Refusal("simulation_failed")

    starting.alone(table, duel())
    with monkeypatch.context() as patched:
        patched.setattr(WorkerPool, "__enter__", fail)
        with connect(loi, "/simulator?follow") as socket:
            assert "s’est interrompue" in until(socket, "failure")
            assert closing_code(socket) == 1000
    assert figures(report(loi, "runs=5"))


def test_the_stories_are_the_reports_own_runs_in_cards(table, loi):
    starting.alone(table, duel())
    links = story_links(report(loi, "runs=60&seed=5&enemies=reckless&start_distance=4"))
    settings = Settings(60, seed=5, jobs=1, enemies="reckless", start_distance=4)
    found, t = simulate(table.fight, settings), Translator()
    for link, run in zip(links, (found.typical_run, found.bad_run), strict=True):
        html = loi.get(link).raise_for_status().text
        lines = [line.text for line in narrate(story(table.fight, settings, run), t)]
        assert "is-attack" in html
        assert [line for line in lines if line not in html] == []
        assert "data-through" not in html
    assert "Les ennemis l’emportent" in html
    assert table.history.done == []


def test_a_story_is_cut_when_long_and_refused_once_out_of_date(table, loi, monkeypatch):
    starting.alone(table, duel(start_distance=200))
    link = story_links(report(loi, "runs=3"))[0]
    monkeypatch.setattr(stories, "MOST_EVENTS", 3)
    assert "le récit s’arrête" in loi.get(link).text
    play(table, CorrectTable(conditions=1))
    assert code(loi.get(link)) == "fight_changed"


def test_the_gauge_follows_her_changes_and_her_heroes(table, editing):
    heroes.enlist(table, armed("Zoé", "hero", combat=7, constitution=7))
    tab, gauge = editing(SURE)
    with gauge as socket:
        assert figures(html := until(socket, MEASURED)) == [100]
        assert "vos héros" in html
        tab.do(do="correct", who="Rat", combat=7, constitution=7, armor=3, max_wounds=30)
        assert figures(until(socket, 'data-state="stale"')) == [100]
        assert figures(until(socket, MEASURED))[0] < 50
        tab.do(do="undo")
        assert figures(until(socket, MEASURED)) == [100]
        on_the_loop(tab.client, play, table, Correct("Zoé", wounds=4))
        assert figures(until(socket, "Aucun héros")) == []


def test_the_gauge_names_those_that_it_leaves_out(editing):
    _, gauge = editing(
        replace(SURE, combatants=[*SURE.combatants, armed("Ogre", "enemy", arrives="later")])
    )
    with gauge as socket:
        assert "Ogre" in until(socket, "de victoires")


def test_the_library_tells_a_rouages_morale(table, loi):
    table.library.save(armed("Rat", "enemy", morale="low"))
    assert "Moral\u00a0(bas)" in loi.get("/library").text


def test_an_encounters_report_says_whose_heroes_fight(table, loi):
    dialog = f"/dialogs/simulate?item={table.library.save(duel())}"
    assert "Contre les héros de la rencontre" in loi.get(dialog).text
    heroes.enlist(table, armed("Zoé", "hero"))
    assert "Contre vos héros" in loi.get(dialog).text


def test_the_gauge_says_which_side_is_missing(editing):
    tab, gauge = editing(Encounter(name="Vide"))
    with gauge as socket:
        until(socket, "dès qu’un ennemi")
        tab.do(do="add", combatant={"name": "Rat", "side": "enemy"})
        assert 'data-state="one-sided"' in until(socket, "Aucun héros")


def test_the_gauge_waits_for_what_she_asked_for(editing):
    tab, gauge = editing(SURE)
    with connect(tab.client, "/simulator?runs=1000000") as asked, gauge as socket:
        until(socket, 'data-state="running"')
        for _ in range(3):
            assert "<progress" in asked.receive_text()
        asked.close()
        assert "de la rencontre" in until(socket, MEASURED)


def test_the_gauge_is_not_out_of_date_for_having_given_way(editing, monkeypatch):
    monkeypatch.setattr(editor_gauge, "_SETTINGS", Settings(10_000_000))
    tab, gauge = editing(SURE)
    with gauge as socket:
        until(socket, "de victoires")
        report(tab.client, "runs=10")
        tab.do(do="correct", who="Rat", combat=7, action=7, armor=3, constitution=7, max_wounds=30)
        stale = 0
        while figures(html := socket.receive_text())[0] > 50:
            stale += 'data-state="stale"' in html
    assert stale == 1


def test_the_gauge_gives_way_and_then_starts_over(editing, monkeypatch):
    monkeypatch.setattr(editor_gauge, "_SETTINGS", Settings(10_000_000))
    tab, gauge = editing(SURE)
    with gauge as socket:
        until(socket, "figure")
        monkeypatch.setattr(editor_gauge, "_SETTINGS", Settings(50))
        assert figures(report(tab.client, "runs=5")) == [100]
        assert figures(until(socket, MEASURED)) == [100]


def test_the_starting_distance_is_asked_for_without_a_map(table, editing):
    tab, _ = editing(replace(SURE, combatants=SURE.combatants[1:]))
    tab.form("/dialogs/table").send({"start_distance": "14"}).raise_for_status()
    assert tab.form("/dialogs/table").values["start_distance"] == "14"
    tab.do(do="correct_table", map=True)
    form = tab.form("/dialogs/table")
    assert "start_distance" not in form.names
    form.send({"conditions": "1"}).raise_for_status()
    saved = next(each.content for each in table.library.items() if each.content.name == "Cave")
    assert (saved.start_distance, saved.conditions) == (14, 1)


def test_a_morale_is_given_in_the_sheet_and_stays_secret(table, loi, client_for):
    starting.alone(table, duel(), begin=True)
    PageForm(loi, "/dialogs/combatant?who=Garde").send({"morale": "low"}).raise_for_status()
    assert table.fight.find("Garde").morale == "low"
    player = client_for(table.take_seat("Irena"))
    assert '"low"' not in player.get("/api/v1/fight?edition=2").raise_for_status().text
    assert "Moral" not in player.get("/journal/cards?end=99").text


def test_none_of_it_is_open_to_a_player(table, client_for):
    starting.alone(table, duel())
    player = client_for(table.take_seat("Irena"))
    for path in ("/simulator/gauge", "/tuner?win=50"):
        with connect(player, path) as socket:
            assert socket.receive()["code"] == 4401
    refused = [player.get("/dialogs/tune"), player.get("/simulator/story?run=0")]
    refused += [player.post("/simulator/warm"), player.post("/tuner/apply")]
    assert {each.status_code for each in refused} == {403}
