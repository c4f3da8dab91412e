"""The journal, whole for the Loi, and without the Rouages' numbers for everyone else."""

from dataclasses import replace
from functools import lru_cache

from ..engine.events import (
    Event,
    Noted,
    Tested,
)
from ..store.failures import StoreError
from ..store.history import History
from ..store.stories import Story, Unknown
from ..text.journal import tell
from ..text.line import Line
from ..text.translator import Translator
from .facts import END, Fact, ends_an_action, fact_of
from .public_journal import as_witnessed, seen_line, unseen_in
from .viewer import GUEST, LOI, Viewer

MOST_FACES = 60
"""More than the table accepts in a test; only a fight saved in format 1 can hold as many."""
_OWN_LINES = 3
_CHANGES = ("corrected", "joined", "waiting", "left")


def journal(history: History, viewer: Viewer, t: Translator, most: int | None = None) -> list[Line]:
    """The last `most` lines, oldest first. Players keep each line as they first read it."""
    done, backwards = history.done, list[Line]()
    latest = _latest(history, viewer, t.language, most)
    for number in reversed(done):
        if number in latest:
            # An entry is only ever in force after the same ones.
            backwards += latest[number]
            break
        backwards += reversed(_lines(history, number, t.language, viewer))
        if most and len(backwards) >= most:
            break
    latest.clear()
    latest.update(dict.fromkeys(done[-1:] if most else (), backwards := backwards[:most]))
    return backwards[::-1]


@lru_cache(maxsize=128)
def _latest(*_key: object) -> dict[int, list[Line]]:
    """The lines that were last given, latest first, by the entry that they end with."""
    return {}


def news(history: History, viewer: Viewer, t: Translator, most: int) -> list[Line]:
    """The last `most` lines, after what else the latest step told of the viewer's hero, or of all.

    Failing that, they go back to where their first action began, if that is no more than as many
    again. A step that the viewer may not know of changes nothing.
    """
    steps = (_said(history, number, t.language, viewer) for number in reversed(history.done))
    latest = next(filter(None, steps), [])
    earlier = [fact.line for fact in latest[:-most] if fact.who in ("", viewer.hero)]
    lines = journal(history, viewer, t, 2 * most)
    if earlier:
        return earlier[-_OWN_LINES:] + lines[-most:]
    starts = (at for at in range(len(lines) - most, -1, -1) if _begins(lines[at]))
    return lines[next(starts, -most) :]


def _begins(line: Line) -> bool:
    return line.opens is not None or line.tone in ("heading", "ruling")


def latest_step(history: History, t: Translator) -> str:
    """The first sentence of what undo would take back, and how many more corrections go with it."""
    facts = _said(history, history.done[-1], t.language, LOI) if history.done else []
    if not facts:
        return ""
    first = str(replace(facts[0].line, working=""))
    more = sum(fact.what in _CHANGES for fact in facts[1:])
    return t("undone-more", first=first, count=more) if more else first


def just_tested(history: History) -> bool:
    """Whether the latest step ended a test that the Loi called for."""
    try:
        events = history.story(history.done[-1]).events if history.done else []
    except StoreError:
        return False
    return any(isinstance(event, Tested) for event in events)


def _lines(history: History, number: int, language: str, viewer: Viewer) -> list[Line]:
    return [fact.line for fact in _said(history, number, language, viewer)]


def _said(history: History, number: int, language: str, viewer: Viewer) -> list[Fact]:
    return [fact for fact in told(history, number, language, viewer) if fact is not END]


@lru_cache(maxsize=2048)
def told(history: History, number: int, language: str, viewer: Viewer) -> list[Fact]:
    """What can't be read or told is a line that says so, for the Loi: it takes no page down."""
    t = Translator(language)
    untold = [Fact(Line(t("told-untellable"), "ruling"))] if viewer.is_loi else []
    try:
        story = _story(history, number)
    except StoreError:
        return untold
    if viewer.hero and viewer.hero not in story.hidden:
        return told(history, number, language, GUEST)  # Only a hidden hero knows more than all.
    story = story if viewer.is_loi else as_witnessed(story, viewer)
    unseen = set() if viewer.is_loi else unseen_in(story, viewer)
    heroes = None if viewer.is_loi else story.heroes
    lines: list[Fact] = []
    for event in story.events:
        if isinstance(event, Unknown):
            lines += untold
            continue
        try:
            line = tell(event, t) if viewer.is_loi else seen_line(event, story.heroes, unseen, t)
        except (LookupError, ValueError, ArithmeticError):
            lines += untold
        else:
            if line and history.role == "interlude":
                line = _between_fights(line, event, t)
            if line:
                line = replace(line, faces=line.faces[:MOST_FACES])
                lines.append(fact_of(event, line, heroes, unseen, t))
        lines += [END] * ends_an_action(event)
    return lines


@lru_cache(maxsize=16)
def _story(history: History, number: int) -> Story:
    """Read once for all who watch."""
    return history.story(number)


def _between_fights(line: Line, event: Event, t: Translator) -> Line:
    match event:
        case Noted("joined" | "left" as news, str(who)):
            return replace(line, text=t(f"interlude-{news}", who=who))
    return line
