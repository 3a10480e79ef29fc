"""For each library, the module that is mutated and how it is called."""

import datetime
import random
import warnings
from collections.abc import Callable
from typing import Any

warnings.simplefilter("ignore")
NOON = datetime.datetime(2021, 3, 31, 12)


def plain(value: Any) -> Any:
    """A parser's result as JSON."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if abs(value) < 1e300 else str(value)
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set):
        return sorted(map(str, value))
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    names = getattr(value, "__slots__", None) or vars(value)
    return {"node": type(value).__name__} | {
        name: plain(getattr(value, name)) for name in names
    }


def expand_cron(module: Any, text: str) -> Any:
    # A field may ask for a random value.
    random.seed(0)
    return module.croniter.expand(text, hash_id=b"job")


def parse_query(module: Any, text: str) -> Any:
    module.Parser.purge()
    return module.Parser().parse(text).parsed


def bounds_of(clause: Any) -> Any:
    """A range of versions, whose parts are held in sets, in a fixed order."""
    if hasattr(clause, "clauses"):
        return {type(clause).__name__: sorted(map(bounds_of, clause.clauses), key=str)}
    return [str(getattr(clause, name)) for name in clause.__slots__]


SUBJECTS: dict[str, tuple[str, Callable[[Any, str], Any]]] = {
    "tomli": ("tomli._parser", lambda module, text: module.loads(text)),
    "cssselect": ("cssselect.parser", lambda module, text: module.parse(text)),
    "dateutil": (
        "dateutil.parser._parser",
        lambda module, text: module.parse(text, default=NOON),
    ),
    "hjson": (
        "hjson.decoder",
        lambda module, text: module.HjsonDecoder().decode(text),
    ),
    "tinycss2": (
        "tinycss2.tokenizer",
        lambda module, text: module.parse_component_value_list(text),
    ),
    "croniter": ("croniter.croniter", expand_cron),
    "jmespath": ("jmespath.parser", parse_query),
    "semantic_version": (
        "semantic_version.base",
        lambda module, text: bounds_of(module.NpmSpec(text).clause),
    ),
}


def answer(name: str, module: Any, text: str) -> tuple[str | None, Any]:
    """None and the value, or an exception's class and its message."""
    try:
        return None, plain(SUBJECTS[name][1](module, text))
    except Exception as error:
        return type(error).__name__, str(error)
