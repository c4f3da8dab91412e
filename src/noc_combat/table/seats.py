"""The keys to the table: the Loi's, the invitation, the screens', and one for each seat."""

import hmac
import secrets
from collections.abc import Collection, Mapping

from ..engine.fight import Fight
from ..store.database import Database
from ..views.viewer import GUEST, LOI, Viewer
from .notices import Notice, Notices, Why

_UNAMBIGUOUS = "abcdefghjkmnpqrstuvwxyz23456789"
_INVITATION_LENGTH = 10
CODE_DIGITS = 6


def new_token() -> str:
    return secrets.token_urlsafe(24)


def _same(key: str, token: str) -> bool:
    return token.isascii() and secrets.compare_digest(key, token)


class Seats:
    """Those of one campaign. A seat goes by its hero's name, and follows it when it changes."""

    def __init__(self, database: Database, campaign: int) -> None:
        self._database, self.campaign = database, campaign
        if not database.setting("key:loi"):
            with database.transaction():
                database.set("key:table", secrets.token_hex(3))
                database.set("key:loi", new_token())
                self.renew_invitation()
        self.table_id = database.setting("key:table")
        self.secret = database.setting("key:loi")
        self.notices = Notices(database)

    @property
    def invitation(self) -> str:
        return self._database.setting("key:invitation")

    def renew_invitation(self) -> None:
        """The old link stops working; those who are seated stay seated, and screens stay on."""
        code = "".join(secrets.choice(_UNAMBIGUOUS) for _ in range(_INVITATION_LENGTH))
        self._database.set("key:invitation", code)

    @property
    def screen_key(self) -> str:
        """What a shared screen keeps. It only watches, so it may outlast the invitation."""
        return self._derived(f"screen {self._database.setting('key:screens')}")

    @property
    def screen_code(self) -> str:
        """Typed with a remote, for the screens' key. It changes with the invitation."""
        number = int(self._derived(f"code {self.invitation}"), 16)
        return str(number % 10**CODE_DIGITS).zfill(CODE_DIGITS)

    def renew_screen_key(self) -> None:
        self._database.set("key:screens", new_token())

    def is_invitation(self, token: str) -> bool:
        return _same(self.invitation, token.lower())

    def is_screen_key(self, token: str) -> bool:
        return _same(self.screen_key, token)

    def identify(self, token: str) -> Viewer | None:
        if _same(self.secret, token):
            return LOI
        if hero := self.hero_of(token):
            return Viewer("player", hero)
        return GUEST if self.is_invitation(token) or self.is_screen_key(token) else None

    def hero_of(self, token: str) -> str | None:
        return next((hero for key, hero in self._all() if _same(key, token)), None)

    def is_seated_elsewhere(self, token: str) -> bool:
        """In another campaign."""
        query = "SELECT 1 FROM seats WHERE token = ? AND campaign != ?"
        return bool(self._database.value(query, token, self.campaign))

    def taken(self) -> list[str]:
        return [hero for _, hero in self._all()]

    def _all(self) -> list[tuple[str, str]]:
        query = "SELECT token, hero FROM seats WHERE campaign = ? ORDER BY hero"
        return self._database.recall(query, self.campaign)

    def add(self, hero: str) -> str:
        """Returns the seat's token."""
        token = new_token()
        self._database.insert("seats", [(token, hero, self.campaign)])
        return token

    def free(self, hero: str, why: Why | None = None) -> None:
        """Its phone is told `why`, unless it left by itself."""
        seat = "FROM seats WHERE hero = ? AND campaign = ?"
        if why and (token := self._database.value(f"SELECT token {seat}", hero, self.campaign)):
            self.notices.leave(token, Notice(why, hero))
        self._database.rows(f"DELETE {seat}", hero, self.campaign)

    def hand_over(self, hero: str, token: str) -> None:
        """That token leaves any other seat for this one."""
        self.free(hero, "moved")
        self.notices.leave(token, None)
        row = (token, hero, self.campaign)
        self._database.rows("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", *row)

    def rename(self, names: Mapping[str, str]) -> None:
        """By old name. A seat that was left under a new name gives way."""
        query = "SELECT token, hero FROM seats WHERE campaign = ?"
        seated = self._database.rows(query, self.campaign) if names else []
        for token, hero in seated:
            if hero in names:
                row = (token, names[hero], self.campaign)
                self._database.rows("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", *row)

    def follow_renames(self, before: Fight, after: Fight, but: Collection[str]) -> None:
        """No seat moves from or to one of the names in `but`."""
        now = {each.entry: each.name for each in after.combatants.values() if each.side == "hero"}
        gone = (each for each in before.combatants.values() if each.name not in after.combatants)
        names = {each.name: now[each.entry] for each in gone if each.entry in now}
        self.rename({old: new for old, new in names.items() if old not in but and new not in but})

    def _derived(self, purpose: str) -> str:
        return hmac.digest(self.secret.encode(), purpose.encode(), "sha256").hex()[:32]
