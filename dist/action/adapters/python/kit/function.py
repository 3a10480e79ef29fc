"""Calling the implementations of one function on an input."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .background import background
from .diagnostics import stack_of, summary_of, warn, warned
from .equality import align, is_twin, same
from .forms import (
    EXACT,
    SCALARS,
    SEQUENCES,
    TYPED,
    dumps,
    encode,
    plain,
    quote,
    with_type_names,
)
from .generators import Generator, gen
from .probes import coverage
from .randomness import Random, T
from .results import Result, fail, require

if TYPE_CHECKING:
    from typing import TypeAlias

_Kind: TypeAlias = "type[BaseException]"
_Errors: TypeAlias = "_Kind | Sequence[_Kind] | Mapping[str, _Kind | Sequence[_Kind]] | Callable[[Any], object]"
_CONTAINERS = frozenset([list, dict, tuple])


class Function:
    """One function: its input, its implementations by ID, and the exceptions that are results.

    `errors` is a list of exception classes, a dict from an error's name to classes, or a
    function from an exception to its error, or to None for a crash.

    Results of different types with the same JSON, such as a tuple and a list, draw a warning.
    With `exact=True` they differ, and with `exact=False` they agree.
    """

    def __init__(
        self,
        *,
        input: Generator[T] | None = None,
        implementations: Mapping[str, Callable[[T], object]],
        errors: _Errors = (),
        exact: bool | None = None,
    ) -> None:
        if input is not None and not isinstance(input, Generator):
            raise TypeError("input must come from gen, such as gen.text().using(draw)")
        for name, call in implementations.items():
            if not callable(call):
                raise TypeError(f"implementation {name} is not a function")
        self.generates = input is not None
        self.input: Generator[Any] = input or gen.json()
        self.implementations: dict[str, Callable[[Any], object]] = dict(implementations)
        if isinstance(errors, type):
            errors = [errors]
        if isinstance(errors, SEQUENCES):
            errors = {kind.__name__: kind for kind in errors}
        self._errors: Any = errors
        self._exact = exact
        self._way = EXACT if exact else TYPED

    def _declared(self, exception: BaseException) -> object:
        if callable(self._errors):
            try:
                return self._errors(exception)
            except Exception:  # noqa: BLE001
                return None
        for name, kinds in self._errors.items():
            if isinstance(exception, tuple(kinds) if type(kinds) is list else kinds):
                return name
        return None

    def run(
        self, call: Callable[[Any], object], value: object, first: object
    ) -> tuple[str, Any, Any]:
        """A result's kind, its form, and what its detail is made from if anyone asks.

        The form may be `first` itself, which is that of an earlier result.
        """
        copy, way = self.input.copy, self._way
        try:
            result = call(copy(value) if copy else value)
            kind = type(result)
            if (kind in SCALARS or kind is bytes) and not background.is_busy:
                return "ok", result, ""
            if kind not in _CONTAINERS and kind is not Result:
                if isinstance(result, Awaitable):
                    result = background.finish(result)
                if isinstance(result, Iterator):
                    result = list(result)
        except Result as raised:
            result = raised
        except KeyboardInterrupt:
            raise
        except BaseException as exception:  # noqa: BLE001
            result = self._declared(exception)
            if result is None:
                result = Result("crash", summary_of(exception), exception)
            elif type(result) is not Result:
                result = fail(result, exception)
            elif not result.detail:
                result = Result(result.kind, result.value, exception)
        failure = background.settle() if background.is_busy else None
        if failure:
            return "crash", summary_of(failure), failure
        try:
            if type(result) is Result:
                return result.kind, plain(result.value), result.detail
            if type(first) in _CONTAINERS and way != EXACT and is_twin(result, first):
                return "ok", first, ""
            return "ok", plain(result, way), ""
        except Exception as exception:  # noqa: BLE001
            return "crash", summary_of(exception), exception

    def beside_result(self) -> str:
        """More members for the result of the latest `run`, each after a comma. A subclass adds them."""
        return ""

    def _reconcile(self, name: str, first: Any, other: Any) -> tuple[Any, bool]:
        """For forms that are not the same: the one to write for `other`, and whether they agree."""
        write = with_type_names if self._exact else plain
        other = align(first, other, bool(self._exact))
        if not same(write(first), write(other)):
            return other, False
        if self._exact is not False and name not in warned and not same(first, other):
            texts = [dumps(with_type_names(form)) for form in (first, other)]
            ours, theirs = (set(re.findall(r'"\$(\w+)":', text)) for text in texts)
            if same(with_type_names(first), with_type_names(other)):
                what = "differ by Python's ==, but not in what Polyform can see of them"
                fix = "Return what tells them apart, or pass"
            else:
                types = ", ".join(sorted(ours ^ theirs or ours))
                what = f"have the same JSON but different types ({types})"
                fix = "Pass exact=True to compare types, or"
            warn(name, f"{name}: results {what}. {fix} exact=False to allow it.")
        return other, True

    def respond(
        self, name: str, value: object, input_text: str, only: list[str] | None
    ) -> str:
        """The response for one input, from all implementations or `only` some."""
        outcomes = []
        first, first_text = None, ""
        for implementation, call in self.implementations.items():
            if only is not None and implementation not in only:
                continue
            if coverage:
                coverage.enter(name, self.implementations)
            kind, form, cause = self.run(call, value, first)
            while coverage and coverage.leave(cause):
                kind, form, cause = self.run(call, value, first)
            require(kind != "invalid")
            if kind != "ok":
                text = encode(form)
                detail = stack_of(cause) if kind == "crash" else str(cause)[:2000]
                if detail and kind != "skip":
                    text += f',"detail":{quote(detail)}'
            elif first_text and form is first:
                text = first_text
            else:
                if first_text and not same(first, form):
                    form, _ = self._reconcile(name, first, form)
                text = encode(with_type_names(form) if self._exact else form)
                if not first_text:
                    first, first_text = form, text
            result = f'{{"{kind}":{text}{self.beside_result()}}}'
            outcomes.append(
                f'{{"implementation":{quote(implementation)},"result":{result}}}'
            )
        return (
            f'{{"valid":true,"input":{input_text},"outcomes":[{",".join(outcomes)}]}}'
        )

    def sweep(self, name: str, random: Random, first_case: int, count: int) -> str:
        calls = list(self.implementations.values())
        draw, run = self.input.draw, self.run
        review, invalids = [], 0
        for case in range(first_case, first_case + count):
            random.start(case)
            try:
                value = draw(random)
            except Result:
                invalids += 1
                continue
            first_kind = first = None
            for call in calls:
                if coverage:
                    coverage.enter(name, self.implementations)
                kind, form, cause = run(call, value, first)
                while coverage and coverage.leave(cause):
                    kind, form, cause = run(call, value, first)
                if kind == "invalid":
                    invalids += 1
                    break
                if first_kind is None and kind in ("ok", "error"):
                    first_kind, first = kind, form
                elif kind != first_kind or not (
                    form is first
                    or same(first, form)
                    or self._reconcile(name, first, form)[1]
                ):
                    review.append(case)
                    break
        return dumps({"ran": count, "invalid": invalids, "review": review})
