"""Campaigns and their heroes, through the pages' own forms."""

import re
from dataclasses import replace

import pytest

from noc_combat import Act, Attack, Correct, Direct, Encounter, Refusal, Remove, Roll, stock_weapon
from noc_combat.engine.commands import AddFiel, AddMark, Harm
from noc_combat.engine.rules import Rules
from noc_combat.table import heroes, starting
from noc_combat.table.requests import Reinforce, Travel
from tests.seated import enemy, hero, play
from tests.web.drawn import drawn, words
from tests.web.page_forms import PageForm


@pytest.fixture
def party(table):
    armed = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver", "instinct": 3}
    return [heroes.enlist(table, hero(name, **armed)).id for name in ("Ada", "Basile")]


def sheet(table, name):
    return table.campaign.named(name).sheet


def fight(table, *rouages):
    starting.with_heroes(table, Encounter(name="Quai", combatants=[*rouages, enemy("Garde")]))
    play(table, Direct("begin"))
    while table.fight.phase == "initiative":
        play(table, Roll(table.fight.decisions()[0].who))
    return table.history.id


def names(table):
    return [each.sheet.name for each in table.campaign.party]


def test_the_example_never_touches_her_party(table, loi):
    heroes.enlist(table, hero("Irena", wounds=1))
    seat = table.take_seat("Irena")
    loi.post("/fights/example").raise_for_status()
    assert table.fight.find("Irena").wounds == 0
    play(table, Correct("Irena", wounds=6, name="Ira"), AddFiel(7), Direct("end"))
    assert (names(table), sheet(table, "Irena").wounds) == (["Irena"], 1)
    assert (table.campaign.state.lot.menace, table.seats.identify(seat).hero) == (0, "Irena")
    assert "votre campagne n’a pas changé" in words(drawn(table, "stage"))

    item = next(each for each in table.library.items() if each.has_heroes)
    loi.post(f"/library/{item.id}/open", data={"own_party": ""}).raise_for_status()
    present = [each for each in table.fight.combatants.values() if each.side == "hero"]
    assert [(each.name, each.wounds) for each in present] == [("Irena", 1)]
    assert table.fight.phase == "preparation"


def test_whatever_changes_in_a_fight_is_there_next_time(table, party):
    fight(table)
    play(table, Attack("Ada", "Garde", distance=5))
    while table.fight.attack:
        play(table, table.fight.choices(table.fight.decisions()[0])[0].command)
    play(table, Correct("Ada", name="Adèle", combat=4, notes="Boite", down=True))
    play(table, AddMark("Adèle", "Fichée"), AddMark("Adèle", "Éblouie", rounds=2), Direct("end"))
    fight(table)
    ada = table.fight.find("Adèle")
    assert (ada.combat, ada.notes, ada.weapons[0].loaded, ada.down) == (4, "Boite", 5, False)
    assert [mark.label for mark in ada.marks] == ["Fichée"]


def test_a_hero_edited_at_home_is_corrected_in_the_running_fight(table, loi, party):
    fight(table)
    form = PageForm(loi, f"/dialogs/hero?hero={party[0]}")
    assert not form.names & {"side", "hidden", "cover", "withdrawn"}
    play(table, Harm("Ada", 3), Attack("Ada", "Garde", distance=5))
    while table.fight.attack:
        play(table, table.fight.choices(table.fight.decisions()[0])[0].command)
    form.send({"combat": "4", "w1.damage": "7"}).raise_for_status()
    ada = table.fight.find("Ada")
    assert (ada.combat, ada.wounds, ada.weapons[0].damage, ada.weapons[0].loaded) == (4, 3, 7, 5)
    assert sheet(table, "Ada").weapons == ada.weapons
    play(table, Travel("undo"))
    assert sheet(table, "Ada").combat == 0


def test_she_picks_who_takes_part_and_the_others_keep_their_sheet_on_the_phone(table, party):
    starting.with_heroes(table, Encounter(combatants=[enemy("Garde")]))
    play(table, Reinforce(hero("Cléo")), Remove("Cléo"), Remove("Basile"))
    assert "☑ Ada ☐ Basile ☐ Cléo" in words(drawn(table, "stage"))
    assert "Revolver" in words(drawn(table, "sheet", "Basile"))
    play(table, *[Travel("undo")] * 3)
    assert names(table) == ["Ada", "Basile"]


