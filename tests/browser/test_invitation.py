"""Phones and a television come to a table that the Loi opens with a button."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import fill, open_screen, press, sheet, start
from tests.browser.test_every_screen import OVERFLOWING
from tests.networks import CABLE, VIRTUALBOX, WIFI, NetworkedNoc

MILOS = "<i>Milos</i>"
CAST = [sheet("Irena", "hero"), sheet(MILOS, "hero"), sheet("Sergent", "enemy")]


@pytest.fixture
def patience():
    """Seconds before advice unfolds in the dialog, and moves what is below it."""
    return 600


@pytest.fixture
def noc(tmp_path, patience):
    with NetworkedNoc(tmp_path, [VIRTUALBOX, WIFI], patience=patience) as running:
        yield running


def check(page, name):
    if folder := os.environ.get("NOC_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}-{page.viewport_size['width']}.png"))
    assert serious_faults(page) == []
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("patience", [0])
def test_the_loi_opens_the_table_from_home_and_closes_it(loi, device, noc):
    start(noc, *CAST)
    dialog = loi.locator("dialog")
    press(loi, "Joueurs")
    check(loi, "invite-closed")
    press(dialog, "Inviter les joueurs")
    expect(loi.locator("[data-network]")).to_contain_text(WIFI[2])
    expect(dialog.get_by_text("Coupez tout VPN")).to_be_visible()
    check(loi, "invite-deserted")

    phone = device(loi.locator("[data-link]").inner_text(), phone=True)
    assert phone.url == f"{noc.at(WIFI)}/seats"
    press(phone, "Irena")
    expect(dialog).to_contain_text("Irena en ligne")
    expect(loi.locator("[data-network]")).to_contain_text("déjà venu")
    expect(dialog.get_by_text("Coupez tout VPN")).to_be_hidden()

    press(dialog, "Fermer la table aux téléphones")
    expect(phone.locator("#shut-out")).to_be_visible()
    expect(dialog).to_contain_text("Irena hors ligne")
    phone.wait_for_event("requestfailed")
    expect(phone.locator("#offline")).to_be_hidden()
    check(phone, "shut-out")
    press(dialog, "Inviter les joueurs")
    expect(phone.locator("#shut-out")).to_be_hidden()
    expect(dialog).to_contain_text("Irena en ligne")
    loi.set_viewport_size({"width": 360, "height": 640})
    check(loi, "invite-open")

    noc.plug(VIRTUALBOX, CABLE)
    expect(loi.locator("[data-link]")).to_contain_text(noc.at(CABLE))


def test_a_player_without_a_cookie_asks_and_the_loi_agrees_wherever_she_is(loi, phone, device, noc):
    start(noc, *CAST)
    new, old = device(f"{noc.url}/join/{noc.invitation}", phone=True), phone(MILOS)
    expect(new.get_by_role("button", name=f"Demander {MILOS}")).to_be_visible()
    check(new, "seats-taken")
    editor = noc.loi.post("/library/new-encounter").json()["go"]
    for name, path in {"fight": "/fight", "editor": editor, "help": "/help", "home": "/"}.items():
        loi.goto(noc.url + path)
        if name == "home":
            press(loi, "Nouveau héros")
            fill(loi, name="Zoé")
        press(new, "Demander")
        expect(new.locator("main")).to_contain_text(f"Vous avez demandé {MILOS}")
        expect(loi.locator("#claims")).to_contain_text(f"demande à jouer {MILOS}")
        check(loi, f"claim-{name}")
        if name == "fight":
            check(new, "seats-claimed")
        loi.get_by_role("button", name="Accepter").click()
        new.wait_for_selector("body.phone[data-live]")
        expect(old.locator("main")).to_contain_text("à un autre téléphone")
        expect(loi.locator("#claims")).to_be_hidden()
        new, old = old, new
    expect(loi.locator("dialog [name=name]")).to_have_value("Zoé")
    check(new, "seats-moved")
    press(new, "Demander")
    press(loi, "Refuser")
    expect(new.locator("main")).to_contain_text("refusé votre demande")


def test_the_lists_of_heroes_follow_the_table(loi, device, noc):
    def enlist(name):
        noc.loi.post("/campaigns/1/heroes", data={"name": name, "side": "hero"}).raise_for_status()

    def visit(path):
        with loi.expect_websocket():
            loi.goto(noc.url + path)
        press(loi, "Joueurs")

    waiting = device(f"{noc.url}/join/{noc.invitation}", phone=True)
    expect(waiting.locator("main")).to_contain_text("pas encore de héros")
    visit("/")
    enlist("Ada")
    expect(waiting.get_by_role("button", name="Ada")).to_be_visible()
    expect(loi.locator("dialog")).to_contain_text("Ada")
    expect(loi.locator(".party")).to_contain_text("Ada")
    visit("/library")
    loi.keyboard.press("Escape")
    loi.locator("main [data-filter]").fill("bob")
    enlist("Bob")
    expect(loi.locator("[data-party] > li:visible")).to_contain_text(["Bob"])
    expect(loi.locator("[data-party] > li:visible")).to_have_count(1)
    open_screen(loi, noc, noc.loi.post("/library/new-encounter").json()["go"])
    press(loi, "Joueurs")
    press(waiting, "Bob")
    expect(loi.locator("dialog")).to_contain_text("Bob en ligne")


def test_a_television_joins_with_a_remote_and_outlasts_the_invitation(loi, device, noc):
    start(noc, *CAST)
    dialog = loi.locator("dialog")
    press(loi, "Joueurs")
    press(dialog, "Inviter les joueurs")
    code = loi.locator("[data-tv-code]")
    tv = device(f"http://{loi.locator('[data-tv-address]').inner_text()}")
    tv.set_viewport_size({"width": 1920, "height": 1080})
    expect(tv.locator("#code")).to_be_focused()
    tv.keyboard.type("12\n")
    expect(tv.get_by_role("alert")).to_contain_text("pas le bon code")
    check(tv, "tv-code")
    expect(tv.locator("#code")).to_be_focused()
    tv.keyboard.type(f"{(first := code.inner_text())}\n")
    expect(dialog).to_contain_text("1 écran connecté")

    press(dialog, "Renouveler l’invitation")
    press(dialog, "garder les écrans")
    expect(code).not_to_have_text(first)
    check(loi, "invite-renewed")
    noc.send(do="correct", who="Irena", name="Iréna")
    expect(tv.locator("#roster")).to_contain_text("Iréna")
    press(dialog, "déconnecter les écrans")
    expect(tv.get_by_role("alert")).to_contain_text("a déconnecté les écrans")


def invited_phone(loi, device, noc):
    start(noc, *CAST)
    press(loi, "Joueurs")
    press(loi.locator("dialog"), "Inviter les joueurs")
    phone = device(loi.locator("[data-link]").inner_text(), phone=True)
    press(phone, "Irena")
    expect(loi.locator("dialog")).to_contain_text("Irena en ligne")
    return phone


def test_everyone_is_told_what_to_do_when_the_network_changes(loi, device, noc):
    phone, dialog = invited_phone(loi, device, noc), loi.locator("dialog")
    phone.clock.install()
    loi.keyboard.press("Escape")
    noc.plug(VIRTUALBOX)
    expect(loi.locator("#toast")).to_contain_text("a quitté le réseau des téléphones")
    expect(phone.locator("#offline")).to_be_visible()
    expect(phone.get_by_text("scannez de nouveau")).to_be_hidden()
    phone.clock.fast_forward(20_000)
    expect(phone.get_by_text("scannez de nouveau")).to_be_visible()
    check(phone, "long-offline")

    press(loi, "Joueurs")
    expect(dialog).to_contain_text("ne semble être sur aucun Wi-Fi")
    check(loi, "invite-out-of-reach")
    noc.plug(VIRTUALBOX, CABLE)
    expect(dialog).to_contain_text("faites scanner ce nouveau code")
    expect(dialog).not_to_contain_text("aucun Wi-Fi")
    check(loi, "invite-moved")
    phone.goto(loi.locator("[data-link]").inner_text())
    press(phone, "Demander Irena")
    press(loi, "Accepter")
    expect(dialog).to_contain_text("Irena en ligne")
    expect(dialog).not_to_contain_text("ce nouveau code")


def test_a_browser_without_a_key_is_told_its_own_way_in(loi, device, noc):
    phone = invited_phone(loi, device, noc)
    phone.context.clear_cookies()
    phone.reload()
    expect(phone.locator("main")).to_contain_text("retrouver votre héros")
    expect(phone.locator("main")).not_to_contain_text("rejetée")
    check(phone, "keyless")
    loi.context.clear_cookies()
    loi.reload()
    expect(loi.locator("main")).to_contain_text("relancez noc")


def test_a_fold_opened_at_the_foot_of_a_dialog_comes_into_view(loi, noc):
    start(noc, *(sheet(name, "hero") for name in "ABCD"))
    for name in "ABCD":
        noc.seat(name)
    press(loi, "Joueurs")
    press(loi.locator("dialog"), "Inviter les joueurs")
    press(loi.locator("dialog"), "Renouveler l’invitation")
    expect(loi.get_by_role("button", name="déconnecter les écrans")).to_be_in_viewport(ratio=1)
    check(loi, "invite-renewing")
