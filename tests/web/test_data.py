"""Backups, bins and a failing disk, as the Loi meets them."""

import errno
import re
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from random import Random
from threading import Event

import pytest

from noc_combat import Correct, Direct
from noc_combat.store import backup, fights
from noc_combat.store.database import FILE_NAME
from noc_combat.table import starting
from noc_combat.table.table import Table
from tests.seated import enemy, hero, open_fight, play
from tests.serving import SeededNoc
from tests.stored import RELEASED, flipped, restore

MEGABYTE = 1_000_000
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows protects open files")


def upload(client, data, path="/restore"):
    return client.post(path, files={"files": ("noc", data)})


def code(response):
    return response.json()["error"]["code"]


def raise_menace(client, menace=5):
    body = {"command": {"do": "correct_table", "menace": menace}}
    return client.post("/api/v1/commands", json=body)


def heavy_fight(table, **setting):
    open_fight(table, hero("A"), enemy("B"), **setting)
    picture = Random(1).randbytes(3 * MEGABYTE)
    fights.set_picture(table.database, table.history.id, "image/png", picture, (9, 9))
    return table.history.id


def test_a_downloaded_backup_is_restored_unless_it_is_damaged(table, loi):
    heavy_fight(table, name="Gardé")
    data = loi.get("/backup").content
    open_fight(table, hero("C"), enemy("D"), name="Après")
    assert code(upload(loi, flipped(data, len(data) * 4))) == "backup_damaged"
    assert code(loi.post("/restore")) == "no_file"
    assert table.fight.name == "Après"
    assert upload(loi, data).is_success
    assert table.fight.name == "Gardé"
    assert not list(table.database.path.parent.glob("*unfinished*"))


def test_a_restore_has_no_size_limit(noc, tmp_path):
    with (tmp_path / "large").open("w+b") as file:
        file.truncate(501 * MEGABYTE)
        assert code(upload(noc.loi, file)) == "not_a_backup"


@pytest.mark.parametrize(
    ("step", "restoring", "status"),
    [("write", False, 204), ("unpack", True, 204), ("write", True, 409)],
)
def test_the_table_answers_during_a_backup_or_a_restore(
    table, loi, monkeypatch, step, restoring, status
):
    """A command is refused only when it would miss the copy that a restore keeps."""
    open_fight(table, hero("A"), enemy("B"))
    data, real = loi.get("/backup").content, getattr(backup, step)
    begun, answered = Event(), Event()

    def slow(*arguments):
        begun.set()
        assert answered.wait(60)
        return real(*arguments)

    monkeypatch.setattr(backup, step, slow)
    with ThreadPoolExecutor() as pool:
        work = pool.submit(upload, loi, data) if restoring else pool.submit(loi.get, "/backup")
        assert begun.wait(60)
        statuses = loi.get("/api/v1/fight").status_code, raise_menace(loi).status_code
        answered.set()
    assert statuses == (200, status)
    assert work.result().is_success
    assert raise_menace(loi, 6).is_success


def test_the_kept_backups_are_offered_with_their_dates(table, loi):
    open_fight(table, hero("A"), enemy("B"), name="Gardé")
    table.archive.keep(table.database, "automatic", datetime(2021, 3, 9, 21, 30))
    by_the_first_release = table.database.path.with_name("noc-20200102-030405+.nocbackup")
    shutil.copy(RELEASED / "backup.nocbackup", by_the_first_release)
    dialog = loi.get("/dialogs/restore").text
    assert re.findall(r"<b>(.*)</b> <small>(.*) ·", dialog) == [
        ("09/03/2021 21:30:00", "automatique"),
        ("02/01/2020 03:04:05", "avant une restauration"),
    ]
    names = []
    for copy in re.findall(r'name="copy" value="(.*?)"', dialog):
        loi.post("/restore/kept", data={"copy": copy}).raise_for_status()
        names.append(table.fight.name)
    assert names == ["Gardé", "L'embuscade du quai"]
    assert loi.get("/dialogs/restore").text.count("avant une restauration") == 3
    assert code(loi.post("/restore/kept", data={"copy": f"../{FILE_NAME}"})) == "copy_gone"


def test_a_running_table_backs_itself_up(tmp_path):
    eager = "from noc_combat.store import archive; archive.LOOK_EVERY_SECONDS = 0.05"
    with SeededNoc(tmp_path, patch=eager) as noc:
        noc.loi.post("/fights/example")
        for _ in range(600):
            if 'name="copy"' in (dialog := noc.loi.get("/dialogs/restore").text):
                break
            time.sleep(0.1)
        assert "automatique ·" in dialog


