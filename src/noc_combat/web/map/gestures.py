"""What a gesture on the map would do. These routes change nothing: they answer with a prompt."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import Response

from ...engine.combatants import Combatant
from ...engine.limits import check_range
from ...engine.refusal import Refusal
from ...views import moves
from ...views.fight import Sight
from ..context import Sender, T, TheBoard
from ..rendering import page
from .prompts import Prompt, Prompter

router = APIRouter(prefix="/map")


@dataclass(frozen=True, slots=True)
class Asking:
    prompter: Prompter
    ticket: str
    """That of the turn, if the viewer is asked to play one."""

    def find(self, name: str) -> Combatant:
        """Only those whom the viewer's map shows."""
        fight = self.prompter.fight
        found = fight.combatants.get(name)
        unseen = found and found.hidden and found.side != "hero" and not self.prompter.loi
        if found is None or unseen or found.position is None:
            raise Refusal("stale")
        return found

    def reply(self, prompt: Prompt) -> Response:
        return page("parts/map_prompt.html", self.prompter.t, prompt=prompt, ticket=self.ticket)


async def _asking(board: TheBoard, viewer: Sender, t: T) -> Asking:
    sight = Sight(board.history, viewer)
    if not sight.fight.mapped:
        raise Refusal("stale")
    who = next((each.who for each in sight.asked if each.question == "turn"), None)
    actor = sight.fight.combatants[who] if who else None
    ticket = board.history.ticket(who) if who else ""
    return Asking(Prompter(sight.fight, actor, viewer.is_loi, t), ticket)


Asked = Annotated[Asking, Depends(_asking)]


@router.get("/drop")
async def drop(
    asked: Asked,
    who: str,
    x: float,
    y: float,
    onto: str = "",
    exact: bool = False,
    cover: int | None = None,
) -> Response:
    """`onto` is the token under the pointer. Unless `exact`, the spot snaps to the grid."""
    prompter, token = asked.prompter, asked.find(who)
    if cover is not None:
        if not prompter.loi:
            raise Refusal("forbidden")
        check_range("cover", cover)
    near = moves.snapped(prompter.fight, (x, y))
    target = asked.find(onto) if onto else None
    if target and token is prompter.actor and moves.may_close_on(token, target):
        return asked.reply(prompter.contact(token, target))
    return asked.reply(prompter.drop(token, (x, y) if exact else near, cover))


@router.get("/token")
async def token(asked: Asked, who: str, weapon: str | None = None) -> Response:
    return asked.reply(asked.prompter.token(asked.find(who), weapon))


@router.get("/door")
async def door(asked: Asked, name: str) -> Response:
    return asked.reply(asked.prompter.door(name))
