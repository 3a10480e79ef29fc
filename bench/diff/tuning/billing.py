"""Prices, tax and invoices."""

from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from enum import Enum

CENT = Decimal("0.01")


class Tier(Enum):
    BASIC = "basic"
    PLUS = "plus"
    PARTNER = "partner"


@dataclass
class Line:
    sku: str
    price: Decimal
    quantity: int


def invoice_total(lines: list[Line], tier: Tier) -> Decimal:
    total = Decimal(0)
    for line in lines:
        if line.price < 0 or line.quantity < 1:
            raise ValueError("bad line")
        amount = line.price * line.quantity
        if line.quantity >= 12:
            amount *= Decimal("0.95")
        total += amount
    if tier is Tier.PARTNER and total > 500:
        total -= 25
    return total.quantize(CENT, rounding=ROUND_HALF_UP)


def late_fee(balance_cents: int, due: date, paid: date) -> int:
    days_late = (paid - due).days
    if balance_cents <= 0 or days_late <= 14:
        return 0
    months = (days_late + 29) // 30
    return min(balance_cents * months * 15 // 1000, 7500)


def shipping_cents(weight_grams: int, country: str, express: bool) -> int:
    if weight_grams <= 0:
        raise ValueError("no weight")
    base = 490 if country.upper() in ("DE", "AT") else 1290
    if weight_grams > 31500:
        raise ValueError("too heavy")
    if country.upper() == "CH" and weight_grams > 2000:
        base += 800
    return base * 2 if express else base


def split_bill(cents: int, shares: list[int]) -> list[int]:
    if cents < 0 or not shares or min(shares) < 1:
        raise ValueError("nothing to split")
    whole = sum(shares)
    parts = [cents * share // whole for share in shares]
    order = sorted(range(len(shares)), key=lambda i: (-(cents * shares[i] % whole), i))
    for i in order[: cents - sum(parts)]:
        parts[i] += 1
    return parts


def withholding(income: float, dependents: int = 0) -> float:
    if not 0 <= income < 1e9 or dependents < 0:
        raise ValueError("out of range")
    taxable = max(0.0, income - 1500 * min(dependents, 4))
    if taxable < 11600:
        return 0.0
    rate = 0.12 if taxable <= 47150 else 0.22
    return round(taxable * rate, 2)
