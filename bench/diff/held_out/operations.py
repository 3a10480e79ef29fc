"""Payroll, bookings and stock."""

from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import ROUND_DOWN, Decimal
from enum import Enum


class Fare(Enum):
    SAVER = "saver"
    FLEX = "flex"


@dataclass
class Booking:
    fare: Fare
    paid: Decimal
    arrival: date
    nights: int


@dataclass
class Lot:
    units: int
    cost_cents: int


def refund(booking: Booking, cancelled: date) -> Decimal:
    if booking.paid < 0 or booking.nights < 1:
        raise ValueError("bad booking")
    notice = (booking.arrival - cancelled).days
    if booking.fare is Fare.FLEX and notice >= 2:
        return booking.paid
    if notice < 21:
        return Decimal(0)
    kept = booking.paid / booking.nights if booking.nights > 6 else booking.paid / 2
    return (booking.paid - kept).quantize(Decimal("0.01"), rounding=ROUND_DOWN)


def overtime_minutes(daily_minutes: list[int]) -> int:
    if len(daily_minutes) > 7 or any(not 0 <= day <= 1440 for day in daily_minutes):
        raise ValueError("not a week")
    daily = sum(max(0, day - 480) for day in daily_minutes)
    regular = sum(daily_minutes) - daily
    return daily + max(0, regular - 2400)


def fifo_cost(lots: list[Lot], sold: int) -> int:
    if sold < 0 or any(lot.units < 1 for lot in lots):
        raise ValueError("bad quantity")
    if sold > sum(lot.units for lot in lots):
        raise LookupError("not enough stock")
    cost = 0
    for lot in lots:
        taken = min(lot.units, sold)
        cost += taken * lot.cost_cents
        sold -= taken
    return cost


def in_quiet_hours(now: time, start: time, end: time) -> bool:
    if start <= end:
        return start <= now < end
    return now >= start or now < end


def longest_streak(visits: list[date]) -> int:
    best = run = 0
    previous: date | None = None
    for day in sorted(set(visits)):
        gap = day - previous if previous else None
        over_weekend = gap == timedelta(days=3) and day.weekday() == 0
        run = run + 1 if gap == timedelta(days=1) or over_weekend else 1
        best = max(best, run)
        previous = day
    return best
