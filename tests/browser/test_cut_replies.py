"""The Wi-Fi may drop between a reply's headers and its end. The page says so, and goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import press, sheet, start
from tests.browser.pointing import pixel, prompt

CUT_THE_NEXT_REPLY = """(path) => {
  const whole = window.fetch;
  window.fetch = async (url, options) => {
    const response = await whole(url, options);
    if (!url.startsWith(path)) return response;
    window.fetch = whole;
    const body = new ReadableStream({ pull: (stream) => stream.error(new TypeError("cut")) });
    return new Response(body, response);
  };
}"""


@pytest.fixture(autouse=True)
def fight(noc):
    irena = sheet("Irena", "hero", "Revolver", instinct=3, position=[0, 0])
    start(noc, irena, sheet("Sergent", "enemy", position=[9, 0]))


def cut(page, path, gesture):
    page.evaluate(CUT_THE_NEXT_REPLY, path)
    gesture()
    expect(page.locator("#toast")).to_contain_text("La table ne répond pas")
    expect(page.locator("body")).not_to_contain_class("busy")


def test_advice_can_be_asked_again(phone):
    page = phone("Irena")
    ask = page.get_by_role("button", name="Conseil").tap
    cut(page, "/advice", ask)
    ask()
    expect(page.locator("[data-advice]")).to_be_visible()


def test_the_map_answers_the_next_tap(phone):
    page = phone("Irena")
    page.locator("#tab-map").tap()
    cut(page, "/map/", lambda: page.touchscreen.tap(*pixel(page, 2, 3)))
    page.touchscreen.tap(*pixel(page, 5, -3))
    expect(prompt(page)).to_contain_text("Se déplacer")


def test_a_dialog_opens_at_the_next_click(loi, noc):
    loi.goto(f"{noc.url}/fight")
    cut(loi, "/dialogs/", lambda: press(loi, "Joueurs"))
    press(loi, "Joueurs")
    expect(loi.locator("dialog[open]")).to_be_visible()
