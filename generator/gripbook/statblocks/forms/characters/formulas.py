"""The sums that Foundry keeps as text, such as "max(3, @attributes.hd.total)"."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping

_LONGEST = 300
_LARGEST = 9999
_VARIABLE = re.compile(r"@([\w.]++(?:-[a-z][\w.]*+)*+)")
_FLAVOUR = re.compile(r"\[[^\[\]]*+\]|\bMath\.")
_SUM = re.compile(r"(?:[0-9]++(?:\.[0-9]++)?(?![\w.])|[a-z]++\(|[-+*/(),<>=&|?: ])++")
# "a ? b : c" is parsed as "a if b else c", so its first two parts are swapped when it is worked out.
_IN_PYTHON = {"if(": "ifelse(", "===": "==", "&&": " and ", "||": " or ", "?": " if ", ":": " else "}
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + 0.5),
    "abs": abs,
    "min": min,
    "max": max,
    **dict.fromkeys(("clamp", "clamped"), lambda value, low, high: max(low, min(value, high))),
    "ifelse": lambda test, then=1, otherwise=0: then if test else otherwise,
    "eq": operator.eq,
    "lt": operator.lt,
    "lte": operator.le,
    "gt": operator.gt,
    "gte": operator.ge,
}


def worked_out(formula: str, known: Mapping[str, float]) -> float | None:
    """None if it rolls dice, names something that isn't `known`, or is no sum at all."""
    try:
        written = _VARIABLE.sub(lambda name: f"({known[name[1]]})", _FLAVOUR.sub("", formula))
        if len(formula) > _LONGEST or not _SUM.fullmatch(written):
            return None
        for theirs, ours in _IN_PYTHON.items():
            written = written.replace(theirs, ours)
        value = _value(ast.parse(written.strip(), mode="eval").body)
    except (ArithmeticError, KeyError, RecursionError, SyntaxError, TypeError, ValueError):
        return None
    return value if abs(value) <= _LARGEST else None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.BoolOp(joined, parts):
            return (all if isinstance(joined, ast.And) else any)(map(_value, parts))
        case ast.IfExp(test=then, body=test, orelse=otherwise):
            return _value(then if _value(test) else otherwise)
        case ast.Call(ast.Name(name), arguments, []):
            return _FUNCTIONS[name](*map(_value, arguments))
    raise ValueError
