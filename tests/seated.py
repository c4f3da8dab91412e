"""Short ways to set up a table and play on it, as the Loi."""

from noc_combat import Character, Direct, Encounter, Roll
from noc_combat.engine.commands import Answer
from noc_combat.table import starting
from noc_combat.table.requests import Autoplay, Order, Request
from noc_combat.views.fight import revision_ticket
from noc_combat.views.viewer import LOI


def request(table, command, **more):
    history = table.history
    answers = isinstance(command, Answer | Autoplay | Order)
    ticket = history.ticket(command.who) if answers else revision_ticket(history)
    return Request(command, ticket=ticket, **more)


def play(table, *commands):
    for command in commands:
        table.submit(LOI, request(table, command))


def open_fight(table, *characters, **setting):
    """Starts round 1, with initiative from Instinct alone."""
    starting.from_file(table, Encounter(combatants=list(characters), **setting))
    if table.fight.phase == "preparation":
        play(table, Direct("begin"))
    while table.fight.phase == "initiative":
        play(table, Roll(table.fight.decisions()[0].who))


def hero(name, **sheet):
    return Character(name, "hero", **sheet)


def enemy(name, **sheet):
    return Character(name, "enemy", **sheet)
