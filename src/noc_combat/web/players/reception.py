"""What reaches the Loi on any page: phones that claim a hero, and word that a list has changed."""

from fastapi import APIRouter, Request, WebSocket

from ...views.viewer import Viewer
from ..context import LOI_ONLY, T, identify, translator_of
from ..fight.live import changed_regions, hub_of, serve
from ..forms import Form, Reply
from ..rendering import fragment
from .invitation import attendance_of
from .seating import claims_of

router = APIRouter()


@router.websocket("/players/live")
async def live_players(socket: WebSocket, party: bool = False) -> None:
    """Of the dialog, and of the `party` if it is shown, the page only learns when to ask again."""
    hub, t = hub_of(socket), translator_of(socket)

    def draw(_: Viewer) -> dict[str, str]:
        now, campaign = attendance_of(socket), hub.table.campaign
        pending = claims_of(socket).pending()
        claims = [(each.id, each.hero, now.phones.get(each.hero)) for each in pending]
        return {
            "claims": fragment(t, "parts/claims.html", claims=claims).strip(),
            "warning": t("network-left") if now.left_phones else "",
            "attendance": _version(now),
            "party": _version(campaign.party, campaign.state.lot) if party else "",
        }

    await serve(socket, hub, lambda: identify(socket, ("loi",)), changed_regions(draw), last=True)


@router.post("/seats/answer", dependencies=LOI_ONLY)
async def answer_claim(request: Request, form: Form, t: T) -> Reply:
    claim = claims_of(request).answer(form.text("claim"), agreed := form.flag("agreed"))
    return {"say": t("claim-agreed" if agreed else "claim-declined", who=claim.hero)}


def _version(*shown: object) -> str:
    return str(hash(repr(shown)))
