"""Walls in fight files, and Universal VTT maps."""

import json
from base64 import b64encode
from random import Random

import pytest

from noc_combat import Character, Encounter, SetDoor, UseDoor, Wall
from noc_combat.cli.main import main
from noc_combat.engine import limits
from noc_combat.engine.commands import Roll
from noc_combat.files import vtt_maps
from noc_combat.files.fights.replaying import replay
from noc_combat.files.fights.writing import encounter_file, played_file
from noc_combat.files.limits import MAX_FILE_BYTES, MAX_MAP_BYTES
from noc_combat.files.problems import FileError
from tests.files.checks import codes, problems, read, told
from tests.files.drawings import drawing, saved
from tests.plans import building


def xy(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def cellar(**changes):
    """A look-alike of Dungeondraft's export: 6 squares by 4, with its origin at (2, 1)."""
    keys = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 2, "y": 1},
            "map_size": {"x": 6, "y": 4},
            "pixels_per_grid": 20,
        },
        "line_of_sight": [xy((5, 2), (5, 1), (8, 1), (8, 1), (8, 5), (5, 5), (5, 3)), xy((3, 3))],
        "objects_line_of_sight": [xy((3, 4), (3.5, 4))],
        "portals": [
            {"position": {"x": 5, "y": 2.5}, "bounds": xy((5, 2), (5, 3)), "closed": True},
            {"bounds": xy((2, 2), (2, 3)), "closed": False, "freestanding": True},
        ],
        "lights": [],
        "image": b64encode(saved(drawing(), "PNG")).decode(),
    } | changes
    return json.dumps({key: value for key, value in keys.items() if value is not ...}, indent=1)


CELLAR = (
    Wall(((4.5, 1.5), (4.5, 0), (9, 0), (9, 6), (4.5, 6), (4.5, 3))),
    Wall(((1.5, 4.5), (2.25, 4.5))),
    Wall(((4.5, 1.5), (4.5, 3)), "door", "Porte 1"),
    Wall(((0, 1.5), (0, 3)), "door", "Porte 2", open=True),
)


@pytest.mark.parametrize("name", ["a.dd2vtt", "a.UVTT", "a.df2vtt", "a.json", "a.dd2vtt.txt"])
def test_a_map_gives_its_walls_doors_and_picture_in_metres(name):
    reading = read(cellar(), name)
    assert (reading.encounter.walls, reading.warnings) == (CELLAR, [])
    assert (reading.backdrop.width, reading.backdrop.height) == (9, 6)
    assert reading.backdrop.file.media_type == "image/webp"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_is_read_as_an_editor_saves_it(encoding):
    data = cellar(format="1.0").replace("\n", "\r\n").encode(encoding)
    assert read(data, "a.uvtt").encounter.walls == CELLAR


def test_a_map_may_leave_keys_out():
    bare = read(cellar(resolution=..., portals=None, image=..., format=...), "a.uvtt")
    assert (bare.encounter.walls[1].points[0], bare.backdrop) == ((4.5, 6), None)
    sized = read(cellar(resolution={"pixels_per_grid": 40}), "a.uvtt").backdrop
    assert (sized.width, sized.height) == (4.5, 3)


@pytest.mark.parametrize("image", ["bm90IGEgcGljdHVyZQ==", "é", 12])
def test_a_map_whose_picture_is_damaged_keeps_its_walls_and_says_so(image):
    reading = read(cellar(image=image), "a.uvtt")
    assert (reading.encounter.walls, reading.backdrop) == (CELLAR, None)
    assert "sans son image" in told(reading.warnings)[-1]


NO_WALLS = dict.fromkeys(("line_of_sight", "objects_line_of_sight", "portals"), ...)


def test_a_map_without_walls_gives_its_picture_and_says_so():
    reading = read(cellar(**NO_WALLS), "a.uvtt")
    assert reading.backdrop
    assert [each.code for each in reading.warnings] == ["vtt-no-walls"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (cellar()[:400], "abîmée ou incomplète"),
        ("[" * 100_000, "abîmée ou incomplète"),
        (cellar(**NO_WALLS, image=""), "ni mur ni image"),
        (cellar(line_of_sight=[xy((1, 1), (2, "deux"))]), "line_of_sight[0][1].y"),
        (cellar(line_of_sight=[xy((1, 1), (float("nan"), 2))]), "line_of_sight[0][1].x"),
        (cellar(line_of_sight=[xy((1, 1), (10**400, 2))]), "line_of_sight[0][1].x"),
        (cellar(line_of_sight=[xy((1, 1), (99_999, 2))]), "Position"),
        (cellar(portals=[{"closed": True}]), "portals[0].bounds"),
        (cellar(portals=[3]), "portals[0]"),
        (cellar(resolution={"map_size": {"x": 0, "y": 4}}), "resolution"),
        (cellar(line_of_sight=[xy(*((n % 2, n / 9) for n in range(4999)))]), "pas 5"),
        (cellar(portals=[{"bounds": xy((n, 0), (n, 1))} for n in range(201)]), "200 portes"),
    ],
    ids=range(12),
)
def test_a_bad_map_is_refused_with_its_cause(text, said):
    assert said in told(problems(text, "a.dd2vtt"))[0]


