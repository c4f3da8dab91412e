"""Real Chromium. Where it is missing these tests skip, unless NOC_REQUIRE_BROWSER is set."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    """For no longer than a module: Playwright keeps the thread's event loop while it runs."""
    path = os.environ.get("NOC_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("NOC_REQUIRE_BROWSER") else pytest.skip
        give_up("Chromium was not found: install it, or name it in NOC_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def device(browser):
    """Opens a page on a device of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def watch(page):
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))

    def open_device(url, phone=False, locale="fr-FR", tablet=None):
        width, height = tablet or ((360, 640) if phone else (1366, 768))
        context = browser.new_context(
            locale=locale,
            viewport={"width": width, "height": height},
            has_touch=phone or bool(tablet),
            is_mobile=phone,
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("page", watch)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def loi(device, noc):
    return device(noc.link)


@pytest.fixture
def phone(device, noc):
    """Scans the invitation, and picks that hero."""

    def join(hero):
        page = device(f"{noc.url}/join/{noc.invitation}", phone=True)
        page.get_by_role("button", name=hero, exact=True).tap()
        page.wait_for_selector("body[data-live]")
        return page

    return join
