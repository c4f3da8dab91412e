"""Firefox and WebKit, through Selenium: Playwright only drives its own builds of them."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.recorded import wait_until

TOOLS = Path(__file__).parents[2] / "build" / "tools" / "bin"
"""Where `.ci/run` puts geckodriver, which Debian lacks."""
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; }"
"""Or else the window can't be as narrow as a phone."""


class Missing(Exception):
    pass


def program(*names):
    path = os.pathsep.join([os.environ["PATH"], str(TOOLS)])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    raise Missing(f"{names[0]} was not found: .ci/run says how to install it")


@contextmanager
def firefox(width, height):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True  # A window can't be as narrow as a phone, but its viewport can.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport=viewport
        )
        yield driver


@contextmanager
def webkit(width, height):
    """Safari's engine, as GTK has it. It has no headless mode, so it gets a screen of its own."""
    server = [
        program("dbus-run-session"),
        program("WebKitWebDriver"),
        f"--port={(port := free_port())}",
    ]
    xvfb, xdotool = program("Xvfb"), program("xdotool")
    options = webdriver.WebKitGTKOptions()
    installed = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), reverse=True)
    options.binary_location = program("MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    with ExitStack() as stack:
        screen = stack.enter_context(
            _running([xvfb, "-displayfd", "1", "-screen", "0", "2000x1200x24"], os.environ)
        )
        settings = Path(stack.enter_context(TemporaryDirectory()))
        (settings / "gtk-3.0").mkdir()
        (settings / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
        desktop = os.environ | {
            "XDG_CONFIG_HOME": str(settings),
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        stack.enter_context(_running(server, desktop))
        wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKitWebDriver listens")
        remote = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        driver = stack.enter_context(webdriver.Remote(remote, options=options))
        # Selenium's own resizing waits for a window manager.
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        window = ["search", "--sync", "--onlyvisible", "--class", "MiniBrowser"]
        size = ["windowsize", str(width), str(height + toolbar)]
        subprocess.run([xdotool, *window, *size], env=desktop, check=True, timeout=60)
        wait_until(lambda: driver.execute_script("return innerWidth") == width, "it is resized")
        # Its own screenshots sometimes never come.
        grab = partial(
            ImageGrab.grab, (0, toolbar, width, toolbar + height), xdisplay=desktop["DISPLAY"]
        )
        driver.save_screenshot = lambda path: grab().save(path)
        yield driver


@contextmanager
def _running(command, environment):
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
