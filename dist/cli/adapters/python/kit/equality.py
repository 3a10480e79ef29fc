"""Whether two forms are the same result."""

from __future__ import annotations

import marshal
from typing import Any

from .forms import SEQUENCES, Typed, plain


def _equal(a: Any, b: Any) -> object:
    """What == says of the values behind two forms, or None where it has no say."""
    x, y = (form.value if type(form) is Typed else form for form in (a, b))
    try:
        # A NaN does not equal itself, and one object from both may have changed in between.
        return None if x is None or y is None or x is y or x != x else x == y  # noqa: PLR0124
    except Exception:  # noqa: BLE001
        return None


def same(a: Any, b: Any) -> bool:
    """Whether two forms have equal JSON and equal types. Python's == says that True is 1."""
    kind = type(a)
    if kind is not type(b):
        if kind is Typed or type(b) is Typed:
            typed, other = (a, b) if kind is Typed else (b, a)
            return not typed.name and same(typed.form, other)
        return {kind, type(b)} == {int, float} and a == b and abs(a) < 2**53
    if kind is list or kind is tuple:
        return len(a) == len(b) and all(map(same, a, b))
    if kind is dict:
        return a.keys() == b.keys() and all(map(same, a.values(), map(b.get, a)))
    if kind is Typed:
        return a.name == b.name and same(a.form, b.form) and _equal(a, b) is not False
    return a == b  # type: ignore[no-any-return]


def is_twin(value: Any, form: Any) -> bool:
    """Whether a value is this form over again, down to each type and the order of keys.

    It is a quick way round `plain` and `same`. marshal refuses a subclass and any class
    that is not built in, except that it takes every buffer for bytes, which == does not.
    """
    try:
        # Version 2 writes the same bytes whether or not equal parts are shared.
        written = marshal.dumps(form, 2)
        # marshal may never finish with a value that holds itself, so == comes first.
        return value == form and marshal.dumps(value, 2) == written
    except Exception:  # noqa: BLE001
        return False


def align(a: Any, b: Any, exact: bool) -> Any:
    """`b`, with a's form for each part that Python calls equal, as it does 0 and Decimal(0)."""
    kind = type(b)
    if Typed in (kind, type(a)):
        names = [form.name if type(form) is Typed else "" for form in (a, b)]
        if (not exact or names[0] == names[1]) and _equal(a, b) is True:
            # Equal JSON is left as it is, with its own order of keys and types of numbers.
            alike = names[0] == names[1] and same(plain(a), plain(b))
            return b if alike else a
        if kind is type(a):
            return Typed(b.name, align(a.form, b.form, exact), b.value)
    elif kind in SEQUENCES and type(a) in SEQUENCES and len(a) == len(b):
        return kind(align(x, y, exact) for x, y in zip(a, b))
    elif kind is dict and type(a) is dict:
        return {key: align(a.get(key), item, exact) for key, item in b.items()}
    return b


def spells(data: Any, form: Any) -> bool:
    """Whether JSON stands for a typed form, with a set in any order and a decimal's own digits."""
    kind = type(form)
    if kind is Typed:
        if form.name == "Decimal" and data == str(form.value):
            return True
        if form.name in ("set", "dict") and type(data) is list:
            return len(data) == len(form.form) and all(
                any(spells(each, item) for each in data) for item in form.form
            )
        return spells(data, form.form)
    if kind in SEQUENCES and type(data) is list:
        return len(data) == len(form) and all(map(spells, data, form))
    if kind is dict and type(data) is dict:
        return data.keys() == form.keys() and all(
            spells(data[k], form[k]) for k in form
        )
    return same(data, plain(form))
