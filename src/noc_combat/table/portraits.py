"""Whose face goes with which name on the table."""

from ..store import images
from ..views.knowledge import sees
from ..views.viewer import Viewer
from .links import hero_behind, heroes_in
from .table import Table


def portraits(table: Table, viewer: Viewer) -> dict[str, str]:
    """By hero's name, the digest of a portrait that the viewer may see, or nothing.

    A name in the fight is that combatant's, even if one of the party has it too.
    """
    found = {each.sheet.name: each.portrait for each in table.campaign.party}
    if (history := table.current) is None:
        return found
    for each in heroes_in(history.fight):
        hero = None if history.role == "alone" else hero_behind(table.campaign, each)
        seen = viewer.is_loi or sees(history.fight, viewer.hero, each)
        found[each.name] = hero.portrait if hero and seen else ""
    return found


def portrait_file(table: Table, digest: str) -> tuple[str, bytes] | None:
    """Its media type and content, if it is of one of the campaign's heroes."""
    known = any(each.portrait == digest for each in table.campaign.heroes.values())
    return images.file(table.database, digest) if known else None
