"""Which of the campaign's heroes each combatant is."""

from collections import Counter

from ..engine.combatants import Character, Combatant, Link
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..store.campaigns import Hero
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
            each.link = link_of(campaign, each) or newborn(campaign, each)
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
    replaced = namesake and namesake.id not in ids_in(campaign, fight)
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
    found = ((each, link_of(campaign, each)) for each in heroes_in(fight))
    return next((each for each, tie in found if tie and tie.hero == hero_id), None)


def hero_behind(campaign: Campaign, combatant: Combatant) -> Hero | None:
    tie = link_of(campaign, combatant)
    return campaign.heroes.get(tie.hero) if tie else None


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


def link_of(campaign: Campaign, combatant: Combatant) -> Link | None:
    """A newcomer goes by its name, as do the heroes of a fight saved in format 1."""
    if combatant.link or not (hero := campaign.named(combatant.name)):
        return combatant.link
    own = fitted_sheet(hero.sheet, combatant.rules.armoury)
    apart = differences(fresh(own), fresh(combatant)).keys() - set(GAUGES_AND_RESERVES)
    if "weapons" not in apart:
        apart.discard("in_hand")
    return Link(hero.id, tuple(sorted(apart)))


def links_in(campaign: Campaign, fight: Fight) -> dict[int, Link]:
    """By the combatants' `entry`, which no renaming changes."""
    return {each.entry: tie for each in heroes_in(fight) if (tie := link_of(campaign, each))}


def ids_in(campaign: Campaign, fight: Fight) -> set[int]:
    return {tie.hero for tie in links_in(campaign, fight).values()}


def newborn(campaign: Campaign, combatant: Combatant) -> Link:
    [hero] = campaign.save(Hero(0, off_duty(combatant), "unborn"))
    return Link(hero.id)


def _check_new_names(campaign: Campaign, fight: Fight) -> None:
    """Only those that the fight gives: a file may have brought in two that are alike."""
    old = {each.id: each.sheet.name for each in campaign.party}
    names = old | {each.link.hero: each.name for each in heroes_in(fight) if each.link}
    for key, name in names.items():
        if name != old.get(key):
            check_name_is_free(name, (names[other] for other in names if other != key))
