"""The shipped building, played from the library with a phone."""

from playwright.sync_api import expect

from tests.browser.gestures import combatant, moving_on, press
from tests.browser.pointing import accept, pixel, prompt, token

BRIGADIER, DIRECTOR = "Brigadier de nuit", "Directeur des Absences"


def await_turn(noc, page, hero):
    """The others wait. The phone then shows the map."""
    while (active := noc.view()["active"]) != hero:
        noc.send(do="wait", who=active)
    expect(page.locator(f'.decision[data-who="{hero}"]')).to_be_attached()
    page.locator("#tab-map").tap()
    expect(token(page, hero)).to_have_attribute("data-mover", "")


def test_a_phone_opens_a_door_finds_who_is_behind_it_and_shoots(loi, phone, noc):
    loi.goto(f"{noc.url}/library")
    with loi.expect_navigation():
        press(loi.locator(".shelf > li", has_text="Bureau des Disparus"), "Jouer")
    loi.wait_for_selector("body[data-live]")
    mirka = phone("Mirka")
    if noc.view()["phase"] == "preparation":
        noc.send(do="begin")
    while (view := noc.view())["phase"] == "initiative":
        noc.send(do="roll", who=view["waiting_for"][0])
    await_turn(noc, mirka, "Mirka")
    expect(mirka.locator(".scenery image")).to_be_visible()
    expect(token(mirka, "Veilleur 1")).to_be_visible()
    expect(loi.locator(f'[data-target="{BRIGADIER}"]')).to_contain_text("derrière un mur")
    assert BRIGADIER not in mirka.content()

    mirka.touchscreen.tap(*pixel(mirka, 12.5, 14.6))
    accept(mirka, "Furtivement")
    await_turn(noc, mirka, "Mirka")
    mirka.touchscreen.tap(*pixel(mirka, 14, 14.6))
    accept(mirka, "Mirka l’ouvre")
    expect(token(mirka, BRIGADIER)).to_be_attached()

    await_turn(noc, mirka, "Mirka")
    token(mirka, BRIGADIER).press("Enter")
    expect(prompt(mirka)).to_contain_text("Couvert 1")
    accept(mirka, f"Attaquer {BRIGADIER}")
    assert noc.view()["attack"]["target"] == BRIGADIER
    while attack := noc.view()["attack"]:
        page = mirka if "Mirka" in noc.view()["waiting_for"] else loi
        spared = page.locator('#stage button:has-text("Ne pas réagir")')
        choices = page.locator("#stage .choice:enabled").filter(visible=True)
        expect(spared.or_(choices).first, str(attack)).to_be_visible()
        with moving_on(loi):
            (spared if spared.count() else choices.last).click()
    assert combatant(noc, "Mirka")["sheet"]["weapons"][0]["loaded"] == 5

    assert DIRECTOR not in mirka.content()
    with moving_on(loi):
        loi.get_by_role("button", name="Lever le voile 1").click()
    mirka.locator("#tab-map").tap()
    expect(mirka.locator(".veil")).to_have_count(0)
    assert DIRECTOR not in mirka.content()
    noc.send(do="correct", who="Odile", position=[21.6, 9.5])
    with moving_on(loi):
        noc.send(do="set_door", door="Porte de la Direction", open=True)
    expect(token(mirka, DIRECTOR)).to_be_attached()