def test_no_newcomer_takes_the_place_of_a_hero_who_sits_out(table, party):
    starting.with_heroes(table, Encounter())
    play(table, Remove("Basile"))
    for command in (Reinforce(hero("Basile", combat=2)), Correct("Ada", name="Basile")):
        with pytest.raises(Refusal, match="hero_exists"):
            play(table, command)
    assert (names(table), list(table.fight.combatants)) == (["Ada", "Basile"], ["Ada"])


def test_an_abandoned_fight_leaves_the_heroes_as_before_and_can_be_resumed(table, loi, party):
    seat = table.take_seat("Ada")
    played = fight(table)
    play(table, Correct("Ada", name="Adèle", wounds=6), AddFiel(6), Reinforce(hero("Cléo")))
    play(table, Harm("Cléo", 2))
    loi.post(f"/fights/{played}/abandon").raise_for_status()
    assert [(each.sheet.name, each.sheet.wounds) for each in table.campaign.party] == [
        ("Ada", 0),
        ("Basile", 0),
        ("Cléo", 0),
    ]
    assert (table.resting, table.fight.menace, table.seats.identify(seat).hero) == (True, 0, "Ada")
    loi.post(f"/fights/{played}/resume").raise_for_status()
    assert (sheet(table, "Adèle").wounds, table.campaign.state.lot.menace) == (6, 1)


def test_an_older_fight_rewrites_nothing_unless_she_says_so(table, loi, party):
    older = fight(table)
    play(table, Harm("Ada", 2), Direct("end"))
    fight(table)
    play(table, Harm("Ada", 3), Direct("end"))
    starting.resume(table, older)
    play(table, Travel("undo"), Travel("undo"))
    assert sheet(table, "Ada").wounds == 5
    assert "ne change plus leurs fiches" in words(drawn(table, "slips"))
    assert loi.post(f"/fights/{older}/abandon").json()["error"]["code"] == "too_late_to_abandon"
    loi.post(f"/fights/{older}/prevail").raise_for_status()
    assert sheet(table, "Ada").wounds == 0
    table.abandon(older)
    assert sheet(table, "Ada").wounds == 5


def test_a_paused_fight_is_kept_as_it_was_and_catches_up_when_asked(table, loi, party):
    paused = fight(table)
    play(table, Act("Ada", "prepare"))
    table.rest()
    play(table, Harm("Ada", 4), AddFiel(2))
    starting.resume(table, paused)
    assert (table.fight.find("Ada").wounds, table.fight.find("Ada").prepared) == (0, True)
    loi.post(f"/fights/{paused}/catch-up").raise_for_status()
    assert (table.fight.find("Ada").wounds, table.fight.fiel) == (4, 2)
    play(table, Harm("Ada", 1))
    assert sheet(table, "Ada").wounds == 5


def test_a_second_campaign_has_its_own_gauges_rules_seats_and_fights(table, loi, client_for, party):
    fight(table)
    play(table, AddFiel(7))
    table.set_rules(Rules(success_from=7))
    phone = client_for()
    phone.get(f"/join/{table.seats.invitation}")
    phone.post("/seats", data={"hero": "Ada"}).raise_for_status()
    loi.post("/campaigns", data={"name": "Le jeudi"}).raise_for_status()
    assert (table.campaign.party, table.rules, table.current) == ([], Rules(), None)
    assert (table.campaign.state.lot.menace, loi.get("/api/v1/fights").json()) == (0, [])
    stale = loi.post("/campaigns/1/heroes", data={"name": "Zoé", "side": "hero"})
    assert stale.json()["error"]["code"] == "other_campaign"
    loi.post("/campaigns/2/heroes", data={"name": "Zoé", "side": "hero"}).raise_for_status()
    phone.post("/seats", data={"hero": "Zoé"}).raise_for_status()
    loi.post("/campaigns/1/open").raise_for_status()
    assert (table.fight.menace, table.rules.success_from) == (1, 7)
    assert phone.get("/api/v1/seats").json()["mine"] == "Ada"


