"""Each faulty file marks the line that should be blamed."""

import pytest

from tests.house.running import BEAR_HUG, gripbook

HERE = "  # here"


def ability(more="", key="odd"):
    return f'ODD = Ability("{key}", "Odd", "It is odd.", text="Odd.", {more})'


def technique(rule, more=""):
    made = f'ODD = Technique("odd", "Odd", "It is odd.", text="Odd.", prepare=lambda s: lambda t: rule(s, t), {more})'
    return f"def rule(scene, table):\n    {rule}\n{made}"


FAULTS = {
    "SyntaxError": f"x = 1\ndef broken({HERE}",
    "NameError": f"x = 1\ny = missing{HERE}",
    "SystemExit": f"raise SystemExit(0){HERE}",
    "Write dice like": f'Dice.parse("two dice"){HERE}',
    "defines no rule": "from gripbook.engine.control.techniques.takedown import TAKEDOWN",
    "give this rule a name": f'{ability()}\nOption("x", "X", "X.", text="X."){HERE}',
    "socket can't be imported in the browser": f"def later():\n    import socket{HERE}",
    "gripbook.app can't be imported": f"import gripbook.app{HERE}",
    "roll its own dice": f"from random import randint{HERE}",
    "open won't work": f"text = open('rules.md'){HERE}",
    "lists of rules as it loads": "from gripbook.engine.control.technique import techniques\ntechniques()",
    "lower-case letters, digits and hyphens": ability(key="Odd One") + HERE,
    "digits and underscores": f'X = Option("deep-mud", "X", "X.", text="X."){HERE}',
    "taken by the technique “Takedown”": ability(key="takedown") + HERE,
    "taken by the detail “One hand”": ability(key="one-handed") + HERE,
    "taken by ODD at": f'{ability()}\nX = Option("odd", "X", "X.", text="X."){HERE}',
    "taken by a field of the creature form": ability(key="hit-die") + HERE,
    "taken by a field of the technique calculator": technique("pass", 'details=(Detail("cp", "CP"),)') + HERE,
    "has no rules text": f'X = Option("x", "X", "X."){HERE}',
    "no such directive": f'X = Option("x", "X", "X.", text="""\n    Fine.\n\n    {{{{ nothing }}}}{HERE}\n""")',
    "games should be a tuple": ability(f'\ngames="5e",{HERE}\n'),
    "games can't include '4e'": ability('games=("4e",)') + HERE,
    "attacking should be a function": ability("attacking=2") + HERE,
    "usual value can't be False": f'X = Option("x", "X", "X.", text="X.", choices={{"a": "A", "b": "B"}}){HERE}',
    "nobody could set it": f'{ability()}\nHIGH = Detail("high", "High"){HERE}',
    "attacking should return a whole number": f'def gives(scene, swing):{HERE}\n    return "+2"\n'
    + ability("attacking=gives"),
    "takes 1 positional argument": ability("bars=lambda scene: None") + HERE,
    "only typed figures": ability('games=("5e",), rewrites=lambda sheet: (sheet.strength + 2, sheet)[1]') + HERE,
    "after should return a list of Reminders": ability('after=lambda *_: "Roar"') + HERE,
    "in Old-school": technique(f'return Outcome(bool(1 / (scene.state.game != "osr"))){HERE}'),
    "should return an Outcome": technique("return True") + HERE,
    "with its comma": technique("return Outcome(True, (scene.to_target(Kind.PRONE)))") + HERE,
    "damage should be a whole number": technique("return Outcome(True, (scene.to_target(Kind.DAMAGE, 3 / 2),))") + HERE,
    "no Detail with the key way": technique(f'table.choose(Choice("way", "Way", {{"a": "A"}}, "a", "A.")){HERE}'),
    "KeyError: 'b'": technique(
        f'return {{"a": FAILED}}[table.choose(Choice("way", "Way", {{"a": "A", "b": "B"}}, "a", "A."))]{HERE}',
        'choices=(Detail("way", "Way", OneOf({"a": "A", "b": "B"}), None),)',
    ),
    "too many ways": technique(f'while table.roll("Again", Dice.of(1, 6)) == 6: pass{HERE}\n    return FAILED'),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_reported_with_its_file_and_line(tmp_path, fault):
    text = f"from gripbook.house import *\n{FAULTS[fault]}\n"
    (path := tmp_path / "My Rule.py").write_text(text, encoding="utf-8")
    result = gripbook("calc", "grapple-dc", "system=pf1", "cmd=18", "--house", path)
    line = text.partition(HERE)[0].count("\n") + 1 if HERE in text else 1
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"gripbook: {path}:{line}: ")
    assert fault in result.stderr
    assert "Traceback" not in result.stderr


def test_a_fault_stops_the_build_before_it_writes(tmp_path):
    (path := tmp_path / "hug.py").write_text(BEAR_HUG.replace("attack.lands", "attack.lends"), encoding="utf-8")
    result = gripbook("build", "--out", tmp_path / "site", "--house", path)
    assert result.returncode == 2
    assert result.stderr.startswith(f"gripbook: {path}:7: AttributeError")
    assert not (tmp_path / "site").exists()


def test_a_fault_that_the_trials_miss_is_still_traced(tmp_path):
    text = "from gripbook.house import *\n" + technique("return Outcome(bool(1 / (scene.control - 77)))")
    (path := tmp_path / "odd.py").write_text(text, encoding="utf-8")
    result = gripbook(
        "calc", "technique", "system=5e", "dice=1d8", "dc=13", "cm=99", "cp=77", "technique=odd", "--house", path
    )
    assert (result.returncode, result.stderr) == (2, f"gripbook: {path}:3: ZeroDivisionError: division by zero\n")
