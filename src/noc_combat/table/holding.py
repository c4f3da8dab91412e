"""How a fight and its campaign keep one sheet for each hero.

At most one fight, or an interlude, holds the campaign's heroes: each of its steps, undo included,
is written to their living sheets. Any other one can be played and undone, and touches nobody.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ..engine.combatants import Character, Combatant, Link
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..store import campaigns
from ..store.campaigns import Hero, Lot, Outset
from ..store.history import History
from .campaign import Campaign, check_name_is_free
from .fitting import fitted_sheet
from .sheets import GAUGES_AND_RESERVES, differences, fresh, off_duty, with_values


def heroes_in(fight: Fight) -> list[Combatant]:
    return [each for each in fight.combatants.values() if each.side == "hero"]


def link(campaign: Campaign, fight: Fight, *, own_sheets: bool) -> None:
    """Tie each new hero of the fight to the campaign's of that name, or else to a new one.

    With `own_sheets`, a hero may differ from its namesake in more than its gauges, and one who is
    renamed after a hero who sits the fight out becomes that hero.
    """
    ids = {each.sheet.name: each.id for each in campaign.party}
    present = Counter(each.link.hero for each in heroes_in(fight) if each.link)
    for each in heroes_in(fight):
        if each.link and present[each.link.hero] > 1:  # An ally is a hero again, and was replaced.
            untie_if_renamed(campaign, each)
        if each.link is None or (own_sheets and ids.get(each.name, each.link.hero) not in present):
            each.link = None
            each.link = _link_of(campaign, each) or _newborn(campaign, each)
            if each.link.apart and not own_sheets:
                raise Refusal("hero_exists", who=each.name)
    if not own_sheets:
        _check_new_names(campaign, fight)


def was_dismissed(campaign: Campaign, fight: Fight, combatant: Combatant) -> bool:
    """Its hero is in the bin, and none who sits the fight out has taken the name."""
    namesake = campaign.named(combatant.name)
    if combatant.link is None:
        binned = (each for each in campaign.heroes.values() if each.standing == "binned")
        return not namesake and any(each.sheet.name == combatant.name for each in binned)
    replaced = namesake and namesake.id not in _ids_in(campaign, fight)
    return campaign.hero(combatant.link.hero).standing == "binned" and not replaced


def relink(campaign: Campaign, combatant: Combatant) -> None:
    """If its own hero has left the campaign, and another has taken the name, it is now that one."""
    gone = combatant.link and campaign.hero(combatant.link.hero).standing != "member"
    if gone and campaign.named(combatant.name):
        combatant.link = None


def untie_if_renamed(campaign: Campaign, combatant: Combatant) -> None:
    """If its hero now has another name, it is someone else."""
    if combatant.link and campaign.hero(combatant.link.hero).sheet.name != combatant.name:
        combatant.link = None


def combatant_for(campaign: Campaign, fight: Fight, hero_id: int) -> Combatant | None:
    found = ((each, _link_of(campaign, each)) for each in heroes_in(fight))
    return next((each for each, tie in found if tie and tie.hero == hero_id), None)


def hero_behind(campaign: Campaign, combatant: Combatant) -> Hero | None:
    tie = _link_of(campaign, combatant)
    return campaign.heroes.get(tie.hero) if tie else None


def hold(campaign: Campaign, history: History, *, anew: bool, caught_up: int = 0) -> None:
    """Hand it the heroes. `anew`, abandoning it will go back to how they are now."""
    outset = None if anew else campaigns.outset(campaign.database, history.id)
    outset = replace(outset or Outset(campaign.state.lot, caught_up=caught_up), given_back=False)
    _keep_only(campaign, history.id, outset, _ids_in(campaign, history.fight))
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
    ties = [(each, _link_of(campaign, each)) for each in heroes_in(fight)]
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


def living_sheet(campaign: Campaign, character: Character, *, own_sheet: bool) -> Character:
    """A hero as the campaign has it now, where it stands. `own_sheet` takes the gauges only."""
    tie = character.link if isinstance(character, Combatant) else None
    hero = campaign.heroes.get(tie.hero) if tie else None
    if hero is None or hero.standing != "member":
        hero = campaign.named(character.name)
    if hero is None or character.side != "hero":
        return character
    keys = (*GAUGES_AND_RESERVES, *["fervor"] * hero.lost_hope)
    if not own_sheet:
        keys = tuple(differences(character, hero.sheet))
    elif (model := campaign.state.lot.unplayed.get(hero.id)) and all(
        getattr(model, key) == getattr(hero.sheet, key) for key in keys
    ):
        return character  # Format 1 carried nothing from its library.
    return with_values(character, hero.sheet, keys)


def _write(
    campaign: Campaign, history: History, before: Fight | None, found: Outset | None
) -> None:
    """With no `before`, the holder has just been handed the heroes."""
    fight, present = history.fight, {}
    outset = found or Outset(campaign.state.lot)
    outset = replace(outset, sheets=dict(outset.sheets), born=list(outset.born))
    were = _ties(campaign, before) if before else {}
    had_lost_hope = {each.entry for each in heroes_in(before) if each.lost_hope} if before else ()
    there, displaced = {tie.hero for tie in were.values()}, {}
    for each in heroes_in(fight):
        # Undo goes back to entries of format 1, which hold no link.
        tie = each.link or were.get(each.entry) or _link_of(campaign, each)
        tie = tie or _born_before(campaign, each, outset) or _newborn(campaign, each)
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
    were = _ties(campaign, before)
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


def _check_new_names(campaign: Campaign, fight: Fight) -> None:
    """Only those that the fight gives: a file may have brought in two that are alike."""
    old = {each.id: each.sheet.name for each in campaign.party}
    names = old | {each.link.hero: each.name for each in heroes_in(fight) if each.link}
    for key, name in names.items():
        if name != old.get(key):
            check_name_is_free(name, (names[other] for other in names if other != key))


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


def _ties(campaign: Campaign, fight: Fight) -> dict[int, Link]:
    """By the combatants' `entry`, which no renaming changes."""
    return {each.entry: tie for each in heroes_in(fight) if (tie := _link_of(campaign, each))}


