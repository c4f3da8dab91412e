"""The whole sheet in its forms, on the phone, in the roster and on the map.

NOC_SCREENSHOTS=folder keeps a picture of each screen.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import (
    combatant,
    drop,
    fill,
    open_screen,
    open_sheet,
    press,
    sheet,
    start,
)
from tests.browser.test_every_screen import OVERFLOWING, SMALL_TARGETS

GAUGES, TALENTS = "Autres jauges", "Autres Domaines"
CLIPPED = """() => [...document.querySelectorAll(".domain label, .scores dt")]
    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent)"""


def check(page, name, part=None):
    if folder := os.environ.get("NOC_SCREENSHOTS"):
        path = Path(folder, f"whole-{name}-{page.viewport_size['width']}.png")
        (page.locator(part) if part else page).screenshot(path=path)
    assert serious_faults(page) == []
    for faults in (SMALL_TARGETS, OVERFLOWING, CLIPPED):
        assert page.evaluate(faults) == []


def box(page, name):
    return page.locator(f'dialog [name="{name}"]')


def test_a_talent_and_trauma_typed_by_the_loi_show_on_the_phone(noc, loi, phone):
    start(noc, sheet("Irena", "hero", "Revolver", action=4, instinct=2), sheet("Garde", "enemy"))
    player = phone("Irena")
    player.get_by_role("tab", name="Fiche").tap()
    mine = player.locator("#sheet")
    expect(mine.get_by_text("Psychologie")).to_be_hidden()
    check(player, "phone-plain", "#sheet")
    press(mine, "Toute la fiche")

    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    expect(box(loi, "wounds")).to_be_focused()
    expect(box(loi, "psychology")).to_be_hidden()
    press(loi, TALENTS)
    press(loi, GAUGES)
    fill(loi, social=4, psychology=3, trauma=8, traque=2, **{"scars.trauma": 1})
    box(loi, "fatigued").check()
    press(loi, "Enregistrer")
    noc.send(do="mark", who="Irena", label="Éblouie", bonus=-1, talent="combat", rounds=2)

    expect(mine.locator(".penalties")).to_contain_text("Éblouie (−1 en Combat, 2 rounds)")
    psychology = mine.locator(".scores div", has_text="Psychologie").locator("dd")
    expect(psychology).to_be_visible()  # The fold has stayed open.
    expect(psychology).to_have_text("3 1")
    check(player, "phone-open", "#sheet")


@pytest.mark.parametrize(
    ("name", "value"), [("trauma", 11), ("scars.trauma", 3)], ids=["by the page", "by the table"]
)
def test_a_box_that_is_refused_opens_its_fold(noc, loi, name, value):
    start(noc, sheet("Irena", "hero"), sheet("Garde", "enemy"))
    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    press(loi, GAUGES)
    fill(loi, **{name: value})
    press(loi, GAUGES)
    expect(box(loi, name)).to_be_hidden()
    press(loi, "Enregistrer")
    expect(box(loi, name)).to_be_visible()
    expect(box(loi, "psychology")).to_be_hidden()
    fill(loi, trauma=3)
    press(loi, "Enregistrer")
    expect(loi.locator("dialog")).to_be_hidden()
    assert combatant(noc, "Irena")["sheet"]["trauma"] == 3


@pytest.mark.parametrize("small", [False, True], ids=["1366x768", "360x640"])
def test_screens_full_of_states_are_accessible_and_fit(device, noc, small):
    scores = {"soul": 4, "madness": 1, "social": 3, "psychology": 2, "rank": -1, "healing": 3}
    start(
        noc,
        sheet("Irena", "hero", "Sabre", instinct=3, trauma=6, position=[0, 0], **scores),
        sheet("Milos", "hero", fatigued=True, traque=8, position=[2, 6]),
        sheet("Sergent", "enemy", "Revolver", position=[8, 0]),
        *(sheet(f"Garde {n}", "enemy", position=[2 + 3 * n, 4]) for n in (1, 2, 3, 4)),
    )
    noc.send(do="drop", who="Irena")
    for n, word in enumerate(("surrendered", "captive", "fled"), 1):
        noc.send(do="correct", who=f"Garde {n}", withdrawn=word)
    noc.send(do="correct", who="Garde 4", unconscious=True)
    noc.send(do="correct", who="Irena", encouraged=True, position=[-3, 2])
    noc.send(do="mark", who="Sergent", label="Vendu au Bureau", secret=True)
    noc.send(do="mark", who="Milos", label="W" * 100, bonus=1)
    loi = device(noc.link, phone=small)
    open_screen(loi, noc)
    expect(loi.locator("#roster")).to_contain_text("Vendu au Bureau (secret)")
    expect(loi.get_by_role("img", name="Sabre")).to_be_visible()
    check(loi, "fight", "main")

    open_sheet(loi, "Irena")
    expect(loi.locator("dialog")).to_contain_text("Trauma 6")
    check(loi, "correct")
    for fold, name in ((GAUGES, "scars.noirceur"), (TALENTS, "engineering")):
        press(loi, fold)
        box(loi, name).evaluate("box => box.scrollIntoView({block: 'center'})")
        check(loi, f"correct-{name}")
    press(loi, "Garder en bibliothèque")
    expect(loi.locator("dialog")).to_contain_text("Enregistrer")
    expect(box(loi, "trauma")).to_have_count(0)
    press(loi, "Enregistrer")

    noc.send(do="end")
    expect(loi.locator("[data-id=summary]")).to_contain_text("En fuite")
    check(loi, "summary")
    loi.goto(noc.url)
    expect(loi.locator("main")).to_contain_text("Traque 8 · Fatigué")
    check(loi, "home")
    drop(loi, {"fight.yaml": noc.loi.get("/fights/1/file").content})
    expect(loi.locator("dialog")).to_contain_text("Rang −1")
    check(loi, "preview")
    loi.goto(f"{noc.url}/library")
    expect(loi.locator("main")).to_contain_text("Soins 3")
    check(loi, "library")
    press(loi, "Nouveau profil")
    expect(box(loi, "combat")).to_be_visible()
    check(loi, "new")


def test_a_mark_is_ticked_off_its_sheet(noc, loi):
    marks = [{"label": "Ivre", "bonus": -1}, {"label": "Suivi", "secret": True}]
    start(noc, sheet("Irena", "hero", marks=marks), sheet("Garde", "enemy"))
    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    press(loi, GAUGES)
    loi.locator("dialog").get_by_label("Ivre").check()
    check(loi, "unmark")
    press(loi.locator("dialog"), "Enregistrer")
    expect(loi.locator("#roster")).not_to_contain_text("Ivre")
    expect(loi.locator("#roster")).to_contain_text("Suivi")
