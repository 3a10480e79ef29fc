"""Polyform's probes for Python: the words of the code under test, and the lines that it ran.

polyform.py loads this file from its own folder when it is asked for either, and works without it.
"""

# The code under test may hold anything, and a probe must not end a run.
# ruff: noqa: BLE001

from __future__ import annotations

import ast
import builtins
import dis
import functools
import gc
import importlib.util
import itertools
import math
import operator
import os
import re
import runpy
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

# ---- Which files are under test

_HERE = os.path.dirname(os.path.realpath(__file__))
_STANDARD = re.escape(os.path.dirname(os.path.realpath(os.__file__)))
_INSTALLED = re.compile(r".*[/\\](?:site|dist)-packages[/\\][^/\\]+")
_LIBRARY = re.compile(rf"{_INSTALLED.pattern}|{_STANDARD}[/\\][^/\\]+")
# Modules of the standard library that a wrapper uses without being about them.
_PLUMBING = re.compile(
    rf"{_STANDARD}[/\\]_?(abc|asyncio|collections|contextlib|copy|dataclasses|enum|functools"
    r"|importlib|io|logging|operator|os|py_abc|re|subprocess|threading|types|typing|warnings)(\b|_)"
)
# Code of the project that is no longer than this, in lines, only wraps what it calls.
_WRAPPER_LINES = 25
# Lines that only steer a search are in no report, so a longer wrapper's libraries count too.
_STEERING_WRAPPER_LINES = 100
_MAX_OBJECTS = 5000


@functools.lru_cache(maxsize=1 << 16)
def _source(filename: str | None) -> str | None:
    """The real path of Python source, unless it is the adapter's."""
    if filename and filename.startswith("<frozen "):
        filename = getattr(sys.modules.get(filename[8:-1]), "__file__", None)
    if not (filename and filename.endswith(".py") and os.path.isfile(filename)):
        return None
    path = os.path.realpath(filename)
    is_startup = os.path.basename(path) in ("sitecustomize.py", "usercustomize.py")
    return None if is_startup or _is_adapter(path) else path


def _is_adapter(path: str) -> bool:
    """It may have been renamed, so it is known by its opening words."""
    if os.path.dirname(path) != _HERE:
        return os.path.dirname(path) == os.path.join(_HERE, "polyform_host")
    with open(path, "rb") as file:
        return bool(re.search(b'(?m)^"""Polyform.s (adapter|probes) for ', file.read()))


def _library(path: str) -> str | None:
    """The top package that a file is part of, or None for a file of the project."""
    found = _LIBRARY.match(path)
    return found[0] if found else None


