"""How a fight and its campaign keep one sheet for each hero.

At most one fight, or an interlude, holds the campaign's heroes: each of its steps, undo included,
is written to their living sheets. Any other one can be played and undone, and touches nobody.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ..engine.combatants import Combatant, Link
from ..engine.fight import Fight
from ..store import campaigns
from ..store.campaigns import Hero, Lot, Outset
from ..store.history import History
from .campaign import Campaign
from .links import heroes_in, ids_in, link_of, links_in, living_sheet, newborn
from .sheets import differences, off_duty, with_values


def hold(campaign: Campaign, history: History, *, anew: bool, caught_up: int = 0) -> None:
    """Hand it the heroes. `anew`, abandoning it will go back to how they are now."""
    outset = None if anew else campaigns.outset(campaign.database, history.id)
    outset = replace(outset or Outset(campaign.state.lot, caught_up=caught_up), given_back=False)
    _keep_only(campaign, history.id, outset, ids_in(campaign, history.fight))
    campaign.update(holder=history.id)
    _write(campaign, history, None, outset)


def let_go(campaign: Campaign, history: History, hero_id: int) -> None:
    """That hero has left the holder and lives on: abandoning it no longer concerns them."""
    if outset := campaigns.outset(campaign.database, history.id):
        _keep_only(campaign, history.id, outset, outset.sheets.keys() - {hero_id})


def follow(campaign: Campaign, history: History, before: Fight) -> None:
    """Write the holder's step from `before` to the campaign.

    An undo or a redo that would erase what happened outside the fight lets the heroes go instead.
    """
    outset = campaigns.outset(campaign.database, history.id)
    if outset and history.latest != "play" and _erases(campaign, history, before, outset):
        campaign.update(holder=0)
    else:
        _write(campaign, history, before, outset)


def can_give_back(campaign: Campaign, history: History) -> bool:
    outset = campaigns.outset(campaign.database, history.id)
    return not (outset and outset.damaged)


def give_back(campaign: Campaign, history: History) -> None:
    """Put the campaign as the holder found it. Heroes whom the Loi wrote in it stay hers."""
    outset = campaigns.outset(campaign.database, history.id) or Outset(campaign.state.lot)
    if outset.damaged:
        campaign.update(holder=0)
        return
    heroes = {key: replace(campaign.hero(key), sheet=sheet) for key, sheet in outset.sheets.items()}
    heroes |= {k: replace(heroes[k], lost_hope=False) for k in outset.lost_hope if k in heroes}
    if history.role == "file":
        heroes |= {k: replace(heroes[k], standing="unborn") for k in outset.born if k in heroes}
    _keep_names_apart(campaign, heroes)
    campaign.save(*heroes.values())
    campaign.update(lot=outset.lot, holder=0)
    campaigns.save_outset(campaign.database, history.id, replace(outset, given_back=True))


def began_as_now(campaign: Campaign, history: History) -> bool:
    """Whether a fight saved in format 1 started from the gauges that the campaign has now.

    They were written in it, or carried in by its first entry, or else just before round 1.
    """
    done, lot = history.done, campaign.state.lot
    begun = next((number for number, state in history.progress() if state.round), None)
    moments = [history.fight_before(number) for number in done[:2]]
    if begun is None or len(done) < 2:
        moments.append(history.fight)
    if begun is not None:
        moments.append(history.fight_before(begun))
    return any(
        (not lot.last_fight or (fight.fiel, fight.menace) == (lot.fiel, lot.menace))
        and all(
            not differences(each, living_sheet(campaign, each, own_sheet=True))
            for each in heroes_in(fight)
        )
        for fight in moments
    )


def may_hold_again(campaign: Campaign, history: History) -> bool:
    """Whether nothing has happened to its heroes, the Fiel or the Menace since it let them go."""
    fight, lot = history.fight, campaign.state.lot
    ties = [(each, link_of(campaign, each)) for each in heroes_in(fight)]
    for each, tie in ties:
        namesake = campaign.named(each.name)
        if tie and (
            campaign.hero(tie.hero).standing == "binned" or (namesake and namesake.id != tie.hero)
        ):
            return False
    outset = campaigns.outset(campaign.database, history.id)
    if outset and outset.given_back:
        as_found = (campaign.hero(key).sheet == sheet for key, sheet in outset.sheets.items())
        return lot == outset.lot and all(as_found)
    if fight.phase == "ended" and lot.last_fight != history.id:
        return False
    return _gauges(lot) == _gauges(fight) and all(
        _as_in_fight(hero := campaign.hero(tie.hero), each, tie).sheet == hero.sheet
        for each, tie in ties
        if tie
    )


def _write(
    campaign: Campaign, history: History, before: Fight | None, found: Outset | None
) -> None:
    """With no `before`, the holder has just been handed the heroes."""
    fight, present = history.fight, {}
    outset = found or Outset(campaign.state.lot)
    outset = replace(outset, sheets=dict(outset.sheets), born=list(outset.born))
    were = links_in(campaign, before) if before else {}
    had_lost_hope = {each.entry for each in heroes_in(before) if each.lost_hope} if before else ()
    there, displaced = {tie.hero for tie in were.values()}, {}
    for each in heroes_in(fight):
        # Undo goes back to entries of format 1, which hold no link.
        tie = each.link or were.get(each.entry) or link_of(campaign, each)
        tie = tie or _born_before(campaign, each, outset) or newborn(campaign, each)
        present[tie.hero] = old = campaign.hero(tie.hero)
        if before and tie.hero in outset.sheets and each == before.combatants.get(each.name):
            continue
        hero = _as_in_fight(old, each, tie)
        if hero.lost_hope and not old.lost_hope:
            outset.lost_hope = sorted({*outset.lost_hope, hero.id})
        if each.entry in had_lost_hope and not each.lost_hope:
            hero = _with_hope_back(hero, tie, outset)
        present[tie.hero] = hero
        if old.standing == "unborn" and old.id not in outset.born:
            outset.born.append(old.id)
        if old.id in outset.born and fight.phase == "preparation":
            outset.sheets[old.id] = hero.sheet  # She is still writing it.
        if old.standing == "member" and old.id not in there and hero.sheet != old.sheet:
            displaced[old.id] = old.sheet
        outset.sheets.setdefault(old.id, old.sheet)
    if before and displaced and history.latest != "undo":
        outset.displaced = outset.displaced | {history.done[-1]: displaced}
    gone = map(campaign.hero, there - present.keys())
    campaign.save(*present.values(), *(_once_gone(each, history, outset) for each in gone))
    lot = replace(outset.lot, fiel=fight.fiel, menace=fight.menace, effects_owed=fight.effects_owed)
    if fight.phase == "ended":
        unplayed = {key: sheet for key, sheet in lot.unplayed.items() if key not in present}
        lot = replace(lot, last_fight=history.id, last_party=tuple(present), unplayed=unplayed)
    campaign.update(lot=lot)
    if outset != found:
        campaigns.save_outset(campaign.database, history.id, outset)


def _with_hope_back(hero: Hero, tie: Link, outset: Outset) -> Hero:
    """Perdre Espoir was undone. It had put a file's own Ferveur on the sheet."""
    if "fervor" in tie.apart and (found := outset.sheets.get(hero.id)):
        hero = replace(hero, sheet=with_values(hero.sheet, found, ("fervor",)))
    return replace(hero, lost_hope=hero.lost_hope and hero.id not in outset.lost_hope)


