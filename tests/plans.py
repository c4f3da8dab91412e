"""Floor plans for the tests and the benchmarks."""

from itertools import product

from noc_combat.engine.walls import Wall

ROOM = 4


def scattered(random, count, draw, size):
    """Chains that cross, overlap and meet anyhow. `draw` picks a coordinate between two bounds."""
    walls = []
    while len(walls) < count:
        points = [(draw(0, size), draw(0, size))]
        for _ in range(random.randint(1, 3)):
            points.append((points[-1][0] + draw(-4, 4), points[-1][1] + draw(-4, 4)))
        kind = random.choice(("wall", "wall", "window", "door"))
        door = (f"Porte {len(walls)}", random.random() < 0.4) if kind == "door" else ()
        if len(set(points)) > 1:
            walls.append(Wall(tuple(points), kind, *door))
    return tuple(walls)


def building(random, columns, rows, shut=0.7, most_doors=200):
    """Square rooms from (0, 0), within a blind wall. Each can be reached, through doors or gaps."""
    width, height = columns * ROOM, rows * ROOM
    walls = [Wall(((0, 0), (width, 0), (width, height), (0, height), (0, 0)))]
    doors = 0
    for column, row in product(range(columns), range(rows)):
        sides = [(0, 1)] * (column > 0) + [(1, 0)] * (row > 0)
        way_in = random.choice(sides) if sides else None
        for dx, dy in sides:
            start = random.choice((0.5, 1.5, 2.5))
            a, b, c, d = (
                (column * ROOM + dx * step, row * ROOM + dy * step)
                for step in (0, start, start + 1, ROOM)
            )
            walls += [Wall((a, b)), Wall((c, d))]
            if (dx, dy) != way_in and random.random() < 0.6:
                walls.append(Wall((b, c), random.choice(("wall", "window"))))
            elif doors < most_doors and random.random() < 0.7:
                doors += 1
                walls.append(Wall((b, c), "door", f"Porte {doors}", random.random() >= shut))
    return tuple(walls)


def spot_in(random, columns, rows):
    """Within a room of a `building`."""
    return tuple(random.randrange(n) * ROOM + random.randint(2, 14) / 4 for n in (columns, rows))


def pillars(side):
    """A hall of them, where each corner sees very many others."""
    square = ((0, 0), (0.4, 0), (0.4, 0.4), (0, 0.4), (0, 0))
    return tuple(
        Wall(tuple((3 * column + x, 3 * row + y) for x, y in square))
        for column, row in product(range(side), repeat=2)
    )


def obstacles(walls, windows=True):
    """For shapely: what stops a move, or without `windows`, an attack."""
    from shapely import MultiLineString

    kept = (each for each in walls if not each.open and (windows or each.kind != "window"))
    return MultiLineString([each.points for each in kept])
