"""Which card of the journal each fact belongs to. A card's facts make a deed."""

from dataclasses import dataclass
from typing import Literal

from .facts import Fact

Kind = Literal[
    "heading", "attack", "trial", "act", "dice", "drops", "overflow", "effect", "harm", "news"
]

RUN_ACTIONS = frozenset(
    {"wait", "move", "sneak", "run", "stand_up", "take_cover", "prepare", "drop_prone", "delay"}
    | {"extinguish", "draw", "stow", "reload", "appear", "vanish"}
)
"""Several who take one of these in a row share a card."""
RUN_NEWS = frozenset({"joined", "waiting", "left", "surrendered", "fled"})
ONES = frozenset({"fiel_up", "fiel_down", "fiel_empty"})
SPENDING = frozenset({"vecu", "espoir", "drops_cancelled"})
_OF_AN_ATTACK = frozenset(
    {"parry", "dodge", "modified", "judged", "precision", "spread", "hit", "protected", "unhurt"}
    | {"wounded", "stunned", "knocked_out", "held", "ignited"}
)
_KINDS: dict[str, Kind] = {
    "declared": "attack",
    "called": "trial",
    "tested": "trial",
    "acted": "act",
    "tended": "act",
    "swung": "act",
    "menace": "overflow",
    "unleashed": "effect",
    "harmed": "harm",
    "burnt": "harm",
    **dict.fromkeys(SPENDING, "dice"),
    **dict.fromkeys(ONES, "drops"),
    **dict.fromkeys(_OF_AN_ATTACK, "attack"),
}
_ROLLS: dict[str, Kind] = {
    **dict.fromkeys(("attack", "reaction", "quantum", "protection"), "attack"),
    **dict.fromkeys(("test", "help", "opposition"), "trial"),
}
_SEQUELS = frozenset(
    {"scarred", "granted", "drained", "tired", "broke_free", "struggle_lost", "recovered"}
    | {"too_hurt", "outnumbered"}
)


@dataclass(frozen=True, slots=True)
class Deed:
    rank: int
    """Its place among the cards of one viewer, which says nothing of what they don't read."""
    kind: Kind
    facts: tuple[Fact, ...]
    entries: tuple[int, ...] = ()
    """The Loi's: the entry of the log that each fact comes from."""

    def of(self, *whats: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.what in whats]


def kind_of(fact: Fact) -> Kind:
    """That of the card that it would open."""
    if fact.line.tone == "heading":
        return "heading"
    if fact.what == "rolled":
        return _ROLLS.get(fact.word, "dice")
    return _KINDS.get(fact.what, "news")


def is_part_of(action: Deed, fact: Fact) -> bool:
    """`action` is an attack or a test in progress, whatever was told since it began."""
    if fact.what in ("declared", "called"):
        return False
    if fact.what in SPENDING or fact.what in ONES:
        return True
    return fact.what == "cancelled" or kind_of(fact) == action.kind


def follows(last: Deed, fact: Fact, at_once: bool) -> bool:
    """Whether it goes on the last card. `at_once` if the same entry of the log wrote to that."""
    kind, first, latest = kind_of(fact), last.facts[0], last.facts[-1]
    if "heading" in (kind, last.kind) or "overflow" in (kind, last.kind):
        return False
    if fact.what == "called":
        return at_once and (latest.what == "called" or latest.word == "other")
    if fact.what in _SEQUELS:
        return at_once or (last.kind == "drops" and fact.what == "granted")
    if kind == "dice" or last.kind == "dice":
        return _same_dice(last, fact, at_once)
    if kind == "drops":
        return last.kind == "drops"
    if kind == "act" or fact.what in RUN_NEWS:
        return _same_run(last, fact)
    if kind == "harm":
        caused = last.kind == "effect" or first.what == "tended"
        return at_once and (first.what == fact.what or (caused and fact.what == "harmed"))
    return at_once and kind == last.kind == "news" and first.what not in RUN_NEWS


def _same_dice(last: Deed, fact: Fact, at_once: bool) -> bool:
    """Initiatives go together. A struggle has a card to itself, with what was spent on it."""
    purposes = {each.word for each in (*last.facts, fact) if each.what == "rolled"}
    if fact.what in ONES:
        return at_once and purposes == {"struggle"}
    alone = "struggle" in purposes and bool(last.of("rolled"))
    return last.kind == kind_of(fact) and not alone


def _same_run(last: Deed, fact: Fact) -> bool:
    if fact.target or not (fact.what in RUN_NEWS or fact.word in RUN_ACTIONS):
        return False
    like = (fact.what, fact.word, fact.thing)
    return all(
        (each.what, each.word, each.thing) == like and each.who != fact.who for each in last.facts
    )
