"""What the table sends may come late, and in another order than it left."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import open_screen, press, settle, sheet, start

# The page's messages wait while `holding` is set, and its long timers while `patient` is.
HELD_BACK = """
const waiting = [];
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(hear) {
    const hold = (news) => (window.holding ? waiting.push(() => hear(news)) : hear(news));
    set.call(this, hear && hold);
  },
});
window.release = () => {
  window.holding = false;
  for (const hear of waiting.splice(0)) hear();
};
const later = setTimeout;
window.setTimeout = (act, ms) => later(act, window.patient && ms > 1000 ? 60_000 : ms);
"""


@pytest.fixture
def page(phone, noc):
    start(noc, sheet("Irena", "hero", instinct=5), sheet("Garde", "enemy"))
    page = phone("Irena")
    page.add_init_script(HELD_BACK)
    open_screen(page, noc, "/play")
    page.evaluate("holding = true")
    return page


def wait_a_turn(page):
    with page.expect_response("**/api/v1/commands"):
        page.get_by_role("button", name="Attendre").tap()


def test_a_tap_stays_on_its_way_until_the_screen_shows_its_result(page):
    page.evaluate("patient = true")
    wait_a_turn(page)
    page.wait_for_timeout(600)  # longer than a double tap
    assert page.locator("[data-sending]").count() == 1
    page.evaluate("release()")
    settle(page)
    expect(page.get_by_role("button", name="Attendre")).to_have_count(0)


def test_a_screen_that_hears_nothing_is_not_locked_for_good(page):
    wait_a_turn(page)
    settle(page)
    expect(page.locator("[data-sending]")).to_have_count(0)
    expect(page.get_by_role("button", name="Attendre")).to_be_visible()


def test_a_setting_that_changes_nothing_waits_for_nothing(loi, noc):
    start(noc, sheet("Irena", "hero", instinct=5), sheet("Garde", "enemy"))
    loi.add_init_script(HELD_BACK)
    open_screen(loi, noc)
    loi.evaluate("patient = true")
    press(loi, "Rouages automatiques")
    with loi.expect_response("**/api/v1/commands"):
        loi.locator(".steering").get_by_role("button", name="à la main").click()
    expect(loi.locator("body.settling")).to_have_count(0)


def held_answer(page, address, gesture):
    """Keeps back the next answer from there. Returns what lets the page have it."""
    held = []
    page.route(address, lambda route: route.fallback() if held else held.append(route))
    gesture()
    while not held:
        page.wait_for_timeout(20)
    response = held[0].fetch()

    def release():
        held[0].fulfill(response=response)
        page.wait_for_timeout(200)  # for it to do harm, if it will

    return release


def test_a_rows_panel_comes_beside_its_row_though_the_fight_moves_on_meanwhile(loi, noc):
    start(noc, sheet("Irena", "hero", instinct=5), sheet("Garde", "enemy"))
    loi.set_viewport_size({"width": 360, "height": 640})
    open_screen(loi, noc)
    first = held_answer(loi, "**/rows?*", lambda: press(loi.locator("#roster"), "Garde"))
    second = held_answer(loi, "**/rows?*", lambda: noc.send(do="wait", who="Irena"))
    first()
    second()
    expect(loi.locator("#quick")).to_be_in_viewport(ratio=1)
    expect(loi.locator("#quick")).to_be_focused()


def test_a_dialog_that_follows_the_table_never_goes_back(loi, noc):
    start(noc, sheet("Irena", "hero"), sheet("Milos", "hero"), sheet("Garde", "enemy"))
    open_screen(loi, noc)
    press(loi, "Joueurs")
    seated = loi.locator("dialog .shelf li[data-id]")
    overtaken = held_answer(loi, "**/dialogs/invite", lambda: noc.seat("Irena"))
    noc.seat("Milos")
    expect(seated).to_have_count(2)
    overtaken()
    assert seated.count() == 2