def test_between_fights_one_click_reloads_as_far_as_the_reserves_go(table, loi, party):
    assert "Recharger" not in drawn(table, "stage")
    spent = replace(stock_weapon("Revolver"), loaded=1)
    play(
        table, Correct("Ada", weapons=[spent]), Correct("Basile", weapons=[replace(spent, spare=2)])
    )
    assert "Recharger" in drawn(table, "stage")
    loi.post(f"/fights/{table.history.id}/reload").raise_for_status()
    guns = [sheet(table, name).weapons[0] for name in ("Ada", "Basile")]
    assert [(each.loaded, each.spare) for each in guns] == [(6, None), (3, 0)]
    assert "Recharger" not in drawn(table, "stage")
    play(table, Travel("undo"))
    assert sheet(table, "Ada").weapons[0].loaded == 1
    assert loi.post(f"/fights/{fight(table)}/reload").json()["error"]["code"] == "already_begun"


def test_between_fights_a_sheet_offers_only_what_lasts(table, loi, party):
    form = PageForm(loi, "/dialogs/combatant?who=Ada")
    assert not form.names & {"hidden", "cover", "surprised"}
    before = sheet(table, "Ada")
    form.send({"wounds": 2}).raise_for_status()
    assert sheet(table, "Ada") == replace(before, wounds=2)


def test_a_dismissed_hero_comes_back_whole(table, loi, party):
    played = fight(table)
    assert loi.post(f"/heroes/{party[0]}/dismiss").json()["error"]["code"] == "hero_in_fight"
    play(table, Harm("Ada", 2), Direct("end"))
    loi.post(f"/heroes/{party[0]}/dismiss").raise_for_status()
    starting.resume(table, played)
    play(table, Harm("Ada", 1))
    assert names(table) == ["Basile"]
    loi.post(f"/heroes/{party[0]}/bring-back").raise_for_status()
    assert sheet(table, "Ada").wounds == 2


def test_an_interlude_is_no_fight_to_a_program_of_the_first_edition(table, loi, party):
    assert table.resting
    assert loi.get("/api/v1/fight").status_code == 404
    order = {"command": {"do": "correct", "who": "Ada", "wounds": 3}}
    assert loi.post("/api/v1/commands", json=order).status_code == 404
    view = loi.get("/api/v1/fight?edition=2").json()
    assert view["interlude"]
    loi.post("/api/v1/commands", json=order | {"ticket": view["ticket"]}).raise_for_status()
    assert sheet(table, "Ada").wounds == 3
    with pytest.raises(Refusal, match="no_fight"):
        play(table, Direct("begin"))
    assert table.fight.phase == "preparation"


def test_a_smaller_gauge_lowers_the_campaigns_fiel_where_she_sees_it(table, party):
    play(table, AddFiel(4))
    table.set_rules(replace(table.rules, fiel_size=3))
    assert (table.campaign.state.lot.fiel, table.fight.rules.fiel_size) == (2, 3)


@pytest.mark.parametrize("path", ["/", "/library", "/fights", "/journal", "/rules", "/rules/fight"])
def test_a_page_left_open_on_one_campaign_never_acts_on_another(table, loi, party, path):
    fight(table)
    [campaign] = re.findall(r'<body[^>]* data-campaign="(\d+)"', loi.get(path).text)
    left_open = {"X-Noc-Campaign": campaign}
    assert loi.get("/dialogs/hero", headers=left_open).is_success
    table.found_campaign("Le jeudi")
    for address in ("/rules", "/fights/new", "/import"):
        assert loi.post(address, headers=left_open).json()["error"]["code"] == "other_campaign"
    assert loi.get("/dialogs/hero", headers=left_open).status_code == 409
    assert table.current is None


@pytest.mark.parametrize("name", ["basile", "BÂSILE"])
def test_a_heros_name_is_taken_whatever_its_case_and_accents(table, party, name):
    with pytest.raises(Refusal, match="hero_exists"):
        heroes.enlist(table, hero(name))
    with pytest.raises(Refusal, match="hero_exists"):
        heroes.edit(table, party[0], replace(sheet(table, "Ada"), name=name))
    heroes.edit(table, party[1], replace(sheet(table, "Basile"), name=name))
    assert [each.sheet.name for each in table.campaign.party] == ["Ada", name]


def test_heroes_whose_names_are_already_alike_can_still_be_edited(table, party):
    alike = table.campaign.add(hero("ada"))
    heroes.edit(table, alike.id, replace(alike.sheet, combat=3))
    assert sheet(table, "ada").combat == 3


def test_restoring_says_that_it_replaces_the_campaigns_and_their_heroes(loi):
    assert "toutes vos campagnes, avec leurs héros" in loi.get("/dialogs/restore").text
