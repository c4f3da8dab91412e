"""The Loi prepares an encounter while a phone plays the running fight."""

from playwright.sync_api import expect

from tests.browser.gestures import combatant, fill, moving_on, press, sheet, shown, start
from tests.browser.pointing import drag, pixel
from tests.files.drawings import photo


def test_an_encounter_and_its_map_are_edited_while_a_phone_plays(loi, noc, phone):
    start(noc, sheet("Irena", "hero", "Revolver", instinct=2), sheet("Garde", "enemy"), name="Quai")
    player, spots = phone("Irena"), loi.locator("[data-start]")
    press(loi, "Nouvelle rencontre")
    loi.wait_for_selector("body.editor[data-live]")
    press(loi, "Nom, conditions")
    fill(loi, name="La cave")
    press(loi.locator("dialog"), "Enregistrer")
    press(loi, "Ajouter une carte")
    press(loi, "Nouveau Rouage")
    fill(loi, name="Rat", count=2)
    press(loi.locator("dialog footer"), "Ajouter")
    press(loi, "Décor")
    loi.locator('[data-dialog="/dialogs/map"]').click()
    picture = {"name": "cave.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    loi.locator("[data-picture]").set_input_files(picture)
    with loi.expect_response(lambda response: "/picture/" in response.url) as picture:
        loi.locator("[action='/picture'] .primary").click()
    assert picture.value.ok

    press(player, "Attendre")
    expect(player.locator("#banner")).to_contain_text("La Loi a la main")
    expect(loi.locator("#map")).to_have_attribute("data-armed", "scale")
    press(loi, "Décor")
    loi.locator("[data-tool=starts]").click()
    for spot in ((3, 3), (3, 9), (6, 15), (3, 9)):
        with moving_on(loi):
            loi.mouse.click(*pixel(loi, *spot))
    with moving_on(loi):
        drag(loi, (3, 3), (5, 4))
    spots.last.focus()
    with moving_on(loi):
        loi.keyboard.press("Delete")
    spots.first.focus()
    with moving_on(loi):
        loi.keyboard.press("ArrowDown")
    with moving_on(loi):
        drag(loi, (12, 0), (20, 10))
    loi.reload()
    expect(spots).to_have_count(1)
    expect(loi.locator("h1")).to_have_text("La cave")
    assert (noc.view()["name"], noc.view()["active"]) == ("Quai", "Garde")
    expect(shown(player, "order")).not_to_contain_text("Rat")
    expect(player.locator(".plan")).to_have_count(0)

    press(loi.locator("#stage"), "Jouer")
    expect(loi.locator("#stage")).to_contain_text("Préparation")
    expect(loi.locator(".plan image")).to_be_visible()
    assert [combatant(noc, name)["position"] for name in ("Irena", "Rat 1")] == [[5, 5], [20, 10]]


def test_a_map_that_is_taken_away_leaves_the_editor(loi):
    press(loi, "Nouvelle rencontre")
    loi.wait_for_selector("body.editor[data-live]")
    press(loi, "Ajouter une carte")
    expect(loi.locator("[action='/starts']")).to_be_visible()
    press(loi.locator(".travel"), "Annuler")
    expect(loi.locator("[action='/starts']")).to_have_count(0)
    expect(loi.locator(".plan")).to_have_count(0)
