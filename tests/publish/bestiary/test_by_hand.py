"""The bestiary leaves nothing for the GM to look up."""

from pathlib import Path

import pytest

from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.creature import Creature
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.by_hand import explained
from gripbook.publish.bestiary.entries import shelved_entries
from gripbook.publish.errors import BuildError


@pytest.fixture(scope="module")
def creatures():
    found = shelved_entries(CONTENT / "monsters", lambda name: True)
    return {entry.id_of(variant): variant.creature for entry in found for variant in entry.variants}


def test_whatever_was_not_understood_has_a_sentence(creatures):
    assert [key for key, creature in creatures.items() if creature.unread] == []
    assert any("AC 20 and 10 hit points" in deed.text for deed in tell(creatures["5e/roper"]).abilities)


def test_every_attack_is_a_move_and_no_5e_creature_constricts_for_free(creatures):
    assert [key for key, creature in creatures.items() if creature.attacks and not creature.named_attacks] == []
    assert [key for key, creature in creatures.items() if creature.system == "5e" and creature.has("constrict")] == []


def test_a_sentence_for_nothing_stops_the_build():
    with pytest.raises(BuildError, match="nothing called “Swoop”"):
        explained(Creature("Newt", "5e"), {"Swoop": "It dives."}, Path("by-hand.toml"))
