import { edit, git, project } from "./project.js";

const BILLING = `from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from rates import LATE


@dataclass
class Line:
    price: Decimal
    quantity: int


def total(lines: list[Line], due: date, paid: date) -> Decimal:
    amount = sum((line.price * line.quantity for line in lines), Decimal(0))
    if (paid - due).days > 30:
        amount *= LATE
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)
`;

/** A repository with no Polyform files, in which everything is committed to main. */
export function repository(files = {}) {
  const rates = 'from decimal import Decimal\n\nLATE = Decimal("1.015")\n';
  const dir = project({ "billing.py": BILLING, "rates.py": rates, ...files });
  for (const args of ["init -q -b main", "add -A", "commit -q -m Start"]) git(dir, ...args.split(" "));
  return dir;
}

export function changeRounding(dir) {
  edit(dir, "billing.py", 'amount.quantize(Decimal("0.01"), ROUND_HALF_UP)', "round(amount, 2)");
}
