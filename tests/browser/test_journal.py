"""The journal's cards in a browser: sums on demand, older cards, and going back in two clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import open_screen, sheet, start


def wait(noc, turns):
    """Each on a card of its own."""
    for _ in range(turns):
        if (active := noc.view()["active"]) == "Milos":
            noc.send(do="wait", who=active)
        else:
            noc.send(do="other", who=active, label="Crier", cost="minor")


@pytest.fixture
def fought(noc):
    """Milos wounds the Sergent, and then a dozen rounds go by."""
    start(noc, sheet("Milos", "hero", combat=4, instinct=3), sheet("Sergent", "enemy"))
    noc.send(do="attack", who="Milos", target="Sergent")
    noc.send(do="react", who="Sergent")
    noc.send(do="roll", who="Milos", faces=[9, 4])
    wait(noc, 48)


def scroll_back(page):
    """To the first card, as a reader does. Returns that of the attack."""
    first = page.locator('#journal .deed[data-id="0"]')
    expect(page.locator("#earlier .deed")).to_have_count(16)
    expect(first).to_have_count(0)
    page.locator("#journal .scroll").hover()
    for _ in range(50):
        page.mouse.wheel(0, -900)
        page.wait_for_timeout(100)
        if first.count():
            break
    return page.locator("#journal .deed", has_text="Milos touche Sergent")


def ranks(page):
    return page.locator("#journal .deed").evaluate_all("all => all.map(each => +each.dataset.id)")


def untouched(noc):
    view = noc.view()
    healths = {each["health"] for each in view["combatants"]}
    return (view["round"], view["active"], view["attack"], healths) == (
        1,
        "Milos",
        None,
        {"unharmed"},
    )


@pytest.mark.usefixtures("fought")
def test_the_loi_goes_back_to_an_old_card_in_two_clicks(loi, noc):
    open_screen(loi, noc)
    card = scroll_back(loi)
    wait(noc, 8)
    loi.wait_for_function(
        """() => [...document.querySelectorAll("#journal .deed")].every(
            (each, rank) => each.dataset.id == rank) && journal.innerText.includes("ROUND 15")"""
    )
    card.locator("summary").click()
    expect(card).to_contain_text("au jet")
    card.get_by_role("button", name="↶ Revenir juste avant").click()
    expect(loi.locator("#journal .deed").last).to_have_text("Round 1")
    assert untouched(noc)
    assert ranks(loi) == list(range(len(ranks(loi))))
    loi.locator('[data-key="y"]').click()
    expect(loi.locator("#journal")).to_contain_text("Round 15")


@pytest.mark.usefixtures("fought")
def test_and_from_the_whole_journal(loi, noc):
    loi.goto(noc.url + "/journal")
    card = loi.locator(".deed", has_text="Milos touche Sergent")
    card.locator("summary").click()
    card.get_by_role("button", name="↶ Revenir juste avant").click()
    loi.wait_for_url("**/fight")
    assert untouched(noc)


def test_an_open_card_follows_its_attack_and_goes_back_to_one_of_its_lines(loi, noc):
    start(noc, sheet("Milos", "hero", combat=4, instinct=3), sheet("Sergent", "enemy"))
    noc.send(do="attack", who="Milos", target="Sergent")
    open_screen(loi, noc)
    card = loi.locator("#journal .is-attack")
    card.locator("summary").click()
    noc.send(do="react", who="Sergent")
    noc.send(do="roll", who="Milos", faces=[9, 4])
    wait(noc, 8)
    expect(loi.locator("#earlier .is-attack .sums")).to_contain_text("au jet")
    assert serious_faults(loi) == []
    card.get_by_role("button", name="avant cette ligne").click()
    expect(card.locator("summary")).to_contain_text("Milos attaque Sergent")
    assert noc.view()["decisions"][0]["question"] == "dice"


@pytest.mark.usefixtures("fought")
def test_a_phone_reads_back_to_the_start_and_cannot_go_back(phone):
    page = phone("Milos")
    page.locator("#tab-story").tap()
    card = scroll_back(page)
    card.locator("summary").tap()
    expect(card).to_contain_text("au jet")
    expect(page.locator("#journal button")).to_have_count(0)
