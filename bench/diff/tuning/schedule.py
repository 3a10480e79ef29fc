"""Dates, times and intervals."""

import calendar
from datetime import date, datetime, timedelta
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int


def age_on(born: date, day: date) -> int:
    if day < born:
        raise ValueError("not born yet")
    before_birthday = (day.month, day.day) < (born.month, born.day)
    return day.year - born.year - before_birthday


def days_30_360(start: date, end: date) -> int:
    first = min(start.day, 30)
    if start.month == 2 and start.day == calendar.monthrange(start.year, 2)[1]:
        first = 30
    last = 30 if end.day == 31 and first == 30 else end.day
    return 360 * (end.year - start.year) + 30 * (end.month - start.month) + last - first


def dispatch_day(ordered: datetime, holidays: list[date]) -> date:
    day = ordered.date()
    if (ordered.hour, ordered.minute) >= (16, 30):
        day += timedelta(days=1)
    while day.weekday() > 4 or day in holidays:
        day += timedelta(days=1)
    return day


def merge_spans(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if span.end < span.start:
            raise ValueError("ends before it starts")
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def time_ago(seconds: int) -> str:
    if seconds < 45:
        return "just now"
    if seconds < 90 * 60:
        return f"{round(seconds / 60)} minutes ago"
    if seconds < 36 * 3600:
        return f"{round(seconds / 3600)} hours ago"
    return f"{seconds // 86400} days ago"
