"""What must fit on the shared screen, and the events that it marks."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import open_screen, press, sheet, start

SIZES = [(1920, 1080), (1280, 720), (3840, 2160)]
HEROES = ["Milos", "Irena Vasko", "Zoé", "Anatole"]
MILITIA = [f"Milicien du quai {number}" for number in range(1, 13)]
WARDENS = [
    f"Gardien assermenté de la porte {gate} du grand dépôt {number}"
    for gate in ("nord", "sud")
    for number in (11, 12)
]
CUT_OFF = """() => [...document.querySelectorAll(
    "header > *, .member, .member .name, .medal, .scene, .die, .seal, .toll, .scene h2:not(.sr),"
    + ".notes p, .curtain li")].filter(each => {
  const box = each.getBoundingClientRect();
  const frame = each.parentNode.closest(".member, .notes, .scene, main, body")
    .getBoundingClientRect();
  return box.width && (box.left < frame.left - 2 || box.top < frame.top - 2
    || box.right > Math.min(frame.right, innerWidth) + 2
    || box.bottom > Math.min(frame.bottom, innerHeight) + 2);
}).map(each => each.outerHTML.slice(0, 90))"""
# Of each name, the letters that lie inside their part, clear of an ellipsis.
READABLE = """() => [...document.querySelectorAll(".member .name")].map(name => [...name.children]
  .map(part => {
    const right = each => each.getBoundingClientRect().right;
    const em = parseFloat(getComputedStyle(part).fontSize);
    const cut = part.scrollWidth > part.clientWidth;
    const edge = Math.min(right(part) - (cut ? em : 0), right(name));
    const range = document.createRange();
    return part.textContent.split("").filter((_, at) => {
      range.setStart(part.firstChild, at);
      range.setEnd(part.firstChild, at + 1);
      return right(range) <= edge + 1;
    }).join("") + (cut ? "…" : "");
  }).join(""))"""


@pytest.fixture
def tv(device, noc):
    page = device(f"{noc.url}/join/{noc.invitation}")
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 1920, "height": 1080})
    return page


def fight(noc, heroes, enemies, mapped, **setting):
    cast = [sheet(name, "hero", "Revolver", combat=4, instinct=3, espoir=1) for name in heroes]
    cast += [sheet(name, "enemy", "Matraque") for name in enemies]
    for rank, each in enumerate(cast if mapped else ()):
        each["position"] = [rank % 5, rank // 5]
    start(noc, *cast, **setting)


def fits(tv):
    assert serious_faults(tv) == []
    for width, height in SIZES:
        tv.set_viewport_size({"width": width, "height": height})
        assert tv.evaluate(CUT_OFF) == [], width


@pytest.mark.parametrize("mapped", [True, False], ids=["map", "no map"])
@pytest.mark.parametrize("heroes", [HEROES, HEROES[:1]], ids=["4 heroes", "1 hero"])
def test_twenty_combatants_and_an_attack_fit_and_no_two_names_read_alike(tv, noc, mapped, heroes):
    fight(noc, heroes, [*MILITIA, *WARDENS, *HEROES[len(heroes) :]], mapped)
    open_screen(tv, noc, "/screen")
    target = WARDENS[0]
    noc.send(do="attack", who="Milos", target=target, **({} if mapped else {"distance": 5}))
    expect(tv.locator(".attacker")).to_contain_text("Revolver")
    noc.send(do="react", who=target, reaction="dodge")
    noc.send(do="roll", who="Milos", faces=[9, 1, 8, 4], espoir=True)
    noc.send(do="roll", who=target, faces=[3])
    expect(tv.locator(".clash > p")).to_have_text(["Touché", "lourdement blessé"])
    expect(tv.locator(".attacker .die")).to_have_text(["9", "1", "8", "4"])
    expect(tv.locator(".defender .die")).to_have_text(["3"])
    expect(tv.locator("#map")).to_be_visible(visible=mapped)
    assert serious_faults(tv) == []
    for width, height in SIZES:
        tv.set_viewport_size({"width": width, "height": height})
        assert tv.evaluate(CUT_OFF) == [], width
        names = tv.evaluate(READABLE)
        assert len(set(names)) == 20, names
        assert tv.locator(".die").first.bounding_box()["height"] > height / 18
        assert tv.locator(".member .name").last.bounding_box()["height"] > height / 50


@pytest.mark.parametrize("mapped", [True, False], ids=["map", "no map"])
def test_a_test_a_peril_the_fiel_and_the_end_each_take_the_stage(tv, noc, mapped):
    heroes = [*HEROES, "Basile", "Clémence"]
    fight(noc, heroes, MILITIA[:2], mapped, fiel=3)
    open_screen(tv, noc, "/screen")
    scene = tv.locator(".scene")
    noc.send(do="test", who=heroes, test={"talent": "research", "difficulty": 1})
    for who in heroes:
        noc.send(do="roll", who=who, faces=[1 if who == "Zoé" else 9])
    expect(scene.locator(".seal")).to_have_count(6)
    expect(tv.locator(".vial.brimming .on")).to_have_count(4)
    fits(tv)
    noc.send(do="harm", who=heroes, amount=1)
    expect(scene).to_contain_text("Zoé : Blessures +1")
    fits(tv)
    noc.send(do="fiel", drops=1)
    expect(tv.locator("#moment")).to_contain_text("Le Fiel déborde")
    noc.send(do="effect", effect="tension")
    expect(scene.locator("h2")).to_contain_text("Effet du Fiel : Tension")
    fits(tv)
    noc.send(do="withdraw", who=MILITIA[:2], withdrawn="surrendered")
    expect(scene).to_have_text("Miliciens du quai 1 et 2 se rendent.")
    noc.send(do="end")
    expect(tv.locator(".curtain .seal")).to_have_text("Plus aucun ennemi debout")
    fits(tv)


def test_the_language_is_switched_from_the_screen(tv, noc):
    fight(noc, HEROES[:1], MILITIA[:1], mapped=False)
    noc.send(do="wait", who="Milos")
    open_screen(tv, noc, "/screen")
    press(tv, "English")
    expect(tv.locator(".scene")).to_have_text("Milos waits.")
