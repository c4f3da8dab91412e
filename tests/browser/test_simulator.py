"""The Loi gauges a fight, reads its stories and tunes it; and a Rouage's morale breaks."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import (
    combatant,
    fill,
    moving_on,
    open_screen,
    open_sheet,
    press,
    sheet,
    shown,
    start,
)

LONG = 180_000
"""Milliseconds: the workers give way to everything else on the machine."""
FRAIL = {"action": 3, "combat": 1, "max_wounds": 4}


@pytest.fixture
def preparing(loi, noc):
    noc.loi.post("/fights/new").raise_for_status()
    for name, side in (("Irena", "hero"), ("Garde", "enemy")):
        noc.send(do="add", combatant=sheet(name, side, "Revolver", **FRAIL))
    open_screen(loi, noc)
    return loi


def wait_for(page, state):
    expect(page.locator("[data-report]")).to_have_attribute("data-state", state, timeout=LONG)


def notice(page):
    return page.locator("dialog [data-ending]").filter(visible=True)


def test_a_report_tells_its_stories_and_says_when_it_no_longer_holds(preparing, noc):
    loi = preparing
    press(loi, "Jauger")
    wait_for(loi, "done")
    expect(loi.locator(".headline")).to_contain_text("Héros hors de combat")
    expect(loi.locator(".histogram")).to_be_hidden()
    expect(notice(loi)).to_have_count(0)
    press(loi, "Héros par héros")
    press(loi, "tourne mal")
    expect(loi.locator("dialog .ending")).to_contain_text("Les ennemis l’emportent")
    loi.locator("dialog .is-attack summary").first.click()
    expect(loi.locator("dialog .is-attack .sums").first).to_contain_text("requis")
    assert serious_faults(loi) == []

    noc.send(do="correct", who="Garde", armor=1)
    expect(notice(loi)).to_contain_text("Le combat a changé")
    expect(notice(loi)).to_be_in_viewport()
    assert serious_faults(loi) == []
    press(loi, "Tactiques et réglages")
    loi.select_option("[name=runs]", "100000")
    wait_for(loi, "running")
    expect(loi.locator("[data-pending]")).to_have_count(0, timeout=LONG)  # a first figure
    expect(notice(loi)).to_have_count(0)
    press(loi, "Arrêter")
    expect(notice(loi)).to_contain_text("arrêtée avant la fin")
    noc.send(do="correct", who="Garde", armor=0)
    expect(notice(loi)).to_contain_text("Le combat a changé")
    loi.fill("[name=max_rounds]", "0")
    expect(notice(loi)).to_contain_text("Les réglages ont changé")
    loi.fill("[name=max_rounds]", "9")
    press(loi, "Relancer")
    wait_for(loi, "running")
    noc.kill()
    expect(notice(loi)).to_contain_text("ne répond plus")
    expect(loi.locator("dialog")).not_to_contain_text("en cours")


def test_a_fight_is_tuned_at_the_table_and_that_is_undone(preparing, noc):
    loi, before = preparing, combatant(noc, "Garde")["sheet"]
    press(loi, "Jauger")
    press(loi, "Tactiques et réglages")
    loi.select_option("[name=enemies]", "reckless")
    press(loi.locator("dialog"), "Ajuster")
    expect(loi.locator("#dialog-title")).to_contain_text("Ajuster")
    expect(loi.locator("[name=enemies]")).to_have_value("reckless")
    fill(loi, win=85)
    press(loi, "Ne pas toucher")
    press(loi, "La distance")
    press(loi, "Chercher")
    first = loi.get_by_role("button", name="Appliquer").first
    expect(first).to_be_enabled(timeout=LONG)
    expect(first).to_be_in_viewport(ratio=1)
    expect(loi.locator(".proposals li").first).to_contain_text("au lieu de")
    assert serious_faults(loi) == []
    with moving_on(loi):
        first.click()
    expect(loi.locator("dialog")).to_be_hidden()
    expect(loi.locator("#toast")).to_contain_text("Proposition appliquée")
    assert combatant(noc, "Garde")["sheet"] != before
    with moving_on(loi):
        loi.keyboard.press("Control+z")
    assert combatant(noc, "Garde")["sheet"] == before

    press(loi, "Jauger")
    press(loi.locator("dialog"), "Ajuster")
    expect(loi.locator("[name=win]")).to_have_value("85")
    expect(loi.locator("dialog summary", has_text="Ne pas toucher")).to_contain_text("La distance")
    with moving_on(loi):
        first.click()
    assert combatant(noc, "Garde")["sheet"] != before
    press(loi, "Jauger")
    press(loi.locator("dialog"), "Ajuster")
    expect(notice(loi)).to_contain_text("dépassées")
    expect(first).to_be_disabled()


def test_the_editors_gauge_follows_and_an_outdated_search_says_so(preparing, noc):
    loi, gauge = preparing, preparing.locator("#difficulty")
    loi.goto(noc.url)
    press(loi, "Nouvelle rencontre")
    expect(gauge).to_contain_text("dès qu’un ennemi")
    press(loi, "Nouveau Rouage")
    fill(loi, name="Rat", max_wounds=1)
    press(loi.locator("dialog footer"), "Ajouter")
    expect(gauge).to_contain_text("Contre vos héros", timeout=LONG)
    expect(gauge).to_contain_text("de victoires")
    assert serious_faults(loi) == []

    press(gauge, "Ajuster")
    fill(loi, win=10)
    press(loi, "Chercher")
    wait_for(loi, "running")
    press(loi, "Arrêter")
    expect(notice(loi)).to_contain_text("Recherche arrêtée")
    press(loi, "Chercher")
    wait_for(loi, "running")
    noc.send(do="correct", who="Irena", wounds=4)
    expect(notice(loi)).to_contain_text("dépassées")
    press(loi.locator("dialog"), "Fermer")
    expect(gauge).to_contain_text("Aucun héros")
    noc.kill()
    expect(gauge.locator("[data-lost]")).to_be_visible()
    noc.start()
    expect(gauge.locator("[data-lost]")).to_be_hidden()


def test_her_tactics_follow_her_from_the_home_page_to_the_tuner(loi):
    press(loi.locator("li", has_text="embuscade du quai"), "Jauger")
    press(loi, "Tactiques et réglages")
    loi.select_option("[name=heroes]", "cautious")
    press(loi.locator("dialog"), "Ajuster")
    expect(loi.locator("#dialog-title")).to_contain_text("Ajuster")
    expect(loi.locator("[name=heroes]")).to_have_value("cautious")


def test_a_hero_made_at_home_is_offered_no_morale(loi):
    press(loi, "Nouveau héros")
    expect(loi.locator("dialog summary", has_text="Autres Domaines")).to_be_visible()
    expect(loi.locator("dialog summary", has_text="Moral")).to_be_hidden()


def test_a_rouage_flees_or_surrenders_and_a_hidden_one_slips_away(loi, noc, phone, device):
    hurt = {"wounds": 4, "morale": "low"}
    cast = [
        sheet("Irena", "hero", "Revolver", instinct=4, position=[0, 0]),
        sheet("Spectre", "enemy", instinct=3, position=[9, 9], hidden=True, **hurt),
        sheet("Garde", "enemy", instinct=2, position=[12, 0], wounds=4),
        sheet("Sbire", "enemy", instinct=1, position=[3, 0], **hurt),
        sheet("Chef", "enemy", position=[14, 4]),
    ]
    start(noc, *cast)
    player, tv = phone("Irena"), device(f"{noc.url}/join/{noc.invitation}", tablet=(1920, 1080))
    open_screen(tv, noc, "/screen")
    loi.goto(f"{noc.url}/rules/fight")
    loi.locator("[name=routs]").select_option(label="oui")
    with loi.expect_navigation():
        loi.locator("footer .primary").click()
    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    expect(loi.locator("dialog summary", has_text="Moral")).to_be_hidden()
    press(loi.locator("dialog"), "Fermer")
    open_sheet(loi, "Garde")
    press(loi.locator("dialog"), "Moral")
    loi.select_option("dialog [name=morale]", label="bas")
    press(loi.locator("dialog"), "Enregistrer")

    press(player, "Attendre")
    expect(tv.locator("main")).to_contain_text("Garde prend la fuite")
    expect(tv.locator("main")).to_contain_text("Sbire se rend")
    expect(loi.locator("#journal")).to_contain_text("Spectre")
    assert combatant(noc, "Spectre")["withdrawn"] == "fled"
    press(player, "Récit")
    expect(shown(player, "journal")).to_contain_text("Garde prend la fuite")
    expect(shown(player, "journal")).to_contain_text("Sbire se rend")
    assert not [page for page in (player, tv) if "Spectre" in page.content()]

    with moving_on(loi):
        loi.keyboard.press("Control+z")
    expect(shown(player, "journal")).not_to_contain_text("Sbire se rend")
    assert (noc.view()["active"], combatant(noc, "Sbire")["withdrawn"]) == ("Sbire", "")
