"""The Loi's library: save, copy, delete, bring back, and put an old version back in place."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple, TypeVar

from ..engine import limits
from ..engine.combatants import Character
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..engine.rules import Rules
from ..engine.weapons import Weapon
from ..files.example_words import in_language, name_in
from ..files.examples import EXAMPLES, PICTURES, example, picture_file, stock_profiles
from ..store import drafts, images, library as stored
from ..store.database import Database
from ..store.images import Picture
from ..store.library import Content, Item, kind_of
from ..text.translator import LANGUAGES

IfTaken = Literal["refuse", "replace", "keep_both", "skip"]
Key = tuple[str, str]
_FIRST_EXAMPLES = 4
_LOOSEST = Rules(
    fiel_size=limits.RANGES["fiel_size"][1],
    shocked_at=limits.RANGES["shocked_at"][0],
    crippled_at=limits.RANGES["crippled_at"][1],
)
"""The library keeps an encounter that some table could play: house rules come and go."""
_ALIKE = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u2032`\u00b4", "'") | {"œ": "oe", "æ": "ae"}
)
_C = TypeVar("_C", bound=Content)


class Entry(NamedTuple):
    content: Content
    if_taken: IfTaken = "refuse"
    picture: Picture | None = None


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.language = LANGUAGES[0]
        """The Loi's. The shipped items are read in it; what is stored stays as it is."""

    def stock(self) -> None:
        """Fill a new library with the profiles and encounters that come with the table."""
        if self._database.setting("stocked"):
            return
        with self._database.transaction():
            for profile in stock_profiles():
                stored.add(self._database, profile)
            for each in EXAMPLES:
                stored.add(self._database, example(each), self.example_picture(each))
            self._database.set("stocked", str(len(EXAMPLES)))

    @property
    def newer_examples(self) -> tuple[str, ...]:
        """Those that have come out since the library was stocked. Format 1 wrote 1 for its four."""
        return EXAMPLES[max(_FIRST_EXAMPLES, int(self._database.setting("stocked") or 0)) :]

    def add_newer_examples(self) -> None:
        with self._database.transaction():
            for each in self.newer_examples:
                self.save(example(each), "keep_both", self.example_picture(each))
            self._database.set("stocked", str(len(EXAMPLES)))

    def example_picture(self, id: str) -> Picture | None:
        """Its file is stored, and kept for as long as something uses it."""
        if id not in PICTURES:
            return None
        return Picture(images.add(self._database, *picture_file(id)), *PICTURES[id])

    def items(self, *, deleted: bool = False) -> list[Item]:
        found = map(self._as_read, stored.items_where(self._database, deleted=deleted))
        return sorted(found, key=lambda item: plain(item.content.name))

    def item(self, item_id: int) -> Item:
        return self._as_read(stored.item(self._database, item_id))

    def latest_encounters(self, most: int) -> list[Item]:
        return list(map(self._as_read, stored.latest_encounters(self._database, most)))

    def names(self) -> dict[Key, int]:
        """The id of each item, by its `name_key`.

        Format 1 told apart names that now clash: such items are there by their exact names too.
        A shipped item is there by its stored name and by that which it is read with.
        """
        rows = stored.names(self._database)
        keys = [(kind, plain(name)) for _, kind, name in rows]
        uses = Counter(keys)
        twins = {row[1:]: row[0] for key, row in zip(keys, rows, strict=True) if uses[key] > 1}
        stored_names = {key: row[0] for key, row in zip(keys, rows, strict=True)}
        return self._translated_names(rows) | stored_names | twins

    def free_name(self, content: Content) -> str:
        """Its own, or else the one that a copy would get."""
        names = self.names()
        return (renamed(content, names) if name_key(content) in names else content).name

    def save(
        self, content: Content, if_taken: IfTaken = "refuse", picture: Picture | None = None
    ) -> int:
        """Returns the id of the item, or of the one that it gave way to.

        An encounter saved with no picture takes that of the one it replaces.
        """
        with self._database.transaction():
            return self._save(self.names(), content, if_taken, picture)

    def save_all(self, entries: Sequence[Entry]) -> list[Content]:
        """All or nothing. What is replaced goes to the bin. Returns what is now held for each."""
        names = self.names()
        with self._database.transaction():
            saved = [self._save(names, *entry) for entry in entries]
        held = [self.item(each) for each in saved]
        lines = stored.lines(self._database)  # A later entry may have replaced an earlier one.
        return [(self.item(lines[e.line]) if e.deleted else e).content for e in held]

    def edit(self, item_id: int, content: Content, picture: Picture | None = None) -> int:
        """Returns the id of the new version, which has that picture or none.

        From a page left open on an older version, it replaces the present one.
        """
        line = max(0, self.item(item_id).line)
        present = stored.lines(self._database).get(line)
        with self._database.transaction():
            if present:
                self.delete(present)
            same_name = present and self.item(present).content.name == content.name
            return self._save({} if same_name else self.names(), content, "refuse", picture, line)

    def copy(self, item_id: int) -> None:
        item = self.item(item_id)
        self.save(item.content, "keep_both", item.picture)

    def delete(self, item_id: int) -> None:
        stored.set_deleted(self._database, self.item(item_id).id, True)

    def bring_back(self, item_id: int, reserved: Collection[Key] = ()) -> None:
        """Out of the bin; as a copy if its name is taken or `reserved`, or it has a successor."""
        item = self.item(item_id)
        if not item.deleted:
            return
        content, taken = item.content, {*self.names(), *reserved}
        if name_key(content) in taken:
            self.save(renamed(content, taken), picture=item.picture)
        elif item.hero or self.successors([item]):
            self.copy(item_id)
        else:
            stored.set_deleted(self._database, item_id, False)

    def successors(self, binned: Sequence[Item]) -> dict[int, tuple[int, str]]:
        """By id, the id and the name of the item that has taken its place, if any has.

        Format 1 had no lines, so failing one it is the item that has its name.
        """
        lines, keys = stored.lines(self._database), self.names()
        names = {each: name for each, _, name in stored.names(self._database)}
        found = {e.id: lines.get(e.line) or _holder(keys, e.content) for e in binned if not e.hero}
        return {old: (new, names[new]) for old, new in found.items() if new}

    def put_back(self, item_id: int) -> str:
        """In the place of its successor, which becomes an old version. Returns its name, which is
        numbered if another item has taken it."""
        item = self.item(item_id)
        if not item.deleted:
            return item.content.name
        if item.hero:
            raise Refusal("stale")
        line, name = item.line, None
        with self._database.transaction():
            if successor := self.successors([item]).get(item_id):
                line, name = self.item(successor[0]).line, successor[1]
                self.delete(successor[0])
            if name != item.content.name and name_key(item.content) in (names := self.names()):
                self.forget(item_id)
                added = self._save(names, item.content, "keep_both", item.picture, line)
                return self.item(added).content.name
            stored.set_line(self._database, item_id, line)
            stored.set_deleted(self._database, item_id, False)
        return item.content.name

    def keep_old_sheet(self, hero_id: int, sheet: Character) -> None:
        with self._database.transaction():
            self.delete(stored.add(self._database, sheet, line=-hero_id))

    def forget(self, item_id: int) -> None:
        """For an old version whose content lives on elsewhere."""
        stored.erase(self._database, item_id)

    def empty_bin(self) -> None:
        with self._database.transaction():
            stored.empty_bin(self._database)
            drafts.erase_leftovers(self._database)

    def _as_read(self, item: Item) -> Item:
        content = in_language(item.content, self.language)
        return item if content is item.content else replace(item, content=content)

    def _translated_names(self, rows: Sequence[tuple[int, str, str]]) -> dict[Key, int]:
        ids = (item_id for item_id, _, name in rows if name_in(name, self.language) != name)
        return {name_key(self.item(each).content): each for each in ids}

    def _save(
        self,
        names: dict[Key, int],
        content: Content,
        if_taken: IfTaken,
        picture: Picture | None = None,
        line: int = 0,
    ) -> int:
        if (taken := _holder(names, content)) is not None:
            if if_taken == "refuse":
                raise Refusal("name_taken", name=content.name)
            if if_taken == "skip":
                return taken
            if if_taken == "replace":
                old = self.item(taken)
                line, picture = old.line, picture or old.picture
                self.delete(taken)
                names.pop((kind_of(content), old.content.name), None)
            else:
                content = renamed(content, names)
        _check(content)
        names[name_key(content)] = added = stored.add(self._database, content, picture, line)
        return added


def plain(text: str) -> str:
    """Without case, accents or the kind of apostrophe. `forms.js` searches the same way."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_ALIKE))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_key(content: Content) -> Key:
    return kind_of(content), plain(content.name)


def _holder(names: dict[Key, int], content: Content) -> int | None:
    return names.get((kind_of(content), content.name)) or names.get(name_key(content))


def renamed(content: _C, taken: Collection[Key]) -> _C:
    stem = content.name[: limits.MAX_NAME - 8]
    copies = (replace(content, name=f"{stem} ({number})") for number in count(2))
    return next(copy for copy in copies if name_key(copy) not in taken)


def _check(content: Content) -> None:
    limits.check_name(content.name)
    if isinstance(content, Character):
        limits.check_character(content)
    elif isinstance(content, Weapon):
        limits.check_weapon(content)
    else:
        Fight.prepare(content, _LOOSEST)
