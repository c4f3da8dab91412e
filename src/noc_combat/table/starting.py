"""The ways of putting a fight on the table. The one before always stays saved."""

from collections.abc import Sequence
from contextlib import suppress

from ..engine.combatants import Character
from ..engine.commands import Command, Correct, CorrectTable, Direct, Remove
from ..engine.encounter import Encounter
from ..engine.fight import Fight
from ..engine.limits import MAX_COMBATANTS
from ..engine.refusal import Refusal
from ..files.fights.replaying import Replay
from ..store import campaigns, fights
from ..store.fights import Picture, SavedFight
from ..store.history import History
from . import holding, links
from .draft import Draft
from .placing import with_party
from .requests import Reinforce
from .sheets import differences, fresh, with_values
from .table import Table


def with_heroes(table: Table, encounter: Encounter, picture: Picture | None = None) -> None:
    """Open its preparation with the campaign's heroes, where the Loi may leave some out."""
    with table.changing():
        fight = party_in(table, encounter)
        holding.hold(table.campaign, table.create(fight, "party"), anew=True)
        _lay(table, picture)


def party_in(table: Table, encounter: Encounter) -> Fight:
    """That encounter with the campaign's heroes, Fiel and Menace as they are now.

    Those for whom it has no room sit it out.
    """
    others = sum(each.side != "hero" for each in encounter.combatants)
    party = [each.sheet for each in table.campaign.party][: max(0, MAX_COMBATANTS - others)]
    return table.party_fight(with_party(encounter, party, table.rules))


def alone(
    table: Table, encounter: Encounter, picture: Picture | None = None, *, begin: bool = False
) -> None:
    """As it is written, with its own party. The campaign knows nothing of it."""
    with table.changing():
        table.create(Fight.prepare(encounter, table.rules), "alone")
        _lay(table, picture)
        _play(table, [Direct("begin")] if begin else [])


def from_file(table: Table, encounter: Encounter, origin: str = "") -> None:
    """Its heroes keep their own sheets, with the gauges of the campaign's of the same name.

    It goes straight to initiative, unless the Loi has something to look over first: what was
    carried in, or a missing side.
    """
    with table.changing():
        _set_aside_unfinished_file(table)
        history = table.create(Fight.prepare(encounter, table.rules), "file", origin)
        if table.is_on("carry"):
            _catch_up(table, history, may_decline=True)
        else:
            holding.hold(table.campaign, history, anew=True)
        if not history.done and history.fight.winner is None:
            _play(table, [Direct("begin")])


def replayed(
    table: Table, encounter: Encounter, played: Replay, origin: str = "", *, tied: bool = False
) -> None:
    """As far as a script has played it, under the file's own rules.

    If `tied`, and if it is still to be finished, it holds the heroes like one `from_file`.
    """
    if not played.playable:
        raise Refusal("script_not_playable")
    tied = tied and played.fight.phase != "ended"
    with table.changing():
        if tied:
            _set_aside_unfinished_file(table)
        history = table.create(Fight.prepare(encounter), "file" if tied else "alone", origin)
        if tied:
            holding.hold(table.campaign, history, anew=True)
        _play(table, [*played.preparation, Direct("begin"), *played.commands])


def resume(table: Table, fight_id: int) -> None:
    """It holds the heroes again if they are as it left them. If it has yet to begin, it catches
    up with them. Otherwise it comes back as it was, and touches nobody."""
    saved, history = table.saved_fight(fight_id), History(table.database, fight_id)
    with table.changing():
        if saved.campaign != table.campaign.id:
            table.switch_campaign(saved.campaign)
        fights.set_deleted(table.database, fight_id, False)
        if saved.role == "file" and saved.phase != "ended" and not table.holds(history):
            _set_aside_unfinished_file(table)
        table.put(history)
        if saved.role == "alone" or table.holds(history):
            return
        if saved.phase == "ended" and _unfinished_file(table):
            return
        if holding.may_hold_again(table.campaign, history):
            holding.hold(table.campaign, history, anew=False)
            return
        behind = _is_behind(table, saved)
        if not behind and saved.phase != "ended" and holding.began_as_now(table.campaign, history):
            holding.hold(table.campaign, history, anew=True)
    if behind and saved.phase in ("preparation", "initiative"):
        _try_catching_up(table, history)


def catch_up(table: Table) -> None:
    """Give the heroes of the fight on the table their sheets of today, in a step that it tells."""
    with table.changing():
        _catch_up(table, _adrift(table))


def prevail(table: Table) -> None:
    """Make the campaign's heroes, Fiel and Menace what they are in the fight on the table."""
    with table.changing():
        holding.hold(table.campaign, _adrift(table), anew=True)


