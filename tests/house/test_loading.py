import json
import re

import pytest

from gripbook import house
from gripbook.folders import CONTENT
from gripbook.publish.errors import BuildError
from gripbook.publish.house.files import HouseFile, house_paths
from gripbook.publish.house.loading import load
from gripbook.publish.house.portability import LIBRARY
from tests.house.running import BEAR_HUG, MANUAL, OILED_AND_MUD, SAMPLE, gripbook, python


def test_the_manuals_command_gives_what_it_says(tmp_path):
    (tmp_path / "bear_hug.py").write_text(BEAR_HUG, encoding="utf-8")
    words = re.search(r"```sh\ngripbook (.*)\n", MANUAL)[1].split()
    answer = json.loads(gripbook(*words, "--json", "--house", tmp_path).stdout)
    assert (answer["odds"]["success"], answer["damage"], answer["cp"]) == ("13/20", 7, 4)


def test_the_manual_names_all_that_a_file_may_import():
    assert [name for name in house.__all__ if not re.search(rf"`[^`]*\b{name}\b[^`]*`", MANUAL)] == []
    assert [name for name in LIBRARY[1:] if f"`{name.partition('.')[0]}`" not in MANUAL] == []


def test_files_load_however_they_are_named_and_saved(tmp_path):
    saved = {
        "ours/Control Roll.py": BEAR_HUG.replace("\n", "\r\n").encode("utf-8-sig"),
        "theirs/control-roll.PY": OILED_AND_MUD.encode("utf-16"),
        "theirs/Größe.py": b"# -*- coding: cp1252 -*-\n" + SAMPLE.read_text("utf-8").replace("−", "–").encode("cp1252"),
        "theirs/._control-roll.py": b"\0\5",
        "theirs/_draft.py": b"not yet",
    }
    for name, content in saved.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    given = [f"--house={tmp_path / name}" for name in ("ours", "theirs", "theirs/../ours/Control Roll.py")]
    fields = "system=5e attack=5 dice=1d8 cp=6 dc=13 cm=14 technique=bear-hug target_oiled=yes underfoot=ice"
    result = gripbook("calc", given[0], "technique", *fields.split(), *given[1:], "--json")
    assert json.loads(result.stdout)["odds"]["success"] == "1/2"


def test_a_file_is_shipped_as_it_was_read_and_without_its_folder(tmp_path):
    (path := tmp_path / "Größe.py").write_bytes("#!python\r\n# coding: cp1252\r\nWORD = 'Größe'".encode("cp1252"))
    file, names = HouseFile.read(path, ["gripbook.house.file_gr_e"]), {}
    exec(file.shipped, names)
    assert (file.module, names["WORD"], names["__house_file__"]) == ("gripbook.house.file_gr_e_2", "Größe", "Größe.py")


def test_the_content_folders_own_come_first(tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house/z.py").touch()
    assert house_paths(tmp_path, [SAMPLE]) == [tmp_path / "house/z.py", SAMPLE]


@pytest.mark.parametrize(("name", "fault"), [("lost.py", "no file or folder"), ("", "no file whose name ends in .py")])
def test_a_path_with_no_rules_is_refused(tmp_path, name, fault):
    with pytest.raises(BuildError, match=fault):
        house_paths(CONTENT, [tmp_path / name])


def test_loading_too_late_is_refused(calc):
    calc("grapple-dc system=pf1 cmd=18")
    with pytest.raises(BuildError, match="before any rule is used"):
        load(CONTENT, [SAMPLE])


def test_caches_are_keyed_by_a_files_text_and_not_its_folder(tmp_path):
    script = """
import sys, pathlib
from gripbook.folders import CONTENT
from gripbook.publish.house.loading import load
load(CONTENT, [pathlib.Path(sys.argv[1])])
from gripbook.publish.assets import assets_folder
from gripbook.publish.bestiary.threats import Threats
from gripbook.publish.site import Settings, Site
print(assets_folder(), Threats(Site(Settings(), [], ""))._file.name)
"""
    keys, oozing = [], OILED_AND_MUD.replace("defending=", 'innate=lambda each: each.type == "ooze", defending=')
    for folder, text in {"a": oozing, "b": oozing, "c": oozing.replace("-2", "-3")}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "rule.py").write_text(text, encoding="utf-8")
        keys.append(python(script, tmp_path / folder).split())
    assert keys[0] == keys[1]
    assert not set(keys[0]) & set(keys[2])


def test_a_written_page_of_house_rules_comes_before_them(tmp_path):
    script = """
import sys, pathlib
from gripbook.publish.house.loading import load
load(content := pathlib.Path(sys.argv[1]))
from gripbook.publish.documents import collect
from gripbook.publish.house.page import with_house_page
from gripbook.publish.links import broken
from gripbook.publish.pages.documents import pages
from gripbook.publish.site import Settings, Site
(page,) = pages(site := Site(Settings(content=content), with_house_page(collect(content)), ""))
print(page.title, [anchor for anchor, _ in page.context["outline"]])
print(*broken(site, {page.path: (page, page.context["body"])}, ()))
"""
    for name, text in {"rules/house.md": '+++\ntitle = "Ours"\n+++\n## Ice\n', "house/hug.py": BEAR_HUG}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert python(script, tmp_path).splitlines() == [
        "Ours ['ice', 'bear-hug']",
        f"{tmp_path}/house/hug.py:14: broken link /rules/conditions/: there is no such page",
    ]


def test_a_technique_that_fails_in_play_is_locked_and_leaves_the_others(tmp_path):
    (tmp_path / "noogie.py").write_text(
        """from gripbook.house import Outcome, Technique
def prepare(scene):
    return lambda table: Outcome(bool(1 / (scene.control - 1717)))
NOOGIE = Technique("noogie", "Noogie", "Knuckles.", text="It hurts.", prepare=prepare)
""",
        encoding="utf-8",
    )
    script = """
import sys, pathlib
from gripbook.folders import CONTENT
from gripbook.publish.house.loading import load
load(CONTENT, [pathlib.Path(sys.argv[1])])
from gripbook.app.bridge import handle
print(handle('{"to": "calculator", "name": "technique", "root": "/", "values": '
    '{"system": "5e", "dice": "1d6", "dc": "10", "cm": "9000", "cp": "1717"}}'))
"""
    reply = json.loads(python(script, tmp_path))
    assert reply["headline"] == "Grapple: 55%"
    assert "“noogie.py” went wrong at line 3" in reply["html"]
