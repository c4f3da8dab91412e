"""The campaign of a new table, or of one saved in format 1, which had none."""

import json
from contextlib import suppress
from typing import Any

from ..engine.combatants import Character
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..store import campaigns, codec, fights, library
from ..store.campaigns import CampaignState, Hero, Lot
from ..store.database import Database
from ..store.history import History
from .campaign import Campaign
from .holding import began_as_now
from .links import heroes_in
from .sheets import off_duty, with_values

_EXAMPLE = "L'embuscade du quai"
"""The name of the one that format 1's home page started."""


def in_play(database: Database) -> int:
    """The id of the campaign that the table opens on."""
    if not database.setting("campaign"):
        with database.transaction():
            database.set("campaign", str(_found(database)))
            database.rows("DELETE FROM settings WHERE key IN ('current', 'last_ended')")
    return int(database.setting("campaign"))


def last_ending(database: Database) -> tuple[int, dict[str, dict[str, Any]]]:
    """Format 1's last fight to end, and by name what those who sat it out carried."""
    last = json.loads(database.setting("last_ended") or '{"fight": 0, "earlier": {}}')
    for values in last["earlier"].values():
        _carried(values)
    return int(last["fight"]), last["earlier"]


def _found(database: Database) -> int:
    """Its party is the last fight's, then those who sat it out, then the library's heroes."""
    current = int(database.setting("current") or 0)
    campaign = campaigns.add(database, "", CampaignState())
    last_id, last, earlier = _last_fight(database)
    sheets = {each.name: off_duty(each) for each in heroes_in(last)}
    fought = len(sheets)
    saved = _library_heroes(database)
    for name, values in earlier.items():
        if name not in sheets and (model := saved.get(name) or _last_seen(database, name)):
            sheets[name] = off_duty(with_values(model, _carried(values), tuple(values)))
    played = len(sheets)
    sheets |= {name: each for name, each in saved.items() if name not in sheets}
    ids = [campaigns.save_hero(database, campaign, Hero(0, each)) for each in sheets.values()]
    unplayed = dict(list(zip(ids, sheets.values(), strict=True))[played:])
    lot = Lot(last.fiel, last.menace, 0, last_id, tuple(ids[:fought]), unplayed)
    campaigns.save(database, campaign, "", CampaignState(lot=lot, current=current, holder=last_id))
    with suppress(Refusal):
        _hand_over(Campaign(database, campaign), History(database, current))
    return campaign


def _hand_over(campaign: Campaign, history: History) -> None:
    """To the fight in progress; not to an older one, or to an encounter that was being edited."""
    declined = campaign.database.setting("carry") == "off"
    if history.fight.phase == "ended":
        return
    if _is_an_aside(campaign, history):
        campaign.database.rows("UPDATE fights SET role = 'alone' WHERE id = ?", history.id)
    elif declined or not campaign.state.lot.last_fight or began_as_now(campaign, history):
        campaign.update(holder=history.id)


def _is_an_aside(campaign: Campaign, history: History) -> bool:
    """It is the home page's example, and she has a party with no hero of it."""
    fight = history.fight
    if not campaign.party or any(campaign.named(each.name) for each in heroes_in(fight)):
        return False
    from_file = fights.saved_fight(campaign.database, history.id).origin
    return not from_file and fight.name == _EXAMPLE


def _last_fight(database: Database) -> tuple[int, Fight, dict[str, dict[str, Any]]]:
    """An empty one if none has ended, or if it was since reopened or binned."""
    with suppress(Refusal, *codec.UNDECODABLE):
        last_id, earlier = last_ending(database)
        saved = fights.saved_fight(database, last_id)
        if saved.phase == "ended" and not saved.deleted:
            return last_id, History(database, last_id).fight, earlier
        if not saved.deleted:
            return 0, Fight(), earlier
    return 0, Fight(), {}


def _carried(values: dict[str, Any]) -> Character:
    return codec.decode(Character, {"name": "", "side": "hero"} | values)


def _library_heroes(database: Database) -> dict[str, Character]:
    with suppress(Refusal):
        kept = (item.content for item in library.items(database) if not item.deleted)
        return {e.name: off_duty(e) for e in kept if isinstance(e, Character) and e.side == "hero"}
    return {}


def _last_seen(database: Database, name: str) -> Character | None:
    for saved in fights.saved_fights(database):
        with suppress(Refusal):
            if (found := History(database, saved.id).fight.find(name)).side == "hero":
                return found
    return None
