"""A line of the journal with what it is about, as far as the line itself tells its reader."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..engine.events import (
    Acted,
    Called,
    Corrected,
    Declared,
    Event,
    Harmed,
    Judged,
    Noted,
    Resolved,
    Rolled,
    Tended,
    Tested,
    Unleashed,
    Wounded,
)
from ..text.journal import correction_parts, health_word, means_of, tell
from ..text.line import Line
from ..text.translator import Translator


@dataclass(frozen=True, slots=True)
class Fact:
    line: Line
    what: str = ""
    """The event's kind, or the news of a `Noted`."""
    who: str = ""
    """Empty for nobody, and for someone unseen. So is `target`."""
    target: str = ""
    word: str = ""
    """The action, a roll's purpose, a Talent, "touch" or "miss", a health, an effect, or the
    message of a correction."""
    thing: str = ""
    """A weapon or an object, in the reader's language; a test's outcome; what was corrected."""
    figure: int | None = None
    """Wounds, or the level of the Fiel or of the Menace."""


END = Fact(Line(""), "end")
"""An attack or a test is over. It has no line, and only keeps what follows out of its card."""
_GAUGE_NEWS = ("fiel_up", "fiel_down", "menace")


def ends_an_action(event: Event) -> bool:
    cancels = isinstance(event, Noted) and event.news == "cancelled"
    return cancels or isinstance(event, Resolved | Tested)


def fact_of(
    event: Event, line: Line, heroes: Collection[str] | None, unseen: Collection[str], t: Translator
) -> Fact:
    """`line` is what the reader was told of `event`. `heroes` is None for the Loi."""
    who, target = (
        "" if name is None or name in unseen else name
        for name in (event.who, getattr(event, "target", None))
    )
    fact = Fact(line, event.kind, who, target)
    match event:
        case Noted(news, _, value):
            fact = replace(fact, what=news, who="" if news == "menace" else who)
            return replace(fact, figure=value) if news in _GAUGE_NEWS else fact
        case Acted(_, action, thing):
            return replace(fact, word=action, thing=t.gear(thing))
        case Declared() if who and target:
            return replace(fact, thing=means_of(event, t))
        case Rolled(_, purpose):
            return replace(fact, word=purpose)
        case Judged():
            return replace(fact, word="miss" if event.margin < 0 else "touch")
        case Wounded(_, amount, _, health, by_fire, crippled):
            figure = amount if heroes is None or who in heroes else None
            what = "burnt" if by_fire else event.kind
            return replace(fact, what=what, word=health_word(health, crippled), figure=figure)
        case Called(_, talent) | Tended(talent=talent) if who:
            return replace(fact, word=talent)
        case Tested(_, talent, outcome=outcome):
            told = heroes is None or not (event.secret or (event.target and not target))
            return replace(fact, word=talent, thing=outcome if told else "")
        case Harmed(put_out=True):
            return replace(fact, word="out")
        case Corrected() if who and not event.old_name and line == tell(event, t):
            message, changes = correction_parts(event, t)
            return replace(fact, word=message, thing=changes)
        case Unleashed(effect):
            return replace(fact, word=effect)
    return fact
