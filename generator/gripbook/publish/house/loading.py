"""Runs the files of house rules as modules of `gripbook.house`, where the engine finds their rules."""

import ast
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from gripbook import discovery
from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.control.details import Detail
from gripbook.engine.control.option import Option, table_options
from gripbook.engine.control.technique import Technique, techniques
from gripbook.engine.house_faults import FILE_NAME, house_fault, reason_for
from gripbook.engine.rulebook import HOUSE, Plugin
from gripbook.publish.errors import BuildError
from gripbook.publish.house.declarations import check_declarations
from gripbook.publish.house.files import Definition, HouseFile, HouseRule, house_paths
from gripbook.publish.house.portability import check_portable

_KINDS: dict[type[Plugin], str] = {Technique: "techniques", Ability: "abilities", Option: "options"}

_files: dict[str, HouseFile] = {}
_rules: list[HouseRule] = []


def load(content: Path, given: Iterable[Path] = ()) -> None:
    """Those in content/house/ and those given, unless they are loaded already."""
    loaded = {file.path.resolve() for file in _files.values()}
    paths = [path for path in house_paths(content, given) if path.resolve() not in loaded]
    if not paths:
        return
    if _lists_are_made():
        raise BuildError(f"{paths[0]}: house rules must be loaded before any rule is used, so run `gripbook build`")
    import_module(HOUSE)
    built_in = [
        plugin
        for kind, folder in _KINDS.items()
        for plugin in discovery.instances(kind, f"gripbook.engine.control.{folder}")
    ]
    details: dict[Detail, Definition] = {}
    for path in paths:
        file = HouseFile.read(path, _files)
        _files[file.module] = file
        names = vars(_run(file))
        _rules.extend(_rules_in(file, names, built_in))
        details |= {value: Definition(file, name) for name, value in names.items() if isinstance(value, Detail)}
    check_declarations(_rules, details, built_in)


def house_files() -> list[HouseFile]:
    return list(_files.values())


def house_rules() -> list[HouseRule]:
    """In the order that they are written."""
    return list(_rules)


def cache_key() -> list[bytes]:
    """For any cache whose answers a house rule could change."""
    return [file.module.encode() + b"\0" + file.shipped for file in _files.values()]


def blamed(error: BaseException | None) -> BuildError | None:
    """With the file and line, if this error or one that led to it came through a house rule."""
    while error:
        if fault := house_fault(error):
            return _files[fault.module].fault(fault.line, fault.reason)
        error = error.__context__
    return None


def _lists_are_made() -> bool:
    return any(listing.cache_info().currsize for listing in (techniques, abilities, table_options))


def _run(file: HouseFile) -> ModuleType:
    try:
        # Without docstrings or asserts, as in the browser.
        code = compile(file.tree, file.path, "exec", dont_inherit=True, optimize=2)
    except SyntaxError as error:
        raise file.fault(error.lineno or 1, f"{type(error).__name__}: {error.msg}") from None
    except ValueError as error:
        raise file.fault(1, f"this isn't Python: {error}") from None
    check_portable(file)
    module = sys.modules[file.module] = ModuleType(file.module)
    vars(module)[FILE_NAME] = file.path.name
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        raise blamed(error) or file.fault(1, reason_for(error)) from None
    if _lists_are_made():
        raise file.fault(1, "it uses the lists of rules as it loads, before it is in them. Do that inside a function")
    discovery.adopt(module)
    return module


def _rules_in(file: HouseFile, names: dict[str, object], built_in: list[Plugin]) -> list[HouseRule]:
    kinds = [kind.__name__ for kind in _KINDS]
    for statement in file.tree.body:
        match statement:
            case ast.Expr(ast.Call(ast.Name(kind) | ast.Attribute(attr=kind))) if kind in kinds:
                raise file.fault(statement.lineno, f"give this rule a name, as in MY_RULE = {kind}(...)")
    found = {
        value: HouseRule(file, name, value)
        for name, value in reversed(names.items())
        if isinstance(value, Technique | Ability | Option) and value not in built_in
    }
    if not found:
        raise file.fault(1, "it defines no rule. Write MY_RULE = Technique(...), Ability(...) or Option(...)")
    return list(reversed(found.values()))
