"""Whatever goes wrong with the data, the message is clear and what was stored stays."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from noc_combat import Act, Correct, Encounter, Refusal
from noc_combat.store.backup import backup
from noc_combat.store.database import FILE_NAME, FORMAT
from noc_combat.store.fights import saved_fights
from noc_combat.table.table import Table
from tests.seated import enemy, hero, open_fight, play


def saved_table(folder):
    with closing(Table(folder)) as table:
        open_fight(table, hero("A"), enemy("B"))
    return folder / FILE_NAME


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(statement)


def refusal_of(folder, before=""):
    """What `noc` says as it gives up on that folder."""
    program = f"import sys\nfrom noc_combat.cli import main, serve\n{before}\nsys.exit(main.main())"
    arguments = ["--data", folder, "--no-browser", "--port", "0"]
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program, *arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert "Traceback" not in run.stderr
    assert str(folder) in run.stderr
    return run.stderr


SPOILERS = {
    "plus récente": lambda path: sql(path, f"PRAGMA user_version = {FORMAT + 1}"),
    "ne vient pas de noc": lambda path: sql(path, "PRAGMA application_id = 7"),
    "est abîmé": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "abîmé": lambda path: path.write_bytes(b"Liste de courses\n" * 500),
    "pas été modifié": lambda path: path.write_bytes(
        (data := path.read_bytes())[:8192] + b"\xff" * 8192 + data[16384:]
    ),
}


@pytest.mark.parametrize("said", SPOILERS)
def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path, said):
    path = saved_table(tmp_path)
    SPOILERS[said](path)
    spoilt = path.read_bytes()
    assert said in refusal_of(tmp_path)
    assert path.read_bytes() == spoilt


def test_one_damaged_fight_leaves_the_others_playable(tmp_path):
    sql(saved_table(tmp_path), "UPDATE log SET patch = '{oops' WHERE number = 2")
    with closing(Table(tmp_path)) as table:
        with pytest.raises(Refusal, match="data_damaged"):
            table.resume(1)
        open_fight(table, hero("A"), enemy("B"))
        assert len(saved_fights(table.database)) == 2


def test_a_second_table_on_the_same_data_is_refused(noc):
    assert "Une autre table" in refusal_of(noc.folder)
    noc.open_fight([{"name": "A", "side": "hero"}])
    assert noc.view()["combatants"][0]["name"] == "A"


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
@pytest.mark.parametrize("existing", [True, False])
def test_a_read_only_folder_is_named(existing):
    # Root may write anywhere, so the program becomes somebody else once it is loaded.
    demote = (
        "import os; from noc_combat.text.translator import Translator as T; T()('untitled');"
        "T()('refusal-data_read_only', path=''); os.geteuid() or os.seteuid(65534)"
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if existing:
            saved_table(folder).chmod(0o444)
        stored = {path: path.read_bytes() for path in folder.iterdir()}
        folder.chmod(0o555)
        assert "Impossible d’écrire" in refusal_of(folder, demote)
        assert {path: path.read_bytes() for path in folder.iterdir()} == stored


def test_a_full_disk_refuses_the_command_and_loses_nothing(tmp_path):
    with closing(Table(tmp_path)) as table:
        open_fight(table, hero("A"), enemy("B"))
        database, before = table.database, table.fight
        database.rows(f"PRAGMA max_page_count = {database.value('PRAGMA page_count')}")
        with pytest.raises(Refusal, match="disk_full"):
            play(table, Correct("A", notes="x" * 9000))
        with pytest.raises(Refusal, match="disk_full"):
            table.start(Encounter(combatants=[hero("C", notes="x" * 9000)]))
        assert (table.fight, len(saved_fights(database))) == (before, 1)
        database.rows("PRAGMA max_page_count = 100000")
        play(table, Act("A", "wait"))
    with closing(Table(tmp_path)) as table:
        assert (table.fight.active, table.fight.find("A").notes) == ("B", "")


def test_a_backup_restores_everything_but_the_keys(table, tmp_path):
    open_fight(table, hero("A"), enemy("B"), name="Gardé")
    table.library.save(hero("Irena"))
    token = table.seats.take(table.fight, "A")
    data = backup(table.database)
    assert table.seats.secret.encode() not in data
    assert token.encode() not in data
    with closing(Table(tmp_path / "other")) as other:
        open_fight(other, hero("C"), enemy("D"), name="Remplacé")
        secret = other.seats.secret
        kept = other.restore(data)
        assert (other.fight, other.library.items()) == (table.fight, table.library.items())
        assert other.seats.identify(secret).is_loi
        play(other, Act("A", "wait"))
        other.restore(kept.read_bytes())
        assert other.fight.name == "Remplacé"


def test_a_bad_backup_changes_nothing(table, tmp_path):
    open_fight(table, hero("A"), enemy("B"))
    before, good, path = table.fight, backup(table.database), tmp_path / "copy"
    bad = dict.fromkeys([b"", b"\n", b"nom,camp", good[:80], good[:5000]], "not_a_backup")
    for statement, code in {
        "PRAGMA user_version = 99": "backup_too_new",
        "UPDATE log SET story = '[]'": "not_a_backup",
        "DROP TABLE pictures": "not_a_backup",
        "ALTER TABLE pictures ADD COLUMN x; INSERT INTO pictures VALUES (1,'','',1,1,'',1)": (
            "not_a_backup"
        ),
    }.items():
        path.write_bytes(good)
        sql(path, statement)
        bad[path.read_bytes()] = code
    for data, code in bad.items():
        with pytest.raises(Refusal, match=code):
            table.restore(data)
    assert table.fight == before
