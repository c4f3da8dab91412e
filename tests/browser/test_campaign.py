"""A campaign, from its first hero to the evening after a fight, with a phone."""

from playwright.sync_api import expect

from tests.browser.gestures import combatant, decision, fill, moving_on, press, shown


def go(page, text):
    """Presses what loads another page."""
    with page.expect_navigation():
        press(page.locator("dialog[open]") if page.locator("dialog[open]").count() else page, text)


def test_the_party_lives_on_between_fights_and_in_its_own_campaign(loi, noc, phone):
    for name in ("Ada", "Basile"):
        press(loi, "Nouveau héros")
        fill(loi, name=name, combat=2)
        go(loi, "Enregistrer")
    ada, basile = phone("Ada"), phone("Basile")
    expect(ada.locator("#banner")).to_contain_text("Entre deux combats")

    with loi.expect_navigation():
        press(loi.locator(".shelf > li", has_text="embuscade"), "Jouer avec mes héros")
    loi.wait_for_selector("body[data-live]")
    with moving_on(loi):
        press(loi, "☑ Basile")
    expect(shown(ada, "order").locator("li")).to_have_count(1)
    expect(shown(basile, "sheet")).to_contain_text("Combat")
    assert combatant(noc, "Ada")["position"] == [0, 0]
    press(loi, "Commencer le combat")
    noc.send(do="correct", who="Ada", name="Adèle", wounds=4)
    noc.send(do="end")
    expect(shown(ada, "sheet")).to_contain_text("Adèle")

    go(loi, "Entre deux combats")
    loi.wait_for_selector("body[data-live]")
    press(loi.locator(".bar"), "Jet")
    press(loi.locator("dialog"), "Survie")
    for page, who in ((ada, "Adèle"), (basile, "Basile")):
        page.locator("#tab-action").click()
        press(decision(page, who), "Aucun dé")
    expect(loi.locator(".verdict")).to_contain_text("Basile")
    press(loi.locator("#stage"), "Moment de calme")
    press(loi.locator("dialog"), "Prendre ce moment")
    expect(shown(ada, "sheet")).to_contain_text("3/10")

    go(loi, "Combat suivant")
    go(loi, "Nouveau combat")
    noc.send(do="harm", who="Adèle", amount=5)
    expect(shown(ada, "sheet")).to_contain_text("8/10")
    press(loi, "Menu")
    press(loi, "Abandonner le combat")
    go(loi, "Abandonner")
    expect(loi.locator(".party")).to_contain_text("3/10")
    expect(shown(ada, "sheet")).to_contain_text("3/10")

    press(loi, "Campagnes")
    loi.locator('dialog [action="/campaigns"] [name=name]').fill("Le jeudi")
    go(loi, "Créer")
    expect(loi.locator("h1")).to_have_text("Le jeudi")
    expect(loi.locator(".party")).to_have_count(0)
    expect(ada.locator("h1")).to_contain_text("Qui jouez-vous")
    go(loi, "Ma campagne")
    expect(loi.locator(".party")).to_contain_text("Adèle")
    expect(shown(ada, "sheet")).to_contain_text("Adèle")


def test_a_switch_of_campaign_strands_no_phone_and_misleads_no_tab(loi, noc, phone):
    press(loi, "Nouveau héros")
    fill(loi, name="Ada")
    go(loi, "Enregistrer")
    ada = phone("Ada")
    noc.loi.post("/campaigns", data={"name": "Le jeudi"}).raise_for_status()
    expect(ada.locator("h1")).to_contain_text("Qui jouez-vous")
    press(loi, "Nouveau combat")
    expect(loi.locator("#toast")).to_contain_text("Une autre campagne a été ouverte")
    noc.loi.post("/campaigns/1/open").raise_for_status()
    expect(shown(ada, "sheet")).to_contain_text("Ada")
