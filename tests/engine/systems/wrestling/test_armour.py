import pytest

from gripbook.engine.errors import InputError
from gripbook.engine.systems.wrestling.armour import armour_penalty


def test_a_penalty_is_a_number_of_either_sign_or_a_suit():
    assert [armour_penalty(text) for text in ("-3", "3", "hide", "Half-plate armor", "none")] == [-3, -3, -3, -7, 0]


@pytest.mark.parametrize("text", ["21", "tin"])
def test_anything_else_is_an_error(text):
    with pytest.raises(InputError):
        armour_penalty(text)