def test_a_map_may_weigh_more_than_another_file():
    text = cellar().encode()
    assert read(text.ljust(MAX_FILE_BYTES + 1), "a.uvtt").encounter.walls == CELLAR
    assert "50 Mo" in told(problems(text.ljust(MAX_MAP_BYTES + 1), "a.uvtt"))[0]


def test_a_map_with_any_value_replaced_is_read_or_refused():
    random, refused = Random(0), 0
    for _ in range(300):
        parent = root = json.loads(cellar(image=...))
        while True:
            key = random.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (parent[key] and isinstance(parent[key], dict | list) and random.random() < 0.8):
                break
            parent = parent[key]
        parent[key] = random.choice([None, "", "x", [], {}, [[]], [1], {"x": []}, -1e308, True])
        try:
            limits.check_setting(vtt_maps.read_map("a", json.dumps(root).encode()).encounter)
        except FileError as error:
            refused += all(told(error.problems))
    assert 50 < refused < 300


def test_a_map_serves_beside_a_fight_file_in_every_command(tmp_path, capsys):
    (plan := tmp_path / "cave.dd2vtt").write_text(cellar())
    (fight := tmp_path / "f.yaml").write_text("""
        combatants:
          - {name: A, side: hero, action: 3, weapons: [Revolver], position: [2, 1.5]}
          - {name: B, side: enemy, position: [5, 1.5]}
        script: [{who: A, do: door, door: Porte 1}]""")

    def run(command, *more):
        status = main([command, str(plan), str(fight), *more, "--square", "1", "--json"])
        report = json.loads(capsys.readouterr().out)
        assert status == 0, report
        return report

    door = {"points": [[3, 1], [3, 2]], "kind": "door", "name": "Porte 1", "open": False}
    assert run("check")["walls"][2] == door
    assert run("play")["combatants"]["A"]["actions_left"] == 1
    assert run("odds", "A", "B")["rows"]
    assert run("simulate", "--runs", "5", "--jobs", "1")["runs"] == 5


@pytest.mark.parametrize("language", ["fr", "en"])
def test_walls_and_doors_are_exported_and_replayed(language):
    walls = (*CELLAR, Wall(((0.1, 0.2), (1 / 3, 7)), "window", "Comptoir"))
    people = [Character("A", "hero", position=(3, 2), action=1)]
    commands = [Roll("A"), UseDoor("A", "Porte 1"), SetDoor("Porte 2", False)]
    reading = read(played_file(Encounter(walls=walls, combatants=people), commands, language))
    assert reading.encounter.walls == walls
    assert [each.open for each in replay(reading).fight.walls[2:4]] == [True, False]


def test_the_largest_plan_is_exported_and_read_back():
    walls = building(Random(1), 32, 32)
    text = encounter_file(Encounter(walls=walls, combatants=[Character("A", "hero")]))
    assert read(text).encounter.walls == walls


@pytest.mark.parametrize(
    ("walls", "code"),
    [
        ("[{points: [[1, 1]]}]", "refusal-wall_needs_points"),
        ("[{points: [[1, 1], [1, 1]]}]", "refusal-wall_needs_points"),
        ("[{kind: wall}]", "missing"),
        ("[{points: [[1, 1], [2, 2]], type: haie}]", "unknown-word"),
        ("[{points: [[1, 1], [2, 2]], type: porte}]", "refusal-door_needs_name"),
        ("[{points: [[1, 1], [2, 2]], ouverte: oui}]", "refusal-only_doors_open"),
        ("[&d {points: [[1, 1], [2, 2]], kind: door, name: X}, *d]", "refusal-door_twice"),
    ],
)
def test_a_bad_wall_is_refused(walls, code):
    assert codes(f"murs: {walls}\ncombattants: [{{nom: A, camp: héros}}]") == [code]
