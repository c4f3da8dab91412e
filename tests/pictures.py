"""Takes the manual's pictures again, into docs/pictures: `make pictures`."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import QUIET
from tests.browser.gestures import attack, decision, open_screen, press, shown
from tests.networks import WIFI, NetworkedNoc

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
BUILDING, HERO, FOE = "Bureau des Disparus", "Odile", "Veilleur 2"
LONG = 300_000
GUTTER = 24


def device(browser, url, width, height):
    size, phone = {"width": width, "height": height}, width < height
    page = browser.new_page(locale="fr-FR", viewport=size, is_mobile=phone, has_touch=phone)
    page.set_default_timeout(60_000)
    page.goto(url)
    return page


def seen(page):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(1500)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def keep(name, *pictures):
    """Side by side, if there are several."""
    width, height = pictures[0].size
    whole = Image.new("RGBA", ((width + GUTTER) * len(pictures) - GUTTER, height))
    for rank, picture in enumerate(pictures):
        whole.paste(picture, ((width + GUTTER) * rank, 0))
    whole.thumbnail((1366, 768))
    whole.save(FOLDER / f"{name}.webp", quality=85)


def on_the_shelf(loi, noc, button):
    loi.goto(f"{noc.url}/library")
    with loi.expect_navigation():
        press(loi.locator(".shelf > li", has_text=BUILDING), button)
    loi.wait_for_selector("body[data-live]")


def prepare(loi, noc):
    on_the_shelf(loi, noc, "Modifier")
    expect(loi.locator("#difficulty")).to_contain_text("de victoires", timeout=LONG)
    press(loi, "Décor")
    keep("editor", seen(loi))
    noc.loi.post("/fights/example").raise_for_status()
    open_screen(loi, noc)
    press(loi, "Menu")
    press(loi, "Jauger")
    expect(loi.locator("[data-report]")).to_have_attribute("data-state", "done", timeout=LONG)
    keep("verdict", seen(loi))


def play(browser, loi, noc):
    on_the_shelf(loi, noc, "Jouer")
    press(loi, "Joueurs")
    press(loi.locator("dialog"), "Inviter les joueurs")
    phone = device(browser, loi.locator("[data-link]").inner_text(), 360, 640)
    press(phone, HERO)
    phone.wait_for_selector("body[data-live]")
    keep("invitation", seen(loi))
    loi.keyboard.press("Escape")
    tv = device(browser, f"{noc.url}/join/{noc.invitation}", 1920, 1080)
    open_screen(tv, noc, "/screen")

    noc.send(do="correct_table", conditions=1)
    noc.send(do="begin")
    while (view := noc.view())["phase"] == "initiative":
        noc.send(do="roll", who=view["waiting_for"][0])
    while (active := noc.view()["active"]) != HERO:
        noc.send(do="prepare", who=active)
    expect(decision(phone, HERO)).to_be_visible()
    turn = seen(phone)
    shown(phone, "map")
    plan = seen(phone)
    phone.locator("#tab-action").click()
    attack(decision(phone, HERO), FOE)
    while (asked := noc.view()["decisions"][0])["question"] != "dice":
        noc.send(**asked["choices"][0]["command"])
    keep("phone", turn, seen(phone), plan)
    noc.send(do="roll", who=HERO, faces=[9, 8, 3, 8])
    while (view := noc.view())["attack"]:
        noc.send(**view["decisions"][0]["choices"][0]["command"])
    keep("tv", seen(tv))
    while (view := noc.view())["round"] < 2 or view["active"] != HERO:
        noc.send(do="autoplay", who=view["waiting_for"][0])
    keep("table", seen(loi))


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        NetworkedNoc(Path(folder), [WIFI]) as noc,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        loi = device(browser, noc.link, 1366, 768)
        prepare(loi, noc)
        play(browser, loi, noc)


if __name__ == "__main__":
    main()
