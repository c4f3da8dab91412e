"""Turns one request into the engine's commands, and plays them on a copy of the fight."""

from dataclasses import replace
from random import Random

from ..engine.choices import Choice
from ..engine.combatants import Character, Point
from ..engine.commands import (
    Add,
    Answer,
    Command,
    Correct,
    CorrectTable,
    Direct,
    Reroll,
    Roll,
    RollExtra,
    Survive,
    names_in,
)
from ..engine.decisions import Decision
from ..engine.encounter import numbered
from ..engine.events import Corrected, Event, Noted
from ..engine.fight import Fight
from ..engine.geometry import zone_cover
from ..engine.happenings import check_survive
from ..engine.limits import MAX_EXTRA_DICE, check_range
from ..engine.refusal import Refusal
from ..engine.waves import new_group
from ..store.history import Story
from ..tactics.choosing import choose
from ..views.knowledge import as_known_to, known_fight
from .placing import free_spot
from .players import checked_answer
from .requests import Automate, Autoplay, Reinforce, RollInitiatives, Shortcut, TakeBack, Withdraw
from .witness import notice_doors, story_of

MAX_DICE = 100


def table_change(key: str) -> Corrected:
    """A change that has a name in the journal, and no value."""
    return Corrected(None, {key: None})


class Draft:
    """The next entry of the log. If anything is refused, the draft is simply dropped."""

    def __init__(self, fight: Fight, random: Random) -> None:
        self._before = fight
        self._random = random
        self.fight = fight.copy()
        self.commands: list[Command] = []
        self._events: list[Event] = []

    def story(self) -> Story:
        return story_of(self._before, self.fight, self.commands, self._events)

    def play(self, command: Command) -> None:
        if isinstance(command, RollExtra):
            self._check_extra(command)
        self._events += self.fight.play(command)
        self.commands.append(command)
        notice_doors(self._before, self.fight, self._events)

    def note(self, event: Event) -> None:
        """For the journal: something that the commands' own events don't tell."""
        self._events.append(event)

    def retell(self, *events: Event) -> None:
        """The corrections played so far are told as those events."""
        others = [each for each in self._events if not isinstance(each, Corrected)]
        self._events = [*events, *others]

    def carry_out(
        self,
        command: Command | Shortcut,
        dice: int = 0,
        *,
        by_player: bool = False,
    ) -> None:
        if dice:
            if not isinstance(command, Roll | Reroll | RollExtra) or command.faces:
                raise Refusal("dice_or_faces")
            command = Choice(command, min(dice, MAX_DICE)).rolled(self._random)
        if by_player and isinstance(command, Answer):
            self.play(checked_answer(self.fight, command))
        elif by_player and isinstance(command, Survive):
            check_survive(known_fight(self.fight, command.who).find(command.who))
            self.play(command)
        elif isinstance(command, TakeBack):
            self._take_back()
        elif isinstance(command, Autoplay):
            self._autoplay(command)
        elif isinstance(command, RollInitiatives):
            self._roll_initiatives(command.heroes_too)
        elif isinstance(command, Reinforce):
            self._reinforce(command)
        elif isinstance(command, Withdraw):
            self._withdraw(command)
        elif isinstance(command, Automate):
            self._automate(command)
        else:
            self.play(command)
            if isinstance(command, CorrectTable) and command.map:
                self.place_everyone()

    def place_everyone(self) -> None:
        for each in list(self.fight.combatants.values()):
            if each.position is None:
                self.play(Correct(each.name, position=self._spot_for(each)))

    def _spot_for(self, someone: Character) -> Point:
        return free_spot(self.fight, someone.side, concealed=someone.hidden or someone.off_stage)

    def _take_back(self) -> None:
        """As the Loi would, so that scripts need no other command. Nobody has refused it."""
        self.play(Direct("refuse" if self.fight.proposal else "cancel"))
        self._events = [
            Noted("cancelled", each.who) if each == Noted("refused", each.who) else each
            for each in self._events
        ]

    def _autoplay(self, command: Autoplay) -> None:
        decision = self._owed_by(command.who)
        if decision is None:
            raise Refusal("not_asked", who=command.who)
        while decision:
            self.play(
                choose(as_known_to(self.fight, decision), decision, command.tactic, self._random)
            )
            decision = self._owed_by(command.who)
            if decision and decision.question == "turn":
                return

    def _roll_initiatives(self, heroes_too: bool) -> None:
        for name in [test.who for test in self.fight.entering]:
            if heroes_too or self.fight.combatants[name].side != "hero":
                while (owed := self._owed_by(name)) and owed.test in self.fight.entering:
                    self.play(choose(self.fight, owed, "balanced", self._random))
        if not self.commands:
            raise Refusal("stale")

    def _reinforce(self, command: Reinforce) -> None:
        check_range("count", command.count)
        model = command.combatant
        if command.grouped and command.count > 1 and model.side != "hero" and not model.group:
            model = replace(model, group=new_group(self.fight, model.name))
        for copy in numbered(model, command.count, self.fight.combatants):
            if self.fight.mapped and copy.position is None:
                copy.position = self._spot_for(copy)
                if copy.position in self.fight.starts:
                    copy.cover = copy.cover or zone_cover(self.fight, copy.position) or 0
            self.play(Add(copy))

    def _withdraw(self, command: Withdraw) -> None:
        if not (names := names_in(command.who)):
            raise Refusal("nobody_named")
        for name in names:
            self.play(Correct(name, withdrawn=command.withdrawn))

    def _automate(self, command: Automate) -> None:
        if not (names := names_in(command.who)):
            raise Refusal("nobody_named")
        for each in map(self.fight.find, names):
            if each.side == "hero":
                raise Refusal("not_a_rouage", who=each.name)
            if each.automatic != command.tactic:
                self.play(Correct(each.name, automatic=command.tactic))

    def _check_extra(self, command: RollExtra) -> None:
        """The rules set no end to a run of 10s, but the table's work grows with it."""
        owed = self._owed_by(command.who)
        thrown = len(owed.test.extra) if owed and owed.test else 0
        if command.faces and thrown + len(command.faces) > MAX_EXTRA_DICE:
            raise Refusal("too_many_extra_dice", limit=MAX_EXTRA_DICE)

    def _owed_by(self, who: str) -> Decision | None:
        return next((each for each in self.fight.decisions() if each.who == who), None)
