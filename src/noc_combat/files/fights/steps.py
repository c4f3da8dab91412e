"""Reads a script's steps. Whether they are legal is the engine's to say, when they are replayed."""

from dataclasses import MISSING, fields, replace
from typing import Any, get_args

from ...engine import commands
from ...engine.actions import ACTIONS, ActionRule
from ...engine.combatants import CORRECTABLE, Gauge
from ...engine.commands import Command, Reaction
from ...engine.rules import OWN_FIELDS
from ..combatants.characters import MARK_READERS, read_character, read_gear, reader_of
from ..combatants.weapons import Rack
from ..limits import MAX_STEPS
from ..parsing import values
from ..parsing.tree import Node
from ..parsing.values import Record
from ..parsing.vocabulary import Words
from ..problems import Faults, FileError, fault
from .script import (
    ROLL,
    THROW,
    Script,
    Step,
    Throw,
    names,
    numbers,
    read_throw,
    read_throws,
    take_throw,
)
from .setting import OPTION_READERS, TABLE_READERS, take_options
from .trial_steps import TEST, take_test


def _reaction_word(node: Node) -> str | None:
    return None if values.says_nothing(node) else _REACTION_WORD(node)


def _reaction(node: Node) -> tuple[str | None, Throw]:
    if not isinstance(node.value, dict):
        return _reaction_word(node), Throw()
    found = _REACTION.read(node)
    return found.pop("do"), Throw(**found)


def _kept(node: Node) -> Node:
    return node


_REACTION_WORD = values.word(Words(get_args(Reaction)), "unknown-reaction")
_REACTION = Record({"do": _REACTION_WORD, **THROW.readers}, required=["do"])
_ADVANTAGES: dict[str, values.Reader] = {"spread": values.whole, "hits": names}
_ACTION: dict[str, values.Reader] = {"struggle": read_throw, "pending": values.flag}


def _ruling(readers: dict[str, values.Reader], *required: str) -> Record:
    return Record({"do": _kept, **readers}, required)


def _by_someone(readers: dict[str, values.Reader], *required: str) -> Record:
    return _ruling({"who": values.name, **readers}, "who", *required)


def _one_of(words: object) -> values.Reader:
    return values.word(Words(get_args(words)), "unknown-word")


def _several(node: Node) -> commands.Names:
    return names(node) if isinstance(node.value, list) else values.name(node)


def _healers(node: Node) -> tuple[commands.Care, ...]:
    return tuple(values.each(values.items(node), lambda item: commands.Care(**_CARE.read(item))))


_CARE = Record(
    {"who": values.name, "target": values.name, "talent": _one_of(commands.Remedy)},
    required=["who", "target"],
)
_RENAMED = {"owner": "from"}
"""The keys of actions that are named unlike their fields."""
_DETAILS: dict[str, values.Reader] = {
    "to": values.point,
    "cover": values.score("cover"),
    "distance": values.metres,
    "modifier": values.score("modifier"),
    "cost": _one_of(commands.Cost),
    "attempt": _one_of(commands.Attempt),
    "test": TEST.read,
}
"""How the fields of an action's command are read. Any other is a name."""
_ATTACK_ANSWERS: dict[str, values.Reader] = {
    **THROW.readers,
    "reaction": _reaction,
    **_ADVANTAGES,
    "quantum": read_throw,
    "protect": read_throws,
}


def _action(rule: ActionRule) -> Record:
    details = [each for each in fields(rule.shape) if each.name not in ("who", "do")]
    readers = {_RENAMED.get(f.name, f.name): _DETAILS.get(f.name, values.name) for f in details}
    answers = _ATTACK_ANSWERS if rule.shape is commands.Attack else {}
    needed = (each.name for each in details if each.default is MISSING)
    return _by_someone(readers | answers | _ACTION, *needed)


