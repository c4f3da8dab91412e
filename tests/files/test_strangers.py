"""A file of the wrong kind is told what it is."""

import io
import json
import zipfile

import pytest

from noc_combat.files.limits import MAX_FILE_BYTES
from tests.files.actors import actor
from tests.files.checks import cast, codes
from tests.files.drawings import photo
from tests.stored import RELEASED

JOURNAL = "# Le quai\n\n## Round 1\n\n- Irena attaque Garde : 3 dés.\n  - Dés : 8, 2\n"
NEDB = "".join(json.dumps({"_id": name} | actor(name=name)) + "\n" for name in "AB")


def zipped(name, content=""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


STRANGERS = [
    ("quai.md", JOURNAL, "is-journal"),
    ("quai.txt", JOURNAL, "is-journal"),
    ("quai.yaml", JOURNAL, "is-journal"),
    ("actors.db", NEDB, "is-nedb"),
    ("actors.json", NEDB, "is-nedb"),
    ("plan.yaml", photo(), "is-picture"),
    ("plan.heic", b"\0\0\0\x18ftypheic", "is-picture"),
    ("noc", (RELEASED / "backup.nocbackup").read_bytes(), "is-backup"),
    ("fiche.pdf", b"%PDF-1.7", "is-pdf"),
    ("pnj.xlsx", "Mes Rouages : trois gardes : un chien\nà finir", "is-text"),
    ("pnj.xls", "<html><td>Nom, Camp, Combat</td>", "is-markup"),
    ("pnj.docx", zipped("word/document.xml"), "is-document"),
    ("pnj.odt", zipped("mimetype", "application/vnd.oasis.opendocument.text"), "is-document"),
    ("pnj.numbers", zipped("Index/Document.iwa"), "other-workbook"),
    ("pnj.zip", zipped("a.csv"), "is-archive"),
    ("idées.txt", "Acte 1 : le quai : la nuit\n\tpuis la fuite", "not-text"),
]


@pytest.mark.parametrize(("name", "contents", "code"), STRANGERS, ids=[s[0] for s in STRANGERS])
def test_it_is_told_what_it_is(name, contents, code):
    assert codes(contents, name) == [code]


def test_its_kind_matters_more_than_its_size():
    assert codes(photo().ljust(MAX_FILE_BYTES + 1)) == ["is-picture"]


@pytest.mark.parametrize("name", ["f.txt", "f.md", "f.xlsx", "f"])
def test_a_fight_under_any_name_is_read_and_keeps_its_own_advice(name):
    fight = "# Le quai\n\ncombattants:\n- {nom: A, camp: héros}"
    assert len(cast(fight, name)) == 1
    assert codes(fight[:-1], name) == ["syntax-unclosed"]
