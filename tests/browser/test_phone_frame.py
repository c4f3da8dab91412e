"""A phone at 360 by 640: what must fit, what must stay still, advice and taking back."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import attack, combatant, press, settle, sheet, start

OUT_OF_VIEW = """() => {
  const stage = document.getElementById("stage");
  const scrolling = [document.documentElement, stage, stage.parentNode]
    .filter(each => each.scrollHeight > each.clientHeight + 1);
  const needed = "#stage :is(button, summary), .vitals dd, [role=tab]";
  const covered = [...document.querySelectorAll(needed)]
    .filter(each => each.checkVisibility())
    .filter(each => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const shows = at => each.contains(document.elementFromPoint(x + width / 2, at));
      return ![y + 2, y + height - 2].every(shows);
    });
  return [...scrolling, ...covered].map(each => each.outerHTML.slice(0, 90));
}"""
PLACES = """() => [...document.querySelectorAll("#stage .choice, #stage .target, [role=tab], .aid")]
  .map(each => JSON.stringify(each.getBoundingClientRect()))"""


def cast(mapped=False):
    sheets = [
        sheet("Irena", "hero", "Mitraillette", instinct=4, action=4, combat=3, vecu=3, espoir=2),
        sheet("Sergent", "enemy", "Revolver", instinct=3, action=4, combat=3, max_wounds=30),
        sheet("Milos", "hero", "Matraque", instinct=2, combat=2, vecu=1),
        *(sheet(f"Milicien {rank}", "enemy", "Revolver") for rank in range(1, 8)),
    ]
    return [
        each | {"position": [4 * rank, rank % 2]} if mapped else each
        for rank, each in enumerate(sheets)
    ]


def asked(page, question):
    page.wait_for_selector(f"body:not(.shielded) [data-question={question}]")
    settle(page)


def advise(page):
    page.get_by_role("button", name="Conseil").tap()
    return page.locator("#advice b").inner_text()


@pytest.mark.parametrize("mapped", [False, True])
def test_an_ordinary_round_needs_no_scrolling(phone, noc, mapped):
    start(noc, *cast(mapped))
    page = phone("Irena")

    def fits(question):
        asked(page, question)
        assert page.evaluate(OUT_OF_VIEW) == [], question
        advise(page)
        expect(page.locator("#stage [data-advised]:visible").first).to_be_in_viewport()
        assert page.evaluate(OUT_OF_VIEW) == [], question

    fits("turn")
    attack(page, "Sergent")
    noc.send(do="react", who="Sergent", reaction="dodge")
    fits("vecu")
    press(page.locator("#stage"), "Dépenser 1 Vécu")
    fits("dice")
    expect(page.locator("[data-vital=vecu] dd")).to_have_text("2")
    noc.send(do="roll", who="Irena", faces=[9, 8, 8])
    noc.send(do="roll", who="Sergent")
    fits("advantages")
    noc.send(do="advantages", who="Irena")
    noc.send(do="correct", who="Irena", main_left=True)
    noc.send(do="correct", who="Sergent", main_left=True, wounds=0)
    noc.send(do="attack", who="Sergent", target="Irena", distance=5)
    fits("react")
    press(page.locator("#stage"), "Ne pas réagir")
    expect(page.locator("#stage")).to_contain_text("Sergent attaque Irena")
    noc.send(do="roll", who="Sergent", faces=[9])
    fits("dice")
    press(page.locator("#stage"), "Encaisser")
    wounds = combatant(noc, "Irena")["sheet"]["wounds"]
    expect(page.locator("[data-vital=wounds] dd")).to_have_text(f"{wounds}/10")
    expect(page.locator("#stage .harm").last).to_be_in_viewport(ratio=1)


def test_what_others_do_moves_nothing_under_the_finger(phone, noc):
    start(noc, *cast())
    noc.send(do="attack", who="Irena", target="Milos", distance=5)
    noc.send(do="react", who="Milos", reaction="dodge")
    noc.send(do="declare_vecu", who="Irena")
    page = phone("Irena")
    asked(page, "dice")
    before = page.evaluate(PLACES)
    noc.send(do="roll", who="Milos", faces=[8, 2])
    noc.send(do="mark", who="Irena", label="Sous les projecteurs du mirador")
    noc.send(do="harm", who="Irena", amount=1)
    expect(page.locator("[data-vital=wounds] dd")).to_have_text("1/10")
    assert page.evaluate(PLACES) == before


def test_a_press_begun_on_one_card_does_not_land_on_the_next(phone, noc):
    start(noc, *cast())
    page = phone("Irena")
    touch = page.context.new_cdp_session(page)
    box = page.get_by_role("button", name="Attendre").bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    noc.send(do="correct", who="Sergent", surprised=True)
    noc.send(do="attack", who="Irena", target="Sergent", distance=5)
    page.wait_for_selector("[data-question=dice]")
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.clock.run_for(500)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.clock.resume()
    page.locator("#tab-order").tap()
    assert noc.view()["decisions"][0]["question"] == "dice"
    page.locator("#tab-action").tap()
    page.touchscreen.tap(**finger)
    settle(page)
    assert noc.view()["decisions"][0]["question"] != "dice"


def test_a_tap_shows_that_it_is_on_its_way(phone, loi, noc):
    start(noc, *cast())
    player = phone("Irena")
    loi.goto(f"{noc.url}/fight")
    held = []
    for page, who in ((player, "Irena"), (loi, "Sergent")):
        page.route("**/api/v1/commands", lambda route: held.append(route))
        button = page.locator(f'[data-who="{who}"]').get_by_role("button", name="Attendre")
        with page.expect_request("**/api/v1/commands"):
            button.click()
        expect(button).to_have_attribute("data-sending", "")
        expect(button).not_to_have_css("background-image", "none")
        held.pop().continue_()
        expect(page.locator("[data-sending]")).to_have_count(0)


def test_a_new_decision_calls_without_taking_away_what_is_being_read(phone, noc):
    start(noc, *cast())
    noc.send(do="wait", who="Irena")
    page = phone("Milos")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.locator("#tab-sheet").tap()
    noc.send(do="wait", who="Sergent")
    expect(page.locator("#banner")).to_contain_text("À vous")
    expect(page.locator("#tab-action")).to_contain_class("calling")
    expect(page.locator("#sheet")).to_be_visible()
    page.clock.run_for(5000)
    noc.send(do="wait", who="Milos")
    noc.send(do="attack", who="Milicien 1", target="Milos", distance=5)
    expect(page.locator("[data-question=react]")).to_be_visible()


def test_a_declaration_is_taken_back_until_it_is_answered(phone, noc):
    start(noc, *cast())
    page, before = phone("Irena"), combatant(noc, "Irena")
    back = page.get_by_role("button", name="Reprendre")
    expect(back).to_have_count(0)
    attack(page, "Sergent")
    back.tap()
    asked(page, "turn")
    assert combatant(noc, "Irena") == before
    attack(page, "Sergent")
    expect(back).to_be_visible()
    noc.send(do="react", who="Sergent")
    expect(back).to_have_count(0)


def test_advice_to_move_shows_its_way_on_the_map_and_plays_nothing(phone, noc):
    far = sheet("Garde", "enemy", "Revolver", position=[9, 0])
    start(noc, sheet("Milos", "hero", "Sabre", instinct=2, combat=2, position=[0, 0]), far)
    page, ticket = phone("Milos"), noc.view()["ticket"]
    metres = advise(page).partition(" · ")[2]
    page.locator("[data-advised]").tap()
    go = page.locator("#map .prompt .primary")
    expect(go).to_contain_text(metres)
    assert noc.view()["ticket"] == ticket
    go.tap()
    expect(page.locator("#advice")).to_be_empty()
    assert combatant(noc, "Milos")["position"][0] > 6


def test_each_tab_and_the_menu_are_accessible_and_switch_language(phone, noc):
    start(noc, *cast(mapped=True))
    page = phone("Irena")
    advise(page)
    for control in ("#tab-map", "#tab-sheet", "#tab-order", "#tab-story", ".menu summary"):
        page.locator(control).tap()
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="English").tap()
    expect(page.locator("#tab-story")).to_have_text("Story")
