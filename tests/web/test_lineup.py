"""The Loi's order of play, the panel that changes its rows, and the ways of adding a group."""

import re

import pytest

from noc_combat import Correct, Direct, Encounter, Roll
from noc_combat.table import starting
from noc_combat.table.requests import Automate, RollInitiatives, RunRouages, Travel
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn, words
from tests.web.page_forms import PageForm

THUGS = ["Nervi 1", "Nervi 2", "Nervi 3"]


@pytest.fixture
def brawl(table):
    thugs = [enemy(name, group="Nervi", instinct=3) for name in THUGS]
    wave = [enemy(f"Renfort {rank}", group="Renfort", arrives=3) for rank in (1, 2)]
    open_fight(table, hero("Ada", vecu=1), *thugs, enemy("Juge", arrives="later"), *wave)


def change(loi, *who, **fields):
    return loi.post("/rows", data={"who": list(who), **fields})


def values(table, key, names=THUGS):
    return [getattr(table.fight.find(name), key) for name in names]


def test_a_group_is_one_row_and_those_off_stage_wait_apart_the_soonest_first(table, brawl):
    play(table, Correct("Juge", shown_as="Ombre", automatic="cautious"))
    on_stage, wings = words(drawn(table, "roster")).split("En coulisse ×3")
    assert "Nervi ×3 ▶ Nervi 1" in on_stage
    assert "Juge" not in on_stage
    assert re.search("Renfort ×2 au round 3 Entrer .* Juge auto à mon signal « Ombre »", wings)


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("wounds", "4", 4),
        ("hidden", "true", True),
        ("cover", "2", 2),
        ("group", "Bande", "Bande"),
        ("arrives", "later", "later"),
        ("arrives", "4", 4),
        ("automatic", "reckless", "reckless"),
        ("withdrawn", "fled", "fled"),
    ],
)
def test_several_rows_change_in_one_undo(table, loi, brawl, key, value, expected):
    before = values(table, key)
    change(loi, *THUGS, key=key, value=value).raise_for_status()
    assert values(table, key) == [expected] * 3
    play(table, Travel("undo"))
    assert values(table, key) == before


def test_a_count_moves_from_where_each_is_and_stops_at_its_bounds(table, loi, brawl):
    play(table, Correct("Nervi 2", wounds=4), Correct("Nervi 3", wounds=10))
    change(loi, *THUGS, key="wounds", by=1)
    assert values(table, "wounds") == [1, 5, 10]
    change(loi, "Ada", "Nervi 1", key="vecu", by=-1)
    assert values(table, "vecu", ["Ada", "Nervi 1"]) == [0, 0]


def test_a_change_sent_twice_counts_once(table, loi, brawl):
    for _ in range(2):
        change(loi, "Ada", key="wounds", by=1, id="once").raise_for_status()
    assert table.fight.find("Ada").wounds == 1


def test_a_name_for_several_is_numbered_around_those_that_are_taken(table, loi, brawl):
    play(table, Correct("Juge", shown_as="Ombre 2"), Correct("Nervi 3", shown_as="Ombre 1"))
    change(loi, *THUGS, key="shown_as", value="Ombre").raise_for_status()
    assert values(table, "shown_as") == ["Ombre 1", "Ombre 3", "Ombre 4"]


def test_a_group_enters_or_leaves_in_one_undo(table, loi, brawl):
    wave = ["Renfort 1", "Renfort 2"]
    change(loi, *THUGS, key="remove").raise_for_status()
    change(loi, *wave, key="enter").raise_for_status()
    assert list(table.fight.combatants) == ["Ada", "Juge", *wave]
    assert values(table, "arrives", wave) == [0, 0]
    play(table, Travel("undo"), Travel("undo"))
    assert (table.fight.active, values(table, "arrives", wave)) == ("Nervi 1", [3, 3])


@pytest.mark.parametrize(
    "fields",
    [
        {"key": "name", "value": "X"},
        {"key": "wounds", "value": "beaucoup"},
        {"key": "wounds", "by": "1.5"},
        {"key": "cover", "value": "7"},
        {"key": "automatic", "value": "random"},
        {"key": "arrives", "value": "demain"},
        {"key": "enter"},
        {"key": "wounds", "value": "1", "ticket": "99."},
        {"key": "wounds", "value": "1", "who": ["Nervi 1", "Personne"]},
        {"key": "wounds", "value": "1", "who": []},
    ],
    ids=str,
)
def test_a_bad_change_is_explained_and_changes_nothing(table, loi, brawl, fields):
    revision = table.history.revision
    response = loi.post("/rows", data={"who": THUGS, **fields})
    assert response.is_client_error
    assert response.json()["error"]["message"]
    assert table.history.revision == revision


