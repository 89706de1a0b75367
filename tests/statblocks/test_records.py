import json

import pytest

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import GRIPPER, SAMPLES, notes, only, summaries, summary
from tests.statblocks.records import DATABASE, FIVE_ETOOLS, FOUNDRY, RECORDS

ARM = Attack("Arm", 7, Dice.of(1, 6, 4), reach=15, grabs=True)


@pytest.mark.parametrize("form", RECORDS)
def test_every_form_gives_the_same_creature(form):
    gripper = only(json.dumps(RECORDS[form]))
    assert summary(gripper) == GRIPPER
    assert (gripper.ac, gripper.hp, gripper.con_save, gripper.has("immune"), gripper.attacks) == (
        14,
        68,
        6,
        True,
        (ARM,),
    )


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: f"[{text}, {text}]",
        lambda text: f'{{"count": 2, "next": null, "results": [{text}, {text}]}}',
        lambda text: f'{{"_meta": {{"sources": [{{"name": "Fens"}}]}}, "monster": [{text}, {text}]}}',
        lambda text: f'[{{"model": "creature", "fields": {text}}}, {{"pk": 2, "fields": {text}}}]',
        lambda text: json.dumps({"Creatures.a": text, "Creatures.b": text, "Settings": "{}"}),
        lambda text: f"{text}\n{text}\n",
        lambda text: f"```json\n// Two of them\n[{text}, {text},]\n```",
    ],
)
@pytest.mark.parametrize("form", RECORDS)
def test_wrappers(form, wrap):
    assert summaries(wrap(json.dumps(RECORDS[form]))) == [GRIPPER, GRIPPER]


def test_a_copy_takes_what_it_lacks_from_its_original():
    copy = {"name": "Elder", "source": "Fens", "str": 21, "_copy": {"name": "Fen Gripper", "source": "Fens", "_mod": 1}}
    elder, _ = read(json.dumps({"monster": [copy, FIVE_ETOOLS]})).creatures
    assert summary(elder) == ("Elder", "5e", "large", 21, 8, 17, 39)
    assert "changed copy" in notes(elder, "warning")["name"]


@pytest.mark.parametrize(("original", "words"), [("Lost", "isn't in the file"), ("Elder", "never reaches")])
def test_a_copy_without_an_original(original, words):
    (problem,) = read(json.dumps({"name": "Elder", "_copy": {"name": original}})).problems
    assert words in problem.text


def test_foundry_adds_up_expertise_and_armour():
    actor = json.loads(json.dumps(FOUNDRY))
    actor["system"]["skills"]["ath"] = {"value": 2, "bonuses": {"check": "+1"}}
    actor["system"]["attributes"]["ac"] = {"calc": "default"}
    for name, kind, value in (("Scale Mail", "medium", 14), ("Shield", "shield", 2)):
        worn = {"equipped": True, "type": {"value": kind}, "armor": {"value": value, "dex": 2}}
        actor["items"].append({"name": name, "type": "equipment", "system": worn})
    gripper = only(json.dumps(actor))
    assert (gripper.athletics, gripper.ac, gripper.armour) == (4 + 2 * 3 + 1, 14 - 1 + 2, "scale mail")


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ('{"name": "Husk"}', "nothing to work from"),
        ('{"name": "Husk" "strength": 10}', "JSON is broken"),
        ('{"name": "Husk", "system": "5e", "str": "ten"}', "str: Give a whole number"),
        ('{"name": "Husk", "system": {"abilities": {}, "attributes": {"cmd": {"total": 12}}}}', "PF1"),
    ],
)
def test_one_bad_record_does_not_lose_the_others(bad, words):
    good = json.dumps(DATABASE)
    reading = read(f"[\n{good},\n{bad},\n{good}]")
    assert list(map(summary, reading.creatures)) == [GRIPPER, GRIPPER]
    (problem,) = reading.problems
    assert words in problem.text


def test_a_file_cut_short_keeps_its_whole_records():
    reading = read(json.dumps({"results": [DATABASE, DATABASE]}, indent=1)[:-200])
    assert list(map(summary, reading.creatures)) == [GRIPPER]
    assert len(reading.problems) == 1


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_absurd_nesting_is_refused(opening):
    with pytest.raises(InputError, match="nested"):
        read(opening * 100_000)


@pytest.mark.parametrize("block", SAMPLES)
def test_our_own_json_comes_back_whole(block):
    creature = only(block)
    assert only(json.dumps([write_creature(creature)])) == creature


def test_json_leaves_out_what_is_absent_and_keeps_zero():
    creature = Creature("Mote", "pf1", cmb=0)
    assert write_creature(creature) == {"name": "Mote", "system": "pf1", "cmb": 0}
    assert read_creature(write_creature(creature) | {"str": None, "swarm": True}) == creature.with_ability("swarm")


@pytest.mark.parametrize(
    "change", [{"strr": 1}, {"str": True}, {"str": 100}, {"size": "big"}, {"name": " "}, {"attacks": [{"bonus": 1}]}]
)
def test_bad_json_is_refused_by_key(change):
    with pytest.raises(InputError) as refusal:
        read_creature({"name": "Mote", "system": "5e"} | change)
    assert [refusal.value.field] == list(change)


@pytest.mark.parametrize(
    "changes",
    [
        {"proficiencies": [{"name": "Skill: Athletics", "value": 7}]},
        {"proficiencies": [{"proficiency": {"index": "skill-athletics"}, "value": 7}]},
        {"proficiencies": [], "skills": [{"modifier": 7, "name": "Athletics"}, {"modifier": 2, "name": "Stealth"}]},
        {"strength": None, "dexterity": None, "stats": [19, 8, 16, 3, 12, 5]},
        {"strength": None, "dexterity": None, "abilities": {"str": {"mod": 4, "value": 19}, "dex": {"value": 8}}},
    ],
)
def test_skills_and_scores_in_other_shapes(changes):
    assert summaries(json.dumps(RECORDS["5e-database"] | changes)) == [GRIPPER]


@pytest.mark.parametrize(
    "passed_round",
    [lambda text: f"My monsters\n{text}", lambda text: f"const all = [{text}];", lambda text: text.replace('"', "”")],
)
def test_json_that_went_through_another_program(passed_round):
    assert summaries(passed_round(json.dumps(RECORDS["5e-database"]))) == [GRIPPER]


def test_foundry_bonuses_are_added_and_its_effects_are_reported():
    actor = RECORDS["Foundry"]
    belt = {"name": "Belt", "changes": [{"key": "system.abilities.str.value", "value": "23"}]}
    system = actor["system"] | {"bonuses": {"abilities": {"check": "+1", "skill": "2"}}}
    creature = only(json.dumps(actor | {"system": system, "effects": [belt]}))
    assert creature.athletics == 7 + 1 + 2
    assert "Belt" in notes(creature, "warning")["str"]


def test_a_dash_that_has_lost_its_semicolon_is_still_a_dash():
    swarm = {"name": "Midge Swarm", "size": "Fine", "str": 1, "dex": 15, "bab": 2, "cmb": "&mdash;"}
    assert read(json.dumps(swarm | {"cmd": "&mdash"})) == read(json.dumps(swarm | {"cmd": "—"}))
