"""What players read of each event: no Rouage's numbers, and nothing of those out of sight."""

from collections.abc import Collection
from dataclasses import replace

from ..engine.events import (
    SECRET_TERMS,
    Acted,
    Called,
    Corrected,
    Declared,
    Event,
    Judged,
    Noted,
    Resolved,
    Rolled,
    Swung,
    Tested,
    Wounded,
)
from ..store.stories import Story, Unknown
from ..text.journal import health_word, tell, topic_of
from ..text.line import Line
from ..text.translator import Translator
from .aliases import renamed
from .public_happenings import HAPPENINGS, public_happening
from .viewer import Viewer

_PLAIN_NEWS = frozenset(
    {"joined", "left", "cancelled", "modified", "parry", "dodge", "vecu", "drops_cancelled"}
    | {"fiel_up", "fiel_down", "fiel_empty", "stunned", "knocked_out", "woke", "unhurt"}
    | {"refused", "disarmed", "surrendered", "captive", "fled", "returned", "floored", "exposed"}
)
_UNTOLD_KEYS = frozenset(
    {"notes", "name", "shown_as", "marks", "starts", "placed"}
    | {"walls", "veils", "veil_laid", "veil_lifted"}
)
_NEWS_WITH_A_SECRET = frozenset({"broke_free", "struggle_lost", "held", "ignited", "protected"})


def as_witnessed(story: Story, viewer: Viewer) -> Story:
    """Its events as the party saw them, under the names shown at the time.

    The end of what happened wholly out of sight is left out too: it would close a card.
    """
    names = story.shown_as
    known = Story(heroes=story.heroes, hidden=[names.get(name, name) for name in story.hidden])
    unseen = {None, *unseen_in(known, viewer)}
    events = [
        renamed(event, names) if names else event
        for event in (story.events if story.witnessed is None else story.witnessed)
        if not isinstance(event, Unknown)
    ]
    return replace(known, events=[each for each in events if not _ends_among(each, unseen)])


def _ends_among(event: Event, unseen: Collection[str | None]) -> bool:
    if isinstance(event, Noted):
        return event.news == "cancelled" and event.who is not None and event.who in unseen
    return isinstance(event, Resolved | Tested) and event.who in unseen and event.target in unseen


def unseen_in(story: Story, viewer: Viewer) -> set[str]:
    """Whom a player doesn't see during one entry of the log."""
    return set(story.hidden) - {viewer.hero}.intersection(story.heroes)


def is_nameless(event: Event) -> bool:
    return isinstance(event, Noted) and event.news == "menace"


def seen_line(
    event: Event, heroes: Collection[str], unseen: Collection[str], t: Translator
) -> Line | None:
    if event.who in unseen and not is_nameless(event):
        return _from_nowhere(event, heroes, unseen, t)
    if getattr(event, "target", None) not in unseen:
        return _public_line(event, heroes, t)
    if isinstance(event, Declared):
        # Its dice and wounds would otherwise seem to belong to the attack before.
        return Line(t("public-declared", who=event.who), "action", opens="attack")
    if isinstance(event, Judged):
        # The required level would tell its range and its cover.
        return Line(_verdict(event, t), "action")
    if isinstance(event, Called | Tested):
        return _public_line(replace(event, target=None, secret=True), heroes, t)
    if isinstance(event, Acted) and event.thing:
        return _public_line(replace(event, target=None), heroes, t)
    return None


def _from_nowhere(
    event: Event, heroes: Collection[str], unseen: Collection[str], t: Translator
) -> Line | None:
    """What someone unseen does to those in sight, whose dice and wounds need a line above them."""
    match event:
        case Called(target=str(target)) if target in heroes and target not in unseen:
            return Line(t("public-resisting", who=target), "action", opens="trial")
        case Declared(target=target) if target not in unseen:
            return Line(t("public-ambushed", target=target), "action", opens="attack")
        case Judged(target=target) if target not in unseen:
            return Line(_verdict(event, t), "action")
    return None


def _public_line(event: Event, heroes: Collection[str], t: Translator) -> Line | None:
    hero = event.who in heroes
    if isinstance(event, HAPPENINGS):
        return public_happening(event, hero, t)
    match event:
        case Noted("precision" | "spread"):
            return None
        case Noted(news, who) if hero or who is None or news in _PLAIN_NEWS or news == "menace":
            return tell(event, t)
        case Noted(news, str(who)) if news in _NEWS_WITH_A_SECRET:
            return Line(t(f"public-{news}", who=who))
        case Acted() | Declared() | Swung():
            return tell(event, t)
        case Rolled(terms=terms) if hero:
            known = {name: value for name, value in terms.items() if name not in SECRET_TERMS}
            return tell(replace(event, terms=known), t)
        case Wounded() if hero:
            return tell(event, t)
        case Rolled(who, purpose, faces, extra) if faces:
            text = t("public-rolled", who=who, test=t(f"purpose-{purpose}"))
            least = event.success_from
            return Line(text, faces=faces + extra, opens=topic_of(purpose), success_from=least)
        case Wounded(who, health=health, by_fire=by_fire, crippled=crippled):
            key = "public-burnt" if by_fire else "public-wounded"
            text = t(key, who=who, health=t(f"health-{health_word(health, crippled)}"))
            return Line(text, "harm", opens="other" if by_fire else None)
        case Judged(_, target):
            return _public_margin(event, hero, target in heroes, t)
        case Corrected(str(who), changes, old_name=old) if old and changes == {"shown_as": ""}:
            return Line(t("public-unmasked", old=old, who=who), "action", opens="other")
        case Corrected(who, changes) if hero or who is None:
            told = {key: value for key, value in changes.items() if key not in _UNTOLD_KEYS}
            return tell(replace(event, changes=told, old_name=""), t) if told else None
    return None


def _verdict(event: Judged, t: Translator) -> str:
    return t("public-miss" if event.margin < 0 else "public-touch")


def _public_margin(event: Judged, by_hero: bool, on_hero: bool, t: Translator) -> Line | None:
    """The verdict is the real one, and the figures are those without secret marks."""
    successes, reaction = event.public or (event.successes, event.reaction)
    margin = successes - sum(event.required.values()) - reaction
    if by_hero and on_hero and (margin < 0) == (event.margin < 0):
        return tell(replace(event, successes=successes, reaction=reaction, margin=margin), t)
    text = _verdict(event, t)
    if not by_hero:
        return Line(text, "action")
    working = t(
        "public-margin",
        successes=t.number(successes),
        required=t.number(sum(event.required.values())),
        terms=t.terms(event.required),
    )
    return Line(text, "action", working)
