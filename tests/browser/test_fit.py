"""Four heroes, a boss and ten others fit the Loi's screen, on a laptop and on a tablet."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import moving_on, open_screen, press, sheet

HEROES = ["Irena Voss", "Milos", "Zoé", "Anatole Brun"]
OTHERS = [
    *("Milicien", "Tireur d’élite", "Chien de garde", "Greffier", "Brute"),
    *("Indicateur", "Agent du Bloc", "Médecin", "Chauffeur", "Contremaître"),
]
SIZES = {"1366x768": None, "1024x768": (1024, 768), "768x1024": (768, 1024)}
SCROLLING = """() => [document.documentElement, ...document.querySelectorAll(
    ".bar, #gauges, #roster, .lists, #sides, #stage, #slips, #quick,"
    + ".face-card .rank, .face-card .wounds")]
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => `${box.id || box.className} ${box.scrollWidth}x${box.scrollHeight}`)"""


def crowd(mapped):
    cast = [sheet(name, "hero", "Revolver", instinct=7, vecu=2, espoir=2) for name in HEROES]
    cast += [sheet("Commissaire Drach", "enemy", "Mitraillette", "Sabre", vecu=2, espoir=1)]
    cast += [sheet(name, "enemy", "Revolver") for name in OTHERS]
    for rank, each in enumerate(cast if mapped else ()):
        each["position"] = [0 if each["side"] == "hero" else 9 + rank % 3 * 2, rank]
    return cast


@pytest.mark.parametrize("mapped", [True, False], ids=["map", "no map"])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_scrolls_and_the_field_keeps_its_place(device, noc, size, mapped):
    loi = device(noc.link, tablet=SIZES[size])
    noc.open_fight(crowd(mapped), name="La rafle du quai des Orfèvres, avant le couvre-feu")
    for hero in HEROES:
        noc.seat(hero)
    open_screen(loi, noc)
    field, seen = loi.locator("#map" if mapped else "#sides"), {}
    place = field.bounding_box()

    def look(moment):
        seen[moment] = loi.evaluate(SCROLLING)
        assert field.bounding_box() == place, moment

    def send(**command):
        with moving_on(loi):
            noc.send(**command)

    look("initiative")
    loi.locator(".entrants summary").first.click()
    expect(loi.locator(".entrants .choice").first).to_be_visible()
    look("a hero's initiative")
    send(do="roll_initiatives", heroes_too=True)
    look("a hero's turn")
    expect(loi.locator("#roster [data-name]").filter(visible=True)).to_have_count(15)
    assert loi.locator(".bar").bounding_box()["height"] <= 52
    press(loi.locator("#roster"), "Contremaître")
    press(loi.locator("#quick"), "Groupe, nom montré")
    look("a row")
    loi.keyboard.press("Escape")
    send(do="correct", who="Zoé", wounds=10, fervor=1)
    send(do="fiel", drops=5)
    look("offers")
    with moving_on(loi):
        loi.locator("form > .target:enabled").first.click()
    look("a reaction")
    target = noc.view()["attack"]["target"]
    for name in [each for each in OTHERS if each != target][:3]:
        send(do="remove", who=name)
    send(do="add", combatant=sheet("Renfort", "enemy", "Revolver"))
    look("a newcomer during a reaction")
    send(do="cancel")
    while (active := noc.view()["active"]) in HEROES:
        send(do="wait", who=active)
    look("a Rouage's turn")
    send(do="remove", who="Zoé")
    for name, side in (("Guetteur", "enemy"), ("Ombre", "enemy"), ("Véra", "hero")):
        send(do="add", combatant=sheet(name, side, "Revolver"))
    expect(loi.locator(".entrants > details")).to_have_count(4)
    look("newcomers' initiative")
    send(do="roll_initiatives", heroes_too=True)
    press(loi, "▶▶")
    look("the Rouages play")
    assert {moment: found for moment, found in seen.items() if found} == {}
