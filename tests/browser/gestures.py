"""What a user does with a page."""

from contextlib import contextmanager
from dataclasses import asdict

from noc_combat import stock_weapon


def sheet(name, side, *weapons, **scores):
    """A combatant as the API takes it."""
    arms = {"weapons": [asdict(stock_weapon(each)) for each in weapons]}
    return {"name": name, "side": side, **arms, "in_hand": next(iter(weapons), None), **scores}


def start(noc, *sheets, **setting):
    """Round 1, in the order of their Instinct."""
    noc.open_fight(list(sheets), **setting)
    while (view := noc.view())["phase"] == "initiative":
        noc.send(do="roll", who=view["waiting_for"][0])


def open_screen(page, noc, path="/fight"):
    page.goto(noc.url + path)
    page.wait_for_selector("body[data-live]")


def settle(page):
    page.wait_for_selector("body:not(.settling, .busy, :has([data-card][aria-busy]))")


@contextmanager
def moving_on(page):
    """Waits until the Loi's screen shows the result of what is done in the block."""
    before = page.locator(".travel").get_attribute("data-ticket")
    yield
    page.wait_for_selector(f'.travel:not([data-ticket="{before}"])')
    settle(page)


def press(scope, text):
    """Clicks the first button, link, tab or panel in view with that text."""
    page = getattr(scope, "page", scope)
    settle(page)
    controls = scope.locator("button:enabled, a, summary, label").filter(
        has_text=text, visible=True
    )
    controls.first.click()
    settle(page)


def open_sheet(page, name):
    """The whole form of a combatant, from its row in the Loi's order of play."""
    row = page.locator("#roster [data-name] .open").filter(has_text=name).first
    settle(page)
    if not row.is_visible():
        page.locator("#roster .band").filter(has_text=name).locator(".unfold").click()
    row.click()
    page.locator('#quick [data-dialog^="/dialogs/combatant"]').click()
    settle(page)


def shown(phone, region):
    """A phone's region, once its tab is open: the others aren't kept up to date."""
    phone.locator(f"#tab-{'story' if region == 'journal' else region}").click()
    return phone.locator(f"#{region}")


def decision(page, who):
    return page.locator(f'.decision[data-who="{who}"]')


def attack(scope, target, within=None):
    """Picks the range, if one is given as it reads, then the target."""
    if within:
        press(scope.locator(".ranges"), within)
    settle(getattr(scope, "page", scope))
    scope.locator(f'[data-target="{target}"]').click()
    settle(getattr(scope, "page", scope))


def other_action(scope, text):
    """Presses an action of the turn, under « Autre » if it isn't in view."""
    if not scope.locator(".action").filter(has_text=text, visible=True).count():
        scope.locator(".rest > summary").click()
    press(scope.locator(".likely"), text)


def real_dice(scope, *faces):
    if not scope.locator(".keypad").is_visible():
        press(scope, "vrais dés")
    for face in faces:
        scope.locator(f'[data-face="{face}"]').click()
    press(scope, "Valider")


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f'dialog [name="{name}"]').fill(str(value))


def drop(page, files):
    """Drops files, given as name and bytes, on the page."""
    settle(page)
    page.evaluate(
        """files => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files)
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [[name, list(data)] for name, data in files.items()],
    )


def combatant(noc, name):
    return next(each for each in noc.view()["combatants"] if each["name"] == name)


def play_to_the_end(page):
    """Plays as a Loi in a hurry would: attack whoever can be hit, with every die. Counts clicks."""
    wishes = [
        ".suggestion button",
        "form > .target:enabled",
        'button:enabled:has-text("Recharger")',
        'button:has-text("Attendre")',
        'button:has-text("Ne pas réagir")',
        ".choice:enabled >> visible=true >> nth=-1",
    ]
    for clicks in range(400):
        if page.locator("[data-id=summary]").count():
            return clicks
        if page.locator("#slips [data-id=end]:not(:visible)").count():
            press(page, "Offre suivante")
            continue
        stage = page.locator("#slips, #stage")
        options = (stage.locator(wish).filter(visible=True).first for wish in wishes)
        with moving_on(page):
            next(option for option in options if option.count()).click()
    raise AssertionError("the fight never ended")