def _once_gone(hero: Hero, history: History, outset: Outset) -> Hero:
    """What becomes of a hero whom the latest entry took out of the holder."""
    if history.latest == "undo":
        if sheet := outset.displaced.get(history.undone[-1], {}).get(hero.id):
            hero = replace(hero, sheet=sheet)
        if hero.id in outset.born and history.role != "interlude":
            return replace(hero, standing="unborn")
    return replace(hero, standing="binned") if history.role == "interlude" else hero


def _erases(campaign: Campaign, history: History, before: Fight, outset: Outset) -> bool:
    """It undoes the catching up, or brings back a hero who was since changed or dismissed, or a
    name that has gone to another."""
    if history.latest == "undo" and history.undone[-1] == outset.caught_up:
        return True
    were = links_in(campaign, before)
    there = {tie.hero for tie in were.values()}
    heroes = heroes_in(history.fight) if history.role != "interlude" else []
    ties = [(each, tie) for each in heroes if (tie := each.link or were.get(each.entry))]
    making_way = {tie.hero for _, tie in ties}
    if history.latest == "undo":
        making_way |= there.intersection(outset.born)
    for each, tie in ties:
        hero, namesake = campaign.hero(tie.hero), campaign.named(each.name)
        if namesake and namesake.id not in making_way:
            return True
        if hero.id not in there:
            changed = _as_in_fight(hero, each, tie).sheet != hero.sheet
            if hero.standing == "binned" or (changed and hero.id not in outset.sheets):
                return True
    return False


def _keep_names_apart(campaign: Campaign, heroes: dict[int, Hero]) -> None:
    """One whose old name has gone to someone else keeps the new one."""
    while True:
        party = [each for each in (campaign.heroes | heroes).values() if each.standing == "member"]
        names = Counter(each.sheet.name for each in party)
        now = ((each, campaign.hero(each.id).sheet.name) for each in party)
        if not (
            stuck := [
                (e, name) for e, name in now if names[e.sheet.name] > 1 and e.sheet.name != name
            ]
        ):
            return
        for each, name in stuck:
            heroes[each.id] = replace(each, sheet=replace(each.sheet, name=name))


def _keep_only(campaign: Campaign, fight_id: int, outset: Outset, kept: Collection[int]) -> None:
    sheets = {key: sheet for key, sheet in outset.sheets.items() if key in kept}
    lost_hope = [key for key in outset.lost_hope if key in kept]
    less = replace(outset, sheets=sheets, lost_hope=lost_hope)
    campaigns.save_outset(campaign.database, fight_id, less)


def _gauges(holder: Lot | Fight) -> tuple[int, int, int]:
    return holder.fiel, holder.menace, holder.effects_owed


def _born_before(campaign: Campaign, combatant: Combatant, outset: Outset) -> Link | None:
    """Redoing its entrance, in format 1, brings back the hero whom later entries are tied to."""
    for each in map(campaign.heroes.get, outset.born):
        if each and (each.standing, each.sheet.name) == ("unborn", combatant.name):
            return Link(each.id)
    return None


def _as_in_fight(hero: Hero, combatant: Combatant, tie: Link) -> Hero:
    lost = combatant.lost_hope
    apart = tuple(key for key in tie.apart if not (lost and key == "fervor"))
    sheet = with_values(off_duty(combatant), hero.sheet, apart)
    return replace(hero, sheet=sheet, standing="member", lost_hope=hero.lost_hope or lost)