def _ids_in(campaign: Campaign, fight: Fight) -> set[int]:
    return {tie.hero for tie in _ties(campaign, fight).values()}


def _keep_only(campaign: Campaign, fight_id: int, outset: Outset, kept: Collection[int]) -> None:
    sheets = {key: sheet for key, sheet in outset.sheets.items() if key in kept}
    lost_hope = [key for key in outset.lost_hope if key in kept]
    less = replace(outset, sheets=sheets, lost_hope=lost_hope)
    campaigns.save_outset(campaign.database, fight_id, less)


def _gauges(holder: Lot | Fight) -> tuple[int, int, int]:
    return holder.fiel, holder.menace, holder.effects_owed


def _link_of(campaign: Campaign, combatant: Combatant) -> Link | None:
    """A newcomer goes by its name, as do the heroes of a fight saved in format 1."""
    if combatant.link or not (hero := campaign.named(combatant.name)):
        return combatant.link
    own = fitted_sheet(hero.sheet, combatant.rules.armoury)
    apart = differences(fresh(own), fresh(combatant)).keys() - set(GAUGES_AND_RESERVES)
    if "weapons" not in apart:
        apart.discard("in_hand")
    return Link(hero.id, tuple(sorted(apart)))


def _born_before(campaign: Campaign, combatant: Combatant, outset: Outset) -> Link | None:
    """Redoing its entrance, in format 1, brings back the hero whom later entries are tied to."""
    for each in map(campaign.heroes.get, outset.born):
        if each and (each.standing, each.sheet.name) == ("unborn", combatant.name):
            return Link(each.id)
    return None


def _newborn(campaign: Campaign, combatant: Combatant) -> Link:
    [hero] = campaign.save(Hero(0, off_duty(combatant), "unborn"))
    return Link(hero.id)


def _as_in_fight(hero: Hero, combatant: Combatant, tie: Link) -> Hero:
    lost = combatant.lost_hope
    apart = tuple(key for key in tie.apart if not (lost and key == "fervor"))
    sheet = with_values(off_duty(combatant), hero.sheet, apart)
    return replace(hero, sheet=sheet, standing="member", lost_hope=hero.lost_hope or lost)
