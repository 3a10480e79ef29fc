"""What an implementation can say, besides returning a value."""

from __future__ import annotations


class Result(BaseException):
    """Not an Exception, so that an implementation's own `except Exception` lets it pass."""

    def __init__(self, kind: str, value: object = None, detail: object = "") -> None:
        self.kind = kind
        self.value = value
        self.detail = detail


def fail(error: object, detail: object = "") -> Result:
    """Return or raise this for a declared error: fail("TooLong"), or any JSON value.

    `detail` is a message that is shown and never compared.
    """
    return Result("error", error, detail)


def skip(reason: object = "unsupported") -> Result:
    """Return or raise this where one implementation does not support the input."""
    return Result("skip", str(reason))


def invalid() -> Result:
    """Return or raise this where the input is outside the function's domain."""
    return Result("invalid")


def require(condition: object) -> None:
    if not condition:
        raise invalid()
