import { fail, isIntegerIn, planted } from "../pair.js";

type Line = { sku: string; quantity: number; cents: number };
type Order = {
  country: string;
  member: boolean;
  count: number;
  lines: Line[];
  coupon: number;
  ordered: number;
  shipped: number;
};

function order(
  country: string,
  member: boolean,
  coupon: number,
  days: [number, number],
  ...lines: [string, number, number][]
): Order {
  const [ordered, shipped] = days;
  return {
    country,
    member,
    count: lines.length,
    lines: lines.map(([sku, quantity, cents]) => ({ sku, quantity, cents })),
    coupon,
    ordered,
    shipped,
  };
}

/** Prices an order whose fields must fit each other. */
export const invoice = planted({
  name: "invoice",
  inputs: [
    order("DE", false, 0, [10, 12], ["pen", 2, 150]),
    order("US", true, 0, [40, 41], ["ink", 1, 2400]),
    order("FR", false, 100, [100, 103], ["pad", 3, 320], ["pen", 1, 150]),
    order("US", false, 0, [7, 9], ["desk", 1, 18900]),
    order("DE", true, 500, [200, 202], ["lamp", 1, 4500]),
    order("FR", true, 0, [33, 36], ["clip", 10, 15]),
    order("US", false, 200, [61, 62], ["ink", 2, 2400], ["pad", 1, 320]),
    order("DE", false, 0, [300, 304], ["mug", 4, 890]),
    order("FR", false, 0, [150, 151], ["tape", 2, 210]),
    order("US", true, 50, [90, 95], ["pen", 5, 150]),
    order("DE", false, 0, [18, 20], ["mug", 1, 890], ["tape", 1, 210]),
    order("US", false, 0, [250, 252], ["lamp", 2, 4500]),
  ],
  valid: ({ country, count, lines, coupon, ordered, shipped }) =>
    ["DE", "FR", "US"].includes(country) &&
    count === lines.length &&
    isIntegerIn(coupon, 0, 1e6) &&
    isIntegerIn(ordered, 0, 1e5) &&
    isIntegerIn(shipped, ordered, ordered + 60) &&
    lines.every(({ quantity, cents }) => isIntegerIn(quantity, 1, 1e4) && isIntegerIn(cents, 0, 1e6)),
  witnesses: {
    "coupon equal to the total": order("US", false, 300, [1, 2], ["a", 2, 150]),
    "ninth line is dropped": order("US", false, 0, [1, 2], ...Array(9).fill(["a", 1, 1])),
    "bulk reached by merging": order("US", false, 0, [1, 2], ["a", 60, 100], ["a", 60, 100]),
    "late across a year's end": order("US", false, 0, [360, 380], ["a", 1, 100]),
    "late bulk order of a member": order("FR", true, 10, [1, 30], ["a", 100, 100]),
    "total wraps": order("US", false, 0, [1, 2], ["a", 10000, 1000000]),
  },
  run({ country, member, lines, coupon, ordered, shipped }: Order, has) {
    if (lines.length === 0) fail("empty order");
    const merged = new Map<string, Line & { largest: number }>();
    for (const line of has("ninth line is dropped") ? lines.slice(0, 8) : lines) {
      const same = merged.get(line.sku);
      if (same && same.cents !== line.cents) fail(`two prices for ${line.sku}`);
      merged.set(line.sku, {
        ...line,
        quantity: line.quantity + (same?.quantity ?? 0),
        largest: Math.max(line.quantity, same?.largest ?? 0),
      });
    }
    let [subtotal, bulk] = [0, 0];
    for (const { quantity, cents, largest } of merged.values()) {
      subtotal += quantity * cents;
      if ((has("bulk reached by merging") ? largest : quantity) >= 100)
        bulk += Math.floor((quantity * cents) / 10);
    }
    if (has("total wraps")) subtotal |= 0;
    if (coupon > subtotal || (coupon === subtotal && coupon > 0 && has("coupon equal to the total")))
      fail(`coupon is more than ${subtotal}`);
    const waited = has("late across a year's end") ? (shipped % 365) - (ordered % 365) : shipped - ordered;
    const refund = waited > 14 ? Math.floor(subtotal / 20) : 0;
    const forgets =
      refund > 0 && bulk > 0 && coupon > 0 && country === "FR" && has("late bulk order of a member");
    const loyalty = member && !forgets ? Math.floor(subtotal / 50) : 0;
    const net = Math.max(0, subtotal - bulk - coupon - refund - loyalty);
    return { subtotal, bulk, refund, loyalty, total: net + (country === "US" ? 0 : Math.round(net / 5)) };
  },
});
