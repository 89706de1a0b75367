"""Whatever happens to the cache, a build gets the right bytes or a clear error."""

import shutil

import pytest

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime import cache, npm


def as_a_folder(file):
    file.unlink()
    (file / "inner").mkdir(parents=True)


def its_folder_as_a_file(file):
    shutil.rmtree(file.parent)
    file.parent.touch()


DAMAGE = {
    "halved": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "emptied": lambda file: file.write_bytes(b""),
    "last byte changed": lambda file: file.write_bytes(file.read_bytes()[:-1] + b"!"),
    "deleted": lambda file: file.unlink(),
    "a folder": as_a_folder,
    "its folder a file": its_folder_as_a_file,
}
CONTENT = b"line\n" * 100


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIPBOOK_CACHE", str(tmp_path))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_made_again_once(damage):
    made = []

    def ask():
        return cache.remembered("kind", ["key"], lambda: made.append(1) or CONTENT)

    ask()
    DAMAGE[damage](cache.entry("kind", ["key"]))
    assert (ask(), ask(), len(made)) == (CONTENT, CONTENT, 2)


def test_one_entry_is_never_taken_for_another():
    one, other = cache.entry("kind", ["one"]), cache.entry("kind", ["other"])
    cache.store(one, CONTENT)
    shutil.copyfile(one, other)
    assert (cache.recall(one), cache.recall(other)) == (CONTENT, None)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "notes").write_text("Mine")
    monkeypatch.setenv("GRIPBOOK_CACHE", str(tmp_path / "notes"))
    with pytest.raises(BuildError, match=r"cache folder .*notes: .*GRIPBOOK_CACHE"):
        cache.remembered("kind", ["key"], lambda: CONTENT)
    assert (tmp_path / "notes").read_text() == "Mine"


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("victim", ["node_modules/package/index.js", "fingerprint"])
def test_damaged_packages_are_installed_again_once(damage, victim, monkeypatch):
    installs = []

    def npm_ci(command, home, purpose):
        installs.append(command[1])
        (home / "node_modules/package").mkdir(parents=True)
        (home / "node_modules/package/index.js").write_bytes(CONTENT)

    def in_a_new_build():
        return npm._verified.__wrapped__(home).joinpath("node_modules/package/index.js").read_bytes()

    monkeypatch.setattr(npm, "run", npm_ci)
    home = npm.installed()
    DAMAGE[damage](home / victim)
    assert (in_a_new_build(), in_a_new_build(), installs) == (CONTENT, CONTENT, ["ci", "ci"])