@pytest.mark.parametrize("released", [False, True])
def test_emptying_the_bin_gives_the_room_back(tmp_path, released):
    if released:
        shutil.copy(RELEASED / FILE_NAME, tmp_path)
    with closing(Table(tmp_path)) as table:
        for _ in range(2):
            table.set_deleted(last := heavy_fight(table), True)
        starting.resume(table, kept := heavy_fight(table, name="Gardé"))
    with SeededNoc(tmp_path) as noc:
        assert "Les 2 combats" in noc.loi.get("/dialogs/bin/fights").text
        assert noc.loi.post("/bin/fights/empty").json()["say"] == "La corbeille est vide."
        assert (tmp_path / FILE_NAME).stat().st_size < 3.5 * MEGABYTE
        assert noc.loi.post(f"/fights/{last}/resume").status_code == 404
        assert noc.loi.post(f"/fights/{kept}/resume").is_success
        assert noc.view()["name"] == "Gardé"


def test_an_erased_fight_leaves_the_heroes_what_it_did_to_them(table, loi):
    open_fight(table, hero("A"), enemy("B"))
    play(table, Correct("A", wounds=2), Direct("end"))
    table.set_deleted(table.history.id, True)
    loi.post("/bin/fights/empty").raise_for_status()
    assert "2/10" in loi.get("/").text
    open_fight(table, hero("A"), enemy("B"))
    assert table.fight.find("A").wounds == 2


def test_a_fight_resumed_from_an_outdated_page_leaves_the_bin(table, loi):
    table.set_deleted(binned := heavy_fight(table), True)
    loi.post(f"/fights/{binned}/resume").raise_for_status()
    loi.post("/bin/fights/empty").raise_for_status()
    assert [(each.id, each.deleted) for each in fights.saved_fights(table.database)] == [(1, False)]


def test_the_librarys_bin_is_emptied(table, loi):
    items, path = table.library.items(), table.database.path
    size = path.stat().st_size
    table.library.save_all([(hero("Irena", notes="x" * 9000), "replace")] * 30)
    assert "Les 29 éléments" in loi.get("/dialogs/bin/library").text
    loi.post("/bin/library/empty").raise_for_status()
    assert (len(table.library.items()), table.library.items(deleted=True)) == (len(items) + 1, [])
    assert path.stat().st_size < size + 30_000


def replace_file(path):
    shutil.copy(RELEASED / FILE_NAME, path.with_name("new")).replace(path)


@posix
@pytest.mark.parametrize(
    "mishap",
    [lambda path: shutil.rmtree(path.parent), lambda path: path.unlink(), replace_file],
    ids=["folder deleted", "file deleted", "file replaced"],
)
def test_with_its_file_gone_the_table_refuses_and_can_be_rescued(table, loi, tmp_path, mishap):
    heavy_fight(table, name="Ce soir")
    mishap(table.database.path)
    for refused in (raise_menace(loi), loi.post("/library/1/delete"), loi.post("/invitation")):
        assert (refused.status_code, code(refused)) == (507, "data_gone")
    assert "Ne fermez pas noc" in loi.get("/").text
    rescued = loi.get("/backup").raise_for_status().content
    table.close()
    with closing(Table(table.database.path.parent)) as relaunched:
        restore(relaunched, rescued)
        assert (relaunched.fight.name, relaunched.fight.menace) == ("Ce soir", 0)


@posix
def test_a_folder_that_is_put_back_is_used_again(table, loi, tmp_path):
    open_fight(table, hero("A"), enemy("B"))
    moved = table.database.path.parent.rename(tmp_path / "moved")
    assert code(raise_menace(loi)) == "data_gone"
    moved.rename(table.database.path.parent)
    assert raise_menace(loi).is_success


@posix
@pytest.mark.parametrize("source", ["earlier copy", "other table", "nothing"])
def test_a_file_copied_over_the_tables_is_left_as_it_is(noc, source):
    path = noc.folder / FILE_NAME
    noc.open_fight([{"name": "A", "side": "hero"}])
    others = {"other table": (RELEASED / FILE_NAME).read_bytes(), "nothing": b""}
    data = others.get(source, path.read_bytes())
    raise_menace(noc.loi, 1).raise_for_status()
    path.write_bytes(data)
    assert code(raise_menace(noc.loi)) in ("data_overwritten", "data_damaged")
    assert not noc.kill()
    assert path.read_bytes() == data


@pytest.mark.parametrize("path", ["/restore", "/import", "/picture"])
@pytest.mark.parametrize("usable_folder", [True, False])
def test_an_upload_on_a_full_disk_is_refused(loi, monkeypatch, path, usable_folder):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def none_usable():
        raise FileNotFoundError(errno.ENOENT, "No usable temporary directory found")

    if usable_folder:
        monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", full)
    else:
        monkeypatch.setattr(tempfile, "gettempdir", none_usable)
    response = upload(loi, bytes(2 * MEGABYTE), path)
    assert response.status_code == 507
    assert "plein" in response.json()["error"]["message"]


def test_the_restore_dialog_tells_its_backups_apart_and_all_that_they_replace(table, loi):
    for second in (5, 40, 40):
        table.archive.keep(table.database, "restore", datetime(2025, 3, 1, 20, 15, second))
    page = loi.get("/dialogs/restore").text
    assert re.findall(r"<b>01/03/2025 (.*?)</b>", page) == ["20:15:40 (2)", "20:15:40", "20:15:05"]
    assert all(each in page for each in ("campagnes", "héros", "règles", "combats", "bibliothèque"))
