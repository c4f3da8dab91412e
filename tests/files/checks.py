"""Short ways to read a text and to hear why it is refused."""

import pytest

from noc_combat.files.problems import FileError
from noc_combat.files.reading import read_bytes
from noc_combat.text.translator import LANGUAGES, Translator


def read(contents, name="f.yaml"):
    return read_bytes(name, contents if isinstance(contents, bytes) else contents.encode())


def cast(contents, name="f.yaml"):
    return read(contents, name).encounter.combatants


def problems(contents, name="f.yaml"):
    """Also checks that each can be told in every language."""
    with pytest.raises(FileError) as caught:
        read(contents, name)
    for language in LANGUAGES:
        assert all(told(caught.value.problems, language))
    return caught.value.problems


def codes(contents, name="f.yaml"):
    return [problem.code for problem in problems(contents, name)]


def told(found, language="fr"):
    return [each.tell(Translator(language)).replace("\u00a0", " ") for each in found]
