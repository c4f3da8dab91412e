"""Reads the pages' forms, and words the answers to them."""

import json
import math
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData, UploadFile

from ..engine.refusal import Refusal
from ..files.parsing.values import tidy

Values = dict[str, Any]
Reply = dict[str, str]
"""Tells the page what to do next: "go" to an address, open a "dialog", "say" a sentence,
"redraw" the part of the page that has that id, or show that the table is "closed"."""
TO_THE_FIGHT: Reply = {"go": "/fight"}
HOME: Reply = {"go": "/"}
Shape = TypeVar("Shape")


class Fields:
    def __init__(self, data: FormData, prefix: str = "") -> None:
        self._data = data
        self._prefix = prefix

    def row(self, prefix: str) -> "Fields":
        """The boxes whose names begin so."""
        return Fields(self._data, self._prefix + prefix)

    def has(self, key: str) -> bool:
        return self._prefix + key in self._data

    def text(self, key: str) -> str:
        value = self._data.get(self._prefix + key, "")
        return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""

    def name(self) -> str:
        """As a file would hold it, so that an export reads back the same."""
        return tidy(self.text("name"))

    def texts(self, key: str) -> list[str]:
        return [each for each in self._data.getlist(self._prefix + key) if isinstance(each, str)]

    def flag(self, key: str) -> bool:
        """A browser sends a checkbox only when it is ticked."""
        return self.has(key)

    def number(self, key: str, label: str = "") -> float:
        """An empty box is 0."""
        text = self.text(key)
        try:
            if math.isfinite(number := float(text.replace(",", ".").replace("−", "-") or 0)):
                return number
        except ValueError:
            pass
        raise Refusal("not_a_number", key=label or key, value=text[:20])

    def integer(self, key: str, label: str = "") -> int:
        if (number := self.number(key, label)) != int(number):
            raise Refusal("not_a_number", key=label or key, value=self.text(key)[:20])
        return int(number)

    def has_files(self) -> bool:
        return any(getattr(each, "filename", "") for each in self._data.getlist("files"))

    async def files(self, most_bytes: int) -> list[tuple[str, bytes]]:
        """Each file's name and content, of which one byte too many is enough to refuse it."""
        uploads = [each for each in self._data.getlist("files") if isinstance(each, UploadFile)]
        found = [(each.filename, await each.read(most_bytes + 1)) for each in uploads]
        if named := [(name, data) for name, data in found if name]:
            return named
        raise Refusal("no_file")

    def changed(self, values: Values) -> Values:
        """Only what was edited, so that what happened since the form was opened stays."""
        was = self.was()
        return {key: value for key, value in values.items() if was.get(key, value) != value}

    def was(self) -> Values:
        """What the form showed when it was opened."""
        if not isinstance(was := self.kept("was"), dict):
            raise Refusal("stale")
        return was

    def kept(self, key: str) -> Any:
        """What the page was given, in JSON, to send back as it is."""
        try:
            return json.loads(self.text(key))
        except (ValueError, RecursionError):
            raise Refusal("stale") from None


def build(shape: type[Shape], values: object) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal("malformed", place=str(first["loc"]), why=first["type"]) from None


async def _fields(request: Request) -> Fields:
    return Fields(await request.form(max_files=500, max_fields=20_000))


Form = Annotated[Fields, Depends(_fields)]
