"""Changes to the party made outside the fight's screen.

A hero who is in the fight or the interlude that holds the party is changed there, as a correction:
every screen then shows the one sheet, the journal tells it, and undo takes it back.
"""

from dataclasses import replace

from ..engine.combatants import Character, Link
from ..engine.commands import Add, Correct, Remove
from ..engine.events import Acted
from ..engine.limits import MAX_COMBATANTS, check_character
from ..engine.refusal import Refusal
from ..store import images
from ..store.campaigns import Hero
from . import holding, links
from .campaign import check_name_is_free
from .fitting import fitted_sheet
from .sheets import differences, fresh, lacks_shots, off_duty
from .table import Table


def enlist(table: Table, sheet: Character) -> Hero:
    _check(sheet)
    _check_name_is_free(table, sheet.name)
    with table.changing():
        hero = table.campaign.add(off_duty(sheet))
        _join_interlude(table, hero)
    return hero


def edit(table: Table, hero_id: int, sheet: Character) -> None:
    campaign, hero, holder = table.campaign, _member(table, hero_id), table.holder
    changes = differences(fitted_sheet(hero.sheet, table.rules.armoury), sheet)
    _check(sheet)
    if "name" in changes:
        _check_name_is_free(table, sheet.name, but=hero_id)
    with table.changing():
        there = holder and links.combatant_for(campaign, holder.fight, hero_id)
        if holder and there and changes:
            with table.step(holder) as draft:
                draft.play(Correct(there.name, **changes))
                tied = draft.fight.find(changes.get("name", there.name))
                apart = tied.link.apart if tied.link else ()
                tied.link = Link(hero_id, tuple(key for key in apart if key not in changes))
        elif changes:
            campaign.save(replace(hero, sheet=off_duty(sheet)))
            if holder:
                holding.let_go(campaign, holder, hero_id)


def dismiss(table: Table, hero_id: int) -> None:
    """To the campaign's bin."""
    campaign, holder = table.campaign, table.holder
    hero = _member(table, hero_id)
    there = holder and links.combatant_for(campaign, holder.fight, hero_id)
    with table.changing():
        if holder and there and holder.role == "interlude":
            with table.step(holder) as draft:
                draft.play(Remove(there.name))
        elif holder and there:
            if holder.fight.phase != "ended":
                raise Refusal("hero_in_fight", who=there.name)
            campaign.update(holder=0)
        campaign.save(replace(hero, standing="binned"))
        campaign.seats.free(hero.sheet.name, "dismissed")


def bring_back(table: Table, hero_id: int) -> None:
    if (hero := table.campaign.hero(hero_id)).standing == "binned":
        with table.changing():
            table.campaign.save(replace(hero, standing="member"))
            _join_interlude(table, hero)


def reload_weapons(table: Table) -> None:
    """Those of the heroes on the table, before or between fights. A reserve pays for it."""
    if (history := table.history).fight.phase != "preparation":
        raise Refusal("already_begun")
    with table.step(history) as draft:
        told: list[Acted] = []
        for each in filter(lacks_shots, links.heroes_in(history.fight)):
            full = fresh(each).weapons
            told += (Acted(each.name, "reload", w.name) for w in full if w not in each.weapons)
            draft.play(Correct(each.name, weapons=full))
        draft.retell(*told)


def set_portrait(table: Table, hero_id: int, file: tuple[str, bytes] | None) -> None:
    """`file` is a media type and a picture, already prepared."""
    hero = _member(table, hero_id)
    with table.changing():
        digest = images.add(table.database, *file) if file else ""
        table.campaign.save(replace(hero, portrait=digest))
        images.erase_unused(table.database)


def _check(sheet: Character) -> None:
    check_character(sheet)
    if sheet.side != "hero":
        raise Refusal("not_a_hero", who=sheet.name)


def _check_name_is_free(table: Table, name: str, but: int = 0) -> None:
    check_name_is_free(name, (each.sheet.name for each in table.campaign.party if each.id != but))


def _member(table: Table, hero_id: int) -> Hero:
    if (hero := table.campaign.hero(hero_id)).standing != "member":
        raise Refusal("not_found")
    return hero


def _join_interlude(table: Table, hero: Hero) -> None:
    if (holder := table.holder) and holder.role == "interlude":
        with table.step(holder) as draft:
            if len(draft.fight.combatants) < MAX_COMBATANTS:
                draft.play(Add(hero.sheet))
    table.fill()