def is_adrift(table: Table) -> bool:
    """Whether the fight on the table is one of the campaign's heroes that they have left behind."""
    history = table.current
    return history is not None and history.role in ("party", "file") and not table.holds(history)


def _adrift(table: Table) -> History:
    if not is_adrift(table):
        raise Refusal("stale")
    return table.history


def _is_behind(table: Table, saved: SavedFight) -> bool:
    """Of one saved in format 1, we only know whether another ended after it was last touched."""
    if campaigns.outset(table.database, saved.id):
        return True
    with suppress(Refusal):
        last = fights.saved_fight(table.database, table.campaign.state.lot.last_fight)
        return last.updated > saved.updated
    return False


def _set_aside_unfinished_file(table: Table) -> None:
    """From one file to the next, only a fight that has ended hands anything on."""
    if holder := _unfinished_file(table):
        holding.give_back(table.campaign, holder)


def _unfinished_file(table: Table) -> History | None:
    holder = table.holder
    return holder if holder and holder.role == "file" and holder.fight.phase != "ended" else None


def _try_catching_up(table: Table, history: History) -> None:
    """Where today's names clash with the fight's, it opens all the same, and holds nobody.

    Only a transaction of its own can be taken back: never call it inside another.
    """
    try:
        with table.changing():
            _catch_up(table, history, may_decline=history.role == "file")
    except Refusal as refusal:
        if refusal.code not in ("hero_exists", "name_taken"):
            raise


def _catch_up(table: Table, history: History, *, may_decline: bool = False) -> None:
    """With `may_decline`, undoing it plays on with the heroes as the fight had them, and nothing
    is carried in if the Loi has declined it beforehand."""
    carries = not may_decline or table.is_on("carry")
    campaign, own_sheets = table.campaign, history.role == "file"
    draft = Draft(history.fight, table.random)
    fight, lot = draft.fight, campaign.state.lot
    present = links.heroes_in(fight)
    for name in [each.name for each in present if links.was_dismissed(campaign, fight, each)]:
        draft.play(Remove(name))
    for each in links.heroes_in(fight):
        if own_sheets:
            links.untie_if_renamed(campaign, each)
        living = links.living_sheet(campaign, each, own_sheet=own_sheets)
        if carries and (changes := differences(each, living)):
            draft.play(Correct(each.name, **changes))
        links.relink(campaign, fight.find(living.name if carries else each.name))
    for sheet in _last_party(table) if carries and own_sheets and not present else ():
        draft.carry_out(Reinforce(fresh(sheet)))
    if carries and (not own_sheets or lot.last_fight or lot.fiel or lot.menace):
        fiel = min(lot.fiel, fight.rules.most_fiel)
        if (fight.fiel, fight.menace) != (fiel, lot.menace):
            draft.play(CorrectTable(fiel=fiel, menace=lot.menace))
        if fight.effects_owed != lot.effects_owed:
            draft.play(CorrectTable(effects_owed=lot.effects_owed))
    caught_up = 0
    if draft.commands or _links(fight) != _links(history.fight):
        links.link(campaign, fight, own_sheets=own_sheets)
        same_heroes = all(tie is None or tie in _links(fight) for tie in _links(history.fight))
        history.record(fight, draft.story())
        caught_up = 0 if may_decline and same_heroes else history.revision
    holding.hold(campaign, history, anew=True, caught_up=caught_up)


def _links(fight: Fight) -> list[object]:
    return [each.link for each in fight.combatants.values()]


def _last_party(table: Table) -> list[Character]:
    """The heroes who ended the last fight, if one has ended.

    What that fight's file gave them comes along, unless their sheets have changed there since.
    """
    campaign, lot = table.campaign, table.campaign.state.lot
    sheets = {each.id: each.sheet for each in campaign.party}
    with suppress(Refusal):
        last = History(table.database, lot.last_fight)
        found = campaigns.outset(table.database, last.id)
        for each in links.heroes_in(last.fight):
            if found and (tie := each.link) and tie.hero in sheets.keys() & found.sheets.keys():
                since = differences(found.sheets[tie.hero], sheets[tie.hero])
                own = tuple(key for key in tie.apart if key not in since)
                sheets[tie.hero] = with_values(sheets[tie.hero], each, own)
    return [sheets[key] for key in lot.last_party if key in sheets]


def _lay(table: Table, picture: Picture | None) -> None:
    if picture:
        fights.lay_picture(table.database, table.history.id, picture)


def _play(table: Table, commands: Sequence[Command]) -> None:
    """As they are: no Rouage plays itself between two of them."""
    for command in commands:
        draft = table.draft(table.history)
        draft.play(command)
        table.record(table.history, draft)
