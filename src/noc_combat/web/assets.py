"""The style sheets and scripts of each kind of page, which loads no others."""

from typing import Literal

Kind = Literal["loi", "player", "shared", "code", "notice"]
"""Any page of the Loi's, a phone, the shared screen, its code, or a page that anyone may meet."""

_LOI: tuple[Kind, ...] = ("loi",)
_PHONE: tuple[Kind, ...] = ("player",)
_TV: tuple[Kind, ...] = ("shared",)
_DECIDING = _LOI + _PHONE
_LIVE = _DECIDING + _TV
_ALL: tuple[Kind, ...] = (*_LIVE, "code", "notice")

# In the order of the cascade.
SHEETS: dict[str, tuple[Kind, ...]] = {
    "base": _ALL,
    "dialog": (*_DECIDING, "notice"),
    "fight": _DECIDING,
    "status": _DECIDING,
    "roster": _LOI,
    "journal": _DECIDING,
    "loi": _LOI,
    "shared": _TV,
    "scene": _TV,
    "code": ("code",),
    "choices": _DECIDING,
    "answers": _DECIDING,
    "happenings": _DECIDING,
    "map": _LIVE,
    "walls": _LIVE,
    "decor": _LOI,
    "editor": _LOI,
    "pages": (*_LOI, "notice"),
    "sheet": (*_DECIDING, "notice"),
    "simulator": _LOI,
    "lineup": _LOI,
    "field": _LOI,
    "pilot": _LOI,
    "phone": _PHONE,
    "sending": _ALL,
}

# In the order in which they run. Each brings the modules that it imports.
SCRIPTS: dict[str, tuple[Kind, ...]] = {
    "cards": _DECIDING,
    "decimals": _DECIDING,
    "dialogs": _ALL,
    "echoes": _ALL,
    "forms": _ALL,
    "house_rules": _LOI,
    "journal": _DECIDING,
    "keys": _DECIDING,
    "map": _LIVE,
    "decor": _LOI,
    "map/play": _DECIDING,
    "map/starts": _LOI,
    "map/zones": _LOI,
    "commands": _DECIDING,
    "panels": _DECIDING,
    "overflow": _LIVE,
    "seats": ("notice",),
    "reception": (*_LOI, "notice"),
    "simulator": _LOI,
    "editor_gauge": _LOI,
    "weapons": _LOI,
    "lineup": _LOI,
    "slips": _LOI,
    "frame": _LOI,
    "phone": _PHONE,
    "advice": _PHONE,
    "sending": _ALL,
    "live": _LIVE,
    "main": _ALL,
}


def sheets_of(kind: Kind) -> list[str]:
    return [name for name, kinds in SHEETS.items() if kind in kinds]


def scripts_of(kind: Kind) -> list[str]:
    return [name for name, kinds in SCRIPTS.items() if kind in kinds]