_STEPS: dict[str, Record] = {
    "initiative": _ruling({"tests": read_throws, "pending": values.flag}),
    **{do: _action(rule) for do, rule in ACTIONS.items()},
    "set": Record(
        {"do": _kept, **TABLE_READERS, **OPTION_READERS},
        nullable=("name", "zones", "starts", "walls", "veils"),
    ),
    "add": _ruling(
        {"combatant": _kept, "initiative": read_throw, "pending": values.flag}, "combatant"
    ),
    "enter": _by_someone({"initiative": read_throw, "pending": values.flag}),
    "remove": _by_someone({}),
    "modify": _ruling({"modifier": values.score("modifier")}, "modifier"),
    "cancel": _ruling({}),
    "refuse": _ruling({}),
    "test": _ruling({"who": _several, **TEST.readers, "pending": values.flag}, "who", "talent"),
    "conclude": _ruling({"consequence": _one_of(commands.Sequel)}),
    "harm": _ruling(
        {
            "who": _several,
            "gauge": _one_of(Gauge),
            "amount": values.score("amount"),
            "resisted": values.flag,
            "fall": values.metres,
        },
        "who",
    ),
    "mark": _ruling({"who": _several, **MARK_READERS}, "who", "label"),
    "unmark": _ruling({"who": _several, "label": values.name}, "who", "label"),
    "survive": _by_someone({}),
    "fiel": _ruling({"drops": values.score("drops")}),
    "effect": _ruling(
        {"effect": _one_of(commands.Effect), "times": values.score("times")}, "effect"
    ),
    "grant": _ruling({"who": values.name}),
    "calm": _ruling({"healers": _healers}),
    "evening": _ruling({}),
    "scenario": _ruling({}),
    "end": _ruling({}),
    "react": _by_someone({"reaction": _reaction_word, "vecu": values.flag}),
    "declare_vecu": _by_someone({"vecu": values.flag}),
    "roll": _by_someone(ROLL),
    "reroll": _by_someone({"which": numbers, "dice": numbers}),
    "roll_extra": _by_someone({"dice": numbers}),
    "cancel_drops": _by_someone({"singularite": values.score("singularite")}),
    "advantages": _by_someone(_ADVANTAGES),
}
_CORRECTION = Record(
    {
        "do": _kept,
        "who": values.name,
        **{key: reader_of(each) for key, each in CORRECTABLE.items()},
        **dict.fromkeys(("no_position", "verbatim"), values.flag),
    },
    required=["who"],
    nullable=(
        *("weapons", "in_hand", "position", "notes", "withdrawn", "marks", "scars"),
        *("group", "arrives", "shown_as", "automatic", "morale"),
    ),
)
_SET_DOOR = _ruling({"door": values.name, "open": values.flag}, "door", "open")
_VERB = values.word(Words(_STEPS), "unknown-step")
_DO = Words(["do"])
_OF_DOORS = Words(["door", "open"])
_ANSWERS: dict[str, tuple[type[Command], dict[str, str]]] = {
    "react": (commands.React, {}),
    "declare_vecu": (commands.DeclareVecu, {}),
    "roll": (commands.Roll, {"dice": "faces"}),
    "reroll": (commands.Reroll, {"dice": "faces", "which": "indexes"}),
    "roll_extra": (commands.RollExtra, {"dice": "faces"}),
    "cancel_drops": (commands.CancelDrops, {"singularite": "drops"}),
    "advantages": (commands.Advantages, {}),
    "remove": (commands.Remove, {}),
    "modify": (commands.Modify, {}),
    "conclude": (commands.Conclude, {}),
    "harm": (commands.Harm, {}),
    "mark": (commands.AddMark, {}),
    "unmark": (commands.RemoveMark, {}),
    "survive": (commands.Survive, {}),
    "fiel": (commands.AddFiel, {}),
    "effect": (commands.ApplyEffect, {}),
    "grant": (commands.Grant, {}),
    "calm": (commands.Calm, {}),
}
FIELD_KEYS = {kind: {v: k for k, v in keys.items()} for kind, keys in _ANSWERS.values()}
"""The keys that are named unlike their command's fields."""
FIELD_KEYS |= {rule.shape: _RENAMED for rule in ACTIONS.values()}


