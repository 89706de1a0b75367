import json
import subprocess
import sys
from zipfile import ZipFile

import pytest

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime import bytecode, npm

SOURCE = b'"""Dropped."""\nassert False\nANSWER = f"{6 * 7} {__doc__}"\n'

RUN_IN_PYODIDE = """
const { loadPyodide } = require("pyodide");
loadPyodide().then((pyodide) => {
  pyodide.FS.writeFile("/home/pyodide/sample.pyc", Uint8Array.from(JSON.parse(process.argv[1])));
  console.log(pyodide.pyimport("sample").ANSWER);
});
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, but for npm's download and the started compiler."""
    usual = npm.installed().parent.parent
    (usual / "snapshots").mkdir(exist_ok=True)
    monkeypatch.setenv("GRIPBOOK_CACHE", str(tmp_path))
    for kind in ("npm", "snapshots"):
        (tmp_path / kind).symlink_to(usual / kind)
    return tmp_path


# pyodide-build is installed only on Python 3.13, where both ways are tested.
@pytest.mark.parametrize("compiler", dict.fromkeys([bytecode.inside_pyodide, bytecode.host_compiler()]))
def test_pyodide_runs_what_each_compiler_writes(compiler, cache):
    code = bytecode.compiled({"sample.py": SOURCE}, compiler)["sample.py"]
    command = ["node", "-e", RUN_IN_PYODIDE, json.dumps(list(code))]
    assert subprocess.check_output(command, cwd=npm.installed(), text=True) == "42 None\n"


def test_python_3_13_compiles_with_pyodide_build(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 13, 1))
    assert bytecode.host_compiler() is bytecode.with_pyodide_build
    monkeypatch.setattr(sys, "version_info", (3, 14, 0))
    assert bytecode.host_compiler() is bytecode.inside_pyodide


def test_another_versions_bytecode_is_refused(cache):
    def python_3_12(sources):
        with ZipFile(sources, "w") as result:
            result.writestr("sample.pyc", b"\xcb\r\r\n" + bytes(20))
        return sources

    with pytest.raises(BuildError, match=r"sample\.py was compiled for another Python"):
        bytecode.compiled({"sample.py": SOURCE}, python_3_12)


def test_only_what_changed_is_compiled_again(cache):
    batches = []

    def noting(sources):
        batches.append(ZipFile(sources).namelist())
        return bytecode.host_compiler()(sources)

    first = bytecode.compiled({"a.py": b"A = 1", "b.py": b"B = 1"}, noting)
    second = bytecode.compiled({"a.py": b"A = 1", "b.py": b"B = 2"}, noting)
    assert batches == [["a.py", "b.py"], ["b.py"]]
    assert first["a.py"] == second["a.py"]
    assert first["b.py"] != second["b.py"]


def test_each_version_of_node_starts_its_own_compiler(cache, monkeypatch):
    (cache / "snapshots").unlink()
    restored = []

    def node(script, arguments, where, purpose):
        if script == "snapshot.mjs":
            (where / arguments[0]).write_text(f"{npm.node_version()}, start {len(restored)}")
        else:
            restored.append((where / arguments[0]).read_text())

    assert npm.node_version().startswith("v")
    monkeypatch.setattr(npm, "node", node)
    for version in ("v22", "v20", "v22"):
        monkeypatch.setattr(npm, "node_version", lambda version=version: version)
        bytecode.inside_pyodide(cache / "sources.zip")
    assert restored == ["v22, start 0", "v20, start 1", "v22, start 0"]


def test_damaged_bytecode_is_compiled_again(cache):
    def copying(sources):
        with ZipFile(sources, "w") as result:
            result.writestr("a.pyc", bytecode.MAGIC_NUMBER + bytes(12) + SOURCE)
        return sources

    bytecode.compiled({"a.py": SOURCE}, copying)
    (kept,) = (cache / "bytecode").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert bytecode.compiled({"a.py": SOURCE}, copying)["a.py"].endswith(SOURCE)


def test_a_syntax_error_names_its_file(cache):
    with pytest.raises(BuildError, match=r"broken\.py"):
        bytecode.compiled({"broken.py": b"def f(:\n"})


def test_a_missing_npm_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIPBOOK_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"^npm was not found: install Node [^\n]*$"):
        npm.installed()
