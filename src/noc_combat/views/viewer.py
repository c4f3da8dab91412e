"""Who is looking."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["loi", "player", "guest"]


@dataclass(frozen=True, slots=True)
class Viewer:
    """A guest has the invitation but no seat, like the shared screen."""

    role: Role
    hero: str | None = None

    @property
    def is_loi(self) -> bool:
        return self.role == "loi"


LOI = Viewer("loi")
GUEST = Viewer("guest")
