"""What a round costs the Loi in clicks, with four heroes and eight Rouages.

The heroes' decisions come by the API, as from their phones.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import combatant, moving_on, open_screen, press, settle, sheet, start

HEROES = ["Irena", "Milos", "Zoé", "Anatole"]
ROUAGES = ["Sergent", "Tireur", *(f"Milicien {rank}" for rank in range(1, 7))]
COUNT_CLICKS = """() => {
  window.clicks = 0;
  addEventListener("pointerdown", () => window.clicks++, true);
}"""


@pytest.fixture(params=["map", "no map"])
def screen(request, loi, noc):
    """Nobody can fall in one round, so that every Rouage plays."""
    sturdy = {"max_wounds": 999, "constitution": 7, "instinct": 5, "vecu": 2}
    cast = [sheet(name, "hero", **sturdy) for name in HEROES]
    for name in ROUAGES:
        group = "Milicien" if name.startswith("Milicien") else ""
        cast.append(sheet(name, "enemy", "Revolver", combat=2, group=group))
    for rank, each in enumerate(cast if request.param == "map" else ()):
        each["position"] = [0, rank] if each["side"] == "hero" else [4, rank / 2 - 2]
    start(noc, *cast)
    noc.loi.post("/rouages/pace", data={"pace": "fast"}).raise_for_status()
    open_screen(loi, noc)
    loi.evaluate(COUNT_CLICKS)
    return loi


def clicks(page):
    return page.evaluate("window.clicks")


def play_the_round(noc, on_a_rouages_decision):
    """Heroes wait, and take whatever comes."""
    while (view := noc.view())["round"] == 1:
        decision = view["decisions"][0]
        who, question = decision["who"], decision["question"]
        if who not in HEROES:
            on_a_rouages_decision(view)
        elif question == "turn":
            noc.send(do="wait", who=who)
        else:
            noc.send(**next(each for each in decision["choices"] if not each["refusal"])["command"])


def showing(page, view):
    """Waits for the page to catch up with that view, or to have gone past it."""
    page.wait_for_function(
        "ticket => +document.querySelector('.travel').dataset.ticket.split('r')[1] >= ticket",
        arg=int(view["ticket"].partition("r")[2]),
    )
    settle(page)


def test_a_round_on_automatic_takes_at_most_two_clicks(screen, noc):
    def let_them_play(view):
        showing(screen, view)
        if screen.locator(".run .primary").count():
            with moving_on(screen):
                press(screen, "▶▶")
        else:
            screen.wait_for_selector(f'.travel:not([data-ticket="{view["ticket"]}"])')

    play_the_round(noc, let_them_play)
    told = noc.loi.get("/fights/1/journal").text.lower().partition("round 1")[2]
    assert [name for name in ROUAGES if name.lower() not in told] == []
    assert 1 <= clicks(screen) <= 2


def test_a_round_by_hand_takes_at_most_sixteen_clicks(screen, noc):
    def attack_or_wait(view):
        showing(screen, view)
        target = screen.locator("form > .target:enabled")
        with moving_on(screen):
            target.first.click() if target.count() else press(screen.locator("#stage"), "Attendre")

    play_the_round(noc, attack_or_wait)
    guns = [combatant(noc, name)["sheet"]["weapons"][0] for name in ROUAGES]
    assert [gun["shots"] - gun["loaded"] for gun in guns] == [1] * 8
    assert clicks(screen) <= 16


@pytest.mark.parametrize(
    ("row", "control", "who", "key", "value"),
    [
        ("Sergent", ".scale button:text-is('4')", "Sergent", "wounds", 4),
        ("Milos", "[data-count=vecu] button:text-is('−')", "Milos", "vecu", 1),
        ("Milicien", "[data-only='Milicien 5'] button:text-is('+')", "Milicien 5", "wounds", 1),
    ],
    ids=["wounds", "a reserve", "in a folded group"],
)
@pytest.mark.parametrize("screen", ["map"], indirect=True)
def test_wounds_or_a_reserve_change_in_two_clicks(screen, noc, row, control, who, key, value):
    press(screen.locator("#roster"), row)
    with moving_on(screen):
        screen.locator("#quick").locator(control).click()
    assert (combatant(noc, who)["sheet"][key], clicks(screen)) == (value, 2)
    expect(screen.locator("dialog")).to_be_hidden()
