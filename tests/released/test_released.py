"""What each released format wrote still opens, whole. The folders here are never edited.

Each `expected.json` is what that release read from its own files. Later ones may add keys to it.
"""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from noc_combat import Correct
from noc_combat.files.fights.replaying import replay
from noc_combat.files.reading import read_bytes, read_path
from noc_combat.store import campaigns, fights
from noc_combat.store.database import FILE_NAME
from noc_combat.store.history import History
from noc_combat.table import exports, starting
from noc_combat.table.requests import Autoplay, Travel
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.journal import journal
from noc_combat.views.viewer import LOI
from tests.seated import play
from tests.stored import restore, sql

HERE = Path(__file__).parent
released = pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")))


def with_own_options(fight):
    """Format 1 had these two beside the fight's other keys."""
    return to_jsonable_python(fight) | {"turns": fight.turns, "attack_floor": fight.attack_floor}


def contents(table):
    saved, database = {}, table.database
    groups = [
        [campaigns.load(database, each.id), campaigns.heroes(database, each.id)]
        for each in campaigns.saved_campaigns(database)
    ]
    for each in fights.saved_fights(table.database):
        starting.resume(table, each.id)
        history = table.history
        saved[each.id] = {
            "fight": with_own_options(history.fight),
            "stories": [history.story(number) for number in history.done],
            "picture": fights.picture(table.database, each.id),
        }
        assert journal(history, LOI, Translator())
    library = table.library.items() + table.library.items(deleted=True)
    return to_jsonable_python({"fights": saved, "library": library, "campaigns": groups})


def pack_contents(path):
    pack = read_path(path)
    return {
        "encounter": to_jsonable_python(pack.encounter),
        "picture": pack.backdrop and [pack.backdrop.width, pack.backdrop.height],
        "portraits": pack.party and sorted(pack.party.portraits),
    }


def assert_holds(found, expected, place=""):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value, f"{place}.{key}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            assert_holds(*pair, f"{place}[{index}]")
    else:
        assert found == expected, place


def expected(folder, part):
    return json.loads((folder / "expected.json").read_bytes())[part]


@released
def test_the_database_opens_plays_on_and_undoes_to_the_start(folder, tmp_path):
    shutil.copy(folder / FILE_NAME, tmp_path)
    with closing(Table(tmp_path)) as table:
        assert table.fight.attack
        assert table.seats.taken() == ["Irena"]
        assert table.saved_fight(table.campaign.state.lot.last_fight).phase == "ended"
        assert_holds(contents(table), expected(folder, "data"))
        for each in fights.saved_fights(table.database):
            starting.resume(table, each.id)
            for decision in table.fight.decisions()[:1]:
                play(table, Autoplay(decision.who))
            while table.history.done:
                play(table, Travel("undo"))
            assert table.fight.phase == "preparation"


@released
def test_the_backup_restores(folder, table):
    restore(table, (folder / "backup.nocbackup").read_bytes())
    assert_holds(contents(table), expected(folder, "data"))


@released
def test_its_fights_export_to_files_that_replay_to_the_same_end(folder, table):
    restore(table, (folder / "backup.nocbackup").read_bytes())
    for each in fights.saved_fights(table.database):
        history = History(table.database, each.id)
        if history.fight.phase != "preparation":
            text = exports.fight_file(history, Translator())
            replayed = replay(read_bytes("export.yaml", text.encode())).fight
            # Format 1 told of the Singularités that enemies' 1s grant, and kept no count of them.
            owed = 0 if folder.name == "format-1" else replayed.grants_owed
            assert replace(replayed, grants_owed=owed) == history.fight


@released
def test_the_exported_files_read_the_same(folder):
    played = replay(read_path(folder / "played.yaml")).fight
    assert_holds(with_own_options(played), expected(folder, "played"))
    sheets = read_path(folder / "library.xlsx")
    read = [sheets.encounter.combatants, sheets.weapons]
    assert_holds(to_jsonable_python(read), expected(folder, "workbook"))


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/*.nocpack")), ids=lambda p: p.stem)
def test_the_packs_read_the_same(path):
    assert_holds(pack_contents(path), expected(path.parent, "packs")[path.name])


@pytest.mark.parametrize("restored", [False, True])
def test_the_party_of_format_1_becomes_a_first_campaign(tmp_path, restored):
    folder = HERE / "format-1"
    if not restored:
        shutil.copy(folder / FILE_NAME, tmp_path)
    with closing(Table(tmp_path)) as table:
        if restored:
            restore(table, (folder / "backup.nocbackup").read_bytes())
        saved = (each["fight"] for each in expected(folder, "data")["fights"].values())
        [last] = [each for each in saved if each["phase"] == "ended"]
        heroes = [each for each in last["combatants"].values() if each["side"] == "hero"]
        assert heroes
        for each in heroes:
            living = to_jsonable_python(table.campaign.named(each["name"]).sheet)
            keys = ("wounds", "vecu", "espoir", "singularite", "combat", "weapons", "in_hand")
            assert_holds(living, {key: each[key] for key in keys})
        lot = table.campaign.state.lot
        assert (lot.fiel, lot.menace) == (last["fiel"], last["menace"])

        play(table, Correct("Irena", wounds=7))
        assert table.campaign.named("Irena").sheet.wounds == 7
        play(table, Travel("undo"))
        assert table.campaign.named("Irena").sheet.wounds == table.fight.find("Irena").wounds


def test_format_1_keeps_who_sat_out_and_the_heroes_of_its_library(tmp_path):
    path = shutil.copy(HERE / "format-1" / FILE_NAME, tmp_path)
    sql(
        path,
        """INSERT INTO library (kind, body) VALUES
            ('character', '{"name": "Ada", "side": "hero", "combat": 3}'),
            ('character', '{"name": "Basile", "side": "hero"}');
        UPDATE settings SET value = json_set(value, '$.earlier.Ada', json('{"wounds": 5}'))
            WHERE key = 'last_ended'""",
    )
    with closing(Table(tmp_path)) as table:
        ada, basile = (table.campaign.named(name).sheet for name in ("Ada", "Basile"))
        assert (ada.combat, ada.wounds, basile.wounds) == (3, 5, 0)
