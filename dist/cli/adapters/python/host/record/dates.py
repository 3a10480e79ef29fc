"""A test's "yesterday" is an ordinary date by the time that its call is made again, under another clock.

Nothing tells whether a date was meant so. An input with a date near the test's own time, which may be
frozen, is therefore written twice: as it was, and with each such date as its distance from now.
"""

from __future__ import annotations

import datetime
import re

_NEAR = datetime.timedelta(days=1000)
# As far as the time zone. Inside a text, the quotation marks would be escaped.
_DATE = re.compile(r'\{"\$make":"(date|datetime)","value":\[(\d+(?:,\d+)*)')


def from_now(text: str) -> str:
    return _DATE.sub(_as_distance, text)


def _as_distance(match: re.Match[str]) -> str:
    year, month, day, *clock = map(int, match[2].split(","))
    now = datetime.datetime.now()  # noqa: DTZ005
    distance = datetime.datetime(year, month, day, *clock[:4]) - now  # type: ignore[arg-type] # noqa: DTZ001
    if abs(distance) > _NEAR:
        return match[0]
    if not clock:
        return f'{{"$make":"today","value":[{(datetime.date(year, month, day) - now.date()).days}'
    # A clock that is not frozen has moved on a little since the test read it.
    return f'{{"$make":"now","value":[{round(distance.total_seconds())}'
