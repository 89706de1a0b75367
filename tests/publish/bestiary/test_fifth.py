"""The site's own 5e creatures."""

from pathlib import Path

import pytest

from gripbook.engine.creatures.codec import write_creature
from gripbook.engine.creatures.figures import is_natural_grappler
from gripbook.publish.bestiary.entries import shelved_entries
from gripbook.publish.bestiary.examples import read_toml

FOLDER = Path(__file__).parents[3] / "content" / "monsters"


@pytest.fixture(scope="module")
def pages():
    return [entry for entry in shelved_entries(FOLDER, lambda name: True) if entry.game == "5e"]


@pytest.fixture(scope="module")
def creatures(pages):
    return {entry.id_of(variant): variant.creature for entry in pages for variant in entry.variants}


def test_every_natural_grappler_has_tactics(pages):
    written = read_toml(FOLDER / "tactics.toml")["5e"]
    grapplers = [entry for entry in pages if any(is_natural_grappler(each.creature) for each in entry.variants)]
    assert [entry.slug for entry in grapplers if not entry.tactics and entry.slug not in written] == []


def test_the_data_holds_no_stat_block_text(creatures):
    assert not any(creature.text for creature in creatures.values())


def test_known_slips_stay_mended(creatures):
    assert creatures["5e/hydra"].attacks_per_round == 5
    assert creatures["5e/shambling-mound"].attack_called("Slam").grabs
    assert creatures["5e/purple-worm"].attack_called("Bite").grabs


def test_editions_that_differ_only_in_their_moves_are_kept_apart(creatures):
    rooms = [creatures[key].feature("swallow").room for key in ("5e/purple-worm", "5e/purple-worm/srd-5.2")]
    assert rooms == [None, 3]


def test_printed_examples_carry_their_moves(creatures):
    assert write_creature(creatures["5e/roper"])["abilities"][-1] == {"key": "reel", "name": "Reel", "feet": 25}
    assert creatures["5e/otyugh"].feature("fling").save.condition == "stunned"
    assert str(creatures["5e/otyugh"].attack_called("Tentacle").extra_damage) == "1d8"
    assert creatures["5e/otyugh/srd-5.2"].attack_called("Tentacle").extra_damage is None
