"""The three live screens, each as regions of HTML that are sent when they change."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from ...table.portraits import portraits
from ...table.table import Table
from ...text.translator import Translator
from ...views.chronicle import chronicle
from ...views.journal import latest_step
from ...views.viewer import Viewer
from ..campaign.models import campaign_name
from ..map.drawing import drawing_of
from ..map.ground import Ground
from ..rendering import fragment
from .models.aids import aids_of
from .models.banner import banner_of, moment_of
from .models.gauges import gauges_of
from .models.journal import earlier_cards, latest_page
from .models.lineup import Lineup
from .models.order import order_of
from .models.pilot import pilot_tools
from .models.roster import Roster
from .models.sheet import sheet_of
from .models.sides import sides_of
from .models.slips import slips_of
from .models.stage import loi_stage, player_stage
from .models.vitals import vitals_of
from .tv.screen import tv_models

Screen = Literal["loi", "player", "shared"]
REGIONS: dict[Screen, tuple[str, ...]] = {
    "loi": ("gauges", "roster", "stage", "slips", "sides", "map", "scenery", "journal", "earlier"),
    "player": (
        "banner",
        "aids",
        "vitals",
        "gauges",
        "stage",
        "map",
        "scenery",
        "sheet",
        "order",
        "journal",
        "earlier",
    ),
    "shared": ("gauges", "banner", "roster", "outcome", "map", "scenery", "roll"),
}
TABS = {
    "action": (),
    "map": ("map", "scenery"),
    "sheet": ("sheet",),
    "order": ("order",),
    "story": ("journal", "earlier"),
}
"""A phone's, with the regions that it needs only while that one is shown."""
_WITH_FACES = frozenset(("roster", "sides", "map", "sheet", "order"))
_PERSONAL = ("banner", "aids", "vitals", "sheet")


def regions(
    table: Table,
    screen: Screen,
    viewer: Viewer,
    t: Translator,
    connected: Collection[str],
    tab: str = "",
) -> dict[str, str]:
    """A phone that names its `tab` is spared the regions of the others."""
    seen = table.screen_view(viewer, t, {})
    if seen is None:
        idle = fragment(t, "regions/idle.html", loi=viewer.is_loi)
        return dict.fromkeys(REGIONS[screen], "") | {"stage" if viewer.is_loi else "banner": idle}
    view, loi, hero = seen.view, viewer.is_loi, viewer.hero
    phones = {name: name in connected for name in table.seats.taken()} if loi else {}
    title = campaign_name(table.campaign.name, t) if view.interlude else view.name
    behind = {name for other in TABS if other != tab for name in TABS[other]} if tab else ()
    wanted = [name for name in REGIONS[screen] if name not in behind]
    faces = portraits(table, viewer) if _WITH_FACES.intersection(wanted) else {}
    story = partial(chronicle, table.history, viewer, t.language)
    scenery = None if view.phase == "ended" and screen == "shared" else view.map
    roster = Roster(view.combatants, view.active, view.rules, phones, moment_of(view), faces)
    # A model holds only what its region shows, so that viewers who see the same share one drawing.
    models: dict[str, Callable[[], object]] = {
        "gauges": lambda: gauges_of(
            view,
            title,
            latest_step(table.history, t) if loi else "",
            phones,
            table.history.redo_through,
        ),
        "stage": lambda: (
            loi_stage(table, seen, t, phones) if loi else player_stage(table, seen, viewer, t)
        ),
        "banner": lambda: banner_of(view, hero, t),
        "roster": lambda: Lineup(roster, pilot_tools(table)),
        "sides": lambda: sides_of(view, roster),
        "slips": lambda: slips_of(table, view, t),
        "map": lambda: (
            scenery and drawing_of(view, table.history.id, faces, loi, screen != "shared")
        ),
        "scenery": lambda: scenery and Ground(scenery, loi),
        "journal": lambda: latest_page(story().deeds, table.history.id),
        "earlier": lambda: earlier_cards(story().deeds),
        "sheet": lambda: sheet_of(seen, hero, faces.get(hero or "", "")),
        "aids": lambda: aids_of(view, hero),
        "vitals": lambda: vitals_of(seen),
        "order": lambda: order_of(view, faces),
    }
    own = tv_models(table.history, view, story(), faces, t) if screen == "shared" else {}

    def drawn(name: str) -> str:
        if name in own:
            return fragment(t, f"tv/{name}.html", None, **{name: own[name]})
        slot = hero if name in _PERSONAL else screen
        return fragment(t, f"regions/{name}.html", slot, **{name: models[name]()})

    return {name: drawn(name) for name in wanted}
