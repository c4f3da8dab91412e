"""A double click: a second one, and one that fails. `tests/smoke` tries the built app."""

import gc
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from noc_combat.cli import desktop, running, serve, window
from noc_combat.cli.main import run
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from tests.recorded import Recorder
from tests.serving import Noc

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's programs")
APP = (sys.executable, "-c", "import sys, noc_combat.cli.desktop as app; sys.exit(app.main())")


@pytest.fixture(autouse=True)
def collector_untouched(monkeypatch):
    """The command tunes it for a process of its own."""
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *_: None)


@pytest.fixture
def browser(tmp_path):
    return Recorder(tmp_path)


@pytest.fixture
def launch(tmp_path, browser):
    """The app, on a desktop that has only the programs in `tmp_path`."""

    def start(*words, language="fr_FR"):
        desk = {"PATH": str(tmp_path), "BROWSER": str(browser.path), "TMPDIR": str(tmp_path)}
        return subprocess.Popen(
            [*APP, *words],
            env=os.environ | desk | {"LANGUAGE": language},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    return start


@pytest.fixture
def damaged(tmp_path):
    (folder := tmp_path / "<é> & co").mkdir()
    (folder / "noc.sqlite3").write_text("not a database" * 20)
    return folder


def test_a_second_launch_opens_the_table_that_is_running(noc, launch, browser):
    assert launch("--data", noc.folder).wait(60) == 0
    assert browser.lines == [noc.link]
    assert (noc.folder / "noc.running").stat().st_mode & 0o077 == 0


def test_two_launches_at_once_after_a_crash_open_one_table(tmp_path, launch, browser):
    with Noc(tmp_path / "data") as crashed:
        crashed.kill()
    both = [launch("--data", crashed.folder, "--port", "0") for _ in range(2)]
    try:
        first, second = browser.wait_for(2)
        assert first == second != crashed.link
    finally:
        for process in both:
            process.terminate()
            process.wait(60)
    assert not (crashed.folder / "noc.running").exists()


def test_a_launch_that_asks_for_another_port_is_refused(noc, launch, browser, tmp_path):
    zenity = Recorder(tmp_path, "zenity")
    assert launch("--data", noc.folder, "--port", str(noc.port)).wait(60) == 1
    assert "Une autre table" in zenity.lines[0]
    assert not browser.lines


def test_data_that_is_held_by_something_else_is_refused_in_the_end(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(running, "_PATIENCE_SECONDS", 0)
    with closing(Table(tmp_path)):
        (tmp_path / "noc.running").write_text("99999 garbled")
        assert run(["--data", str(tmp_path)], Translator()) == 1
    assert "Une autre table" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("language", "title"),
    [("fr_CA", "n’a pas pu ouvrir"), ("en_GB:fr", "could not open"), ("de", "n’a pas pu ouvrir")],
)
def test_a_failure_is_explained_in_the_systems_language(launch, damaged, tmp_path, language, title):
    zenity = Recorder(tmp_path, "zenity")
    assert launch("--data", damaged, language=language).wait(60) == 1
    (said,) = zenity.lines
    assert title in said
    assert str(damaged) in said


def test_without_a_dialog_the_browser_explains(launch, damaged, browser):
    assert launch("--data", damaged).wait(60) == 1
    page = Path(url2pathname(urlsplit(browser.lines[0]).path)).read_text(encoding="utf-8")
    assert "&lt;é&gt; &amp; co/noc.sqlite3 est abîmé" in page


@pytest.mark.parametrize("words", [["--no-browser", "--data"], ["check"]])
def test_a_script_is_never_held_up_by_a_window(launch, damaged, browser, words):
    assert launch(*words, damaged).wait(60) == 1
    assert not browser.lines


def test_an_unforeseen_error_is_explained_too(monkeypatch):
    shown = []
    monkeypatch.setattr(window, "explain", lambda *said: shown.append(said))
    monkeypatch.setattr(serve, "run", lambda *_: __import__("quarantined"))
    assert desktop.launch(["--lang", "en"]) == 1
    assert "No module named 'quarantined'" in shown[0][1]


def test_the_link_is_shown_if_no_browser_opens(monkeypatch):
    shown = []
    monkeypatch.setattr(running, "explain", lambda *said: shown.append(said))
    monkeypatch.setattr(running.webbrowser, "open", lambda _: False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    running.browse("http://127.0.0.1:8420/loi/x", Translator())
    assert shown[0][1].endswith("\nhttp://127.0.0.1:8420/loi/x")
