import pytest

from gripbook.publish.runtime.packs import plan
from gripbook.publish.runtime.sources import browser_sources

PACKS = {"wrestling": "wrestling", "toss": "toss", "climb": "climbing", "unarmed": "unarmed"}


@pytest.fixture(scope="module")
def packed():
    return plan(browser_sources())


@pytest.mark.parametrize(("calculator", "pack"), PACKS.items())
def test_all_of_a_systems_code_is_in_a_pack_that_only_its_calculator_needs(packed, calculator, pack):
    assert {home for source, home in packed.homes.items() if calculator in source.name} == {pack}
    users = [name for name, needs in packed.needs.items() if pack in needs and ".calculators." in name]
    assert users == [f"gripbook.app.calculators.{calculator}"]
