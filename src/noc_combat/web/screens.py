"""The three live screens, each as regions of HTML that are sent when they change."""

from collections.abc import Collection
from typing import Literal

from ..table.table import Table
from ..text.translator import Translator
from ..views import knowledge
from ..views.journal import latest_roll
from ..views.summary import tallies
from ..views.viewer import Viewer
from .plan import Plan
from .rendering import render

Screen = Literal["loi", "player", "shared"]
REGIONS: dict[Screen, tuple[str, ...]] = {
    "loi": ("gauges", "roster", "stage", "map", "journal"),
    "player": ("banner", "gauges", "stage", "map", "sheet", "roster", "journal"),
    "shared": ("gauges", "banner", "roster", "map", "roll"),
}


def regions(
    table: Table, screen: Screen, viewer: Viewer, t: Translator, connected: Collection[str]
) -> dict[str, str]:
    view = table.view(viewer, t)
    if view is None:
        idle = render("regions/idle.html", t, loi=viewer.is_loi)
        return dict.fromkeys(REGIONS[screen], "") | {"stage" if viewer.is_loi else "banner": idle}
    context: dict[str, object] = {
        "view": view,
        "loi": viewer.is_loi,
        "hero": viewer.hero,
        "plan": view.map and Plan(view.map, view.combatants),
        "latest": latest_roll(view.journal),
        "ordinary": knowledge,
        "phones": {},
    }
    if viewer.is_loi:
        context["phones"] = {hero: hero in connected for hero in table.seats.taken()}
        context["fight_id"] = table.history.id
        context["carry"] = table.is_on("carry")
        context["tallies"] = tallies(table.history) if view.phase == "ended" else {}
    return {name: render(f"regions/{name}.html", t, **context) for name in REGIONS[screen]}
