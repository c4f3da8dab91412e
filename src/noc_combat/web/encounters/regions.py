"""What the editor's page shows, as regions of HTML."""

from dataclasses import dataclass

from ...table.editor import Editor
from ...table.table import Table
from ...text.translator import Translator
from ...views.fight import FightView
from ...views.journal import latest_step
from ...views.viewer import LOI
from ..fight.models.lineup import Lineup
from ..fight.models.roster import Roster
from ..map.drawing import Drawing, Editing
from ..map.ground import Ground
from ..rendering import fragment, render
from ..rules.differences import differences


@dataclass(frozen=True, slots=True)
class EditorView:
    view: FightView
    key: str
    saved: bool
    """It is in the library: a new one isn't until it is touched."""
    undone: str
    """What undo would take back."""
    starts: int
    has_heroes: bool
    party: int
    """How many heroes the campaign has."""
    own_rules: str
    fight_running: bool


def regions(editor: Editor, table: Table, t: Translator) -> dict[str, str]:
    seen, fight = editor.screen_view(LOI, t, {}), editor.history.fight
    assert seen
    view, everyone = seen.view, seen.view.combatants
    own_rules = differences(fight.rules.options(editor.rules), editor.rules, t)
    shown = EditorView(
        view,
        editor.key,
        editor.item is not None,
        latest_step(editor.history, t),
        len(fight.starts),
        any(each.side == "hero" for each in everyone),
        len(table.campaign.party),
        t.names([each.subject for each in own_rules]),
        table.running,
    )
    editing = Editing(editor.key, fight.starts)
    drawing = view.map and Drawing(
        everyone=everyone, rules=view.rules, loi=True, tools=True, editing=editing
    )
    ground = view.map and Ground(view.map, True, editor.key)
    roster = Roster(everyone, None, view.rules, {}, view.phase)
    return {
        "gauges": render("editor/bar.html", t, editor=shown),
        "roster": render("editor/cast.html", t, lineup=Lineup(roster, editing=True)),
        "stage": render("editor/panel.html", t, editor=shown),
        "map": fragment(t, "regions/map.html", "editor", map=drawing),
        "scenery": fragment(t, "regions/scenery.html", "editor", scenery=ground),
    }
