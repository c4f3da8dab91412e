"""What the table is watching: the present action, with its actors and their dice."""

from dataclasses import dataclass, field
from itertools import islice, takewhile

from ....text.line import Line
from ....text.names import several
from ....text.translator import Translator
from ....views.chronicle import Chronicle
from ....views.deeds import SPENDING, Deed
from ....views.facts import Fact
from ....views.fight import FightView
from ....views.gists import aftermath, at_most, call_told, gist_of, ones_told, parties, rolls, toll
from ...widgets import Die, thrown
from .faces import Face, Faces, unseen

_RECENT = 3
_MOST_NOTES = 4
_FEW_NOTES = 2
_MOST_ROLES = 8
_MOST_AT_EASE = 4
_MOST_LIKENESSES = 6
_HANDFULS = {"few": 4, "handful": 5, "several": 12, "many": 24}
_LONG_TITLE = 70


@dataclass(slots=True)
class Throw:
    purpose: str
    dice: list[Die]
    result: str
    """Empty for a Rouage's, which would tell its Talent."""

    @property
    def size(self) -> str:
        return next((size for size, most in _HANDFULS.items() if len(self.dice) <= most), "heap")


@dataclass(slots=True)
class Role:
    face: Face
    caption: str = ""
    throws: list[Throw] = field(default_factory=list)
    outcome: str = ""
    """That of a test."""


@dataclass(slots=True)
class Scene:
    key: int
    """The page animates a scene whose key is new."""
    kind: str
    title: str
    roles: list[Role] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    verdict: str = ""
    """ "touch" or "miss"."""
    toll: str = ""
    stakes: str = ""
    """What the dice have to reach, until they are judged."""

    @property
    def wordy(self) -> bool:
        return len(self.title) > _LONG_TITLE or len(self.notes) > _FEW_NOTES

    @property
    def crowded(self) -> bool:
        return len(self.roles) > _MOST_AT_EASE


@dataclass(slots=True)
class Show:
    scene: Scene | None
    recent: list[str]
    """What else was told lately, the latest first."""


def show_of(story: Chronicle, view: FightView, faces: Faces, t: Translator) -> Show:
    present = story.present
    since = takewhile(_of_this_chapter, reversed(story.deeds))
    others = (deed for deed in since if deed is not present and deed.kind != "heading")
    recent = [gist_of(deed, t).title for deed in islice(others, _RECENT)]
    if present is not None:
        return Show(_scene(present, view, faces, t), recent)
    if view.phase in ("initiative", "fighting"):
        title = t("news-round", value=view.round) if view.round else t("news-begun")
        return Show(Scene(-1, "heading", title), recent)
    return Show(None, recent)


def _of_this_chapter(deed: Deed) -> bool:
    return deed.kind != "heading" or deed.facts[0].what == "round"


def _scene(deed: Deed, view: FightView, faces: Faces, t: Translator) -> Scene:
    if not deed.of("cancelled"):
        if deed.kind == "attack":
            return _duel(deed, view, faces, t)
        if deed.kind == "trial":
            return _trial(deed, faces, t)
    gist = gist_of(deed, t, 2 * _MOST_NOTES)
    if deed.kind == "dice":
        roles = [Role(faces.of(f.who), "", [_throw(f)]) for f in deed.of("rolled")[-_MOST_ROLES:]]
        title = t("news-begun") if len(roles) > 1 else gist.title
        return Scene(deed.rank, "trial", title, roles, gist.notes)
    names = list(dict.fromkeys(fact.who for fact in deed.facts if fact.who))
    roles = [Role(faces.of(name)) for name in names[:_MOST_LIKENESSES]]
    if deed.kind == "harm" and len(names) > 1:
        lines = at_most([fact.line for fact in deed.facts], 2 * _MOST_NOTES, t)
        return Scene(deed.rank, gist.tone, several(names, t), roles, lines)
    return Scene(deed.rank, gist.tone, gist.title, roles, gist.notes)


def _throw(fact: Fact) -> Throw:
    line = fact.line
    return Throw(fact.word, thrown(line.faces, line.success_from), line.result)


def _duel(deed: Deed, view: FightView, faces: Faces, t: Translator) -> Scene:
    who, target = parties(deed)
    someone, anyone = t("unseen-someone"), t("unseen-target")
    attacker = Role(
        faces.of(who) if who else unseen(someone),
        _caption(deed, who, [fact.thing for fact in deed.of("declared")], t),
        [_throw(fact) for fact in rolls(deed, "attack", "quantum")],
    )
    answers = [fact for fact in rolls(deed, "reaction", "protection") if fact.who == target]
    defender = Role(
        faces.of(target) if target else unseen(anyone),
        _caption(deed, target, [t(f"tv-{fact.what}") for fact in deed.of("parry", "dodge")], t),
        [_throw(fact) for fact in answers],
    )
    title = t("attack-title", who=who or someone, target=target or anyone)
    scene = Scene(deed.rank, "duel", title, [attacker, defender], toll=toll(deed, t))
    scene.verdict = next((fact.word for fact in deed.of("judged")), "")
    scene.notes = at_most(aftermath(deed, t), _MOST_NOTES - 1, t)
    if not scene.verdict and view.attack and view.attack.required:
        scene.stakes = t("tv-required", level=t.number(sum(view.attack.required.values())))
    return scene


def _caption(deed: Deed, who: str, words: list[str], t: Translator) -> str:
    spent = [t(f"tv-{fact.what}") for fact in deed.of(*SPENDING) if fact.who == who]
    return " · ".join(dict.fromkeys(filter(None, words + spent)))


def _trial(deed: Deed, faces: Faces, t: Translator) -> Scene:
    calls = deed.of("called")
    names = [fact.who for fact in calls + rolls(deed, "test", "help")]
    names += [fact.target for fact in calls] + [fact.who for fact in rolls(deed, "opposition")]
    roles = {name: Role(faces.of(name)) for name in names if name}
    for fact in deed.of("rolled"):
        roles[fact.who].throws.append(_throw(fact))
        roles[fact.who].caption = "" if fact.word == "test" else t(f"purpose-{fact.word}")
    for fact in deed.of("tested"):
        roles.setdefault(fact.who, Role(faces.of(fact.who))).outcome = fact.thing or "untold"
    title = " ".join([*(fact.line.text for fact in deed.of("acted")), call_told(deed, t)])
    notes = ones_told(deed, t) + [fact.line for fact in deed.of("granted")]
    shown = list(roles.values())
    if len(shown) > _MOST_ROLES:
        # Those who have rolled come first, and the others are counted.
        shown.sort(key=lambda role: not role.throws)
        notes.insert(0, Line(t("tv-others", count=len(shown) - _MOST_ROLES)))
    return Scene(deed.rank, "trial", title, shown[:_MOST_ROLES], notes[:_MOST_NOTES])
