"""What the table adds to a page's command, so that cover follows the map.

It plays ordinary commands, and only for pages: files and programs say for themselves what cover
each one has, and keep their results.
"""

from ..engine.combatants import Combatant
from ..engine.commands import Add, Correct, CorrectTable, Move
from ..engine.events import Corrected
from ..engine.fight import Fight
from ..engine.geometry import SLACK, distance, position_of, zone_cover
from ..engine.movement import only_stands_up
from ..engine.refusal import Refusal
from ..views.knowledge import known_fight
from .draft import Draft, table_change

PLACED = "placed"
"""The change that the Loi's journal tells when she moves a token out of turn."""


def check_move(fight: Fight, move: Move, by_player: bool) -> None:
    """On a map, refuse a move that goes nowhere, and cover that a player claims without a zone."""
    fight = known_fight(fight, move.who) if by_player else fight
    mover = fight.combatants.get(move.who)
    if not (mover and (start := position_of(fight, mover))) or only_stands_up(mover, move.do):
        return
    goal = move.to or start
    if by_player and (move.cover or 0) > (zone_cover(fight, goal) or 0):
        raise Refusal("no_such_cover", cover=move.cover or 0)
    # The Loi may have someone duck behind a thing that the map doesn't show.
    ducks = not by_player and move.cover not in (None, mover.cover)
    if distance(start, goal) <= SLACK and not ducks:
        raise Refusal("already_there", who=mover.name)


def follow(draft: Draft, before: Fight) -> None:
    """Complete what has been played on the draft."""
    fight = draft.fight
    if not fight.mapped:
        return
    played = list(draft.commands)
    if played == [CorrectTable(veils=fight.veils)] and len(fight.veils) != len(before.veils):
        laid = len(fight.veils) > len(before.veils)
        draft.retell(table_change("veil_laid" if laid else "veil_lifted"))
    added = {each.combatant.name for each in played if isinstance(each, Add)}
    for command in played:
        if isinstance(command, Correct) and fight.round and _displaces(command, before):
            draft.note(Corrected(command.name or command.who, {PLACED: None}))
    if added or (fight.zones, fight.map) != (before.zones, before.map):
        for each in list(fight.combatants.values()):
            was = None if each.name in added else before.combatants.get(each.name)
            if (cover := _cover(fight, each, before, was)) != each.cover:
                draft.play(Correct(each.name, cover=cover))


def _displaces(command: Correct, before: Fight) -> bool:
    was = before.combatants.get(command.who)
    if not (was and was.position and command.position) or was.off_stage:
        return False
    return distance(was.position, command.position) > SLACK


def _cover(fight: Fight, each: Combatant, before: Fight, was: Combatant | None) -> int:
    """Cover that the Loi gave by hand stays, unless a new zone gives more."""
    had = zone_cover(before, was.position) if was else None
    has = zone_cover(fight, each.position)
    if had == has:
        return each.cover
    return max(has or 0, 0 if each.cover == had else each.cover)
