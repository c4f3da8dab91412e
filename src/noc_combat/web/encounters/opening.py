"""Playing and editing the library's encounters."""

from dataclasses import replace

from fastapi import APIRouter

from ...table import starting
from ...table.editor import Editor
from ...table.fitting import check_fit
from ..context import LOI_ONLY, RowId, T, TheEditors, TheTable
from ..data.library import saved_encounter
from ..forms import TO_THE_FIGHT, Form, Reply

router = APIRouter(dependencies=LOI_ONLY)


@router.post("/library/{item}/open")
async def open_encounter(
    item: RowId, table: TheTable, editors: TheEditors, t: T, form: Form
) -> Reply:
    """With the campaign's heroes, unless it has its own and they were not asked for."""
    encounter, saved = saved_encounter(table, item), table.library.item(item)
    if form.flag("edit") or form.flag("tune"):
        editor = editors.find(str(item))
        reply = _to(editor, "#tune" if form.flag("tune") else "")
        if editor.begin_spell():
            return reply | {"say": t("editor-fiel-lowered", fiel=editor.encounter.fiel)}
        return reply
    if form.flag("own_party") or not saved.has_heroes:
        check_fit(replace(encounter, fiel=0), table.rules)
        starting.with_heroes(table, encounter, saved.picture)
    else:
        check_fit(encounter, table.rules)
        starting.alone(table, encounter, saved.picture)
    return TO_THE_FIGHT


@router.post("/library/new-encounter")
async def new_encounter(editors: TheEditors, t: T) -> Reply:
    return _to(editors.new(t("new-encounters")))


def _to(editor: Editor, fragment: str = "") -> Reply:
    return {"go": f"/encounters/{editor.key}{fragment}"}
