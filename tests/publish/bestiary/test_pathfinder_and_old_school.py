"""The figures, sizes and tactics of the bestiary's Pathfinder and old-school creatures."""

import pytest

from gripbook.engine.creatures.index import SIZE_CHOICES, row
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.bestiary.lookup import among
from gripbook.publish.bestiary.packages.old_school import SIZES, sized
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Settings, Site


@pytest.fixture(scope="module")
def listed():
    return [entry for entry in entries(Site(Settings(), [], "")) if entry.game != "5e"]


def test_every_pathfinder_creature_and_old_school_grappler_has_tactics(listed):
    wanted = [entry for entry in listed if entry.game == "pf1" or any(each.row["grappler"] for each in entry.variants)]
    assert [entry.name for entry in wanted if not entry.tactics] == []


def test_attacks_can_be_told_apart_and_a_swallow_finds_its_bite(listed):
    for creature in (variant.creature for entry in listed for variant in entry.variants):
        assert len({attack.key for attack in creature.attacks}) == len(creature.attacks), creature.name
        assert not creature.has("swallow") or creature.attack_called(creature.feature("swallow").attack), creature.name


def test_every_old_school_creature_has_a_size(listed):
    variants = [variant for entry in listed for variant in entry.variants if variant.key == "old-school"]
    assert [variant.creature.name for variant in variants if not variant.creature.size] == []
    assert row(among(listed, "osr/storm-giant"))["dice"] == "2d8"


def test_every_size_can_still_be_chosen(listed):
    assert {key: among(listed, f"osr/ogre/{key}").size for key in SIZE_CHOICES} == SIZE_CHOICES
    assert [row(among(listed, f"osr/ogre{suffix}"))["cm"] for suffix in ("", "/large", "/unsized")] == [34, 34, 31]
    assert among(listed, "pf1/ogre/unsized") is None


def test_a_size_for_no_creature_is_refused(tmp_path):
    (tmp_path / SIZES).write_text('[by-description]\nlarge = ["Ogger"]')
    with pytest.raises(BuildError, match="Ogger"):
        sized([], tmp_path)


@pytest.mark.parametrize("name", ["hill-giant", "fire-demon", "lion"])
def test_a_printed_example_can_trade_blows(listed, name):
    creature = among(listed, f"osr/{name}")
    assert None not in (creature.ac, creature.hp, creature.main_attack.bonus, creature.main_attack.damage)
