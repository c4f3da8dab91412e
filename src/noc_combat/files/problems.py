"""What is wrong in a file, where, and the likely fix."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import TracebackType
from typing import NamedTuple

from ..engine.refusal import Refusal
from ..text.translator import Translator
from .limits import MAX_PROBLEMS

_LONGEST_DETAIL = 400


class Place(NamedTuple):
    """A file, and in it a line or a cell ("B4", or "Armes!B4" among several sheets)."""

    file: str
    line: int | None = None
    cell: str | None = None

    def tell(self, t: Translator) -> str:
        parts = [_printable(self.file)] if self.file else []
        if self.line:
            parts.append(t("file-line", line=str(self.line)))
        if self.cell:
            parts.append(t("file-cell", cell=_printable(self.cell)))
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault or a warning. `code` names a `file-` message, or is "refusal-" and the engine's."""

    place: Place
    code: str
    details: Mapping[str, str | float] = field(default_factory=dict)
    step: int | None = None

    @classmethod
    def refused(cls, place: Place, refusal: Refusal) -> "Problem":
        return cls(place, f"refusal-{refusal.code}", refusal.details)

    @property
    def file(self) -> str:
        return self.place.file

    def tell(self, t: Translator) -> str:
        """The place, the fault, then the nearest known word or else the known ones."""
        details = {
            name: _printable(value) if isinstance(value, str) else value
            for name, value in self.details.items()
        }
        if self.code.startswith("refusal-"):
            message = t.refusal(Refusal(self.code.removeprefix("refusal-"), **details))
        else:
            if "key" in details:
                details["key"] = t(f"key-{details['key']}")
            message = t(f"file-{self.code}", **details)
        if "guess" in details:
            message += " " + t("file-guess", value=details["value"], guess=details["guess"])
        elif known := details.get(f"known_{t.language}"):
            message += " " + t("file-known", value=details["value"], known=known)
        step = t("file-step", step=str(self.step)) if self.step else ""
        where = ", ".join(filter(None, (self.place.tell(t), step)))
        return t("file-problem", where=where, message=message) if where else message


class FileError(Exception):
    """Nothing was read; `problems` are all the faults found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.tell(Translator("en")) for problem in self.problems)


def fault(place: Place, code: str, /, **details: str | float) -> FileError:
    return FileError([Problem(place, code, details)])


class Faults:
    """Gathers faults so that they are told all at once.

    `with faults.at(place):` notes a `FileError`, or a `Refusal` of the engine, and carries on.
    """

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._place = Place("")

    def at(self, place: Place) -> "Faults":
        self._place = place
        return self

    def add(self, problems: Iterable[Problem]) -> None:
        self.problems += problems
        if len(self.problems) > MAX_PROBLEMS:
            last = Problem(Place(self.problems[MAX_PROBLEMS].file), "more-problems")
            raise FileError([*self.problems[:MAX_PROBLEMS], last])

    def raise_any(self) -> None:
        if self.problems:
            raise FileError(
                dict(zip(map(repr, self.problems), self.problems, strict=True)).values()
            )

    def __enter__(self) -> None:
        return None

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        if isinstance(error, FileError):
            self.add(error.problems)
        elif isinstance(error, Refusal):
            self.add([Problem.refused(self._place, error)])
        else:
            return False
        return True


def _printable(text: str) -> str:
    """A file's own words, made short and harmless to a terminal."""
    short = text if len(text) <= _LONGEST_DETAIL else text[:_LONGEST_DETAIL] + "…"
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in short)
