from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.index import row


def row_of(**record):
    return row(read_creature({"name": "Thing", **record}))


def picked(found, keys):
    return [found[key] for key in keys.split()]


def test_a_fifth_edition_grabber():
    attacks = [
        {"name": "Bite", "bonus": 6, "damage": "2d8+3"},
        {"name": "Arm", "bonus": 5, "damage": "1d6+3", "grabs": True},
    ]
    found = row_of(system="5e", size="large", challenge="1/2", str=16, dex=11, con=14, attacks=attacks)
    # CM is (16 + 0 + 2 × 2) × 1.5.
    assert picked(found, "dc attack dice cm rank proficiency save") == [13, 5, "2d6+3", 30, 0.5, 2, 2]
    assert picked(found, "grappler natural damage melee melee_damage") == [True, "Arm", "1d6+3", 6, "2d8+3"]
    assert picked(found, "sizes thac0 descending_ac") == [None, None, None]


def test_a_figure_of_zero_is_not_a_missing_figure():
    found = row_of(system="pf1", size="small", challenge="0", str=11, dex=10, bab=0, cmb=0, cmd=9, cmd_grapple=11)
    assert picked(found, "attack bab rank str_modifier dc cmd") == [0, 0, 0, 0, 11, 11]


def test_an_old_school_monster_has_figures_for_each_size():
    found = row_of(system="osr", hit_dice="4+1", ac=14, save=13)
    assert picked(found, "dc attack cm thac0 descending_ac save fortitude") == [11, 4, 31, 15, 5, 13, None]
    assert found["sizes"]["large"] == ("2d6", 34)
    assert found["sizes"]["medium"] == ("1d8", 23)
    assert len(found["sizes"]) == 10
    assert found["sizes"]["unsized"] == ("1d8", 31)
    assert row_of(system="osr", hit_dice="4+1", size="large")["sizes"] == found["sizes"]


def test_a_pathfinder_swarm_has_no_figures():
    found = row_of(system="pf1", size="fine", str=1, dex=15, bab=2, swarm=True)
    assert picked(found, "special dc attack dice cm") == ["swarm", None, None, None, None]
