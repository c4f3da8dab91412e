"""What a user does on the map. Spots are in metres."""

from tests.browser.gestures import settle


def pixel(page, x, y):
    page.wait_for_selector(".plan[viewBox]")
    return page.evaluate(
        """([x, y]) => {
          const toScreen = document.querySelector(".plan").getScreenCTM();
          const point = new DOMPoint(x, y).matrixTransform(toScreen);
          return [point.x, point.y];
        }""",
        [x, y],
    )


def carry(page, origin, destination):
    """A drag that isn't released yet."""
    page.mouse.move(*pixel(page, *origin))
    page.mouse.down()
    page.mouse.move(*pixel(page, *destination), steps=4)


def drag(page, origin, destination):
    carry(page, origin, destination)
    page.mouse.up()


def touch(page, *moments):
    """Each moment lists where the fingers are, in pixels. They are lifted after the last."""
    session = page.context.new_cdp_session(page)
    for rank, fingers in enumerate((*moments, [])):
        kind = "touchStart" if rank == 0 else "touchMove" if fingers else "touchEnd"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.detach()


def token(page, name):
    return page.locator(f'[data-token="{name}"]')


def prompt(page):
    """The map's, once the table has answered."""
    return page.locator("#map .prompt:not([aria-busy])")


def accept(page, text):
    """Presses the prompt's first button with that text."""
    settle(page)
    prompt(page).locator("button").filter(has_text=text).first.click()
    settle(page)
