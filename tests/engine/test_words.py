import pytest

from noc_combat import Act, CorrectTable, Direct, Encounter, Fight, React, Refusal, explain
from tests.seated import hero


@pytest.mark.parametrize(
    "command",
    [Direct("start"), React("A", "Dodge"), Act("A", "attack"), CorrectTable(turns="Together")],
)
def test_a_misspelt_word_is_refused_with_the_right_ones(command):
    with pytest.raises(Refusal, match="unknown_word") as refused:
        Fight.start(Encounter(combatants=[hero("A")])).play(command)
    assert "Choose from" in explain(refused.value, "en")


def test_so_is_an_encounters():
    with pytest.raises(Refusal, match="unknown_word"):
        Fight.prepare(Encounter(turns="Together"))
