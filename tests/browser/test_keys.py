"""Each key that the help lists does what it says, on a French keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import decision, moving_on, open_screen, press, settle, sheet, start

IRENA = sheet("Irena", "hero", "Couteau", instinct=5, action=3, vecu=2, espoir=2, cover=1)
SQUAD = [sheet(f"Garde {n}", "enemy", group="Gardes", max_wounds=30) for n in (1, 2)]
DIGIT_ROW = "à&é\"'(-è_ç"
MOVED = {"a": "KeyQ", "z": "KeyW", "?": "KeyM"}


class Azerty:
    """Sends what that layout sends, and notes which of the help's keys were tried."""

    def __init__(self, page):
        self.page, self.tried = page, set()
        self._session = page.context.new_cdp_session(page)

    def send(self, key, code, modifiers=0):
        settle(self.page)
        text = {} if modifiers == 2 else {"text": key}
        event = {"key": key, "code": code, "modifiers": modifiers}
        self._session.send("Input.dispatchKeyEvent", {"type": "keyDown", **event, **text})
        self._session.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def hit(self, key):
        self.tried.add(key.upper())
        if key.isdigit():
            self.send(DIGIT_ROW[int(key)], f"Digit{key}")
        elif named := {"↵": "Enter", "Esc": "Escape", "→": "ArrowRight"}.get(key):
            self.page.keyboard.press(named)
        else:
            self.send(key, MOVED.get(key, f"Key{key.upper()}"), 8 * (key == "?"))

    def plays(self, key):
        with moving_on(self.page):
            self.hit(key)


def last_line(noc):
    return " ".join(line["text"] for line in noc.view()["journal"][-3:])


def turns(keys, noc):
    for key, told in (("c", "à couvert"), ("p", "Irena prépare"), ("a", "Irena attend")):
        keys.plays(key)
        assert told in last_line(noc)
        keys.plays("z")
    keys.plays("y")
    assert noc.view()["active"] == "Garde 1"
    keys.hit("g")
    keys.plays("p")
    assert "Garde 2 prépare" in last_line(noc)
    with moving_on(keys.page):
        keys.send("z", "KeyW", modifiers=2)
    keys.plays("j")
    assert "Garde 1" in noc.view()["journal"][-1]["text"]
    keys.plays("z")


def reactions(keys, noc):
    noc.send(do="attack", who="Garde 1", target="Irena")
    expect(decision(keys.page, "Irena")).to_contain_text("réagir")
    for key, reaction in (("p", "parry"), ("e", "dodge"), ("2", "dodge"), ("0", None)):
        keys.plays(key)
        assert noc.view()["attack"]["reaction"] == reaction
        keys.plays("z")
    keys.plays("x")
    assert noc.view()["attack"] is None


def dice(keys, noc):
    page = keys.page
    with moving_on(page):
        noc.send(do="test", who="Irena", test={"talent": "combat", "difficulty": 2})
    for key, reserve in (("v", "Vécu :"), ("e", "Espoir :")):
        keys.hit(key)
        expect(page.get_by_label(reserve)).to_be_checked()
        keys.hit(key)
    for throw in (lambda: keys.hit("3"), lambda: keys.send("3", "Numpad3")):
        with moving_on(page):
            throw()
        assert "Irena" in last_line(noc)
        expect(page.locator("#stage .die, #journal .die").nth(2)).to_be_attached()
        keys.plays("z")
    press(page, "vrais dés")
    keys.hit("9")
    page.keyboard.press("Space")
    keys.hit("2")
    expect(page.locator("[data-faces]")).to_have_value("9 2")
    keys.plays("↵")
    expect(page.locator("#journal .faces").last).to_have_text("9 2")


def dialogs(keys):
    page = keys.page
    opened = {"n": "add", "s": "simulate", "t": "table", "i": "invite", "o": "other"}
    for key, dialog in (opened | {"d": "test", "h": "peril"}).items():
        with page.expect_response(re.compile(f"/dialogs/{dialog}")):
            keys.hit(key)
        expect(page.locator("dialog")).to_be_visible()
        keys.hit("Esc")
        expect(page.locator("dialog")).to_be_hidden()
    page.locator(".rest > summary").click()
    keys.hit("Esc")
    expect(page.locator(".rest[open]")).to_have_count(0)
    with page.context.expect_page() as tab:
        keys.hit("?")
    return tab.value


def test_every_key_of_the_help_does_what_it_says(loi, noc):
    noc.open_fight([IRENA | {"instinct": 7}, *SQUAD])
    open_screen(loi, noc)
    keys = Azerty(loi)
    keys.plays("r")
    assert noc.view()["waiting_for"] == ["Irena"]
    start(noc, IRENA, *SQUAD)
    open_screen(loi, noc)
    help_page = dialogs(keys)
    help_page.wait_for_selector("kbd")
    listed = " ".join(help_page.locator("th > kbd").all_inner_texts())
    help_page.close()
    turns(keys, noc)
    reactions(keys, noc)
    dice(keys, noc)
    keys.plays("l")
    assert "Garde 1" in last_line(noc)
    # The arrows are the map's, and its own tests press them.
    assert set(re.findall(r"[^\s,–←↑→↓]+", listed.upper())) == keys.tried - {"2", "3"}


def test_a_key_works_at_once_after_a_dialog_closes(loi, noc):
    """Until the next frame, the focus is still in the closed dialog's box."""
    start(noc, IRENA, *SQUAD)
    open_screen(loi, noc)
    Azerty(loi).hit("n")
    expect(loi.locator("dialog input:focus")).to_be_visible()
    with loi.expect_response(re.compile("/dialogs/table")):
        loi.evaluate("""() => {
          document.querySelector("dialog").close();
          const event = new KeyboardEvent("keydown", { key: "t", bubbles: true });
          document.activeElement.dispatchEvent(event);
        }""")
