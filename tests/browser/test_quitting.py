"""The Loi quits from her page."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import open_screen, press, sheet, start


def ask_to_quit(page):
    if page.locator(".menu").count():
        page.locator(".menu > summary").click()
    press(page, "Quitter noc")


def expect_closed(page, words):
    expect(page.get_by_role("alert")).to_contain_text(["La table est fermée" + words])
    expect(page.get_by_role("button")).to_have_count(0)


def test_everyone_is_told_and_comes_back_with_the_table(loi, phone, device, noc):
    start(noc, sheet("Irena", "hero", instinct=3), sheet("Garde", "enemy", instinct=-1))
    open_screen(loi, noc)
    irena, tv = phone("Irena"), device(f"{noc.url}/join/{noc.invitation}")
    open_screen(tv, noc, "/screen")
    ask_to_quit(loi)
    press(loi, "Rester")
    assert noc.view()["active"] == "Irena"

    ask_to_quit(loi)
    loi.get_by_role("button", name="Quitter", exact=True).click()
    assert noc.process.wait(30) == 0
    assert not noc.kill()
    expect_closed(loi, "Tout est enregistré")
    for page in (irena, tv):
        expect_closed(page, "La Loi a quitté")

    noc.start()
    press(irena.locator("#stage:has(.decision)"), "Attendre")
    expect(loi.locator('.decision[data-who="Garde"]')).to_be_visible()
    expect(tv.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("editing", [False, True])
def test_she_quits_from_her_other_pages(loi, noc, editing):
    if editing:
        press(loi, "Modifier")
        loi.wait_for_selector("body.editor[data-live]")
    ask_to_quit(loi)
    loi.get_by_role("button", name="Quitter", exact=True).click()
    expect_closed(loi, "Tout est enregistré")
    assert noc.process.wait(30) == 0
    assert [path.name for path in noc.folder.glob("noc*")] == ["noc.sqlite3"]
    assert not noc.kill()
