"""A short fight in Firefox and in WebKit, as the Loi and as a player.

Where one is missing its test skips, unless NOC_REQUIRE_BROWSER is set. NOC_SCREENSHOTS=folder
keeps pictures of the screens.
"""

import os
from pathlib import Path

import pytest

from tests.browser import webdrivers
from tests.browser.driven_page import DrivenPage
from tests.browser.gestures import combatant, sheet
from tests.serving import SeededNoc

CAST = [
    sheet("Irena", "hero", "Revolver", instinct=3, combat=3, position=[0, 0]),
    sheet("Sergent", "enemy", "Revolver", instinct=-1, max_wounds=3, position=[12, 4]),
]
SETTING = {
    "walls": [
        {"points": [[6, 6], [6, 9]]},
        {"points": [[6, 9], [6, 11]], "kind": "door", "name": "Cave"},
    ],
    "zones": [{"x": 10, "y": 8, "width": 3, "height": 2, "cover": 1}],
}


@pytest.fixture
def noc(tmp_path):
    with SeededNoc(tmp_path, "--lang", "fr") as running:
        yield running


@pytest.fixture(params=[webdrivers.firefox, webdrivers.webkit])
def drivers(request):
    """A laptop's and a phone's."""
    try:
        with request.param(1366, 768) as laptop, request.param(360, 640) as phone:
            yield laptop, phone
    except webdrivers.Missing as missing:
        (pytest.fail if os.environ.get("NOC_REQUIRE_BROWSER") else pytest.skip)(str(missing))


def check(page, name):
    if folder := os.environ.get("NOC_SCREENSHOTS"):
        page.driver.save_screenshot(Path(folder, f"{page.driver.name}-{name}.png"))
    assert page.faults() == []


def throw(phone, faces):
    phone.press("vrais dés")
    phone.type("[data-faces]", faces)
    phone.press("Valider")


def test_the_loi_and_a_player_fight_through_a_restart(noc, drivers):
    noc.open_fight(CAST, **SETTING)
    loi = DrivenPage(drivers[0], f"{noc.link}?fight=1")
    irena = DrivenPage(drivers[1], f"{noc.url}/join/{noc.invitation}")
    irena.press("Irena")
    for page in (loi, irena):
        page.watch()

    irena.press("Aucun dé")
    loi.see("#journal", "Irena")
    loi.press("Sergent", "summary")
    loi.press("Aucun dé", '[data-who="Sergent"] button:enabled')
    irena.see("#banner", "À vous")
    irena.see('[data-target="Sergent"]')
    check(irena, "phone-turn")

    # Each moves on their own map.
    irena.press("Carte", "[role=tab]")
    irena.drag((0, 0), (4, 2))
    irena.see(".prompt button", "Se déplacer")
    check(irena, "phone-map")
    irena.press("Se déplacer", ".prompt button")
    loi.see("#journal", "se déplace")
    assert combatant(noc, "Irena")["position"] == pytest.approx([4, 2], abs=0.5)
    irena.press("Action", "[role=tab]")

    loi.see('.decision[data-who="Sergent"]')
    loi.drag((12, 4), (9, 2))
    loi.see(".prompt button", "Se déplacer")
    check(loi, "loi-map")
    loi.press("Se déplacer", ".prompt button")
    loi.see("#journal", "Sergent se déplace")

    # The Loi quits, and both screens come back with the table.
    loi.press("", ".menu > summary")
    check(loi, "loi-menu")
    loi.press("Quitter noc")
    loi.press("Quitter", "dialog button")
    for page in (loi, irena):
        page.see("[role=alert]", "La table est fermée")
    check(irena, "phone-closed")
    assert noc.process.wait(30) == 0
    assert not noc.kill()
    noc.start()

    irena.press("", '[data-target="Sergent"]')
    loi.see("button", "Ne pas réagir")
    check(loi, "loi-attack")
    loi.press("Ne pas réagir")
    irena.see("button, summary, label", "vrais dés")
    check(irena, "phone-roll")
    throw(irena, "9")
    loi.press("Terminer le combat", "main button")
    irena.see("#banner", "terminé")
    assert combatant(noc, "Sergent")["sheet"]["wounds"] >= 3
    check(loi, "loi-summary")
    check(irena, "phone-summary")