def test_the_rows_and_the_pilot_are_the_lois_alone(table, client_for, brawl):
    player = client_for(table.take_seat("Ada"))
    assert player.get("/rows?who=Juge").status_code == 403
    for path in ("/rows", "/rouages/pace", "/rouages/take-over"):
        assert player.post(path, data={"who": "Ada"}).status_code == 403


def test_the_panel_offers_a_hero_nothing_of_a_rouages_and_closes_on_nobody(loi, brawl):
    assert "Automatique" in loi.get("/rows?who=Juge").text
    assert "Automatique" not in loi.get("/rows?who=Juge&who=Ada").text
    assert loi.get("/rows?who=Personne").status_code == 204


@pytest.mark.parametrize("ticked", [True, False])
def test_new_copies_make_a_group_unless_she_unticks_it(table, loi, brawl, ticked):
    boxes = PageForm(loi, "/dialogs/new?side=enemy").values | {"name": "Rat", "count": 2}
    if not ticked:
        del boxes["grouped"]
    loi.post("/combatants", data=boxes).raise_for_status()
    assert values(table, "group", ["Rat 1", "Rat 2"]) == ["Rat" if ticked else ""] * 2


def test_imported_copies_enter_as_she_asks(table, loi, brawl):
    files = {"files": ("rats.csv", b"Nom;Camp\nRat;ennemi\n")}
    address = loi.post("/import", files=files).json()["dialog"]
    form = PageForm(loi, address)
    action = re.search(r'action="(/import/[^"]+)"', loi.get(address).text)[1]
    wishes = {"destination": "this_fight", "count": 2, "arrives": "later", "shown_as": "Ombre"}
    loi.post(action, data=form.values | wishes).raise_for_status()
    rats = [table.fight.find(f"Rat {rank}") for rank in (1, 2)]
    assert [(each.group, each.arrives, each.shown_as) for each in rats] == [
        ("Rat", "later", "Ombre 1"),
        ("Rat", "later", "Ombre 2"),
    ]


def test_a_twin_joins_its_models_group_and_wave(table, loi, brawl):
    boxes = PageForm(loi, "/dialogs/combatant?who=Renfort 1").values
    loi.post("/combatants/twin?who=Renfort 1", data=boxes).raise_for_status()
    twin = table.fight.find("Renfort 3")
    assert (twin.group, twin.arrives) == ("Renfort", 3)


@pytest.mark.parametrize(("action", "told"), [(3, "2 dés par héros"), (1, "de 1 à 2 dés")])
def test_initiative_has_one_test_for_a_group_and_tells_the_heroes_dice(table, action, told):
    cast = [hero("Ada", action=3), hero("Basile", action=action)]
    cast += [enemy(name, group="Nervi") for name in THUGS]
    starting.from_file(table, Encounter(combatants=cast))
    if table.fight.phase == "preparation":
        play(table, Direct("begin"))
    stage = drawn(table, "stage")
    assert re.findall("<summary><b>(.*?)</b>", stage) == ["Ada", "Basile", "Nervi ×3"]
    assert "les 3 Rouages" in words(stage)
    assert told in words(stage)
    play(table, RollInitiatives(heroes_too=True))
    rolls = table.history.story(table.history.done[-1]).commands
    assert len(next(each for each in rolls if isinstance(each, Roll)).faces) == 2


def test_the_dock_announces_a_rouage_that_plays_itself_and_she_takes_it_over(table, loi, brawl):
    play(table, Automate(THUGS))
    stage = drawn(table, "stage")
    assert "Nervi 1 va jouer" in words(stage)
    assert "data-card" not in stage
    boxes = dict(re.findall(r'name="(ticket|who)" value="(.*?)"', stage))
    loi.post("/rouages/take-over", data=boxes).raise_for_status()
    assert values(table, "automatic") == ["", "balanced", "balanced"]
    assert 'data-who="Nervi 1"' in drawn(table, "stage")
    assert table.pilot.status().engaged


def test_the_run_is_undone_and_redone_as_a_whole(table, brawl):
    before = len(table.history.done)
    play(table, Correct("Ada", actions_left=0), RunRouages())
    after = len(table.history.done)
    ((undo, _, enabled),) = buttons(drawn(table, "roster"), "undo")
    assert enabled
    play(table, Travel(**undo))
    assert len(table.history.done) == before + 1 < after - 1
    assert f'"through": {table.history.redo_through}' in drawn(table, "gauges")
