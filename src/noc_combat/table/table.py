"""One table: its campaign, the fight on it, and its library."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import BinaryIO

from ..engine.combatants import Character
from ..engine.commands import CorrectTable
from ..engine.encounter import Encounter
from ..engine.fight import Fight
from ..engine.limits import MAX_COMBATANTS, check_name, check_rules
from ..engine.refusal import Refusal
from ..engine.rules import Rules
from ..store import backup, campaigns, fights
from ..store.archive import Archive
from ..store.campaigns import CampaignState
from ..store.database import FILE_NAME, Database
from ..store.fights import Role, SavedFight
from ..store.history import History
from ..text.translator import Translator
from ..views.cards import Controls
from ..views.fight import FightView, fight_view
from ..views.screen import ScreenView, with_resting_hero
from ..views.viewer import Viewer
from . import first_campaign, holding, links, rehearsal
from .board import Board
from .campaign import Campaign
from .placing import lent_cover
from .requests import Reinforce, Request
from .seats import Seats

_UNTIED: tuple[Role, ...] = ("alone", "draft")


class Table(Board):
    """`starting.py` puts fights on it, and `heroes.py` changes the party outside them."""

    campaign: Campaign

    def __init__(self, folder: Path, random: Random | None = None) -> None:
        self.archive = Archive(folder)
        self.restores = 0
        """Counts them: after one, nothing read before holds."""
        database = Database(folder / FILE_NAME, self.archive.keep_before_migration)
        super().__init__(database, random or SystemRandom())
        try:
            self.library.stock()
            self._reload()
            self.fill()
        except Refusal:
            self.close()
            raise
        self.archive.take_charge(self.database)

    def close(self) -> None:
        self.database.close()

    @property
    def seats(self) -> Seats:
        return self.campaign.seats

    @property
    def rules(self) -> Rules:
        return self.campaign.state.rules

    @property
    def resting(self) -> bool:
        """An interlude is on the table."""
        return self.current is not None and self.current.role == "interlude"

    @property
    def running(self) -> bool:
        """A fight is on the table, and has not ended."""
        return bool(self.fight and self.fight.phase != "ended" and not self.resting)

    @property
    def holder(self) -> History | None:
        """The fight or the interlude that holds the heroes, unless it is too damaged to open."""
        if self.current and self.holds(self.current):
            return self.current
        with suppress(Refusal):
            return History(self.database, self.campaign.state.holder)
        return None

    def holds(self, history: History) -> bool:
        return history.id == self.campaign.state.holder

    def set_rules(self, rules: Rules) -> None:
        check_rules(rules)
        lot = self.campaign.state.lot
        fiel = min(lot.fiel, rules.most_fiel)
        with self.changing():
            self.campaign.update(rules=rules, lot=replace(lot, fiel=fiel))
            holder = self.holder
            if holder and holder.role == "interlude" and holder.fight.rules != rules:
                with self.step(holder) as draft:
                    draft.play(CorrectTable(fiel=fiel, options=rules.options(holder.fight.rules)))

    def view(self, viewer: Viewer, t: Translator, listing: int = 1) -> FightView | None:
        """A program of the first edition knows of no interlude."""
        if self.current is None or (self.resting and listing == 1):
            return None
        picture = fights.picture(self.database, self.current.id)
        odds = self.is_on("odds")
        return fight_view(self.current, viewer, t, picture, with_odds=odds, listing=listing)

    def screen_view(
        self, viewer: Viewer, t: Translator, touched: Mapping[str, Controls]
    ) -> ScreenView | None:
        seen = super().screen_view(viewer, t, touched)
        if seen and seen.hero is None and (hero := self.campaign.named(viewer.hero)):
            return with_resting_hero(seen, hero.sheet, self.rules)
        return seen

    def submit(self, viewer: Viewer, request: Request) -> None:
        """An order with no ticket is meant for a fight, never for an interlude."""
        if self.resting and viewer.is_loi and request.ticket is None:
            raise Refusal("no_fight")
        if isinstance(entry := request.command, Reinforce) and self.history.role == "party":
            request = replace(request, command=self._with_lent_cover(entry))
        super().submit(viewer, request)

    def entering(self, character: Character) -> Character:
        history = self.history
        own_sheet = history.role == "file"
        if not self.holds(history) or (own_sheet and not self.is_on("carry")):
            return character
        return links.living_sheet(self.campaign, character, own_sheet=own_sheet)

    def reserves(self) -> list[Character]:
        if not self.holds(history := self.history):
            return []
        there = history.fight.combatants
        return [each.sheet for each in self.campaign.party if each.sheet.name not in there]

    def playable_heroes(self) -> list[str]:
        """The fight's, then the rest of the party."""
        fighting = [each.name for each in links.heroes_in(self.fight)] if self.fight else []
        return list(dict.fromkeys([*fighting, *(each.sheet.name for each in self.campaign.party)]))

    def free_heroes(self) -> list[str]:
        """Those that nobody plays."""
        taken = self.seats.taken()
        return [name for name in self.playable_heroes() if name not in taken]

    def take_seat(self, hero: str, leaving: str | None = None) -> str:
        """Returns the seat's token."""
        if hero not in self.free_heroes():
            raise Refusal("seat_not_free", who=hero)
        with self.changing():
            self.seats.free(leaving or "")
            return self.seats.add(hero)

    def saved_fight(self, fight_id: int) -> SavedFight:
        """Of any campaign."""
        if (saved := fights.saved_fight(self.database, fight_id)).role in ("interlude", "draft"):
            raise Refusal("not_found")
        return saved

    def create(self, fight: Fight, role: Role, origin: str = "") -> History:
        """Put it on the table; the one before stays saved. It doesn't hold the heroes yet."""
        if role not in _UNTIED:
            links.link(self.campaign, fight, own_sheets=role == "file")
        self.put(history := History.create(self.database, fight, self.campaign.id, role, origin))
        return history

    def put(self, history: History | None) -> None:
        self.campaign.update(current=history.id if history else 0)
        self.current = history

    def party_fight(self, encounter: Encounter) -> Fight:
        """That encounter, with the campaign's Fiel and Menace in place of its own."""
        lot = self.campaign.state.lot
        fiel = min(lot.fiel, encounter.rules(self.rules).most_fiel)
        played = replace(encounter, fiel=fiel, menace=lot.menace, effects_owed=lot.effects_owed)
        return Fight.prepare(played, self.rules)

    def rest(self) -> None:
        """Put the party on the table, between two fights. A fight that was on it stays saved."""
        with self.changing():
            if (holder := self.holder) and holder.role == "interlude":
                self.put(holder)
            else:
                party = [each.sheet for each in self.campaign.party][:MAX_COMBATANTS]
                fight = self.party_fight(Encounter(combatants=party, map=False))
                holding.hold(self.campaign, self.create(fight, "interlude"), anew=True)

    def set_deleted(self, fight_id: int, deleted: bool) -> None:
        """The heroes keep what happened to them in it."""
        with self.changing():
            fights.set_deleted(self.database, self.saved_fight(fight_id).id, deleted)
            if deleted and self.campaign.state.holder == fight_id:
                self.campaign.update(holder=0)
            if deleted and self.campaign.state.current == fight_id:
                self.put(None)
                self.fill()

    def abandon(self, fight_id: int) -> None:
        """Bin it, and leave the heroes, the Fiel and the Menace as it found them."""
        with self.changing():
            if self.saved_fight(fight_id).role not in _UNTIED:
                if not ((holder := self.holder) and holder.id == fight_id):
                    raise Refusal("too_late_to_abandon")
                if not holding.can_give_back(self.campaign, holder):
                    raise Refusal("outset_lost")
                holding.give_back(self.campaign, holder)
            self.set_deleted(fight_id, True)

    def fill(self) -> None:
        """With no fight on the table, phones still show the party's sheets."""
        if self.current is None and self.campaign.party:
            self.rest()

    def found_campaign(self, name: str, state: CampaignState | None = None) -> None:
        """And switch to it."""
        check_name(name)
        with self.changing():
            self.switch_campaign(campaigns.add(self.database, name, state or CampaignState()))

    def switch_campaign(self, campaign_id: int) -> None:
        with self.changing():
            campaigns.load(self.database, campaign_id)
            campaigns.set_deleted(self.database, campaign_id, False)
            self.database.set("campaign", str(campaign_id))
            self._reload()
            self.fill()

    def check_campaign(self, campaign_id: int) -> None:
        """For a page that was opened on it: another tab may have switched since."""
        if campaign_id != self.campaign.id:
            raise Refusal("other_campaign")

    def bin_campaign(self, campaign_id: int) -> None:
        """Switching to it brings it back."""
        if campaign_id == self.campaign.id:
            raise Refusal("campaign_in_play")
        with self.changing():
            campaigns.set_deleted(self.database, campaign_id, True)

    def binned(self) -> list[int]:
        """The fights that emptying the bin would erase: never the one on the table."""
        saved = fights.saved_fights(self.database, self.campaign.id, deleted=True)
        return [each.id for each in saved if each.id != self.campaign.state.current]

    async def empty_bin(self) -> None:
        while binned := self.binned():
            fights.erase(self.database, binned[0])
            await asyncio.sleep(0.001)  # Requests come in between two fights.

    async def give_room_back(self) -> None:
        async with self.archive.busy:
            await asyncio.to_thread(self.database.shrink)

    async def restore(self, source: BinaryIO) -> Path:
        """Replace everything but the keys and seats. Returns the copy kept of what was there."""
        if fault := self.database.fault():
            raise fault
        async with self.archive.busy, self.archive.workspace() as workspace:
            ready = await asyncio.to_thread(backup.unpack, source, workspace, rehearsal.rehearse)
            # A command played from here on would be in neither the copy nor the restored data.
            with self.database.frozen(Refusal("restoring")):
                kept = await asyncio.to_thread(self.archive.keep, self.database, "restore")
            backup.put_in_place(self.database, ready)
            self.restores += 1
            self._reload()
            self.fill()
            self.tell_listeners()
        return kept

    def _with_lent_cover(self, entry: Reinforce) -> Reinforce:
        """Only the fight's first state knows what cover the encounter's own heroes had."""
        history, sheet = self.history, entry.combatant
        unplaced = sheet.side == "hero" and not (sheet.position or sheet.cover)
        if unplaced and entry.count == 1 and history.done and history.fight.phase == "preparation":
            cover = lent_cover(history.fight_before(history.done[0]), history.fight, sheet.name)
            return replace(entry, combatant=replace(sheet, cover=cover))
        return entry

    def _admit(self, history: History, fight: Fight) -> None:
        if history.role == "interlude" and fight.phase != "preparation":
            raise Refusal("no_fight")
        if self.holds(history):
            links.link(self.campaign, fight, own_sheets=history.role == "file")

    def _follow(self, history: History, before: Fight) -> None:
        if not self.holds(history):
            party = [each.sheet.name for each in self.campaign.party]
            self.seats.follow_renames(before, history.fight, but=party)
            return
        holding.follow(self.campaign, history, before)
        if history.fight.phase == "ended" != before.phase:
            self.database.set("carry", "on")

    def _in_memory(self) -> object:
        return super()._in_memory(), self.campaign, self.campaign.revision

    def _reload(self) -> None:
        """A fight that won't open stays in the list, where resuming it says why."""
        self.campaign = Campaign(self.database, first_campaign.in_play(self.database))
        self.current = None
        with suppress(Refusal):
            self.current = History(self.database, self.campaign.state.current)
