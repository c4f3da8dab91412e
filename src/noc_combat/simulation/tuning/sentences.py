"""A change of the tuner's, as a sentence."""

from ...text.translator import Translator
from .knobs import Change


def change_text(change: Change, t: Translator) -> str:
    knob, before, after = change.knob, change.before, change.after
    if knob.key == "weapon":
        before, after = t.gear(str(before)), t.gear(str(after))
    values = {"who": knob.kind, "before": before, "after": after, "weapon": t.gear(knob.weapon)}
    if knob.aspect in ("scores", "armor"):
        return t("tune-score", key=t(f"key-{knob.key}"), **values)
    return t("tune-nobody" if (knob.key, after) == ("count", 0) else f"tune-{knob.key}", **values)
