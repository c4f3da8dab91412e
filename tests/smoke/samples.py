"""A file of each kind that the table reads."""

import json
from pathlib import Path

from PIL import ImageCms

from tests.files import actors
from tests.files.drawings import drawing, saved
from tests.files.test_walls import cellar

SAMPLES = Path(__file__).parents[1] / "files" / "samples"


def documents():
    """Each one's name, its bytes, and a word that its preview shows."""
    sheets = ["excel-francais.csv", "english.xlsx", "english.xls", "english.ods"]
    fight = {"name": "Guet", "combatants": [{"name": "Ada", "side": "hero"}]}
    return [
        *((name, (SAMPLES / name).read_bytes(), "Irena") for name in sheets),
        ("guet.yaml", "combattants: [{nom: Véra, camp: héros}]".encode(), "Véra"),
        ("guet.json", json.dumps(fight).encode(), "Ada"),
        ("foundry.json", actors.exported(actors.NEWER_HERO), "Cloueuse"),
        ("cave.dd2vtt", cellar().encode(), 'name="square"'),
    ]


def pictures():
    """With a colour profile, which takes one more library."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    kinds = ("JPEG", "PNG", "GIF", "WEBP")
    return [(f"plan.{kind}", saved(drawing(), kind, icc_profile=profile)) for kind in kinds]
