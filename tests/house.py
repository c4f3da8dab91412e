"""A corridor and two rooms, for tests of what the party sees.

 (0, 0) +----------+----------+----------+ (30, 0)
        |          |          |          |
        | corridor  Porte      Cave      |
        |          |   office |   cellar |
(0, 10) +----------+----------+----------+
"""

from noc_combat import Veil, Wall, stock_weapon
from tests.seated import enemy, hero

REVOLVER = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}
OFFICE = Veil(10, 0, 10, 10)
BEYOND = Veil(10, 0, 20, 10)
"""Over both rooms."""


def partition(x, door, is_open=False):
    return (
        Wall(((x, 0), (x, 4))),
        Wall(((x, 4), (x, 6)), "door", door, is_open),
        Wall(((x, 6), (x, 10))),
    )


def house(*, front_open=False):
    outside = Wall(((0, 0), (30, 0), (30, 10), (0, 10), (0, 0)))
    return (outside, *partition(10, "Porte", front_open), *partition(20, "Cave"))


def irena(position=(5, 5), **sheet):
    return hero("Irena", position=position, **{"instinct": 5, "combat": 3} | REVOLVER | sheet)


def rouage(name, position, **sheet):
    return enemy(name, position=position, **REVOLVER | sheet)
