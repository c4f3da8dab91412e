"""The keys to the table: the Loi's secret, the invitation, and one token a seat."""

import secrets
from collections.abc import Collection, Mapping

from ..engine.fight import Fight
from ..store.database import Database
from ..views.viewer import GUEST, LOI, Viewer

_UNAMBIGUOUS = "abcdefghjkmnpqrstuvwxyz23456789"
_INVITATION_LENGTH = 10


class Seats:
    """Those of one campaign. A seat goes by its hero's name, and follows it when it changes."""

    def __init__(self, database: Database, campaign: int) -> None:
        self._database, self.campaign = database, campaign
        if not database.setting("key:loi"):
            with database.transaction():
                database.set("key:table", secrets.token_hex(3))
                database.set("key:loi", secrets.token_urlsafe(24))
                self.renew_invitation()
        self.table_id = database.setting("key:table")
        self.secret = database.setting("key:loi")

    @property
    def invitation(self) -> str:
        return self._database.setting("key:invitation")

    def renew_invitation(self) -> None:
        """The old link stops working; those who are seated stay seated."""
        code = "".join(secrets.choice(_UNAMBIGUOUS) for _ in range(_INVITATION_LENGTH))
        self._database.set("key:invitation", code)

    def identify(self, token: str) -> Viewer | None:
        if not token.isascii():
            return None
        if secrets.compare_digest(token, self.secret):
            return LOI
        if secrets.compare_digest(token.lower(), self.invitation):
            return GUEST
        query = "SELECT hero FROM seats WHERE token = ? AND campaign = ?"
        found = self._database.recall(query, token, self.campaign)
        return Viewer("player", found[0][0]) if found else None

    def taken(self) -> list[str]:
        query = "SELECT hero FROM seats WHERE campaign = ? ORDER BY hero"
        return [hero for (hero,) in self._database.rows(query, self.campaign)]

    def add(self, hero: str) -> str:
        """Returns the seat's token."""
        token = secrets.token_urlsafe(24)
        self._database.insert("seats", [(token, hero, self.campaign)])
        return token

    def free(self, hero: str) -> None:
        query = "DELETE FROM seats WHERE hero = ? AND campaign = ?"
        self._database.rows(query, hero, self.campaign)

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
