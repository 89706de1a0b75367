"""Runs test modules inside the browser's Python, which has no pytest, with just enough of a stand-in for it.

Real pytest would need the whole standard library, and so would hide whatever the trimmed one lacks.
Tests that use Hypothesis or icepool are left to the host.
"""

import inspect
import itertools
import json
import math
import re
import sys
import traceback
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType, SimpleNamespace

HOST_ONLY = ("hypothesis", "hypothesis.strategies", "icepool")


class HostOnly(BaseException):
    pass


class Absent(ModuleType):
    """Goes along with anything while a module is imported, and stops any test that uses it."""

    importing = True
    __path__ = ()

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *args, **kwargs):
        if not Absent.importing:
            raise HostOnly
        return self

    __or__ = __ror__ = __add__ = __radd__ = __rmatmul__ = __getitem__ = __call__


class Approx:
    def __init__(self, expected, rel=None, abs=None):
        self.expected = expected
        self.tolerances = {"rel": rel if rel is not None else 0 if abs else 1e-6, "abs": abs or 1e-12}

    def __eq__(self, actual):
        expected = self.expected
        if isinstance(expected, dict):
            return actual.keys() == expected.keys() and all(self._near(actual[key], expected[key]) for key in actual)
        if isinstance(expected, list | tuple):
            return len(actual) == len(expected) and all(map(self._near, actual, expected))
        return math.isclose(actual, expected, rel_tol=self.tolerances["rel"], abs_tol=self.tolerances["abs"])

    def _near(self, actual, expected):
        return Approx(expected, **self.tolerances) == actual


@contextmanager
def raises(kind, match=""):
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value = error
        assert re.search(match, str(error)), f"{error} doesn't match {match}"
    else:
        raise AssertionError(f"{kind} wasn't raised")


class Param(tuple):
    def __new__(cls, *values, id=None):
        return super().__new__(cls, values)


def parametrize(names, rows, ids=None):
    single = isinstance(names, str) and "," not in names
    names = re.findall(r"\w+", names) if isinstance(names, str) else names
    cases = [dict(zip(names, [row] if single and not isinstance(row, Param) else row, strict=True)) for row in rows]

    def mark(test):
        if not isinstance(test, Absent):
            test.cases = [*getattr(test, "cases", []), cases]
        return test

    return mark


def fixture(function=None, scope=None):
    return function or (lambda function: function)


def call(function, module, case):
    """Arguments that the case doesn't give come from the module's fixtures."""
    names = inspect.signature(function).parameters
    if not all(name in case or hasattr(module, name) for name in names):
        raise HostOnly
    return function(*(case[name] if name in case else call(getattr(module, name), module, case) for name in names))


def run(module_names):
    """JSON of how many cases passed in each module, the tests left to the host, and the failures."""
    sys.modules.update({name: Absent(name) for name in HOST_ONLY})
    sys.modules["pytest"] = SimpleNamespace(
        approx=Approx, raises=raises, param=Param, fixture=fixture, mark=SimpleNamespace(parametrize=parametrize)
    )
    modules = [import_module(name) for name in module_names]
    Absent.importing = False
    passed, left, failures = dict.fromkeys(module_names, 0), set(), []
    for module in modules:
        for name in (name for name in vars(module) if name.startswith("test_")):
            test = getattr(module, name)
            if isinstance(test, Absent):
                left.add(name)
                continue
            for parts in itertools.product(*getattr(test, "cases", [])):
                try:
                    call(test, module, {key: value for part in parts for key, value in part.items()})
                    passed[module.__name__] += 1
                except HostOnly:
                    left.add(name)
                except Exception:
                    failures.append(f"{module.__name__}.{name}{parts}\n{traceback.format_exc()}")
    return json.dumps({"passed": passed, "left": sorted(left), "failures": failures})