def _attributes(value: object) -> Mapping[str, Any]:
    """Read without `getattr`, which a lazy module or a proxy answers by running code."""
    try:
        own: Mapping[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return own


def _file_of(module: object) -> str | None:
    filename = _attributes(module).get("__file__")
    return _source(filename) if type(filename) is str else None


def _loaded_files() -> list[str]:
    return list(filter(None, map(_file_of, list(sys.modules.values()))))


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from _codes(constant)


def _unwrapped(value: Any) -> Any:
    for _ in range(20):
        if type(value) is functools.partial:
            value = value.func
        elif type(value) in (MethodType, staticmethod, classmethod):
            value = value.__func__
        else:
            value = _attributes(value).get("__wrapped__", value)
    return value


def _functions(value: Any) -> list[FunctionType]:
    """The function itself, or the methods of a class or of an instance's class."""
    value = _unwrapped(value)
    if type(value) is FunctionType:
        return [value]
    kind = value if issubclass(type(value), type) else type(value)
    members = (
        _unwrapped(each) for base in kind.__mro__ for each in vars(base).values()
    )
    return [each for each in members if type(each) is FunctionType]


def _module_files(name: str, folder: str | None = None) -> list[str]:
    """The files that importing a dotted name would run, found without running any."""
    steps = name.split(".") if name else []
    files, folders = [], [folder] if folder else []
    if not folder and steps:
        try:
            spec = importlib.util.find_spec(steps.pop(0))
        except Exception:
            spec = None
        files += [spec.origin] if spec else []
        folders += (spec and spec.submodule_search_locations) or []
    for step in steps:
        folders = [os.path.join(each, step) for each in folders]
        files += [each + end for each in folders for end in (".py", "/__init__.py")]
    return list(filter(None, map(_source, files)))


def _parse(path: str) -> ast.Module | None:
    try:
        with open(path, "rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(file.read(), path)
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _name_of(node: ast.AST) -> str:
    return str(getattr(node, "attr", getattr(node, "id", "")))


def _imports(tree: ast.Module, path: str) -> Iterator[str]:
    """Those inside functions too, which may not have run yet."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _module_files(alias.name)
        elif isinstance(node, ast.ImportFrom):
            up = [os.pardir] * node.level
            folder = os.path.normpath(os.path.join(path, *up)) if up else None
            for alias in node.names:
                name = f"{node.module or ''}.{alias.name}".strip(".")
                yield from _module_files(name, folder)
        elif isinstance(node, ast.Call) and _name_of(node.func) == "import_module":
            given = getattr(node.args[0], "value", None) if node.args else None
            if type(given) is str:
                beside = os.path.dirname(path) if given.startswith(".") else None
                yield from _module_files(given.strip("."), beside)


class _Subject:
    """What one implementation names, followed through the project's functions and no further."""

    def __init__(self, call: object) -> None:
        homes = (_source(each.__code__.co_filename) for each in _functions(call))
        # None for native code.
        self.home = next(filter(None, homes), None)
        self.files: dict[str, None] = {}
        self._lines = 0
        seen = {}
        # A host says which module its function came from.
        named = _attributes(call).get("polyform_module")
        pending: list[tuple[Any, Iterable[str]]] = [(call, ()), (named, ())]
        for value, names in itertools.islice(pending, _MAX_OBJECTS):
            # Which members of a module matter depends on who names it.
            key = id(value), id(names) if issubclass(type(value), ModuleType) else 0
            if key not in seen:
                seen[key] = value
                pending += self._visit(value, names)

    @property
    def is_wrapper(self) -> bool:
        return self._lines <= _WRAPPER_LINES

    @property
    def steers_by_libraries(self) -> bool:
        is_steering = os.environ.get("POLYFORM_STEERING") == "1"
        return is_steering and self._lines <= _STEERING_WRAPPER_LINES

    def _visit(self, value: Any, names: Iterable[str]) -> list[Any]:
        kind = type(value)
        inner: list[Any] = []
        if kind is FunctionType:
            return self._enter(value)
        if issubclass(kind, ModuleType):
            self._add(_file_of(value))
            inner += map(_attributes(value).get, names)
        elif kind in (list, tuple, dict):
            inner += itertools.islice(value.values() if kind is dict else value, 100)
        elif kind is functools.partial:
            inner += [value.func, *value.args, *value.keywords.values()]
        elif kind is MethodType:
            inner += [value.__func__, value.__self__]
        elif kind not in (str, bytes, int, float, type(None)):
            inner += [*_functions(value), *map(_attributes(value).get, names)]
        return [(each, names) for each in inner if each is not None]

    def _enter(self, function: FunctionType) -> list[Any]:
        path = _source(function.__code__.co_filename)
        self._add(path)
        inner = [vars(function).get("__wrapped__")]
        names: list[str] = []
        if path and not _library(path):
            codes = list(_codes(function.__code__))
            starts = {line for code in codes for _, line in dis.findlinestarts(code)}
            self._lines += len(starts)
            names += dict.fromkeys(name for code in codes for name in code.co_names)
            inner += [*map(function.__globals__.get, names), function.__defaults__]
            inner += gc.get_referents(*function.__closure__ or ())
            for code in codes:
                for module in _late_imports(code):
                    self.files.update(dict.fromkeys(_module_files(module)))
        return [(each, names) for each in inner if each is not None]

    def _add(self, path: str | None) -> None:
        if path:
            self.files[path] = None

    def libraries(self) -> list[str]:
        """Its own file in a library, or else the files of those that it calls."""
        if self.home and _library(self.home):
            return [self.home]
        return [p for p in self.files if _library(p) and not _PLUMBING.match(p)]


def _late_imports(code: CodeType) -> Iterator[str]:
    module = ""
    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME":
            module = step.argval
            yield module
        elif step.opname == "IMPORT_FROM":
            yield f"{module}.{step.argval}"
    if {"import_module", "__import__"} & set(code.co_names):
        yield from (text for text in code.co_consts if type(text) is str)


def _spread(
    roots: Iterable[str], follows: Callable[[str, str], object], budget: int
) -> Iterator[tuple[str, ast.Module]]:
    """These files and then what they import, nearest first, until `budget` bytes are read."""
    pending = list(dict.fromkeys(roots))
    for path in pending:
        size = os.path.getsize(path)
        tree = _parse(path) if size <= budget else None
        if tree:
            budget -= size
            found = dict.fromkeys(_imports(tree, path))
            pending += [p for p in found if p not in pending and follows(path, p)]
            yield path, tree


# ---- Words

_MAX_WORDS = 4000
_MAX_TEXT = 64
_WORD_BYTES = 1_000_000
# Code with fewer words than this leaves its decisions to the libraries that it calls.
_FEW_WORDS = 40

_ARITHMETIC: dict[type, Callable[[int, int], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}
_UNREAD_FIELDS = ("annotation", "returns", "type_params", "msg")
_PATTERN_SIGN = re.compile(
    r"\\[dswbDSWAZ.]|\(\?|\[.*-.*\]|\w\|\w|[\])][*+?{]|^\^.|.\$$"
)
_ESCAPE = r"\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[\s\S])"
_PATTERN_PART = re.compile(
    rf"{_ESCAPE}|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:P?<\w+>|<?[=!]|P=\w+|[-a-zA-Z]*[:>]?)"
    r"|(?:[*+?]|\{\d*,?\d*\})[?+]?|[\s\S]"
)
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v", "0": "\0"}


def _character(part: str) -> str:
    """What one part of a pattern stands for, or nothing if that is no single character."""
    if len(part) == 1 or part[0] != "\\":
        return part if len(part) == 1 else ""
    if len(part) > 2:
        return chr(int(part.lstrip("\\xuU"), 16))
    return _CONTROLS.get(part[1], "" if part[1].isalnum() else part[1])


def _pieces(pattern: str) -> Iterator[str | int]:
    """The literal texts of a regular expression, the ends of its ranges, and its counts.

    Texts are joined across groups, so `Jan(uary)?` gives "January". The pattern may be a fragment.
    """
    if "\n" in pattern.strip() or pattern.startswith("(?x"):
        spacing = r"(\\.|\[(?:\\.|[^\]\\\n])+\])|#.*|\s"
        pattern = re.sub(spacing, lambda found: found[1] or "", pattern)
    run, joined, before = "", [""], [""]
    groups: list[tuple[list[str], list[str]]] = []
    for part in [*_PATTERN_PART.findall(pattern), "$"]:
        character = "" if part in ".^$|()*+?" else _character(part)
        if character:
            run, before = run + character, joined
            joined = [text + character for text in joined]
            continue
        yield run
        run = ""
        if part[0] == "(":
            groups.append((joined, []))
        elif part == "|" and groups:
            groups[-1][1].extend(joined)
            joined = groups[-1][0]
        elif part == ")" and groups:
            before, others = groups.pop()
            joined = others + joined
        elif part[0] in "*?":
            joined = joined + before
        elif part[0] != "+":
            if part[0] == "{":
                yield from map(int, re.findall(r"\d+", part))
            elif part[0] == "[":
                members = re.findall(rf"{_ESCAPE}|[\s\S]", part[1:-1].lstrip("^"))
                yield from map(_character, members)
            yield from joined
            joined = before = [""]
        if len(joined) > 32:
            yield from joined
            joined = before = [""]


def _number(node: ast.AST, depth: int = 4) -> Any:
    """That of a literal, or of arithmetic on literals, as a limit such as `2**31 - 1` is written."""
    if isinstance(node, ast.Constant):
        return node.value if type(node.value) in (int, float) else None
    if depth and isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        operand = _number(node.operand, depth - 1)
        return operand and -operand
    if depth and isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        left, right = _number(node.left, depth - 1), _number(node.right, depth - 1)
        if type(left) is int and type(right) is int and abs(left) <= 2**64:
            is_scaling = isinstance(node.op, (ast.Pow, ast.LShift))
            if not is_scaling or 0 <= right <= 64:
                return _ARITHMETIC[type(node.op)](left, right)
    return None


def _is_prose(node: ast.AST) -> bool:
    """A docstring, a message or a list of names, none of which an input is compared with."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    names = map(_name_of, getattr(node, "targets", ()))
    return isinstance(node, ast.Raise) or any(name.endswith("__") for name in names)


def _literals(tree: ast.Module) -> Iterator[tuple[Any, int]]:
    pending: list[tuple[ast.AST, bool]] = [(tree, False)]
    while pending:
        node, is_pattern = pending.pop()
        line = getattr(node, "lineno", 0)
        yield _number(node), line
        if isinstance(node, ast.Constant):
            text = node.value
            text = text.decode("latin-1") if isinstance(text, bytes) else text
            if isinstance(text, str):
                if not is_pattern:
                    yield text, line
                if is_pattern or _PATTERN_SIGN.search(text[:500]):
                    yield from ((piece, line) for piece in _pieces(text))
            continue
        pattern = None
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            owner, first = node.func.value, next(iter(node.args), None)
            listed, mark = getattr(owner, "value", None), getattr(first, "value", None)
            if _name_of(owner) in ("re", "_re", "regex") and node.func.attr != "escape":
                pattern = first
            elif node.func.attr == "split" and type(listed) is str:
                parts = listed.split(mark if type(mark) is str and mark else None)
                yield from ((part.strip(), line) for part in parts)
        for name, value in reversed(list(ast.iter_fields(node))):
            for child in reversed(value if type(value) is list else [value]):
                is_read = isinstance(child, ast.AST) and name not in _UNREAD_FIELDS
                if is_read and not _is_prose(child):
                    pending.append((child, is_pattern or child is pattern))


def _is_word(value: object) -> bool:
    if isinstance(value, str):
        return 0 < len(value) <= _MAX_TEXT
    if isinstance(value, int):
        return value.bit_length() <= 128
    return isinstance(value, float) and math.isfinite(value)


def _same_package(path: str, other: str) -> bool:
    """The standard library keeps the inside of a module in another, such as `_strptime`."""
    is_inside = _library(path) and re.match(rf"{_STANDARD}[/\\]_[a-z]", other)
    return _library(path) == _library(other) or bool(
        is_inside and not _INSTALLED.match(path) and not _PLUMBING.match(other)
    )


def _words_of(
    subject: _Subject, harness: set[str], budget: int
) -> list[tuple[Any, str, int]]:
    words: dict[tuple[Any, str, int], None] = {}
    read = set(harness)

    def add(roots: Iterable[str], follows: Callable[[str, str], object]) -> None:
        nonlocal budget
        roots = [path for path in roots if path not in harness]
        for path, tree in _spread(roots, follows, budget):
            if path not in read:
                read.add(path)
                budget -= os.path.getsize(path)
                found = _literals(tree)
                words.update(((v, path, at), None) for v, at in found if _is_word(v))

    def has_few() -> bool:
        return len({value for value, _, _ in words}) < _FEW_WORDS

    add([path for path in subject.files if not _library(path)], _same_package)
    libraries = subject.libraries()
    if subject.is_wrapper:
        add(libraries, _same_package)
    elif has_few():
        add(filter(_INSTALLED.match, libraries), _same_package)
    if has_few():
        add(sorted(read), lambda _, other: _INSTALLED.match(other))
    return list(words)


def words(
    name: str, implementations: Mapping[str, object], harness: set[str]
) -> list[dict[str, Any]]:
    """The implementations take turns, so that a large one leaves room for the others."""
    harness = set(filter(None, map(_source, harness)))
    subjects = [_Subject(call) for call in implementations.values()]
    budget = _WORD_BYTES // min(max(len(subjects), 1), 2)
    lists = [_words_of(subject, harness, budget) for subject in subjects]
    named = (path for subject in subjects for path in subject.files if path in harness)
    for path, tree in _spread(named, lambda *_: False, budget):
        labels = {name, *implementations}
        found = _literals(tree)
        lists.append(
            [(v, path, at) for v, at in found if _is_word(v) and v not in labels]
        )
    firsts: dict[object, Any] = {}
    turns = [word for turn in itertools.zip_longest(*lists) for word in turn if word]
    for word in turns:
        firsts.setdefault(word[0], word)
    return [
        {"text" if type(value) is str else "number": value, "path": path, "line": line}
        for value, path, line in list(dict.fromkeys([*firsts.values(), *turns]))[
            :_MAX_WORDS
        ]
    ]


# ---- Executable lines

# A built-in name, since it has to be seen from every module and class body.
_MARKS = "__polyform_reached__"
_NO_CODE = re.compile(rb"[\s()\[\]{},:\\]*(#.*)?")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


@dataclass(eq=False)
class _Unit:
    """Lines that run together: a statement without its blocks, or one branch of an expression."""

    # The outermost function around it.
    function: ast.AST | None
    # Importing its module always runs it.
    is_certain: bool
    lines: list[int] = field(default_factory=list)


def _is_inert(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.AnnAssign):
        return statement.value is None
    is_future = getattr(statement, "module", None) == "__future__"
    return is_future or isinstance(statement, (ast.Global, ast.Nonlocal))


def _is_branch(node: ast.AST, name: str, at: int) -> bool:
    """Whether a node can run without this child of it."""
    if isinstance(node, ast.BoolOp):
        return at > 0
    if isinstance(node, (ast.IfExp, ast.Lambda)):
        return name in ("body", "orelse")
    return name in ("elt", "key", "ifs", "msg") or (
        isinstance(node, ast.DictComp) and name == "value"
    )


class _Outline:
    """A file's executable lines, and its tree with a mark set before each unit."""

    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path, self.tree = path, tree
        with open(path, "rb") as file:
            self.text = file.read()
        self._lines = self.text.splitlines()
        self.units: dict[int, _Unit] = {}
        # The outermost function around each line that has a mark.
        self.functions: dict[int, ast.AST] = {}
        tree.body = self._block(tree.body, None, True)

    def _block(
        self, statements: list[ast.stmt], function: ast.AST | None, is_certain: bool
    ) -> list[ast.stmt]:
        marked = []
        for statement in statements:
            if not _is_inert(statement):
                key = self._header(statement, _Unit(function, is_certain))
                marked.append(_parsed(f"{_MARKS}[{key}] = None", statement))
            marked.append(statement)
        return marked

    def _header(self, node: Any, unit: _Unit) -> str:
        """Reads a statement or a clause, marks its blocks, and gives the key of its own mark."""
        line = getattr(node, "pattern", node).lineno
        self._claim(unit, line, line)
        self._expression(node, unit)
        function = unit.function or (node if isinstance(node, _DEFINITIONS) else None)
        is_certain = unit.is_certain and isinstance(node, ast.ClassDef)
        for name in ("body", "orelse", "finalbody"):
            if hasattr(node, name):
                setattr(
                    node, name, self._block(getattr(node, name), function, is_certain)
                )
        # A clause is reached when it is tried, whether or not it matches.
        for handler in getattr(node, "handlers", ()):
            key = self._header(handler, _Unit(function, False))
            if handler.type:
                handler.type = _after_mark(key, handler.type)
            else:
                handler.body.insert(0, _parsed(f"{_MARKS}[{key}] = None", handler))
        for at, case in enumerate(list(getattr(node, "cases", ()))):
            key = self._header(case, _Unit(function, False))
            never = f"match 0:\n case _ if {_MARKS}.setdefault({key}): pass"
            node.cases.insert(2 * at, _parsed(never, case.pattern).cases[0])
        return self._key(unit, line)

    def _expression(self, top: ast.AST, unit: _Unit) -> None:
        pending, branches = [top], []
        for node in pending:
            last = getattr(node, "end_lineno", None)
            if isinstance(
                node, (ast.Constant, ast.JoinedStr, ast.Import, ast.ImportFrom)
            ):
                self._claim(unit, node.lineno, last or node.lineno)
                continue
            if last and isinstance(node, (ast.Name, ast.Attribute)):
                self._claim(unit, last, last)
            elif last and isinstance(node, (ast.arg, ast.List, ast.Dict, ast.Tuple)):
                self._claim(unit, node.lineno, node.lineno)
            for name, value in ast.iter_fields(node):
                if name in _BLOCKS and type(value) is list:
                    continue
                for at, child in enumerate(value if type(value) is list else [value]):
                    if isinstance(child, ast.expr) and _is_branch(node, name, at):
                        branches.append((node, name, at, child))
                    elif isinstance(child, ast.AST) and name not in _UNREAD_FIELDS:
                        pending.append(child)
        for parent, name, at, child in branches:
            is_lambda = isinstance(parent, ast.Lambda)
            branch = _Unit(unit.function or (parent if is_lambda else None), False)
            self._expression(child, branch)
            if branch.lines or is_lambda:
                either = _after_mark(self._key(branch, child.lineno), child)
                if type(getattr(parent, name)) is list:
                    getattr(parent, name)[at] = either
                else:
                    setattr(parent, name, either)

    def _claim(self, unit: _Unit, first: int, last: int) -> None:
        for line in range(first, last + 1):
            if line not in self.units and not _NO_CODE.fullmatch(self._lines[line - 1]):
                self.units[line] = unit
                unit.lines.append(line)

    def _key(self, unit: _Unit, first: int) -> str:
        # Its first line may hold a bracket alone, or be another unit's.
        line = unit.lines[0] if unit.lines else first
        if unit.function:
            self.functions[line] = unit.function
        return repr(f"{line}:{self.path}")

    def compiled(self) -> dict[CodeType, CodeType]:
        """The code with marks of the module and of each function, by its code without them."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            plain = compile(self.text, self.path, "exec", dont_inherit=True)
            marked = compile(self.tree, self.path, "exec", dont_inherit=True)
        return dict(_paired(plain, marked))


def _parsed(statement: str, beside: ast.AST) -> Any:
    [new] = ast.parse(statement).body
    for node in ast.walk(new):
        ast.copy_location(node, beside)
    return new


def _after_mark(key: str, expression: ast.expr) -> Any:
    either = _parsed(f"{_MARKS}.setdefault({key}) or 0", expression).value
    either.values[1] = expression
    return either


def _paired(plain: CodeType, marked: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    yield plain, marked
    inner = [
        [c for c in code.co_consts if type(c) is CodeType] for code in (plain, marked)
    ]
    ours, theirs = ([(c.co_name, c.co_firstlineno) for c in each] for each in inner)
    if ours == theirs:
        for pair in zip(*inner):
            yield from _paired(*pair)


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def _only_wraps(function: ast.AST) -> bool:
    """It decides nothing: it has no branch, loop or operator."""
    loops = (ast.For, ast.While, ast.comprehension)
    deciding = (
        *loops,
        ast.If,
        ast.IfExp,
        ast.Compare,
        ast.BinOp,
        getattr(ast, "Match", ast.If),
    )
    return not any(isinstance(node, deciding) for node in ast.walk(function))


# ---- Coverage
# Imports are watched line by line, since nobody knows yet which files will count. From then on,
# sys.monitoring reports each line once. Before Python 3.12 only sys.settrace could, at ten times
# the cost, so the functions that count are given code that marks its own lines.

_COVERAGE_BYTES = 2_000_000
_monitoring: Any = getattr(sys, "monitoring", None)
_BUILTINS = vars(builtins)


class Coverage:
    def __init__(self) -> None:
        # The lines run, as "LINE:PATH": while modules loaded, and in implementations.
        self._loading: dict[str, None] = {}
        self._called: dict[str, None] = {}
        # Where a line is noted now. Nobody reads what a generator ran.
        self._marks = self._loading
        self._idle: dict[str, None] = {}
        self._unwatched = set(_loaded_files())
        self._outlines: dict[str, _Outline] = {}
        self._refused: set[str] = set()
        self._libraries: set[str | None] = set()
        self._harness: set[str] = set()
        self._functions: set[str] = set()
        self._entered: dict[str, set[ast.AST | None]] = {}
        self._waiting: dict[str, set[int]] = {}
        self._listed: dict[str, int] = {}
        self._notes: dict[str, None] = {}
        self._budget = _COVERAGE_BYTES
        self._has_run = False
        self._tool = 0
        self._has_overflowed = False
        self._problem = self._watch()

    def _watch(self) -> str | None:
        if _monitoring:
            free = [tool for tool in (3, 4, 1, 2) if not _monitoring.get_tool(tool)]
            if not free:
                return "other tools hold all of sys.monitoring. Run without them"
            self._tool = free[0]
            _monitoring.use_tool_id(self._tool, "polyform")
            self._listen(self._line)
            _monitoring.set_events(self._tool, _monitoring.events.LINE)
        elif sys.gettrace():
            return "a debugger or coverage tool is tracing the harness. Run without it"
        else:
            threading.settrace(self._trace)
            sys.settrace(self._trace)
        return None

    def _listen(self, callback: Callable[[CodeType, int], object] | None) -> None:
        _monitoring.register_callback(self._tool, _monitoring.events.LINE, callback)

    def _line(self, code: CodeType, line: int) -> object:
        # A handler of RecursionError goes on telling of each one.
        is_handler = sys.exc_info()[0] is RecursionError
        self._has_overflowed |= is_handler
        path = _source(code.co_filename)
        if path and (self._marks is self._loading or self._may_count(path)):
            key = f"{line}:{path}"
            self._marks[key] = None
            # A generator may run a line before an implementation does.
            if self._marks is not self._loading and key not in self._called:
                return None
        return None if is_handler else _monitoring.DISABLE

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        path = _source(frame.f_code.co_filename)
        if path and event == "line":
            self._loading[f"{frame.f_lineno}:{path}"] = None
        return self._trace if path else None

    def _may_count(self, path: str) -> bool:
        library = _library(path)
        return library is None or library in self._libraries

    def serve(self, harness: set[str]) -> None:
        """Ends the time of loading. What runs from here on counts only between `enter` and `leave`."""
        self._harness = set(filter(None, map(_source, harness)))
        self._direct(self._idle)
        if self._problem:
            return
        if _monitoring:
            _monitoring.restart_events()
            return
        sys.settrace(None)
        threading.settrace(None)  # type: ignore[arg-type,unused-ignore]
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            code, path = usual(loader, name), _source(loader.path)
            try:
                outline = (
                    self._outline(path) if path and self._may_count(path) else None
                )
                if outline and code:
                    marked = outline.compiled()
                    if code in marked:
                        return marked[code]
                    self._refuse(outline.path)
            except Exception as error:
                self._problem = _unreadable(error)
            return code

        SourceFileLoader.get_code = get_code  # type: ignore[assignment,method-assign]

    def _direct(self, marks: dict[str, None]) -> None:
        self._marks = marks
        _BUILTINS[_MARKS] = marks

    def enter(self, name: str, implementations: Mapping[str, object]) -> None:
        """Before a call. A wrapper around it would take a frame from its recursion."""
        if name not in self._functions:
            self._functions.add(name)
            self._prepare(implementations)
        self._has_overflowed = False
        self._marks = _BUILTINS[_MARKS] = self._called

    def leave(self, cause: object) -> bool:
        """After a call. True if it must be made again, unmeasured, and then left again.

        The callback of sys.monitoring takes frames too, and may be what overflowed the stack.
        """
        was_measured = self._marks is self._called
        self._marks = _BUILTINS[_MARKS] = self._idle
        if not self._tool:
            return False
        if not was_measured:
            self._listen(self._line)
        elif self._has_overflowed or isinstance(cause, RecursionError):
            self._listen(None)
            return True
        return False

    def _prepare(self, implementations: Mapping[str, object]) -> None:
        if self._problem:
            return
        try:
            named = [
                path for each in implementations.items() for path in self._adopt(*each)
            ]
            for path, tree in _spread(named, self._is_project, self._budget):
                self._outline(path, tree)
            for path in [*_loaded_files(), *_by_file(self._loading)]:
                if self._may_count(path):
                    self._outline(path)
            if _monitoring:
                _monitoring.restart_events()
            else:
                self._mark_functions()
        except Exception as error:
            self._problem = _unreadable(error)

    def _is_project(self, path: str, other: str) -> bool:
        return not (_library(path) or _library(other) or path in self._harness)

    def _adopt(self, name: str, call: object) -> list[str]:
        """Decides which libraries count for one implementation, and gives its nearest files."""
        subject = _Subject(call)
        if subject.home is None:
            self._notes[
                f"{_label(name, call)} is native code, or has no source file"
            ] = None
            return []
        own = [path for path in subject.files if not _library(path)]
        libraries = subject.libraries()
        only_wraps = subject.is_wrapper and self._harness >= set(own)
        if _library(subject.home) or only_wraps or subject.steers_by_libraries:
            self._libraries.update(map(_library, libraries))
            return own + libraries
        return own

    def _outline(self, path: str, tree: ast.Module | None = None) -> _Outline | None:
        if path in self._outlines or path in self._refused:
            return self._outlines.get(path)
        self._refused.add(path)
        size = os.path.getsize(path)
        if size > self._budget:
            self._notes["only the nearest 2 MB of source were measured"] = None
            return None
        self._budget -= size
        try:
            tree = tree or _parse(path)
            if tree:
                self._outlines[path] = _Outline(path, tree)
                self._refused.remove(path)
        except RecursionError:
            self._notes[f"{os.path.basename(path)} is too deeply nested to measure"] = (
                None
            )
        return self._outlines.get(path)

    def _mark_functions(self) -> None:
        live: dict[str | None, list[FunctionType]] = {}
        for each in gc.get_objects():
            if type(each) is FunctionType:
                live.setdefault(_source(each.__code__.co_filename), []).append(each)
        for path, outline in list(self._outlines.items()):
            functions = live.get(path, [])
            if not functions or any(_MARKS in f.__code__.co_names for f in functions):
                continue
            marked = outline.compiled()
            if all(function.__code__ in marked for function in functions):
                for function in functions:
                    function.__code__ = marked[function.__code__]
            else:
                self._refuse(path)

    def _refuse(self, path: str) -> None:
        """Code that is not the file's, as after an import hook, must go on doing what it does."""
        self._refused.add(self._outlines.pop(path).path)
        why = "runs other code than its file holds, and was not measured"
        self._notes[f"{os.path.basename(path)} {why}"] = None

    def report(self) -> dict[str, Any]:
        try:
            return {"unavailable": self._problem} if self._problem else self._report()
        except Exception as error:
            return {"unavailable": _unreadable(error)}

    def _report(self) -> dict[str, Any]:
        called = _by_file(self._called)
        for path, lines in [*_by_file(self._loading).items(), *called.items()]:
            self._waiting.setdefault(path, set()).update(lines)
        self._loading.clear()
        self._called.clear()
        if _monitoring:
            _monitoring.restart_events()
        for path, lines in called.items():
            outline = self._outline(path)
            if outline:
                entered = {outline.functions.get(line) for line in lines}
                if path in self._harness:
                    entered = {f for f in entered if f and not _only_wraps(f)}
                self._entered.setdefault(path, set()).update(entered)
                self._has_run = self._has_run or bool(entered)
        if not self._has_run:
            cause = (
                "; ".join(self._notes)
                or "no implementation ran a line of Python that counts"
            )
            fix = "Coverage needs an implementation written in Python, in the project or a library"
            return {"unavailable": f"{cause}. {fix}"}
        files = filter(None, map(self._file, sorted(self._outlines)))
        return {"files": list(files), "notes": list(self._notes)}

    def _file(self, path: str) -> dict[str, Any] | None:
        entered = self._entered.get(path, set())
        is_new = self._listed.get(path) != (
            len(entered) if path in self._harness else 0
        )
        if not (is_new or path in self._waiting) or (
            not entered and self._is_aside(path)
        ):
            return None
        units = self._outlines[path].units
        ran = {units[line] for line in self._waiting.pop(path, ()) if line in units}
        counted = set(units.values()) if is_new else ran
        if path in self._harness:
            counted = {unit for unit in counted if unit.function in entered}
        elif path in self._unwatched and is_new:
            # Nobody saw which branches its import took.
            counted = {u for u in counted if u.function or u.is_certain or u in ran}
            ran |= {unit for unit in counted if unit.is_certain}
        self._listed[path] = len(entered) if path in self._harness else 0
        file = {"path": path, "reached": _lines_of(ran & counted)}
        if is_new:
            file["lines"] = _lines_of(counted)
        return file if counted else None

    def _is_aside(self, path: str) -> bool:
        """The harness, or a file in its own folder, which may serve only its generators."""
        folders = set(map(os.path.dirname, self._harness)) - {os.path.realpath(".")}
        return path in self._harness or os.path.dirname(path) in folders


def _unreadable(error: Exception) -> str:
    return f"Polyform could not read the code under test: {error!r}"


def _label(name: str, call: object) -> str:
    return str(getattr(_unwrapped(call), "__qualname__", name))


def _by_file(marks: Iterable[str]) -> dict[str, set[int]]:
    files: dict[str, set[int]] = {}
    for mark in list(marks):
        line, _, path = mark.partition(":")
        files.setdefault(path, set()).add(int(line))
    return files


def _lines_of(units: Iterable[_Unit]) -> list[int]:
    return sorted(line for unit in units for line in unit.lines)


_coverage: Coverage | None = None
# The depth at which the harness asked to be measured, if it was then started again.
_first_depth: int | None = None


def _depth() -> int:
    """As the recursion limit counts it, which before Python 3.12 includes calls through C."""
    limit, tracer, room = sys.getrecursionlimit(), sys.gettrace(), 0

    def descend() -> None:
        nonlocal room
        room += 1
        descend()

    sys.settrace(None)
    sys.setrecursionlimit(1000)
    try:
        descend()
    except RecursionError:
        sys.setrecursionlimit(limit)
    sys.settrace(tracer)
    return 1000 - room


def _discount(frames: int) -> None:
    """Leaves this many frames out of the recursion limit, whoever sets it."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(min(get_limit() + frames, 2**31 - 1))
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - frames,
        setrecursionlimit=lambda limit: set_limit(min(limit + frames, 2**31 - 1)),
    )


def start() -> Coverage:
    """Starts to measure. If the project's code has run already, the harness starts again."""
    global _coverage, _first_depth
    if _coverage and _first_depth is not None:
        _discount(_depth() - _first_depth)
        _first_depth = None
    if _coverage is None:
        main = sys.modules["__main__"]
        script = _file_of(main)
        early = [p for p in _loaded_files() if p != script and not _library(p)]
        if script and early and os.path.exists(sys.argv[0]):
            flags = vars(subprocess)["_args_from_interpreter_flags"]()
            module = main.__spec__.name if main.__spec__ else ""
            command = [sys.executable, *flags, __file__, str(_depth()), module]
            command += sys.argv
            if sys.platform == "win32":
                # There, exec would leave Polyform watching a process that has ended.
                os._exit(subprocess.call(command))
            os.execv(sys.executable, command)
        _coverage = Coverage()
    return _coverage


def _run_harness_again() -> None:
    global _first_depth
    depth, module, *sys.argv = sys.argv[1:]
    _first_depth = int(depth)
    sys.path[0] = (
        os.getcwd() if module else os.path.dirname(os.path.realpath(sys.argv[0]))
    )
    sys.modules["polyform_probes"] = sys.modules[__name__]
    start()
    if module:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(os.path.abspath(sys.argv[0]), run_name="__main__")


if __name__ == "__main__":
    _run_harness_again()
