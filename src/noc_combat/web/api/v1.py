"""The JSON API. The pages send their commands through it too."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Depends, Response
from fastapi.security import HTTPBearer
from pydantic import Field

from ...engine.encounter import Encounter
from ...engine.limits import MAX_NAME
from ...engine.refusal import Refusal
from ...engine.rules import DEFAULT_RULES, Rules
from ...store.fights import saved_fights
from ...table import starting
from ...table.draft import MAX_DICE
from ...table.requests import Request, TableCommand
from ...views.fight import FightView
from ..context import LOI_ONLY, Invited, Origin, RowId, Sender, T, TheTable, remember
from ..serving.errors import Error
from .inputs import Body, Edition, Input, input_for, one_of, options_input
from .tidying import known_names, tidied

_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": why}
    for status, why in {
        400: "The body can't be read.",
        401: "No valid key.",
        403: "Not this key's to do.",
        404: "No such thing, or no fight on the table.",
        409: "Refused by the rules, or outdated.",
        413: "The body is too large.",
        422: "Malformed.",
        507: "The table can't save.",
    }.items()
}
_KEY = HTTPBearer(auto_error=False, description="The Loi's secret, a seat's or the invitation.")
router = APIRouter(prefix="/api/v1", responses=_ERRORS, dependencies=[Depends(_KEY)])


if TYPE_CHECKING:
    CommandInput = Input
    EncounterInput = Input
    OptionsInput = Input
else:
    CommandInput = one_of(TableCommand)
    EncounterInput = input_for(Encounter)
    OptionsInput = options_input()


class CommandBody(Body):
    command: CommandInput
    id: str | None = Field(None, max_length=100, description="Sent twice, it counts once.")
    ticket: str | None = Field(None, description="The decision's; for undo and redo, the view's.")
    dice: int = Field(0, ge=0, le=MAX_DICE, description="Dice for the table to throw.")


class SeatBody(Body):
    hero: str = Field(max_length=MAX_NAME)


class FightBody(Body):
    encounter: EncounterInput


@dataclass(slots=True)
class Seat:
    hero: str
    key: str


@dataclass(slots=True)
class Invitation:
    key: str


@dataclass(slots=True)
class Seating:
    free: list[str]
    mine: str | None


@dataclass(slots=True)
class Saved:
    id: int
    name: str
    phase: str
    round: int


@router.get("/fight")
async def get_fight(table: TheTable, viewer: Sender, t: T, edition: Edition = 1) -> FightView:
    """The fight on the table, as this key may see it."""
    if view := table.view(viewer, t, edition):
        return view
    raise Refusal("no_fight")


@router.post("/commands", status_code=204)
async def post_command(body: CommandBody, origin: Origin) -> None:
    """Play a command. It is on disk when the answer comes."""
    board, viewer, by_page = origin
    command = body.command.built(known_names(board.fight))
    board.submit(viewer, Request(command, body.id, body.ticket, body.dice, by_page))


@router.get("/rules")
async def get_rules(table: TheTable, _: Sender) -> Rules:
    """The table's house rules, which each new fight begins with."""
    return table.rules


@router.put("/rules", status_code=204, dependencies=LOI_ONLY)
async def put_rules(body: OptionsInput, table: TheTable) -> None:
    """Replace the house rules: one that is left out goes back to its default. The Loi only."""
    table.set_rules(DEFAULT_RULES.changed(body.built()))


@router.get("/seats")
async def get_seats(table: TheTable, viewer: Sender) -> Seating:
    """The heroes that nobody plays yet: the fight's, or the party's if there is no fight."""
    fight = None if table.resting else table.fight
    free = [name for name in table.free_heroes() if fight is None or name in fight.combatants]
    return Seating(free, viewer.hero)


@router.post("/seats", status_code=201)
async def take_seat(body: SeatBody, table: TheTable, viewer: Invited, response: Response) -> Seat:
    """Take a free hero, leaving the seat that this key held."""
    hero = body.hero if body.hero in table.free_heroes() else tidied(body.hero)
    key = table.take_seat(hero, viewer.hero)
    remember(response, table, "player", key)
    return Seat(hero, key)


@router.delete("/seats", status_code=204)
async def free_seat(hero: str, table: TheTable, viewer: Sender) -> None:
    """Free one's own seat; the Loi may free any."""
    hero = hero if hero in table.seats.taken() else tidied(hero)
    if not viewer.is_loi and viewer.hero != hero:
        raise Refusal("forbidden")
    with table.changing():
        table.seats.free(hero, "freed" if viewer.is_loi else None)


@router.get("/invitation", dependencies=LOI_ONLY)
async def get_invitation(table: TheTable) -> Invitation:
    """The key with which a guest watches, or takes a seat. The Loi only."""
    return Invitation(table.seats.invitation)


@router.get("/fights", dependencies=LOI_ONLY)
async def list_fights(table: TheTable) -> list[Saved]:
    """The campaign's saved fights, latest first. The Loi only."""
    kept = saved_fights(table.database, table.campaign.id, deleted=False)
    return [Saved(each.id, each.name, each.phase, each.round) for each in kept]


@router.post("/fights", status_code=204, dependencies=LOI_ONLY)
async def start_fight(body: FightBody, table: TheTable) -> None:
    """Put a new fight on the table; the one before stays saved. The Loi only."""
    starting.from_file(table, body.encounter.built())


@router.post("/fights/{fight_id}/resume", status_code=204, dependencies=LOI_ONLY)
async def resume_fight(fight_id: RowId, table: TheTable) -> None:
    """Put a saved fight back on the table. The Loi only."""
    starting.resume(table, fight_id)
