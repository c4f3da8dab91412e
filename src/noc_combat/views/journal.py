"""The journal, whole for the Loi, and without the Rouages' numbers for everyone else."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from ..engine.events import Acted, Corrected, Declared, Event, Judged, Noted, Rolled, Wounded
from ..store.history import History, Story
from ..text.journal import Line, narrate, tell
from ..text.translator import Translator
from .knowledge import sees
from .viewer import Viewer

_REMINDED_FOR = 20
"""Entries of the log: about a round."""
_PLAIN_NEWS = frozenset(
    {"joined", "left", "cancelled", "modified", "parry", "dodge", "vecu", "drops_cancelled"}
    | {"fiel_up", "fiel_down", "fiel_empty", "stunned", "knocked_out", "woke", "unhurt"}
)
_NEWS_WITH_A_SECRET = frozenset({"broke_free", "struggle_lost", "held", "ignited", "protected"})


def journal(history: History, viewer: Viewer, t: Translator, most: int | None = None) -> list[Line]:
    """The last `most` lines, oldest first."""
    fight = history.fight
    unseen = None
    if not viewer.is_loi:
        everyone = fight.combatants.values()
        unseen = frozenset(each.name for each in everyone if not sees(fight, viewer.hero, each))
    backwards: list[Line] = []
    for number in reversed(history.done):
        backwards += reversed(_lines(history, number, t.language, viewer.hero, unseen))
        if most and len(backwards) >= most:
            break
    return backwards[:most][::-1]


def latest_roll(lines: list[Line]) -> list[Line]:
    """The last dice thrown, and what came of them."""
    thrown = [index for index, line in enumerate(lines) if line.faces]
    if not thrown:
        return []
    after = list(
        takewhile(lambda line: line.tone not in ("heading", "ruling"), lines[thrown[-1] :])
    )
    later = [index for index, line in enumerate(after) if line.tone == "action"][1:]
    outcome = after[1 : later[0] if later else None]
    return [after[0], *outcome[-3:]]


def reminders(history: History, t: Translator) -> dict[str, Line]:
    """What the rules have lately left for the Loi to do, each under a lasting id."""
    return {
        f"{history.id}.{number}.{index}": line
        for number in history.done[-_REMINDED_FOR:]
        for index, line in enumerate(_lines(history, number, t.language, None, None))
        if line.tone in ("menace", "gift")
    }


def latest_step(history: History, t: Translator) -> str:
    """The first sentence of what undo would take back."""
    lines = _lines(history, history.done[-1], t.language, None, None) if history.done else []
    return str(replace(lines[0], working="")) if lines else ""


@lru_cache(maxsize=2048)
def _lines(
    history: History, number: int, language: str, hero: str | None, unseen: frozenset[str] | None
) -> list[Line]:
    story, t = history.story(number), Translator(language)
    if unseen is None:
        return narrate(story.events, t)
    own = {hero}.intersection(story.heroes)
    return list(_public_lines(story, unseen.union(story.hidden) - own, t))


def _public_lines(story: Story, unseen: Collection[str], t: Translator) -> Iterator[Line]:
    for event in story.events:
        about_unseen = event.who in unseen or getattr(event, "target", None) in unseen
        nameless = isinstance(event, Noted) and event.news == "menace"
        if (nameless or not about_unseen) and (line := _public_line(event, story.heroes, t)):
            yield line


def _public_line(event: Event, heroes: Collection[str], t: Translator) -> Line | None:
    hero = event.who in heroes
    match event:
        case Noted("precision" | "spread"):
            return None
        case Noted(news, who) if hero or who is None or news in _PLAIN_NEWS or news == "menace":
            return tell(event, t)
        case Noted(news, str(who)) if news in _NEWS_WITH_A_SECRET:
            return Line(t(f"public-{news}", who=who))
        case Acted() | Declared():
            return tell(event, t)
        case Rolled() | Wounded() if hero:
            return tell(event, t)
        case Rolled(who, purpose, faces, extra) if faces:
            text = t("public-rolled", who=who, test=t(f"purpose-{purpose}"))
            return Line(text, "detail", faces=faces + extra)
        case Wounded(who, health=health, by_fire=by_fire):
            key = "public-burnt" if by_fire else "public-wounded"
            return Line(t(key, who=who, health=t(f"health-{health}")), "harm")
        case Judged(_, target) if hero and target in heroes:
            return tell(event, t)
        case Judged():
            return _public_margin(event, hero, t)
        case Corrected(who, changes) if hero or who is None:
            told = {key: value for key, value in changes.items() if key not in ("notes", "name")}
            return tell(Corrected(who, told), t) if told else None
    return None


def _public_margin(event: Judged, by_hero: bool, t: Translator) -> Line:
    text = t("public-miss" if event.margin < 0 else "public-touch")
    if not by_hero:
        return Line(text, "action")
    working = t(
        "public-margin",
        successes=t.number(event.successes),
        required=t.number(sum(event.required.values())),
        terms=t.terms(event.required),
    )
    return Line(text, "action", working)