def read_script(node: Node, rack: Rack) -> Script:
    nodes = values.items(node)
    if len(nodes) > MAX_STEPS:
        raise fault(node.place, "too-many-steps", limit=MAX_STEPS)
    script: Script = []
    faults = Faults()
    for number, item in enumerate(nodes, 1):
        try:
            (step,) = values.each([item], lambda each: _read_step(each, rack))
            prologue = bool(script) and isinstance(script[0].command, commands.Happening)
            if step.command == commands.Direct("begin") and not (number == 1 or prologue):
                raise fault(item.place, "initiative-first")
            script.append(step)
        except FileError as error:
            faults.add(replace(problem, step=number) for problem in error.problems)
    faults.raise_any()
    return script


def _read_step(node: Node, rack: Rack) -> Step:
    verb = next((child for key, child in values.entries(node).items() if _DO.find(key)), None)
    if verb is None or verb.blank:
        raise values.missing(node, "do")
    do: Any = _VERB(verb)
    if do == "set" and any(map(_OF_DOORS.find, values.entries(node))):
        door = _SET_DOOR.read(node)
        return Step(commands.SetDoor(door["door"], door["open"]), node.place)
    if do == "set" and any(map(_is_personal, values.entries(node))):
        return Step(_correction(node, rack), node.place)
    found = _STEPS[do].read(node)
    del found["do"]
    if do == "harm" and not found.keys() & {"amount", "fall"}:
        raise values.missing(node, "amount")
    if do in _ANSWERS:
        kind, renamed = _ANSWERS[do]
        if "which" in found:
            found["which"] = tuple(rank - 1 for rank in found["which"])
        return Step(kind(**{renamed.get(key, key): found[key] for key in found}), node.place)
    if do == "set":
        options = take_options(found)
        rack.armoury = options.get("armoury", rack.armoury)  # for the steps to come
        own = {key: options.pop(key) for key in OWN_FIELDS if key in options}
        command = commands.CorrectTable(options=options or None, **own, **found)
        return Step(command, node.place)
    if do in ("cancel", "end", "refuse"):
        return Step(commands.Direct(do), node.place)
    if do in ("evening", "scenario"):
        return Step(commands.Renew(do), node.place)
    step = _with_answers(do, found, rack)
    step.place = node.place
    if step.pending and step != Step(step.command, pending=True, count=step.count):
        raise fault(node.place, "pending-with-answers")
    return step


def _with_answers(do: Any, found: dict[str, Any], rack: Rack) -> Step:
    """Set the answers aside: what is left of `found` makes the command."""
    purposes = ("initiative", "struggle", "quantum")
    throws: dict[str, Throw] = {key: found.pop(key) for key in purposes if key in found}
    if do == "test" or "test" in found:
        keys_of_test = found.pop("test", found)
        found["test"], found["tests"] = take_test(keys_of_test, commands.names_in(found["who"]))
    throws["attack"] = take_throw(found)
    reaction, throws["reaction"] = found.pop("reaction", (None, Throw()))
    keys = ("pending", "tests", "spread", "hits", "protect")
    answers = {key: found.pop(key) for key in keys if key in found}
    command: Command
    if do == "initiative":
        command = commands.Direct("begin")
    elif do == "add":
        character, answers["count"] = read_character(found["combatant"], rack)
        command = commands.Add(character)
    elif do == "enter":
        command = commands.Enter(**found)
    elif do == "test":
        command = commands.CallTest(**found)
    else:
        details = {field: found.pop(key) for field, key in _RENAMED.items() if key in found}
        command = ACTIONS[do].shape(do=do, **details, **found)
    throws = {purpose: throw for purpose, throw in throws.items() if throw != Throw()}
    return Step(command, throws=throws, reaction=reaction, **answers)


def _is_personal(key: str) -> bool:
    """`initiative` alone is the house rule."""
    return _CORRECTION.keys.find(key) is not None and _STEPS["set"].keys.find(key) is None


def _correction(node: Node, rack: Rack) -> commands.Correct:
    faults = Faults()
    found = _CORRECTION.gather(node, faults)
    read_gear(found, rack, faults)
    faults.raise_any()
    del found["do"]
    if "in_hand" in found:
        found["in_hand"] = values.text(found["in_hand"])
    if "position" in found and found["position"] is None:
        found["no_position"] = True
    return commands.Correct(**found)
