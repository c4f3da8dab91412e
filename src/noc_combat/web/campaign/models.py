"""What the home page shows. It reads only the latest fights and encounters, so it stays quick."""

from dataclasses import dataclass
from datetime import datetime

from ...engine.combatants import Character
from ...engine.refusal import Refusal
from ...store import campaigns
from ...store.campaigns import Hero, Lot, SavedCampaign
from ...store.fights import SavedFight, saved_fights
from ...store.library import Item
from ...table.fitting import fitted_sheet
from ...table.table import Table
from ...text.translator import Translator
from ..widgets import pips, wound_track

_MOST_FIGHTS = 5
_MOST_ENCOUNTERS = 6


@dataclass(frozen=True, slots=True)
class HeroCard:
    id: int
    sheet: Character
    portrait: str
    track: list[bool]


@dataclass(frozen=True, slots=True)
class FightRow:
    saved: SavedFight
    when: datetime
    on_table: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Home:
    name: str
    others: list[SavedCampaign]
    lot: Lot
    drops: list[bool]
    party: list[HeroCard]
    dismissed: list[Hero]
    running: FightRow | None
    encounters: list[Item]
    fights: list[FightRow]
    first_visit: bool
    folder: str
    fault: Refusal | None
    backup_failure: Refusal | None


def campaign_name(name: str, t: Translator) -> str:
    return name or t("campaign-first")


def fight_rows(table: Table, *, deleted: bool, most: int = -1) -> list[FightRow]:
    saved = saved_fights(table.database, table.campaign.id, deleted=deleted, most=most)
    return [_row(table, each) for each in saved]


def home_of(table: Table, t: Translator) -> Home:
    campaign, database = table.campaign, table.database
    lot, fights = campaign.state.lot, fight_rows(table, deleted=False, most=_MOST_FIGHTS)
    saved = campaigns.saved_campaigns(database)
    return Home(
        name=campaign_name(campaign.name, t),
        others=[each for each in saved if each.id != campaign.id and not each.deleted],
        lot=lot,
        drops=pips(lot.fiel, table.rules.fiel_size),
        party=[
            HeroCard(
                each.id,
                fitted_sheet(each.sheet, table.rules.armoury),
                each.portrait,
                wound_track(each.sheet),
            )
            for each in campaign.party
        ],
        dismissed=[each for each in campaign.heroes.values() if each.standing == "binned"],
        running=_row(table, table.saved_fight(table.history.id)) if table.running else None,
        encounters=table.library.latest_encounters(_MOST_ENCOUNTERS),
        fights=fights,
        first_visit=not (fights or campaign.heroes or len(saved) > 1),
        folder=str(database.path.parent),
        fault=database.fault(),
        backup_failure=table.archive.failure,
    )


def _row(table: Table, saved: SavedFight) -> FightRow:
    on_table = saved.id == table.campaign.state.current
    return FightRow(saved, datetime.fromtimestamp(saved.updated), on_table)
