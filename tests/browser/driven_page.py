"""What a user does with a page, for Selenium."""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

_CHANGING = (
    StaleElementReferenceException,
    ElementClickInterceptedException,
    ElementNotInteractableException,
)
_WATCH = """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
"""
_FIND = """
  const [selector, text] = arguments;
  const plain = (words) => words.replace(/\\s+/g, " ");
  return [...document.querySelectorAll(selector)].find((each) =>
    each.checkVisibility({ visibilityProperty: true }) && plain(each.textContent).includes(text));
"""
_PIXEL = """
  const toScreen = document.querySelector(".plan").getScreenCTM();
  const { x, y } = new DOMPoint(...arguments).matrixTransform(toScreen);
  return [Math.round(x), Math.round(y)];
"""
_TOO_WIDE = """
  return [document.documentElement, ...document.querySelectorAll("#stage, #roster, .card")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => `too wide: ${each.id || each.className || each.tagName}`);
"""


class DrivenPage:
    def __init__(self, driver, url):
        self.driver = driver
        driver.get(url)

    def until(self, holds, what):
        deadline, cause = time.monotonic() + 30, None
        while time.monotonic() < deadline:
            try:
                if found := holds():
                    return found
            except _CHANGING as error:
                cause = error.msg
            time.sleep(0.05)
        shown = self.driver.execute_script("return document.body.innerText")
        raise AssertionError(f"waited in vain for {what} ({cause}), in: {shown!r}")

    def see(self, selector, text=""):
        """The first one in view with that text, once there is one."""
        return self.until(
            lambda: self.driver.execute_script(_FIND, selector, text), f"{selector} {text}"
        )

    def watch(self):
        """Waits for the live connection, and notes the scripts' errors from then on."""
        self.see("body[data-live]")
        self.driver.execute_script(_WATCH)

    def faults(self):
        return self.driver.execute_script("return faults") + self.driver.execute_script(_TOO_WIDE)

    def press(self, text, selector="button:enabled, a, summary, label"):
        self._settle()
        self.until(lambda: self.see(selector, text).click() or True, f"{text} to be pressed")

    def type(self, selector, text):
        self.see(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    def drag(self, origin, destination):
        """On the map, in metres."""
        self._settle()
        self.see(".plan[viewBox]")
        start, end = (self.driver.execute_script(_PIXEL, *spot) for spot in (origin, destination))
        middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        chain = ActionChains(self.driver, duration=50)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*start).pointer_down()
        mouse.move_to_location(*middle).move_to_location(*end).pointer_up()
        chain.perform()

    def _settle(self):
        self.see("body:not(.settling, .busy, .shielded)")
