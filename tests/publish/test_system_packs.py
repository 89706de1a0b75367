import re

import pytest

from gripbook.publish.runtime.packs import plan
from gripbook.publish.runtime.sources import browser_sources


@pytest.fixture(scope="module")
def packed():
    return plan(browser_sources())


@pytest.mark.parametrize("system", ["wrestling", "toss", "climb", "unarmed"])
def test_all_of_a_systems_code_is_in_a_pack_that_only_its_calculator_needs(packed, system):
    assert {
        home for source, home in packed.homes.items() if re.search(rf"\b{system}(\b|__)|__{system}$", source.name)
    } == {system}
    users = {name.split(".")[3] for name, needs in packed.needs.items() if system in needs and ".tools." in name}
    assert users == {system}
